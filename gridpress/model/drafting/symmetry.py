"""The blocks and bars that come and go together."""

from collections.abc import Iterable
from typing import Literal

from gridpress.model.grid import Grid, Position, Side
from gridpress.model.notes import UsageError

Symmetry = Literal[
    "rotational", "left-right", "top-bottom", "diagonal", "antidiagonal", "quarter-turn", "none"
]
Bar = tuple[Position, Side]
"""At the right of a cell, or below it."""

_OF_SQUARES = ("diagonal", "antidiagonal", "quarter-turn")


def twin_cells(grid: Grid, cells: Iterable[Position], symmetry: Symmetry) -> set[Position]:
    """`cells` are among them."""
    points = (each for r, c in cells for each in _images(grid, 2 * r, 2 * c, symmetry))
    return {(y // 2, x // 2) for y, x in points}


def twin_bars(grid: Grid, bars: Iterable[Bar], symmetry: Symmetry) -> set[Bar]:
    own = ((2 * r + (side is Side.BELOW), 2 * c + (side is Side.RIGHT)) for (r, c), side in bars)
    points = (each for y, x in own for each in _images(grid, y, x, symmetry))
    return {((y // 2, x // 2), Side.BELOW if y % 2 else Side.RIGHT) for y, x in points}


def _images(grid: Grid, y: int, x: int, symmetry: Symmetry) -> list[Position]:
    """On a lattice twice as fine as the grid, where a bar is the point between its two cells."""
    bottom, right = 2 * len(grid) - 2, 2 * len(grid[0]) - 2
    if symmetry in _OF_SQUARES and bottom != right:
        raise UsageError(f"{symmetry} symmetry needs a square grid")
    opposite = (bottom - y, right - x)
    others = {
        "rotational": [opposite],
        "left-right": [(y, right - x)],
        "top-bottom": [(bottom - y, x)],
        "diagonal": [(x, y)],
        "antidiagonal": [(right - x, bottom - y)],
        "quarter-turn": [(x, right - y), opposite, (bottom - x, y)],
        "none": [],
    }
    return [(y, x), *others[symmetry]]
