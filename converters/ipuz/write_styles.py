"""Writes cells' styles. Forkyz crashes on a block that has one, so blocks get as few as may be."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import Any

from gridpress.converters.ipuz import CORNERS, NAMESPACE, SIDES
from gridpress.model.codes import Code
from gridpress.model.colours import BLACK
from gridpress.model.grid import Cell, Grid, Position, Side, is_light
from gridpress.model.notes import Notes
from gridpress.model.places import cell_place

_OTHER_SIDES = {Side.RIGHT: ((0, 1), Side.LEFT), Side.BELOW: ((1, 0), Side.ABOVE)}


def write_styles(
    grid: Grid, cells: Mapping[Position, Cell], notes: Notes
) -> Iterator[tuple[Position, dict[str, Any]]]:
    """The styles that `cells` call for, each with the position of the cell that takes it."""
    bars = _bars_on_lights(grid, cells, notes)
    for row, column in sorted({*cells, *bars}):
        if style := _style(grid[row][column], bars.get((row, column), set())):
            yield (row, column), style


def _bars_on_lights(
    grid: Grid, cells: Mapping[Position, Cell], notes: Notes
) -> dict[Position, set[Side]]:
    """A block hands each of its bars to the light on the other side."""
    bars: dict[Position, set[Side]] = defaultdict(set)
    for position, cell in cells.items():
        for side in cell.bars:
            (down, across), opposite = _OTHER_SIDES.get(side, ((0, 0), side))
            neighbour = (position[0] + down, position[1] + across)
            if cell.is_light:
                bars[position].add(side)
            elif is_light(grid, neighbour):
                bars[neighbour].add(opposite)
            else:
                message = (
                    "some apps fail on a block with a bar; bars beside no open cell were left out"
                )
                notes.loss(Code.BARS, message, cell_place(position))
    return bars


def _style(cell: Cell, bars: set[Side]) -> dict[str, Any]:
    kept = cell.extensions.get(NAMESPACE, {}).get("style")
    kept = dict(kept) if isinstance(kept, dict) else {}
    marks = {
        key: m.text for key, corner in CORNERS.items() for m in cell.marks if m.corner is corner
    }
    has_text = cell.is_light or cell.marks or kept
    style = {
        "shapebg": "circle" if cell.circle else "",
        "barred": "".join(key for key, side in SIDES.items() if side in bars),
        "color": cell.colour[1:].upper() if cell.is_light or cell.colour != BLACK else "",
        "colortext": cell.text_colour[1:].upper() if has_text else "",
        "imagebg": cell.image,
        "mark": (kept.pop("mark") if isinstance(kept.get("mark"), dict) else {}) | marks,
    }
    return kept | {key: value for key, value in style.items() if value}
