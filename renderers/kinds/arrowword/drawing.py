"""Draws an arrowword: a grid whose blocks hold the clues, and an arrow from each."""

from collections.abc import Iterator, Mapping

from msgspec.structs import replace

from gridpress.model.colours import BLACK, is_dark
from gridpress.model.grid import CellType, Position, each_cell, update_cells
from gridpress.model.kinds.arrowword import arrow_of, clue_cells
from gridpress.model.puzzle import Puzzle
from gridpress.renderers.drawing.grid import draw_grid
from gridpress.renderers.drawing.letters import as_solved, solution_letters
from gridpress.renderers.drawing.svg import UNIT, Drawing, Look, Text, paths
from gridpress.renderers.kinds.arrowword.arrows import STEM_WIDTH, arrow_shape
from gridpress.renderers.kinds.arrowword.clue_cells import LEADING, ClueBox, arrange

_CLUE_CELL_COLOUR, _EMPTY_BLOCK_COLOUR = "#e3e3e3", "#b5b5b5"
# In ems, from the middle of a line of small letters down to its baseline.
_MIDDLE_TO_BASELINE = 0.3


def draw_arrowword(puzzle: Puzzle, look: Look, letters: Mapping[Position, str]) -> Drawing:
    puzzle, boxes, _ = arrange(puzzle)
    grid = draw_grid(_with_pale_blocks(puzzle), letters, look)
    dividers, stems, heads = [], [], []
    for box in boxes:
        clue = puzzle.clue(box.ref)
        if box.top:
            dividers.append(f"M{box.cell[1] * UNIT} {box.cell[0] * UNIT + box.top:.1f}h{UNIT}")
        if arrow := arrow_of(clue):
            row, column = clue.cells[0]
            stem, head = arrow_shape(arrow, box, column * UNIT, row * UNIT)
            stems += [stem] if stem else []
            heads.append(head)
    stroke = f'fill="none" stroke="{BLACK}" stroke-width'
    parts = (
        *grid.parts,
        *paths(f'{stroke}="{look.line:.3g}"', dividers),
        *paths(f'{stroke}="{max(STEM_WIDTH, look.line):.3g}"', stems),
        *paths(f'fill="{BLACK}"', heads),
        *(line for box in boxes for line in _lines(box)),
    )
    return grid._replace(parts=parts)


def draw_solved(puzzle: Puzzle, look: Look) -> Drawing:
    """Without the clues, which a key is too small for."""
    return draw_grid(_with_pale_blocks(as_solved(puzzle)), solution_letters(puzzle), look)


def _with_pale_blocks(puzzle: Puzzle) -> Puzzle:
    """The setter's own colour stays, unless black type could not be read on it."""
    with_clues, colours = clue_cells(puzzle), {}
    for position, cell in each_cell(puzzle.grid):
        if position in with_clues and (not cell.colour or is_dark(cell.colour)):
            colours[position] = {"colour": _CLUE_CELL_COLOUR}
        elif cell.type is CellType.BLOCK and not cell.colour:
            colours[position] = {"colour": _EMPTY_BLOCK_COLOUR}
    return replace(puzzle, grid=update_cells(puzzle.grid, colours))


def _lines(box: ClueBox) -> Iterator[Text]:
    (row, column), step = box.cell, LEADING * box.size
    first = row * UNIT + box.top + (box.height - step * (len(box.lines) - 1)) / 2
    for number, line in enumerate(box.lines):
        baseline = first + number * step + _MIDDLE_TO_BASELINE * box.size
        yield Text((column + 0.5) * UNIT, baseline, box.size, BLACK, line, "middle")
