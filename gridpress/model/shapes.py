"""What a setter draws: cells' shapes, their decorators, and the layout that places them.

Lengths are in the units of the SVG, in which a cell is 31 square unless the layout says otherwise.
"""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import force_setattr

from gridpress.model.colours import BLACK, HEX_COLOUR
from gridpress.model.limits import MAX_SVG_LENGTH
from gridpress.model.notes import PuzzleError, quote

Pair = tuple[float, float]
"""Across, then down."""

SQUARE = '<rect width="31" height="31"/>'


class Shape(Struct, frozen=True, omit_defaults=True):
    """A cell's outline. A shaped cell is in no run, so only a clue's own list of cells joins it."""

    svg: str
    """Drawn from the cell's top left corner, and sanitised. If nothing is left, it is a square."""
    label_at: Pair = (2.0, 10.0)
    """Where the baseline of the cell's label starts."""
    at: Pair | None = None
    """The cell's top left corner in the whole drawing, if its row and column do not give it."""

    def __post_init__(self) -> None:
        force_setattr(self, "svg", _sanitised(self.svg) or SQUARE)
        _check_pairs(self, label_at=-MAX_SVG_LENGTH, at=-MAX_SVG_LENGTH)


class Decorator(Struct, frozen=True, omit_defaults=True):
    """A drawing over a cell, which may reach over others."""

    svg: str
    """Drawn from the cell's top left corner, and sanitised."""
    clickable: bool = True
    """Whether a click on it picks its cell."""

    def __post_init__(self) -> None:
        force_setattr(self, "svg", _sanitised(self.svg))


class Layout(Struct, frozen=True, omit_defaults=True):
    """The size and spacing of cells, where they are not the usual squares side by side."""

    cell_size: Pair = (31.0, 31.0)
    spacing: Pair | None = None
    """From one cell's corner to the next. By default, a cell and a line."""
    bounds: Pair | None = None
    """The size of the background. By default, it reaches a line beyond the last row and column."""
    line: float = 1.0
    """The width of the background that shows round each cell."""
    margin: Pair = (0.0, 0.0)
    """Room on both sides of the background, and above and below it."""
    background: str = BLACK
    """The colour of the blocks and of all between the cells. Empty for none."""

    def __post_init__(self) -> None:
        _check_pairs(self, cell_size=1, spacing=0.1, bounds=1, margin=0)
        _check_lengths("line", [self.line], 0)
        if self.background and not HEX_COLOUR.fullmatch(self.background):
            raise PuzzleError(f"the background {quote(self.background)} is not in the form #rrggbb")
        if self.spacing == self._side_by_side:
            force_setattr(self, "spacing", None)

    @property
    def step(self) -> Pair:
        return self.spacing or self._side_by_side

    @property
    def _side_by_side(self) -> Pair:
        return self.cell_size[0] + self.line, self.cell_size[1] + self.line


def _check_pairs(part: Struct, **least: float) -> None:
    for name, smallest in least.items():
        if (pair := getattr(part, name)) is None:
            continue
        if not isinstance(pair, tuple | list) or len(pair) != 2:
            raise PuzzleError(f"{name} should be two numbers")
        _check_lengths(name, pair, smallest)
        if type(pair) is not tuple:
            force_setattr(part, name, tuple(pair))


def _check_lengths(name: str, lengths: Iterable[object], least: float) -> None:
    if not all(
        isinstance(each, int | float) and least <= each <= MAX_SVG_LENGTH for each in lengths
    ):
        raise PuzzleError(f"{name} should be from {least:,} to {MAX_SVG_LENGTH:,}")


USUAL_LAYOUT = Layout()


def _sanitised(svg: str) -> str:
    from gridpress.model.sanitise_svg import sanitise_svg  # slow to import, and seldom needed

    return sanitise_svg(svg)
