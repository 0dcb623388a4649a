"""A grid that a search found, with what it takes to tell a likely one from an unlikely one."""

from collections import Counter
from functools import cached_property
from itertools import pairwise, product

from gridpress.converters.grid_search.problem import Layout, Placed, Problem
from gridpress.converters.grid_search.symmetry import Symmetry
from gridpress.model.grid import Position
from gridpress.model.numbering import STEPS, Path, regions, straight_path


class Fit:
    def __init__(self, problem: Problem, layout: Layout) -> None:
        top, left = min(each.row for each in layout), min(each.column for each in layout)
        self.problem = problem
        self.layout = tuple(Placed(row - top, column - left, n) for row, column, n in layout)

    @cached_property
    def paths(self) -> list[Path]:
        """The cells of each of the problem's lights."""
        return [
            straight_path((row, column), STEPS[light.direction], length)
            for light, (row, column, length) in zip(self.problem.lights, self.layout, strict=True)
        ]

    @cached_property
    def cells(self) -> frozenset[Position]:
        return frozenset().union(*self.paths)

    @cached_property
    def size(self) -> tuple[int, int]:
        """Width and height."""
        rows, columns = zip(*self.cells, strict=True)
        return max(columns) + 1, max(rows) + 1

    @cached_property
    def is_connected(self) -> bool:
        return len(regions(self.cells)) == 1

    @cached_property
    def symmetry(self) -> Symmetry | None:
        """The commonest that it has."""
        cells, size = self.cells, self.size
        suitable = (each for each in Symmetry if each.suits(*size))
        return next((s for s in suitable if all(s.image(at, *size) in cells for at in cells)), None)

    @cached_property
    def oddities(self) -> int:
        """A count of what setters avoid: unchecked cells in a row, lights that are mostly
        unchecked, and squares of four blocks."""
        crossings = Counter(cell for path in self.paths for cell in path)
        blocks = self._blocks
        count = sum({(r, c + 1), (r + 1, c), (r + 1, c + 1)} <= blocks for r, c in blocks)
        for path in self.paths:
            unchecked = [crossings[cell] == 1 for cell in path]
            count += sum(first and second for first, second in pairwise(unchecked))
            count += sum(unchecked) * 2 > len(path)
        return count

    @property
    def edge_blocks(self) -> int:
        """A light that could lie anywhere along its line is more often set against the edge."""
        width, height = self.size
        return sum(r in (0, height - 1) or c in (0, width - 1) for r, c in self._blocks)

    @property
    def _blocks(self) -> set[Position]:
        width, height = self.size
        return set(product(range(height), range(width))) - self.cells
