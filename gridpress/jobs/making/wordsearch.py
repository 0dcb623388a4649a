"""The job of making word searches."""

import re
from collections.abc import Iterator, Sequence
from random import Random
from typing import Annotated

from gridpress.converters import pattern
from gridpress.generators.common_words import rude_words
from gridpress.generators.wordsearch.directions import Difficulty
from gridpress.generators.wordsearch.puzzle import WordSearchPlan
from gridpress.generators.wordsearch.shapes import SHAPES, Shape, drawn_shape
from gridpress.generators.wordsearch.vocabulary import Sieve
from gridpress.jobs.combine import CombineOptions
from gridpress.jobs.making.caller import Caller
from gridpress.jobs.making.options import LIST_OPTIONS, SearchOptions, SeriesOptions, WordOptions
from gridpress.jobs.making.versions import wordsearch_versions
from gridpress.jobs.making.words import built_in_bank, read_bank
from gridpress.jobs.making.wordsearch_series import wordsearch_series
from gridpress.jobs.word_rules import OffenceOptions
from gridpress.model.bank import Bank, Use
from gridpress.model.codes import Code
from gridpress.model.kinds.wordsearch import DIRECTIONS, listed_word
from gridpress.model.limits import MAX_SIDE
from gridpress.model.notes import Note, PuzzleError, UsageError
from gridpress.model.options import Groups, Option, Options, OptionSet
from gridpress.model.places import name_places
from gridpress.model.puzzle import Puzzle
from gridpress.model.text import tidy
from gridpress.storage.paths import is_file
from gridpress.storage.sources import StrPath, open_one


def _lengths(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"(?:(\d{1,3})-)?(\d{1,3})", text)
    if match is None:
        raise ValueError("give the most letters, such as 8, or a range, such as 6-8")
    return int(match[1] or 1), int(match[2])


class WordSearchOptions(Options, frozen=True):
    final_word: Annotated[bool, Option("The letters left over spell one last word.")] = False
    final_length: Annotated[
        tuple[int, int] | None,
        Option(
            "How many letters the final word may have. [default: 5-9]", "[MIN-]MAX", parse=_lengths
        ),
    ] = None
    message: Annotated[str, Option("The letters left over spell this.", "TEXT")] = ""
    only_my_words: Annotated[bool, Option("Add no built-in words to fill up the grid.")] = False
    pick: Annotated[int | None, Option("Use this many of the words.", "N", least=0)] = None
    clues: Annotated[bool, Option("List each word's clue, in place of the word.")] = False
    level: Annotated[
        Difficulty,
        Option("Easy runs right and down; medium adds diagonals; hard, backwards. [default: hard]"),
    ] = "hard"
    directions: Annotated[
        tuple[str, ...],
        Option(
            "Run words only these ways, such as right,down,up-left or E,S,NW.",
            "D[,D...]",
            suggestions=tuple(DIRECTIONS),
        ),
    ] = ()
    shape: Annotated[
        str,
        Option(
            f"{', '.join(SHAPES).capitalize()}, or a text file with a # for each cell.",
            "NAME|FILE",
            path="maybe",
        ),
    ] = "rectangle"

    def __post_init__(self) -> None:
        if self.has_final_word and self.message:
            raise UsageError("the letters left over spell either a --final-word or a --message")
        if self.final_length and self.final_length[0] > self.final_length[1]:
            raise UsageError("--final-length gives the fewest letters first")

    @property
    def has_final_word(self) -> bool:
        return self.final_word or self.final_length is not None


OPTIONS: Groups = (
    SeriesOptions,
    CombineOptions,
    WordSearchOptions,
    *LIST_OPTIONS,
    SearchOptions,
    WordOptions,
    OffenceOptions,
)


def wordsearch(
    paths: Sequence[StrPath], options: OptionSet, jobs: int, caller: Caller
) -> Iterator[Puzzle]:
    own, series = options.of(WordSearchOptions), options.of(SeriesOptions)
    if own.only_my_words and not paths:
        raise UsageError("--only-my-words needs a file of your words")
    if series.size and not (min(series.size) >= 1 and 3 <= max(series.size) <= MAX_SIDE):
        raise UsageError(f"a word search is from 3 to {MAX_SIDE} cells on its longer side")
    use = Use.CLUED_WORDSEARCH if own.clues else Use.WORDSEARCH
    bank = read_bank(paths, use, options, caller)
    if own.clues and not paths:
        bank.clues = built_in_bank("starter").clues
    plan, random = _plan(options, bank.language), Random(options.of(SearchOptions).seed)
    budget, emitted = caller.budget(options), set[Note]()
    if options.of(CombineOptions).combine:
        made = wordsearch_versions(plan, bank, series.count, random, budget)
    else:
        made = wordsearch_series(plan, bank, series.count, random, budget, jobs)
    for puzzle, notes in made:
        caller.emit(note for note in notes if note not in emitted)
        emitted.update(notes)
        if series.count == 1:
            if all(note.code is not Code.BUILT_IN_WORDS for note in notes):
                _tell_what_was_added(puzzle, bank, caller)
            if plan.final_word and puzzle.message:
                caller.inform(f"The final word is {puzzle.message.text}")
        yield puzzle


def _tell_what_was_added(puzzle: Puzzle, bank: Bank, caller: Caller) -> None:
    added = [
        listed_word(clue)
        for _, clue in puzzle.each_clue()
        if "".join(puzzle.cell(at).solution for at in clue.cells) not in bank.scores
    ]
    if bank.scores and added:
        caller.inform(
            f"Added {len(added):,} to your words to fill up the grid ({name_places(added)}); "
            "--only-my-words adds none"
        )


def _plan(options: OptionSet, language: str) -> WordSearchPlan:
    own, words = options.of(WordSearchOptions), options.of(WordOptions)
    unwanted = frozenset() if options.of(OffenceOptions).allow_offensive else rude_words(language)
    shape, drawn_size = _shape(own.shape, options)
    return WordSearchPlan(
        size=options.of(SeriesOptions).size or drawn_size,
        shape=shape,
        directions=own.directions,
        level=own.level,
        final_word=own.has_final_word,
        final_length=own.final_length,
        message=tidy(own.message),
        only_my_words=own.only_my_words,
        pick=own.pick,
        shows_clues=own.clues,
        sieve=Sieve(words.min_score, words.excluded(language), unwanted),
    )


def _shape(name: str, options: OptionSet) -> tuple[Shape, tuple[int, int] | None]:
    """With the size that it was drawn at, if it is a file."""
    if shape := SHAPES.get(name.lower()):
        return shape, None
    if not is_file(name):
        raise UsageError(f"the shape {name} is neither a file nor one of {', '.join(SHAPES)}")
    try:
        return drawn_shape(pattern.read_mask(open_one(name, options).text))
    except PuzzleError as error:
        raise error.in_file(name) from None
