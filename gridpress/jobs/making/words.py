"""What the making jobs share: their options, and the words that those allow."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import partial
from math import inf
from typing import Annotated, NamedTuple

from gridpress.converters.common.decoding import DecodingOptions
from gridpress.converters.sheet.format import ColumnOptions
from gridpress.generators.budget import Budget, Flag
from gridpress.generators.fill import Words
from gridpress.jobs.pool import Workers
from gridpress.model.bank import Bank, Reading, Use, normalise_answer
from gridpress.model.notes import Note
from gridpress.model.options import SIZE, Groups, Option, Options, OptionSet
from gridpress.model.progress import OnProgress
from gridpress.pipeline.assets import AssetOptions
from gridpress.pipeline.edit import LanguageOptions
from gridpress.storage.sources import Source, StrPath
from gridpress.storage.word_lists import find_word_sources, load_index

_HEADING = "Words and the search"


class SearchOptions(Options, frozen=True):
    heading = _HEADING

    seed: Annotated[
        int | float | str | bytes | None, Option("The same seed gives the same puzzle.", "N")
    ] = None
    timeout: Annotated[
        float, Option("How long to search for one puzzle. [default: 60]", "SECONDS", least=0)
    ] = 60
    min_score: Annotated[int | float | None, Option("Use no word that scores less.", "N")] = None
    exclude: Annotated[
        tuple[str, ...],
        Option(
            "Words not to use, with commas between, or a file of them.", "WORDS|FILE", repeats=True
        ),
    ] = ()

    def excluded(self, language: str) -> frozenset[str]:
        """As a grid would spell them."""
        found = set()
        for each in self.exclude:
            with suppress(ValueError):
                found.add(normalise_answer(each, language, allows_clusters=True)[0])
        return frozenset(found)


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
    paths: Sequence[StrPath], language: str, options: OptionSet, caller: Caller
) -> Words:
    sources = find_word_sources(paths)
    index = load_index(sources, language, options, partial(_add_words, sources, options, caller))
    if index.was_damaged:
        caller.inform("The cached index of the words was damaged, so it was made again")
    if paths:
        caller.inform(str(index.reading))
    caller.emit(index.notes)
    search, title = options.of(SearchOptions), index.reading.title
    excluded = search.excluded(language)
    return Words(index.lexicon, index.clues, search.min_score, excluded, title, index.spellings)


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
