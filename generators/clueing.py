"""Gives a filled grid its clues, from a bank."""

from collections.abc import Mapping
from random import Random

from msgspec.structs import replace

from gridpress.model.bank import Clued
from gridpress.model.clues import Clue, ClueRef, Direction, standard_list
from gridpress.model.codes import Code
from gridpress.model.entries import Entries
from gridpress.model.notes import Notes
from gridpress.model.numbering import standard_lights
from gridpress.model.picture_clues import clue_text
from gridpress.model.puzzle import Puzzle
from gridpress.model.transforms import map_clues


def with_clues(
    puzzle: Puzzle, bank: Mapping[str, list[Clued]], random: Random, notes: Notes
) -> Puzzle:
    """Clues that the puzzle has are kept. Lengths are shown if any answer is several words."""
    puzzle = puzzle if puzzle.clue_lists else _with_blank_clues(puzzle)
    entries, chosen, unclued = Entries(puzzle), {}, []
    for ref in (ref for ref in entries.heads() if not puzzle.clue(ref).text):
        answer = entries.letters(ref)
        if answer in bank:
            chosen[ref] = random.choice(bank[answer])
        else:
            unclued.append(puzzle.clue_place(ref))
    if bank and unclued:
        message = "the bank has no clue for an answer; add one, or use wordsearch, which needs none"
        notes.warn(Code.UNCLUED, message, *unclued)
    shows_lengths = any(not each.enumeration.isdigit() for each in chosen.values())
    shows_lengths |= any(clue.enumeration for _, clue in puzzle.each_clue())

    def clued(ref: ClueRef, clue: Clue) -> Clue:
        if ref not in chosen:
            return clue
        text, enumeration, picture = chosen[ref]
        shown = enumeration if shows_lengths else ""
        return replace(clue, text=clue_text(text, picture), enumeration=shown)

    return map_clues(puzzle, clued)


def with_spellings(puzzle: Puzzle, spellings: Mapping[str, str]) -> Puzzle:
    """An answer keeps any accents and signs that its grid drops, for a word bank or a key."""
    entries = Entries(puzzle)

    def spelt(ref: ClueRef, clue: Clue) -> Clue:
        written = spellings.get(entries.letters(ref), "")
        return clue if written == entries.grid_answer(ref) else replace(clue, answer=written)

    return map_clues(puzzle, spelt)


def _with_blank_clues(puzzle: Puzzle) -> Puzzle:
    lights = standard_lights(puzzle.grid)
    lists = (
        standard_list(way, [Clue(x.label, cells=x.cells) for x in lights if x.direction is way])
        for way in (Direction.ACROSS, Direction.DOWN)
    )
    return replace(puzzle, clue_lists=tuple(each for each in lists if each.clues))
