"""Where each cell lies in a drawing of the grid, in cell widths."""

from math import ceil
from typing import NamedTuple

from gridpress.model.grid import Position
from gridpress.model.puzzle import Puzzle

LAYER_GAP = 0.6


class Geometry(NamedTuple):
    """A 3-D grid's layers stand `abreast` in a row, in reading order."""

    columns: int
    depth: int
    layers: int
    abreast: int
    heading: float = 0
    """Room above each layer."""

    @staticmethod
    def of(puzzle: Puzzle, heading: float = 0) -> "Geometry":
        """The arrangement of layers that comes nearest to a square."""
        depth = puzzle.height // puzzle.layers
        choices = (
            Geometry(puzzle.width, depth, puzzle.layers, n + 1, heading)
            for n in range(puzzle.layers)
        )
        return min(choices, key=lambda each: (max(each.width, each.height), -each.abreast))

    @property
    def width(self) -> float:
        return self.abreast * (self.columns + LAYER_GAP) - LAYER_GAP

    @property
    def height(self) -> float:
        return ceil(self.layers / self.abreast) * self._step_down - LAYER_GAP

    def corner(self, position: Position) -> tuple[float, float]:
        """The x and y of a cell's top left corner."""
        layer, row = divmod(position[0], self.depth)
        down, along = divmod(layer, self.abreast)
        x = along * (self.columns + LAYER_GAP) + position[1]
        return x, down * self._step_down + self.heading + row

    @property
    def _step_down(self) -> float:
        return self.heading + self.depth + LAYER_GAP
