"""One of the book's grids as the solver first sees it, drawn in the cover's colours."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from markupsafe import Markup
from msgspec.structs import replace

from gridpress.model.clues import Direction
from gridpress.model.colours import BLACK
from gridpress.model.grid import CellType, each_cell, update_cells
from gridpress.model.numbering import standard_lights
from gridpress.model.puzzle import Puzzle
from gridpress.renderers.cover.palette import Palette
from gridpress.renderers.drawing.svg import UNIT, Look, Text, text_width
from gridpress.renderers.fonts import advances
from gridpress.renderers.kinds import renderer_for

_BEST_SIDE = 13
# Of a large or a shallow grid only a corner is on the cover, so that it fills its room.
_FEWEST_CELLS_ACROSS, _MOST_CELLS_ACROSS, _MOST_CELLS_LETTERED = 11, 17, 30
_LOOK = Look(marks_word_breaks=False, line=1.4, thinnest=1.4, is_opaque=True)


class Artwork(NamedTuple):
    svg: Markup
    """Its elements, in units of which a cell has 40."""
    width: float
    height: float
    width_shown: float
    is_whole: bool
    """If not, its far cells have no text."""


def best_looking(puzzles: Sequence[Puzzle]) -> Puzzle:
    """Of the book's commonest kind: a plain, well-filled grid of middling size."""
    kinds = Counter(each.kind for each in puzzles)

    def faults(puzzle: Puzzle) -> tuple[int, ...]:
        cells = [cell for _, cell in each_cell(puzzle.grid)]
        is_odd = any(c.diagramless or c.image or c.shape or c.decorators for c in cells)
        is_sparse = sum(cell.type is not CellType.LIGHT for cell in cells) > 0.45 * len(cells)
        return (
            -kinds[puzzle.kind],
            bool(is_odd or puzzle.layout or puzzle.layers > 1),
            is_sparse,
            any(cell.bars for cell in cells),
            abs(puzzle.width - _BEST_SIDE) + abs(puzzle.height - _BEST_SIDE),
        )

    return min(puzzles, key=faults)


def draw_artwork(puzzle: Puzzle, palette: Palette) -> Artwork:
    renderer = renderer_for(puzzle.kind)
    # Without boxes, the letters are all that there is to see.
    is_bold = not renderer.has_boxes
    drawing = renderer.draw(_highlighted(puzzle, palette.highlight), _LOOK, {})
    parts = (
        part if isinstance(part, str) else str(_anchored_at_start(part, is_bold))
        for part in drawing.parts
        if isinstance(part, str) or max(part.x, part.y) < _MOST_CELLS_LETTERED * UNIT
    )
    svg = "".join(parts).replace(f'="{BLACK}"', f'="{palette.deep}"')
    svg = f'<g font-weight="{700 if is_bold else 400}">{svg}</g>'
    shown = min(drawing.columns, _MOST_CELLS_ACROSS, max(drawing.rows * 1.2, _FEWEST_CELLS_ACROSS))
    is_whole = max(drawing.columns, drawing.rows) <= _MOST_CELLS_LETTERED
    return Artwork(Markup(svg), drawing.columns * UNIT, drawing.rows * UNIT, shown * UNIT, is_whole)


def _highlighted(puzzle: Puzzle, colour: str) -> Puzzle:
    """Two crossing lights are shaded, unless their places are for the solver to find."""
    is_secret = any(c.diagramless or c.hidden_bars for _, c in each_cell(puzzle.grid))
    renderer = renderer_for(puzzle.kind)
    if is_secret or not (renderer.has_boxes and renderer.has_size):
        return puzzle
    # The foot of the grid runs off the cover.
    lights = [each for each in standard_lights(puzzle.grid) if max(each.cells[0]) < _BEST_SIDE]
    across = [e.cells for e in lights if e.direction is Direction.ACROSS and 0 < e.cells[0][0] < 6]
    cells = max(across, key=len, default=())
    down = [e.cells for e in lights if e.direction is Direction.DOWN and set(e.cells) & set(cells)]
    cells += max(down, key=len, default=())
    shaded = {at: {"colour": colour} for at in cells if not puzzle.cell(at).colour}
    return replace(puzzle, grid=update_cells(puzzle.grid, shaded))


def _anchored_at_start(text: Text, is_bold: bool) -> Text:
    """WeasyPrint makes a transparency group of any other."""
    if text.anchor == "start":
        return text
    widths = advances(bold=is_bold)
    width = sum(widths.get(char) or text_width(char) for char in text.text)
    return text._replace(x=text.x - width * text.size / 2, anchor="start")
