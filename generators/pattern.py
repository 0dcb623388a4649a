"""A pattern of blocks that keeps a style's rules, and can say how promising it is."""

import re
from collections.abc import Callable, Iterable
from functools import lru_cache
from math import exp, log
from random import Random

from gridpress.generators.budget import Budget
from gridpress.generators.lexicon import Lexicon
from gridpress.generators.styles import GridStyle
from gridpress.model.grid import Position
from gridpress.model.numbering import Path, regions

# A crossing keeps about one pair of words in e^2.6, and each of the two bears half of that.
_COST_OF_A_CROSSING = 1.3
_COST_OF_A_FAULT = 1000.0
_MOVES_FOR_A_CELL = 14
_FIRST_TEMPERATURE = 1.5
_LINES_KEPT = 1 << 15


class Pattern:
    def __init__(self, width: int, height: int, style: GridStyle, lexicon: Lexicon) -> None:
        self.width, self.height, self.style = width, height, style
        self.cells = [(row, column) for row in range(height) for column in range(width)]
        self.blocks: set[Position] = set()
        self.fixed: set[Position] = set()
        """Cells that stay as they are, block or not."""
        self.free_lengths: set[int] = set()
        """Those of theme answers, which need no word of the lexicon."""
        self._rows, self._columns = [0] * height, [0] * width
        self._sizes = {length: len(group.scores) for length, group in lexicon.groups.items()}
        self._line_merit: Callable[[int, int, bool], float] = lru_cache(_LINES_KEPT)(
            self._measure_line
        )

    def has(self, cell: Position) -> bool:
        return 0 <= cell[0] < self.height and 0 <= cell[1] < self.width

    def holds_words(self, line: int) -> bool:
        """Every other row and column of a lattice is only crossed by words."""
        return not (self.style.is_lattice and line % 2)

    def opposite(self, cell: Position) -> Position:
        return self.height - 1 - cell[0], self.width - 1 - cell[1]

    def twins(self, cell: Position) -> set[Position]:
        return {cell, self.opposite(cell)} if self.style.is_symmetric else {cell}

    def fix(self, cells: Iterable[Position], *, as_blocks: bool) -> None:
        for cell in cells:
            if self.has(cell):
                if (cell in self.blocks) != as_blocks:
                    for twin in self.twins(cell):
                        self._flip(*twin)
                self.fixed |= self.twins(cell)

    def toggle(self, cell: Position) -> float:
        """Swap a cell and its twin between block and light. Returns the gain in merit."""
        gain = 0.0
        for row, column in self.twins(cell):
            gain -= self._merit_at(row, column)
            self._flip(row, column)
            gain += self._merit_at(row, column)
        return gain

    def gain(self, cell: Position) -> float | None:
        """What `toggle` would return, or None if it would break a rule."""
        if cell in self.fixed:
            return None
        gain = self.toggle(cell)
        self.toggle(cell)
        return None if gain < -_COST_OF_A_FAULT / 2 else gain

    def is_sound(self) -> bool:
        lines = [
            (mask, length, self.holds_words(line))
            for masks, length in ((self._rows, self.width), (self._columns, self.height))
            for line, mask in enumerate(masks)
        ]
        return (
            all(self._line_merit(*line) > -_COST_OF_A_FAULT / 2 for line in lines)
            and not any(self._clumps(*cell) for cell in self.blocks)
            and self.is_connected()
        )

    def is_connected(self) -> bool:
        return len(regions(set(self.cells) - self.blocks)) == 1

    def slots(self) -> list[Path]:
        found = [
            tuple((row, column) for column in run)
            for row, mask in enumerate(self._rows)
            for run in _runs(mask, self.width)
        ]
        found += [
            tuple((row, column) for row in run)
            for column, mask in enumerate(self._columns)
            for run in _runs(mask, self.height)
        ]
        return [path for path in found if len(path) > 1]

    def anneal(self, wanted_blocks: int, random: Random, budget: Budget) -> None:
        """Simulated annealing, towards about that many blocks and the highest merit."""
        free = [cell for cell in self.cells if cell not in self.fixed]
        moves, price = _MOVES_FOR_A_CELL * len(free), 0.0
        for move in range(moves):
            budget.check("Designing", move, moves)
            # The price of a block finds the level at which there are as many as wanted.
            price += 0.02 * max(-1, min(1, len(self.blocks) - wanted_blocks))
            cell, count = random.choice(free), len(self.blocks)
            gain = self.toggle(cell)
            added = len(self.blocks) - count
            excess = abs(len(self.blocks) - wanted_blocks) - abs(count - wanted_blocks)
            gain -= price * added + excess * 2 * move / moves
            is_kept = gain >= 0 or random.random() < exp(
                gain / (_FIRST_TEMPERATURE * (1.1 - move / moves))
            )
            if not is_kept or (added > 0 and self._may_cut(cell) and not self.is_connected()):
                self.toggle(cell)

    def _flip(self, row: int, column: int) -> None:
        self.blocks ^= {(row, column)}
        self._rows[row] ^= 1 << column
        self._columns[column] ^= 1 << row

    def _may_cut(self, cell: Position) -> bool:
        """A block can part the grid only by joining two others, the edge counting as one."""
        row, column = cell
        around = [(row + r, column + c) for r in (-1, 0, 1) for c in (-1, 0, 1) if r or c]
        is_at_edge = row in (0, self.height - 1) or column in (0, self.width - 1)
        return len(self.blocks.intersection(around)) >= (1 if is_at_edge else 2)

    def _merit_at(self, row: int, column: int) -> float:
        merit = self._line_merit(self._rows[row], self.width, self.holds_words(row))
        merit += self._line_merit(self._columns[column], self.height, self.holds_words(column))
        return merit - _COST_OF_A_FAULT * self._clumps(row, column)

    def _clumps(self, row: int, column: int) -> int:
        """How many 2x2s of blocks the cell is in, where those are banned."""
        if self.style.allows_clumps or (row, column) not in self.blocks:
            return 0
        pairs = (
            self._rows[row] & self._rows[r] for r in (row - 1, row + 1) if 0 <= r < self.height
        )
        return sum((both >> c) & 3 == 3 for both in pairs for c in (column - 1, column) if c >= 0)

    def _measure_line(self, mask: int, length: int, holds_words: bool) -> float:
        """The logarithm of the ways to fill its runs, and what solvers think of their lengths."""
        style, merit = self.style, 0.0
        crossing = _COST_OF_A_CROSSING / (2 if style.is_lattice else 1)
        for run in _runs(mask, length) if holds_words else ():
            size = len(run)
            merit += style.worth_by_length[min(size, len(style.worth_by_length)) - 1]
            if size == 1:
                merit += crossing if style.allows_stubs else -_COST_OF_A_FAULT
            elif style.is_lattice and size % 2 and run.start % 2:
                # Fewer than half of its letters would be checked.
                merit -= _COST_OF_A_FAULT
            elif size < style.shortest_word or not (
                size in self._sizes or size in self.free_lengths
            ):
                merit -= _COST_OF_A_FAULT
            else:
                merit += log(self._sizes.get(size, 1)) - crossing * size
        if mask.bit_count() == length:
            merit -= _COST_OF_A_FAULT
        if not style.allows_clumps:
            merit -= _COST_OF_A_FAULT * (mask & mask >> 1 & mask >> 2 & mask >> 3).bit_count()
        return merit


@lru_cache(_LINES_KEPT)
def _runs(mask: int, length: int) -> list[range]:
    return [range(*each.span()) for each in re.finditer("0+", f"{mask:0{length}b}"[::-1])]
