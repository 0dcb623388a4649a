"""Standard numbering: a function of the grid that readers call and no renderer assumes."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from gridpress.model.clues import Direction
from gridpress.model.grid import LIGHT, Grid, Position, Side, plain_light
from gridpress.model.places import Place, cell_place

Path = tuple[Position, ...]

STEPS = {Direction.ACROSS: (0, 1), Direction.DOWN: (1, 0)}


class Light(NamedTuple):
    """A run of two or more cells, with the number that standard numbering gives it."""

    label: str
    direction: Direction
    cells: Path

    @property
    def place(self) -> Place:
        """By its first cell, as it may have no clue."""
        return Place(f"{self.label} {self.direction.title()}", cell=self.cells[0])

    @property
    def unnumbered_place(self) -> Place:
        """For a grid that may be numbered in another way."""
        return Place(f"{self.direction} from {cell_place(self.cells[0])}", cell=self.cells[0])


def runs(grid: Grid, direction: Direction) -> list[Path]:
    """The across or down runs of two or more cells, between blocks, voids, bars and shapes."""
    across, width = direction is Direction.ACROSS, len(grid[0])
    side = Side.RIGHT if across else Side.BELOW
    # One sign a cell: "o" for a light, "|" for one that a bar follows, and a space for the rest.
    signs = "".join(
        [
            " "
            if c.type is not LIGHT or c.shape
            else "|"
            if side in c.bars or side in c.hidden_bars
            else "o"
            for row in grid
            for c in row
        ]
    )
    found: list[Path] = []
    for index in range(len(grid) if across else width):
        line = signs[index * width : (index + 1) * width] if across else signs[index::width]
        found += _runs_in_line(line, index, across)
    return found


@lru_cache(maxsize=4096)
def _runs_in_line(signs: str, index: int, across: bool) -> list[Path]:
    """Grids have few different lines, so most are worked out only once."""
    spans = (range(*match.span()) for match in re.finditer("o+[o|]", signs))
    return [tuple((index, n) if across else (n, index) for n in span) for span in spans]


def standard_lights(grid: Grid) -> list[Light]:
    """Every light in order of its number, across before down."""
    found = sorted(
        (run[0], direction, run)
        for direction in (Direction.ACROSS, Direction.DOWN)
        for run in runs(grid, direction)
    )
    labels: dict[Position, str] = {}
    for start, _, _ in found:
        if start not in labels:
            labels[start] = str(len(labels) + 1)
    return [Light(labels[start], direction, run) for start, direction, run in found]


def with_labels(grid: Grid, lights: Iterable[Light], *, hidden: bool = False) -> Grid:
    """`grid` with each light's number in its first cell."""
    rows = [list(cells) for cells in grid]
    for light in lights:
        row, column = light.cells[0]
        cell = rows[row][column]
        if cell == plain_light(cell.solution, cell.label) and not hidden:
            rows[row][column] = plain_light(cell.solution, light.label)
        else:
            rows[row][column] = replace(cell, label=light.label, label_hidden=hidden)
    return tuple(map(tuple, rows))


def straight_path(start: Position, step: Position, length: int) -> Path:
    return tuple((start[0] + step[0] * n, start[1] + step[1] * n) for n in range(length))


def step_of(path: Path) -> Position:
    """From its first cell to its second, in rows and columns."""
    return path[1][0] - path[0][0], path[1][1] - path[0][1]


def cells_beyond(path: Path) -> tuple[Position, Position]:
    """The cells just before and after a straight path, which may be off the grid."""
    rows, columns = step_of(path)
    return (path[0][0] - rows, path[0][1] - columns), (path[-1][0] + rows, path[-1][1] + columns)


def regions(cells: Iterable[Position]) -> list[set[Position]]:
    """`cells` in groups that touch side to side, the largest first."""
    left, found = set(cells), []
    while left:
        edge = [left.pop()]
        region = set(edge)
        while edge:
            row, column = edge.pop()
            touching = left & {
                (row - 1, column),
                (row + 1, column),
                (row, column - 1),
                (row, column + 1),
            }
            left -= touching
            region |= touching
            edge += touching
        found.append(region)
    return sorted(found, key=lambda region: (-len(region), min(region)))
