"""Cells, and the grid they make."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from enum import StrEnum
from functools import lru_cache
from itertools import chain
from operator import attrgetter
from typing import Any

from msgspec import Struct
from msgspec.structs import force_setattr, replace

from gridpress.model.enums import member
from gridpress.model.shapes import Decorator, Shape

Position = tuple[int, int]
"""Row and column, from 0."""

Extensions = dict[str, dict[str, Any]]
"""What only one format can say, under that format's name. A key that starts with `_` is a hint
on how to spell the file again, and no loss to any other format."""

_FREEFORM_SHARE_OF_BLOCKS = 0.45


class CellType(StrEnum):
    """A light is written in, a block is not, and a void is no part of the grid at all."""

    LIGHT = "light"
    BLOCK = "block"
    VOID = "void"


LIGHT = CellType.LIGHT
"""Quicker to look up than the member, in code that runs for every cell."""


class Side(StrEnum):
    RIGHT = "right"
    BELOW = "below"
    LEFT = "left"
    ABOVE = "above"


class Corner(StrEnum):
    TOP_LEFT = "top-left"
    TOP_RIGHT = "top-right"
    BOTTOM_LEFT = "bottom-left"
    BOTTOM_RIGHT = "bottom-right"


class Mark(Struct, frozen=True):
    """Small text in a corner of a cell, besides its label."""

    corner: Corner
    text: str


class WordBreak(Struct, frozen=True, omit_defaults=True):
    """The end of a word, or a hyphen, at a cell's right or lower edge."""

    side: Side
    hyphen: bool = False


class Cell(Struct, frozen=True, omit_defaults=True):
    """One square. An unknown `solution` is empty; a rebus holds several letters."""

    type: CellType = CellType.LIGHT
    solution: str = ""
    label: str = ""
    label_hidden: bool = False
    given: bool = False
    circle: bool = False
    bars: tuple[Side, ...] = ()
    colour: str = ""
    text_colour: str = ""
    image: str = ""
    marks: tuple[Mark, ...] = ()
    word_breaks: tuple[WordBreak, ...] = ()
    diagramless: bool = False
    hidden_bars: tuple[Side, ...] = ()
    extensions: Extensions = {}
    solution_image: str = ""
    """A picture that is part of the solution, and takes the place of `image` once that is shown."""
    shape: Shape | None = None
    decorators: tuple[Decorator, ...] = ()

    def __post_init__(self) -> None:
        if type(self.type) is not CellType:
            force_setattr(self, "type", member(CellType, self.type, "type"))
        if self.bars or self.hidden_bars:
            for field in ("bars", "hidden_bars"):
                sides = (member(Side, each, field) for each in getattr(self, field))
                force_setattr(self, field, tuple(sides))
        if self.decorators:
            force_setattr(self, "decorators", tuple(self.decorators))

    @property
    def is_light(self) -> bool:
        return self.type is LIGHT

    @property
    def shown_label(self) -> str:
        return "" if self.label_hidden else self.label

    def is_barred(self, side: Side) -> bool:
        return side in self.bars or side in self.hidden_bars


BLOCK = Cell(CellType.BLOCK)
VOID = Cell(CellType.VOID)


@lru_cache(maxsize=8192)
def plain_light(solution: str, label: str) -> Cell:
    """Nearly every cell is one of these, and looking one up is quicker than making it."""
    return Cell(LIGHT, solution, label)


Grid = tuple[tuple[Cell, ...], ...]


def is_freeform(cells: Collection[Cell]) -> bool:
    """Whether the words stand in open space, as in a classroom's crossword."""
    return sum(cell == BLOCK for cell in cells) > _FREEFORM_SHARE_OF_BLOCKS * len(cells)


def has_diagramless_cell(grid: Grid) -> bool:
    return any(map(attrgetter("diagramless"), chain(*grid)))


def grid_of(
    letters: Mapping[Position, str], labels: Mapping[Position, str], width: int, height: int
) -> Grid:
    """A grid with a block wherever `letters` has no position."""
    return tuple(
        tuple(
            Cell(solution=letters[row, column], label=labels.get((row, column), ""))
            if (row, column) in letters
            else BLOCK
            for column in range(width)
        )
        for row in range(height)
    )


def wrapped(cells: Sequence[Cell], width: int, filler: Cell = BLOCK) -> Grid:
    """`cells` in rows, of which the last is made up to the width with `filler`."""
    padded = [*cells, *[filler] * (-len(cells) % width)]
    return tuple(tuple(padded[start : start + width]) for start in range(0, len(padded), width))


def each_cell(grid: Grid) -> Iterator[tuple[Position, Cell]]:
    for row, cells in enumerate(grid):
        for column, cell in enumerate(cells):
            yield (row, column), cell


def contains(grid: Grid, position: Position) -> bool:
    return 0 <= position[0] < len(grid) and 0 <= position[1] < len(grid[0])


def is_light(grid: Grid, position: Position) -> bool:
    return contains(grid, position) and grid[position[0]][position[1]].is_light


def is_block(grid: Grid, position: Position) -> bool:
    return contains(grid, position) and grid[position[0]][position[1]].type is CellType.BLOCK


def map_grid(grid: Grid, change: Callable[[Position, Cell], Cell]) -> Grid:
    return tuple(
        tuple(change((row, column), cell) for column, cell in enumerate(cells))
        for row, cells in enumerate(grid)
    )


def update_cells(grid: Grid, changes: dict[Position, dict[str, Any]]) -> Grid:
    """`grid` with the given fields of the given cells replaced."""
    if not changes:
        return grid
    rows = [list(cells) for cells in grid]
    for (row, column), fields in changes.items():
        rows[row][column] = replace(rows[row][column], **fields)
    return tuple(map(tuple, rows))


def add_bars(grid: Grid, bars: Iterable[tuple[Position, Side]]) -> Grid:
    """`grid` with more bars, each inner one held by the cell to its left or above it."""
    sides: dict[Position, set[Side]] = {}
    for (row, column), side in bars:
        if side is Side.LEFT and column > 0:
            column, side = column - 1, Side.RIGHT
        elif side is Side.ABOVE and row > 0:
            row, side = row - 1, Side.BELOW
        sides.setdefault((row, column), set(grid[row][column].bars)).add(side)
    ordered = {at: {"bars": tuple(s for s in Side if s in found)} for at, found in sides.items()}
    return update_cells(grid, ordered)


def bars_above_and_left(grid: Grid, position: Position) -> list[Side]:
    """A cell's bars where each inner one belongs to the cell below it or to its right.

    Most apps draw only those.
    """
    row, column = position
    own = grid[row][column].bars
    is_barred = {
        Side.ABOVE: Side.BELOW in grid[row - 1][column].bars if row else Side.ABOVE in own,
        Side.LEFT: Side.RIGHT in grid[row][column - 1].bars if column else Side.LEFT in own,
        Side.RIGHT: Side.RIGHT in own and column + 1 == len(grid[0]),
        Side.BELOW: Side.BELOW in own and row + 1 == len(grid),
    }
    return [side for side, has_bar in is_barred.items() if has_bar]
