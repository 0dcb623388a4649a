"""What the making jobs share: their options, and the words that those allow."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from math import inf
from typing import Annotated, Literal, NamedTuple

from gridpress.converters.common.decoding import DecodingOptions
from gridpress.converters.sheet.format import ColumnOptions
from gridpress.generators.budget import Budget, Flag
from gridpress.generators.clueing import plainest_clue
from gridpress.generators.dupes import Dupes
from gridpress.generators.weakest import weakest_entries
from gridpress.generators.words import Words
from gridpress.jobs.pool import Workers
from gridpress.model.bank import Bank, Reading, Use, normalise_answer
from gridpress.model.notes import Note
from gridpress.model.options import SIZE, Groups, Option, Options, OptionSet
from gridpress.model.progress import OnProgress
from gridpress.model.puzzle import Puzzle
from gridpress.model.words.roots import Roots
from gridpress.pipeline.assets import AssetOptions
from gridpress.pipeline.edit import LanguageOptions
from gridpress.storage.sources import Source, StrPath
from gridpress.storage.word_lists import find_word_sources, load_index

BuiltIn = Literal["common", "starter"]

_HEADING = "Words and the search"


class SearchOptions(Options, frozen=True):
    heading = _HEADING

    seed: Annotated[
        int | float | str | bytes | None, Option("The same seed gives the same puzzle.", "N")
    ] = None
    timeout: Annotated[
        float, Option("How long to search for one puzzle. [default: 60]", "SECONDS", least=0)
    ] = 60


class WordOptions(Options, frozen=True):
    heading = _HEADING

    min_score: Annotated[int | float | None, Option("Use no word that scores less.", "N")] = None
    exclude: Annotated[
        tuple[str, ...],
        Option(
            "Words not to use, with commas between, or a file of them.", "WORDS|FILE", repeats=True
        ),
    ] = ()
    allow_offensive: Annotated[bool, Option("Use words that may offend, too.")] = False

    def excluded(self, language: str) -> frozenset[str]:
        """As a grid would spell them."""
        found = set()
        for each in self.exclude:
            with suppress(ValueError):
                found.add(normalise_answer(each, language)[0])
        return frozenset(found)


class DupeOptions(Options, frozen=True):
    heading = _HEADING

    allow_shared_stems: Annotated[
        bool, Option("Let entries share a stem or a word, as ANT and ANTS do.")
    ] = False


class OptimizeOptions(Options, frozen=True):
    optimize: Annotated[
        float, Option("Spend this long raising the total score.", "SECONDS", least=0)
    ] = 0


class SeriesOptions(Options, frozen=True):
    size: Annotated[tuple[int, int] | None, SIZE] = None
    count: Annotated[int, Option("How many to make.", "N", least=0)] = 1


LIST_OPTIONS: Groups = (ColumnOptions, DecodingOptions, AssetOptions, LanguageOptions)


class Caller(NamedTuple):
    """How a job keeps in touch with whoever started it."""

    on_note: Callable[[Note], object]
    on_progress: OnProgress | None = None
    cancel: Flag | None = None
    on_information: Callable[[str], object] | None = None
    """Gets what is worth showing but is no fault, such as how a list was read."""
    jobs: int = 1
    """How many processes may read puzzles for their words."""

    def inform(self, line: str) -> None:
        if self.on_information:
            self.on_information(line)

    def emit(self, notes: Iterable[Note]) -> None:
        for note in notes:
            self.on_note(note)

    def budget(self, options: OptionSet) -> Budget:
        return Budget(options.of(SearchOptions).timeout, self.on_progress, self.cancel)


def load_words(
    paths: Sequence[StrPath],
    language: str,
    options: OptionSet,
    caller: Caller,
    built_in: BuiltIn = "common",
    *,
    stays_loaded: bool = False,
) -> Words:
    """With no `paths`, the `built_in` ones."""
    sources = find_word_sources(paths)

    def read() -> tuple[Bank, list[Note]]:
        bank = Bank(language) if sources else built_in_bank(built_in)
        return bank, _add_words(sources, options, caller, bank)

    name = "" if sources else built_in
    index = load_index(sources, language, options, read, name, stays_loaded=stays_loaded)
    if index.was_damaged:
        caller.inform("The cached index of the words was damaged, so it was made again")
    if paths:
        caller.inform(str(index.reading))
    caller.emit(index.notes)
    chosen, words = options.of(WordOptions), index.words()
    excluded = map(words.spelling.coded, chosen.excluded(language))
    return words.without(excluded)._replace(least_score=chosen.min_score)


def built_in_bank(name: BuiltIn) -> Bank:
    from gridpress.generators import common_words, starter  # not needed for a cached index

    return starter.starter_bank() if name == "starter" else common_words.common_words()


def with_rules(
    words: Words, language: str, options: OptionSet, *, heeds_clues: bool = False
) -> Words:
    """As an editor would have them. `heeds_clues` keeps apart words whose clues would clash."""
    allowed = options.of(DupeOptions).allow_shared_stems
    roots = None if allowed else Roots(language, words.rarity_of)
    clues = (
        {answer: plainest_clue(each).text for answer, each in words.clues.items()}
        if heeds_clues
        else {}
    )
    offensive = {} if options.of(WordOptions).allow_offensive else words.offensive
    dupes = Dupes(roots, words.spelling, words.spellings, clues)
    return words._replace(offensive=offensive, claim_of=dupes)


def tell_of_offence(words: Words, caller: Caller) -> None:
    if count := sum(each.bit_count() for each in words.offensive.values()):
        which = "1 word that may offend" if count == 1 else f"{count:,} words that may offend"
        caller.inform(f"Left out {which}; --allow-offensive uses them too")


def tell_weakest(
    puzzle: Puzzle, words: Words, caller: Caller, theme: Sequence[str] = (), number: int = 0
) -> None:
    """`number` is the puzzle's, in a set."""
    if caller.on_information and (weakest := weakest_entries(puzzle, words, theme)):
        caller.inform(f"Weakest entries{f' of puzzle {number}' if number else ''}: {weakest}")


def read_bank(paths: Sequence[StrPath], use: Use, options: OptionSet, caller: Caller) -> Bank:
    bank = Bank(options.of(LanguageOptions).language, use=use)
    notes = _add_words(find_word_sources(paths), options, caller, bank)
    if paths:
        caller.inform(str(Reading.of(bank)))
    caller.emit(notes)
    return bank


def _add_words(sources: list[Source], options: OptionSet, caller: Caller, bank: Bank) -> list[Note]:
    if not sources:
        return []
    from gridpress.jobs.making.word_sources import add_words  # not needed for a cached index

    watch = Budget(inf, caller.on_progress, caller.cancel)
    return add_words(sources, bank, options, Workers(caller.jobs), watch)
