"""Shapes, decorators and the layout, as `templates/player/grid/shapes.js` takes them."""

from typing import Any

from gridpress.model.colours import BLACK, WHITE
from gridpress.model.grid import Cell, Position, each_cell
from gridpress.model.puzzle import Puzzle
from gridpress.renderers.drawing.fragments import TEXT_SIZE, outline_colour
from gridpress.renderers.drawing.placing import CellBox, Placing, has_box, is_laid_out
from gridpress.renderers.site.bundle import drawing_stylesheet

# In cell widths. It keeps shapes off the edge of the paper that the dark theme puts behind them.
_RIM = 0.2
_BACKGROUNDS = {"": "none", BLACK: "var(--block)"}


def with_drawing(data: dict[str, Any], puzzle: Puzzle) -> dict[str, Any]:
    """The page's `data`, with what the setter has drawn, if there is anything."""
    placing = Placing(puzzle) if is_laid_out(puzzle) else None
    if not (placing or any(cell.decorators for _, cell in each_cell(puzzle.grid))):
        return data
    box = CellBox.of(puzzle.layout)
    drawing = {
        "stylesheet": drawing_stylesheet(),
        "classes": ["drawn", "laid-out"] if placing else ["drawn"],
        "cells": [
            {"svg": _svg(cell, box, placing), "style": _style(at, cell, placing) if placing else ""}
            for at, cell in each_cell(puzzle.grid)
        ],
    }
    if not placing:
        return data | {"drawing": drawing}
    rim = _rim(placing)
    size = {"width": placing.width + 2 * rim, "height": placing.height + 2 * rim}
    corners = [[round(n, 3) for n in placing.corner(at)] for at, _ in each_cell(puzzle.grid)]
    return data | {
        "drawing": drawing | {"stylesheet": drawing_stylesheet() + _layout_rules(placing, size)},
        "shape": data["shape"] | size,
        "puzzle": data["puzzle"] | {"corners": corners},
    }


def _layout_rules(placing: Placing, size: dict[str, float]) -> str:
    (x, y, width, height), rim = placing.background, _rim(placing)
    grid = _variables(across=placing.cell.width, down=placing.cell.height, **size)
    box = _variables(x=x + rim, y=y + rim, across=width, down=height)
    colour = _BACKGROUNDS.get(placing.layout.background, placing.layout.background)
    on_block = WHITE if placing.is_on_dark else BLACK
    return f"#grid{{{grid}--on-block:{on_block}}}.layer::before{{{box}background:{colour}}}"


def _rim(placing: Placing) -> float:
    return 0 if placing.is_on_dark else _RIM


def _style(position: Position, cell: Cell, placing: Placing) -> str:
    x, y = (each + _rim(placing) for each in placing.corner(position))
    if not cell.shape:
        return _variables(x=x, y=y)
    label_x, label_y = placing.label_start(cell.shape.label_at)
    return _variables(x=x, y=y, label_x=label_x, label_y=label_y)


def _variables(**lengths: float) -> str:
    return "".join(f"--{name.replace('_', '-')}:{round(n, 4):g};" for name, n in lengths.items())


def _svg(cell: Cell, box: CellBox, placing: Placing | None) -> str:
    lengths = (-box.inset, -box.inset, box.width, box.height)
    view = " ".join(f"{each / box.scale:g}" for each in lengths)

    def svg(role: str, content: str, stroke: str = "none") -> str:
        attributes = f'viewBox="{view}" font-size="{TEXT_SIZE}" stroke="{stroke}"'
        return f'<svg class="{role}" {attributes}>{content}</svg>'

    parts = [
        svg("decorator clickable" if each.clickable else "decorator", each.svg)
        for each in cell.decorators
    ]
    if placing and cell.shape and has_box(cell):
        stroke = outline_colour(cell.shape, is_on_dark=placing.is_on_dark)
        parts = [svg("shape", cell.shape.svg, stroke), *parts, svg("highlight", cell.shape.svg)]
    return "".join(parts)
