"""Writes an arrowword's <arrow> elements, which Crossword Compiler draws as they are."""

from collections import defaultdict

from gridpress.model.grid import Position
from gridpress.model.kinds.arrowword import arrow_of
from gridpress.model.puzzle import Puzzle


def arrows_by_cell(puzzle: Puzzle) -> dict[Position, list[dict[str, str]]]:
    """The attributes of each, by the first cell of its answer."""
    found = defaultdict(list)
    for _, clue in puzzle.each_clue():
        if arrow := arrow_of(clue):
            rows, columns = arrow.entering
            sides = {"from": _side(-rows, -columns), "to": _side(*arrow.running)}
            found[clue.cells[0]].append(sides)
    return found


def _side(rows: int, columns: int) -> str:
    names = (("", "bottom", "top")[rows], ("", "right", "left")[columns])
    return "-".join(filter(None, names))
