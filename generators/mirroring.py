"""Hebrew and Arabic grids run, and are numbered, from the right."""

from itertools import chain

from msgspec.structs import replace

from gridpress.generators.clueing import with_blank_clues
from gridpress.model.clues import Clue
from gridpress.model.letters import is_right_to_left
from gridpress.model.numbering import standard_lights, with_labels
from gridpress.model.puzzle import Puzzle
from gridpress.model.transforms import map_cells


def in_reading_order(puzzle: Puzzle) -> Puzzle:
    """A new puzzle, mirrored if its script runs from the right."""
    return _mirrored(puzzle) if is_right_to_left(_letters(puzzle)) else puzzle


def numbered_from_the_right(puzzle: Puzzle) -> Puzzle:
    """A bare pattern, as an editor shows it: a line that has such letters begins on the right."""
    cells = list(chain(*puzzle.grid))
    if puzzle.clue_lists or any(cell.bars or cell.hidden_bars or cell.shape for cell in cells):
        return puzzle
    if not _letters(puzzle):
        grid = map_cells(_mirrored(puzzle), lambda cell: replace(cell, label="")).grid
        puzzle = replace(puzzle, grid=with_labels(grid, standard_lights(grid)))
    return _mirrored(with_blank_clues(puzzle))


def _letters(puzzle: Puzzle) -> str:
    return "".join(cell.solution for cell in chain(*puzzle.grid))


def _mirrored(puzzle: Puzzle) -> Puzzle:
    """Numbers and all. Its grid has to be plain."""

    def turned(clue: Clue) -> Clue:
        return replace(clue, cells=tuple((y, puzzle.width - 1 - x) for y, x in clue.cells))

    lists = (replace(each, clues=tuple(map(turned, each.clues))) for each in puzzle.clue_lists)
    return replace(puzzle, clue_lists=tuple(lists), grid=tuple(row[::-1] for row in puzzle.grid))
