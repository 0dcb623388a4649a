"""Loads the words that a making job may use, and tells the caller about them."""

from collections.abc import Sequence
from math import inf
from typing import Literal

from gridpress.generators.budget import Budget
from gridpress.generators.dupes import Dupes
from gridpress.generators.weakest import weakest_entries
from gridpress.generators.words import Words
from gridpress.jobs.making.caller import Caller
from gridpress.jobs.making.options import WordOptions
from gridpress.jobs.pool import Workers
from gridpress.jobs.word_rules import DupeOptions, OffenceOptions
from gridpress.model.bank import Bank, Reading, Use
from gridpress.model.codes import Code
from gridpress.model.notes import Level, Note, quote
from gridpress.model.options import OptionSet
from gridpress.model.puzzle import Puzzle
from gridpress.model.words.frequencies import language_code
from gridpress.model.words.roots import Roots
from gridpress.pipeline.edit import LanguageOptions
from gridpress.storage.sources import Source, StrPath
from gridpress.storage.word_lists import find_word_sources, load_index

BuiltIn = Literal["common", "starter"]


def load_words(
    paths: Sequence[StrPath],
    language: str,
    options: OptionSet,
    caller: Caller,
    built_in: BuiltIn = "common",
    *,
    stays_loaded: bool = False,
    adds_built_in: bool = False,
) -> Words:
    """With no `paths`, or if asked to add them, the `built_in` ones."""
    sources = find_word_sources(paths)
    return words_in(sources, language, options, caller, built_in, stays_loaded, adds_built_in)


def words_in(
    sources: list[Source],
    language: str,
    options: OptionSet,
    caller: Caller,
    built_in: BuiltIn,
    stays_loaded: bool = False,
    adds_built_in: bool = False,
) -> Words:
    if not sources and language_code(language) != "en":
        message = f"the built-in words are English; for {quote(language)}, name a list of your own"
        caller.emit([Note(Level.WARNING, Code.BUILT_IN_WORDS, message)])
        language = "en"

    name = built_in if adds_built_in or not sources else ""

    def read() -> tuple[Bank, list[Note]]:
        bank = built_in_bank(built_in) if name else Bank(language)
        return bank, _add_words(sources, options, caller, bank)

    index = load_index(sources, language, options, read, name, stays_loaded=stays_loaded)
    if index.was_damaged:
        caller.inform("The cached index of the words was damaged, so it was made again")
    if sources:
        caller.inform(str(index.reading))
    caller.emit(index.notes)
    chosen, words = options.of(WordOptions), index.words()
    excluded = map(words.spelling.coded, chosen.excluded(language))
    return words.without(excluded)._replace(language=language, least_score=chosen.min_score)


def built_in_bank(name: BuiltIn) -> Bank:
    from gridpress.generators import common_words, starter  # not needed for a cached index

    return starter.starter_bank() if name == "starter" else common_words.common_words()


def with_rules(words: Words, options: OptionSet, *, heeds_clues: bool = False) -> Words:
    """As an editor would have them. `heeds_clues` keeps apart words whose clues would clash."""
    allowed = options.of(DupeOptions).allow_shared_stems
    roots = None if allowed else Roots(words.language, words.rarity_of)
    clues = words.first_clues if heeds_clues else {}
    offensive = {} if options.of(OffenceOptions).allow_offensive else words.offensive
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
