"""Finds the cells of an acrostic's answers, where its clues give only their letters, A, B, C."""

from collections import defaultdict
from itertools import takewhile

from msgspec.structs import replace

from gridpress.model.grid import Position, each_cell, update_cells
from gridpress.model.numbering import Path
from gridpress.model.puzzle import Puzzle
from gridpress.model.transforms import map_clues


def with_answers_placed(puzzle: Puzzle) -> Puzzle:
    """An answer's numbered cells follow a cell that shows its clue's letter."""
    headings: dict[str, list[Position]] = defaultdict(list)
    for position, cell in each_cell(puzzle.grid):
        if cell.label or cell.given:
            headings[cell.label or cell.solution].append(position)

    paths, shown = {}, {}
    for ref, clue in puzzle.each_clue():
        is_lettered = not clue.label.isdigit() and not puzzle.clue_lists[ref.list_index].placeless
        if len(clue.cells) <= 1 and is_lettered and len(headings[clue.label]) == 1:
            (heading,) = headings[clue.label]
            if path := _numbered_cells_after(puzzle, heading):
                paths[ref] = path
                # It is there to be read, and not to be filled in.
                if puzzle.cell(heading).is_light:
                    shown[heading] = {"label": "", "solution": clue.label, "given": True}
    puzzle = map_clues(puzzle, lambda ref, c: replace(c, cells=paths.get(ref, c.cells)))
    return replace(puzzle, grid=update_cells(puzzle.grid, shown))


def _numbered_cells_after(puzzle: Puzzle, heading: Position) -> Path:
    row, column = heading
    following = ((row, each) for each in range(column + 1, puzzle.width))
    return tuple(
        takewhile(
            lambda at: puzzle.cell(at).is_light and puzzle.cell(at).label.isdigit(), following
        )
    )
