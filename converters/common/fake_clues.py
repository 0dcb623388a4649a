"""The "fake" marks of ipuz and JPZ, which say that clues are not where they seem to be.

A mark on one list is plain. The mark on a whole file, `fakeclues`, is also what kotwords writes
when only some lists have no places, so `is_borne_out` tells those from the rest.
"""

from collections.abc import Iterable

from gridpress.model.clues import Clue, Direction
from gridpress.model.grid import Grid
from gridpress.model.puzzle import Puzzle


def is_borne_out(direction: Direction | None, clues: Iterable[Clue], grid: Grid) -> bool:
    """Whether a list is a variety puzzle's own, with each clue's label shown in its first cell."""

    def is_signposted(clue: Clue) -> bool:
        if not clue.cells or not clue.label:
            return False
        row, column = clue.cells[0]
        cell = grid[row][column]
        return clue.label in (cell.shown_label, *(mark.text for mark in cell.marks))

    return direction is None and all(map(is_signposted, clues))


def marks_whole_file(puzzle: Puzzle, *, was_marked: bool) -> bool:
    """Whether to write `fakeclues`, the only mark that some solvers know."""
    placed = [each for each in puzzle.clue_lists if not each.placeless]
    if not placed:
        return was_marked or bool(puzzle.clue_lists)
    return was_marked and all(is_borne_out(e.direction, e.clues, puzzle.grid) for e in placed)
