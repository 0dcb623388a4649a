"""The lights that the engine finds in a grid, and the numbers it gives them."""

from collections.abc import Collection, Iterator
from itertools import groupby

from gridpress.model.clues import Direction
from gridpress.model.grid import Grid, Position, is_light
from gridpress.model.numbering import Light, Path, runs

Ends = tuple[Position, Position]


def ends(cells: Path) -> Ends:
    return cells[0], cells[-1]


def find_lights(grid: Grid, layers: int, reversals: Collection[Ends] = ()) -> list[Light]:
    """Every light, not yet numbered. A reversal names a light by its ends before reversing."""
    return [
        Light("", direction, cells[::-1] if ends(cells) in reversals else cells)
        for direction, cells in _runs(grid, layers)
    ]


def number_lights(
    lights: list[Light], depth: int | None, skipped: Collection[Position]
) -> list[Light]:
    """`lights` in number order. A 3-D grid, with `depth` rows a layer, counts from near to far."""

    def order(light: Light) -> tuple[int, ...]:
        row, column = light.cells[0]
        return (row // depth, -row, column) if depth else (row, column)

    numbered, count = [], 0
    for start, group in groupby(sorted(lights, key=order), key=lambda light: light.cells[0]):
        if start not in skipped:
            count += 1
        numbered += [
            light._replace(label="" if start in skipped else str(count)) for light in group
        ]
    return numbered


def _runs(grid: Grid, layers: int) -> Iterator[tuple[Direction, Path]]:
    yield from ((Direction.ACROSS, run) for run in runs(grid, Direction.ACROSS))
    if layers == 1:
        yield from ((Direction.DOWN, run) for run in runs(grid, Direction.DOWN))
        return
    depth = len(grid) // layers
    for top in range(0, len(grid), depth):
        for run in runs(grid[top : top + depth], Direction.DOWN):
            yield Direction.AWAY, tuple((top + row, column) for row, column in reversed(run))
    for row in range(depth):
        for column in range(len(grid[0])):
            shaft = [(top + row, column) for top in range(0, len(grid), depth)]
            for is_open, cells in groupby(shaft, key=lambda position: is_light(grid, position)):
                if is_open and len(run := tuple(cells)) > 1:
                    yield Direction.THROUGH, run
