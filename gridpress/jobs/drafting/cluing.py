"""Clues that an answer has had before."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from gridpress.generators.clueing import Cluer
from gridpress.generators.starter import starter_bank
from gridpress.jobs.drafting.chosen_words import chosen_words
from gridpress.library.search import QueryOptions, search
from gridpress.model.bank import Clued
from gridpress.model.clues import Clue, ClueRef
from gridpress.model.drafting.edit import Edit
from gridpress.model.drafting.following import shows_enumerations, whole_answer
from gridpress.model.drafting.text_edits import as_typed
from gridpress.model.drafting.workings import workings_of, written_for
from gridpress.model.entries import Entries
from gridpress.model.notes import Notes, PuzzleError
from gridpress.model.puzzle import Puzzle
from gridpress.model.transforms import map_clues
from gridpress.model.words.frequencies import language_code
from gridpress.storage.confinement import existing_file
from gridpress.storage.word_choices import read_choices

_MOST_FROM_A_SOURCE = 30


class EarlierClue(NamedTuple):
    text: str
    source: str


class ClueFromBanks(Edit, frozen=True):
    """For each whole answer that has no clue yet."""

    def apply(self, puzzle: Puzzle) -> Puzzle:
        entries, is_hidden = Entries(puzzle), not shows_enumerations(puzzle)
        blank = {x: whole_answer(entries, x) for x in entries.heads() if not puzzle.clue(x).text}
        bank = {x: found for x in blank.values() if (found := _in_banks(x, puzzle.language))}
        if not bank:
            raise PuzzleError("the banks have no clue for any answer that lacks one")
        allows_offence = read_choices().allow_offensive
        cluer = Cluer(bank, {}, puzzle.language, Random(), allows_offence=allows_offence)
        clued = cluer.clued(puzzle, Notes())

        def taken(ref: ClueRef, clue: Clue) -> Clue:
            if blank.get(ref) not in bank:
                return clue
            clue = replace(clue, text=clued.clue(ref).text)
            lengths = bank[blank[ref]][0].enumeration
            if lengths.isdigit():
                return clue
            return replace(clue, enumeration=lengths, enumeration_hidden=is_hidden)

        return map_clues(puzzle, taken)


def earlier_clues(puzzle: Puzzle, ref: ClueRef) -> list[EarlierClue]:
    """The draft's own, then the banks', then the library's, newest first. Each comes once."""
    answer, found = whole_answer(Entries(puzzle), ref), dict[str, EarlierClue]()
    for clue in _all_earlier(puzzle, answer) if answer else ():
        found.setdefault(clue.text.casefold(), clue)
    return [each for each in found.values() if each.text]


def _all_earlier(puzzle: Puzzle, answer: str) -> Iterator[EarlierClue]:
    for clue in workings_of(puzzle).set_aside:
        if written_for(clue) == answer:
            yield EarlierClue(as_typed(clue.text), "This draft")
    for each in _in_banks(answer, puzzle.language)[:_MOST_FROM_A_SOURCE]:
        yield EarlierClue(each.text, "Bank")
    # A search would take ? and * for wildcards.
    if (library := read_choices().library) and answer.strip("?*") == answer:
        query = QueryOptions(answer=answer, limit=_MOST_FROM_A_SOURCE)
        for use in search(Path(existing_file(library)), "", query):
            details = (use.title or use.file, use.author, str(use.date or ""))
            yield EarlierClue(use.clue, ", ".join(filter(None, details)))


def _in_banks(answer: str, language: str) -> list[Clued]:
    """The user's, and for English the starter bank's, whichever words the grid is filled from."""
    own = chosen_words(language).words.clues.get(answer, [])
    starter = _starter_clues().get(answer, []) if language_code(language) == "en" else []
    return list(dict.fromkeys([*own, *starter]))


@cache
def _starter_clues() -> dict[str, list[Clued]]:
    return starter_bank().clues
