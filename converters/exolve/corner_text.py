"""Labels and corner marks that no clue accounts for.

The engine copies a clue's label, as SVG, into the cell where the clue starts, and does not list
a clue that has no text. So a line such as `#c3 [7]` puts any text in a cell.
"""

import re

from gridpress.converters.exolve.markup import read_plain, write_label
from gridpress.model.grid import Cell, Corner, Mark
from gridpress.model.notes import Notes
from gridpress.model.places import Where

# In ems of the label's own type, which the engine scales with the cell.
_CELL_WIDTH, _CELL_HEIGHT, _CHARACTER_WIDTH = 3.0, 2.2, 0.58
_MARK = re.compile(rf'<tspan class="({"|".join(Corner)})"[^<>]*>([^<>]*)</tspan>')
_BLANK = "<tspan></tspan>"


def write_cell_text(cell: Cell) -> str:
    pieces = [write_label(cell.shown_label)]
    x, y = len(cell.shown_label) * _CHARACTER_WIDTH, 0.0
    for mark in cell.marks:
        width = len(mark.text) * _CHARACTER_WIDTH
        left = _CELL_WIDTH - width if mark.corner.endswith("right") else 0
        top = _CELL_HEIGHT if mark.corner.startswith("bottom") else 0
        shift = f'dx="{left - x:.1f}em" dy="{top - y:.1f}em"'
        pieces.append(f'<tspan class="{mark.corner}" {shift}>{write_label(mark.text)}</tspan>')
        x, y = left + width, top
    return "".join(pieces) or _BLANK


def read_cell_text(markup: str, notes: Notes, place: Where) -> tuple[str, tuple[Mark, ...]]:
    marks = (
        Mark(Corner(corner), read_plain(text, notes, place))
        for corner, text in _MARK.findall(markup)
    )
    return read_plain(_MARK.sub("", markup).replace(_BLANK, ""), notes, place), tuple(marks)
