"""Finds the cells of an acrostic's answers, where its clues give only their letters, A, B, C."""

from collections import defaultdict
from itertools import takewhile

from msgspec.structs import replace

from gridpress.model.clues import Clue, ClueRef
from gridpress.model.grid import Position, each_cell
from gridpress.model.numbering import Path
from gridpress.model.puzzle import Puzzle
from gridpress.model.transforms import map_clues


def with_answers_placed(puzzle: Puzzle) -> Puzzle:
    """An answer's numbered cells follow a cell that shows its clue's letter."""
    headings: dict[str, list[Position]] = defaultdict(list)
    for position, cell in each_cell(puzzle.grid):
        if cell.label or cell.given:
            headings[cell.label or cell.solution].append(position)

    def place(ref: ClueRef, clue: Clue) -> Clue:
        if len(clue.cells) > 1 or clue.label.isdigit() or puzzle.clue_lists[ref[0]].placeless:
            return clue
        paths = [_numbered_cells_after(puzzle, each) for each in headings.get(clue.label, ())]
        return replace(clue, cells=paths[0]) if len(paths) == 1 and paths[0] else clue

    return map_clues(puzzle, place)


def _numbered_cells_after(puzzle: Puzzle, heading: Position) -> Path:
    row, column = heading
    following = ((row, each) for each in range(column + 1, puzzle.width))
    return tuple(
        takewhile(
            lambda at: puzzle.cell(at).is_light and puzzle.cell(at).label.isdigit(), following
        )
    )
