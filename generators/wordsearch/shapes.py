"""Which cells a word search has."""

from collections.abc import Callable, Collection
from functools import partial

from gridpress.model.grid import Position

Shape = Callable[[float, float], bool]
"""Whether a point is inside, with x and y each running from -1 to 1, rightwards and downwards."""


def _heart(x: float, y: float) -> bool:
    is_in_a_lobe = (abs(x) - 0.48) ** 2 + (y + 0.46) ** 2 <= 0.54**2
    return is_in_a_lobe or (y > -0.46 and abs(x) <= 1.02 - ((y + 0.46) / 1.48) ** 1.9)


def _rectangle(_x: float, _y: float) -> bool:
    return True


def _circle(x: float, y: float) -> bool:
    return x * x + y * y <= 1


def _diamond(x: float, y: float) -> bool:
    return abs(x) + abs(y) <= 1.001


# A shape goes to other processes, so none is a lambda.
SHAPES: dict[str, Shape] = {
    "rectangle": _rectangle,
    "circle": _circle,
    "heart": _heart,
    "diamond": _diamond,
}


def drawn_shape(cells: Collection[Position]) -> tuple[Shape, tuple[int, int]]:
    """The shape of a drawing, which stretches to any size, and the drawing's own size."""
    width, height = (max(cell[axis] for cell in cells) + 1 for axis in (1, 0))
    return partial(_is_drawn, cells, width, height), (width, height)


def _is_drawn(cells: Collection[Position], width: int, height: int, x: float, y: float) -> bool:
    return (int((y + 1) / 2 * height), int((x + 1) / 2 * width)) in cells


def cells_of(shape: Shape, width: int, height: int) -> set[Position]:
    return {
        (row, column)
        for row in range(height)
        for column in range(width)
        if shape((2 * column + 1) / width - 1, (2 * row + 1) / height - 1)
    }
