"""Where each cell lies when the setter has laid the grid out, or shaped its cells."""

from itertools import chain
from operator import attrgetter
from typing import NamedTuple

from gridpress.model.colours import is_dark
from gridpress.model.grid import Cell, Position, each_cell
from gridpress.model.puzzle import Puzzle
from gridpress.model.shapes import USUAL_LAYOUT, Layout, Pair
from gridpress.renderers.drawing.geometry import Geometry

_ROOM_FOR_A_CAPTION = 0.6


class CellBox(NamedTuple):
    """A cell, out to the middle of its lines. All but `scale` are in cell widths."""

    width: float
    height: float
    inset: float
    """From its corner to where its shape and its decorators are drawn from."""
    scale: float
    """Cell widths to a unit of the setter's. A cell's shorter side counts as its width."""

    @staticmethod
    def of(layout: Layout | None) -> "CellBox":
        layout = layout or USUAL_LAYOUT
        # What a wider line leaves over shows as background.
        rim = min(layout.line, 1)
        width, height = (each + rim for each in layout.cell_size)
        side = min(width, height)
        return CellBox(width / side, height / side, rim / 2 / side, 1 / side)


class Placing:
    """In cell widths. The drawing is the layout's bounds and margins, and any cell beyond them."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.layout = puzzle.layout or USUAL_LAYOUT
        self.is_on_dark = bool(self.layout.background) and is_dark(self.layout.background)
        self.cell = cell = CellBox.of(self.layout)
        self._corners = {
            at: self._scaled((each.shape and each.shape.at) or self._usual_corner(at), -cell.inset)
            for at, each in each_cell(puzzle.grid)
        }
        size = self._scaled(self._bounds(puzzle), -2 * cell.inset)
        margin = self._scaled(self.layout.margin, 0)
        shown = [self._corners[at] for at, each in each_cell(puzzle.grid) if has_box(each)]
        left, top = (min(cell.inset, *axis) for axis in zip(*shown, strict=True))
        right, bottom = map(max, zip(*shown, strict=True))
        self._origin = left, top
        self.width = max(cell.inset + size[0] + 2 * margin[0], right + cell.width) - left
        self.height = max(cell.inset + size[1] + 2 * margin[1], bottom + cell.height) - top
        self.background = (margin[0] + cell.inset - left, margin[1] + cell.inset - top, *size)
        """Its x, y, width and height."""

    def corner(self, position: Position) -> Pair:
        x, y = self._corners[position]
        return x - self._origin[0], y - self._origin[1]

    def label_start(self, label_at: Pair) -> Pair:
        """From the cell's corner. The setter measures it from the far side of the line."""
        return self._scaled(label_at, self.cell.inset - self.layout.line * self.cell.scale)

    def _scaled(self, pair: Pair, shift: float) -> Pair:
        return pair[0] * self.cell.scale + shift, pair[1] * self.cell.scale + shift

    def _usual_corner(self, position: Position) -> Pair:
        (across, down), (left, top), line = self.layout.step, self.layout.margin, self.layout.line
        return left + line + position[1] * across, top + line + position[0] * down

    def _bounds(self, puzzle: Puzzle) -> Pair:
        (across, down), (width, height) = self.layout.step, self.layout.cell_size
        lines = 2 * self.layout.line
        return self.layout.bounds or (
            across * (puzzle.width - 1) + width + lines,
            down * (puzzle.height - 1) + height + lines,
        )


def has_box(cell: Cell) -> bool:
    """Whether a cell of a laid-out grid is more than background."""
    return cell.is_light or cell.diagramless or bool(cell.colour)


def is_laid_out(puzzle: Puzzle) -> bool:
    return puzzle.layout is not None or any(map(attrgetter("shape"), chain(*puzzle.grid)))


def printed_geometry(puzzle: Puzzle) -> Geometry | Placing:
    """As `draw_grid` draws it, with a caption over each layer of a 3-D grid."""
    if is_laid_out(puzzle):
        return Placing(puzzle)
    return Geometry.of(puzzle, _ROOM_FOR_A_CAPTION if puzzle.layers > 1 else 0)
