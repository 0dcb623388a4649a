"""The job of making crosswords from a clue bank, and codewords from any words."""

from collections.abc import Iterator, Sequence
from random import Random

from msgspec.structs import replace

from gridpress.generators.clueing import Cluer, with_spellings
from gridpress.generators.mirroring import in_reading_order
from gridpress.generators.styles import CrosswordPlan
from gridpress.generators.words import Words
from gridpress.jobs.combine import CombineOptions
from gridpress.jobs.making.caller import Caller
from gridpress.jobs.making.options import (
    LIST_OPTIONS,
    OptimizeOptions,
    SearchOptions,
    SeriesOptions,
    WordOptions,
)
from gridpress.jobs.making.planning import GenerateOptions, plan_and_words
from gridpress.jobs.making.series import make_series
from gridpress.jobs.making.versions import crossword_versions
from gridpress.jobs.making.words import tell_weakest
from gridpress.jobs.word_rules import DupeOptions, OffenceOptions
from gridpress.model.features import Feature
from gridpress.model.notes import Notes
from gridpress.model.options import Groups, OptionSet
from gridpress.model.puzzle import Puzzle
from gridpress.model.text import RichText
from gridpress.pipeline.edit import LanguageOptions
from gridpress.storage.sources import StrPath

OPTIONS: Groups = (
    GenerateOptions,
    OptimizeOptions,
    SeriesOptions,
    CombineOptions,
    *LIST_OPTIONS,
    SearchOptions,
    WordOptions,
    OffenceOptions,
    DupeOptions,
)


def generate(
    paths: Sequence[StrPath],
    options: OptionSet,
    jobs: int,
    caller: Caller,
    theme_lists: Sequence[StrPath] = (),
) -> Iterator[Puzzle]:
    """`theme_lists` are the files that theme answers came from, which may have their clues."""
    plan, words = plan_and_words(paths, theme_lists, options, caller._replace(jobs=jobs))
    language, title = options.of(LanguageOptions).language, RichText.from_plain(words.title)
    make = _codewords if plan.style == "codeword" else _crosswords
    is_set = options.of(SeriesOptions).count > 1
    for number, puzzle in enumerate(make(plan, words, options, jobs, caller), 1):
        if plan.style != "freeform":
            tell_weakest(puzzle, words, caller, plan.theme, number if is_set else 0)
        yield replace(in_reading_order(puzzle), language=language, title=title)


def _crosswords(
    plan: CrosswordPlan, words: Words, options: OptionSet, jobs: int, caller: Caller
) -> Iterator[Puzzle]:
    count, is_class_set = options.of(SeriesOptions).count, options.of(CombineOptions).combine
    shares_words = is_class_set and plan.style == "freeform"
    if is_class_set and count > 1 and not shares_words:
        caller.inform("Each version has words of its own; with --style freeform they share them")
    random = Random(options.of(SearchOptions).seed)
    cluer = Cluer(
        words.clues,
        words.spellings,
        words.language,
        Random(random.getrandbits(64)),
        style=plan.style,
        allows_offence=options.of(OffenceOptions).allow_offensive,
        repeats_itself=shares_words,
    )
    make = crossword_versions if shares_words else make_series
    drafts = make(plan, words, count, random, caller.budget(options), jobs)
    for number, (grid, notes) in enumerate(drafts, 1):
        # Of versions with the same clues, the first says all that there is to say.
        puzzle = cluer.clued(grid, Notes() if shares_words and number > 1 else notes)
        caller.emit(notes)
        yield with_spellings(puzzle, words.spellings) if plan.style == "freeform" else puzzle


def _codewords(
    plan: CrosswordPlan, words: Words, options: OptionSet, jobs: int, caller: Caller
) -> Iterator[Puzzle]:
    count, random = options.of(SeriesOptions).count, Random(options.of(SearchOptions).seed)
    has_advised = False
    for puzzle, notes in make_series(plan, words, count, random, caller.budget(options), jobs):
        caller.emit(notes)
        if not (has_advised or Feature.GIVENS.places(puzzle)):
            has_advised = True
            caller.inform("It has one solution with no letter given; --starters 3 makes it easier")
        yield puzzle
