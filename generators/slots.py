"""A puzzle's entries as the filler sees them, and the way back from their words to the puzzle."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from gridpress.generators.spelling import Spelling
from gridpress.model.bank import fold
from gridpress.model.clues import ClueRef, Direction, direction_named
from gridpress.model.entries import Entries
from gridpress.model.features import Feature
from gridpress.model.grid import Position, update_cells
from gridpress.model.letters import answer_letters
from gridpress.model.notes import UsageError, quote
from gridpress.model.numbering import Path, standard_lights
from gridpress.model.places import Place
from gridpress.model.puzzle import Puzzle

Square = tuple[Position, int]
"""A cell, and which of its letters: a rebus is as many squares as it has letters."""


class Slot(NamedTuple):
    place: Place
    label: str
    direction: Direction | None
    squares: tuple[Square, ...]
    letters: tuple[str, ...]
    """Coded, and empty where a cell is."""

    @property
    def word(self) -> str:
        """Empty unless it is whole."""
        return "".join(self.letters) if all(self.letters) else ""

    @property
    def cells(self) -> Path:
        return tuple(at for at, index in self.squares if not index)

    @property
    def clue(self) -> ClueRef | None:
        return ClueRef(*self.place.clue) if self.place.clue else None


def slots_of(puzzle: Puzzle, spelling: Spelling) -> list[Slot]:
    """Its clues' own entries, and the runs that no clue accounts for."""
    entries = Entries(puzzle)
    names = {
        entries.cells(ref): (
            puzzle.clue_place(ref),
            puzzle.clue(ref).label,
            puzzle.clue_lists[ref.list_index].direction,
        )
        for ref in entries.heads()
    }
    paths = {path for _, clue in puzzle.each_clue() for path in (clue.cells, clue.cells[::-1])}
    lights = standard_lights(puzzle.grid)
    free = paths - {path for each in lights for path in (each.cells, each.cells[::-1])}
    covered = {at for path in free for at in path} if Feature.FREE_PATHS.places(puzzle) else set()
    for light in lights:
        if light.cells not in paths and not covered.issuperset(light.cells):
            names[light.cells] = (light.place, light.label, light.direction)

    def spelt(path: Path) -> tuple[tuple[Square, ...], tuple[str, ...]]:
        coded = ((at, spelling.coded(puzzle.cell(at).solution)) for at in path)
        pairs = [((at, n), each) for at, text in coded for n, each in enumerate(text or [""])]
        return tuple(square for square, _ in pairs), tuple(letter for _, letter in pairs)

    return [Slot(*name, *spelt(path)) for path, name in names.items() if len(path) > 1]


def find_slots(slots: Sequence[Slot], name: str, spelling: Spelling, language: str) -> list[int]:
    """The indexes of those that "17 Across", "17a" or an answer names: one at least."""
    numbered = re.fullmatch(r"(\d+)[\s-]*(\D*)", name.strip())
    word = spelling.coded("".join(answer_letters(fold(name, language))))
    found = [n for n, slot in enumerate(slots) if word and slot.word == word]
    if numbered and not found:
        found = [n for n, slot in enumerate(slots) if slot.label == numbered[1]]
        if numbered[2]:
            way = direction_named(numbered[2])
            found = [n for n in found if way and slots[n].direction is way]
        elif len(found) > 1:
            both = " or ".join(slots[n].place.name for n in found)
            raise UsageError(f"{quote(name)} could be {both}; say which")
    if not found:
        raise UsageError(
            f'the grid has no entry {quote(name)}; name one as "17A", or by its answer'
        )
    return found


def with_words(puzzle: Puzzle, words: Mapping[Slot, str], spelling: Spelling) -> Puzzle:
    changes = {
        at: {"solution": spelling.plain(new)}
        for slot, word in words.items()
        for (at, _), old, new in zip(slot.squares, slot.letters, word, strict=True)
        if new != old
    }
    return replace(puzzle, grid=update_cells(puzzle.grid, changes))


def opened(puzzle: Puzzle, slots: Sequence[Slot], chosen: Iterable[int]) -> Puzzle:
    """Without the letters that only the `chosen` slots need: no other whole word has them."""
    emptied = [slots[n] for n in chosen]
    needed = {at for slot in slots if slot.word and slot not in emptied for at in slot.cells}
    needed |= fixed_cells(puzzle, emptied)
    changes = {at: {"solution": ""} for slot in emptied for at in slot.cells if at not in needed}
    return replace(puzzle, grid=update_cells(puzzle.grid, changes))


def fixed_cells(puzzle: Puzzle, slots: Iterable[Slot]) -> set[Position]:
    """A rebus, a given or circled letter, or one of a nina, is part of the design."""
    ninas = {at for nina in puzzle.ninas for at in nina.cells}
    return {
        at
        for slot in slots
        for at, index in slot.squares
        if index or at in ninas or puzzle.cell(at).given or puzzle.cell(at).circle
    }
