"""The job of making crosswords from a clue bank, and codewords from any words."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import Annotated

from msgspec.structs import replace

from gridpress.generators.clueing import with_spellings
from gridpress.generators.crossword import in_reading_order, suitable_style
from gridpress.generators.styles import CrosswordPlan, StyleName
from gridpress.jobs.combine import CombineOptions
from gridpress.jobs.making.series import make_series
from gridpress.jobs.making.versions import crossword_versions
from gridpress.jobs.making.words import (
    LIST_OPTIONS,
    Caller,
    SearchOptions,
    SeriesOptions,
    load_words,
)
from gridpress.model.bank import normalise_answer
from gridpress.model.codes import Code
from gridpress.model.features import Feature
from gridpress.model.kinds import Kind
from gridpress.model.limits import MAX_SIDE
from gridpress.model.notes import Level, Note, UsageError
from gridpress.model.options import Groups, Option, Options, OptionSet
from gridpress.model.puzzle import Puzzle
from gridpress.model.text import RichText
from gridpress.pipeline.edit import LanguageOptions
from gridpress.storage.sources import StrPath


class GenerateOptions(Options, frozen=True):
    style: Annotated[StyleName | None, Option("[default: by the size of the bank]")] = None
    include: Annotated[tuple[str, ...], Option("Theme answers.", "WORDS|FILE", repeats=True)] = ()
    effort: Annotated[
        float, Option("Try this many times as hard for a tight grid. [default: 1]", "N", least=0)
    ] = 1
    starters: Annotated[
        int, Option("Give at least this many of a codeword's letters.", "N", least=0)
    ] = 0

    def __post_init__(self) -> None:
        if self.starters and self.kind is not Kind.CODEWORD:
            raise UsageError("starters are for the codeword style")

    @property
    def kind(self) -> Kind:
        return Kind.CODEWORD if self.style == "codeword" else Kind.CROSSWORD


OPTIONS: Groups = (GenerateOptions, SeriesOptions, CombineOptions, *LIST_OPTIONS, SearchOptions)
# With no clues, a word has to be known to be found. These are the commonest 20,000 built-in ones.
_LEAST_SCORE_IN_A_CODEWORD = 70
_NO_CLUES = Note(
    Level.WARNING,
    Code.UNCLUED,
    'the list has no clues, so the crossword will have none; add them, as in "cat - It purrs", '
    "or use wordsearch, which needs none",
)


def generate(
    paths: Sequence[StrPath], options: OptionSet, jobs: int, caller: Caller
) -> Iterator[Puzzle]:
    own, series = options.of(GenerateOptions), options.of(SeriesOptions)
    if series.size and not 3 <= min(series.size) <= max(series.size) <= MAX_SIDE:
        raise UsageError(f"a grid has from 3 to {MAX_SIDE} cells a side")
    language = options.of(LanguageOptions).language
    theme = _theme(own.include, language)
    words = load_words(paths, language, options, caller._replace(jobs=jobs))
    if own.kind is Kind.CROSSWORD and not words.clues:
        caller.emit([_NO_CLUES])
    if own.kind is Kind.CODEWORD and not paths and words.least_score is None:
        words = words._replace(least_score=_LEAST_SCORE_IN_A_CODEWORD)
    plan = CrosswordPlan(
        own.style or suitable_style(words), series.size, theme, own.effort, own.starters
    )
    random, budget = Random(options.of(SearchOptions).seed), caller.budget(options)
    make, has_advised = make_series, False
    if options.of(CombineOptions).combine:
        if plan.style == "freeform":
            make = crossword_versions
        elif series.count > 1 and own.kind is Kind.CROSSWORD:
            caller.inform(
                "Each version has words of its own; with --style freeform they share them"
            )
    for puzzle, notes in make(plan, words, series.count, random, budget, jobs):
        caller.emit(notes)
        if own.kind is Kind.CODEWORD and not (has_advised or Feature.GIVENS.places(puzzle)):
            has_advised = True
            caller.inform("It has one solution with no letter given; --starters 3 makes it easier")
        made = with_spellings(puzzle, words.spellings) if plan.style == "freeform" else puzzle
        made = in_reading_order(made) if own.kind is Kind.CROSSWORD else made
        yield replace(made, language=language, title=RichText.from_plain(words.title))


def _theme(answers: Sequence[str], language: str) -> list[str]:
    theme = []
    for each in filter(str.strip, answers):
        try:
            theme.append(normalise_answer(each, language)[0])
        except ValueError as reason:
            raise UsageError(f"cannot include {each!r}, as {reason}") from None
    return list(dict.fromkeys(theme))
