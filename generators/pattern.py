"""A pattern of blocks that keeps a style's rules, and can say how promising it is."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import chain
from math import exp, log, sqrt
from random import Random

from gridpress.generators.budget import Budget
from gridpress.generators.lexicon import Lexicon
from gridpress.generators.styles import GridStyle
from gridpress.model.grid import Position
from gridpress.model.numbering import Path, regions, straight_path

# A crossing keeps about one pair of words in e^2.6, and each of the two bears half of that.
_COST_OF_A_CROSSING = 1.3
_COST_OF_A_FAULT, _COST_OF_A_CLUMP_BY_A_THEME = 1000.0, 6.0
# Where theme letters leave few words, the other crossings are likely to rule them all out.
_COST_OF_A_SOLE_WORD = 12.0
# A theme is interest enough, and long words beside it are hard to fill.
_WORTH_OF_LENGTH_WITH_A_THEME = 0.7
# Round a theme, the way to a sound pattern often leads through a fault, so at first one is cheap.
_FIRST_COST_OF_A_FAULT, _LAST_COST_OF_A_FAULT = 10.0, 60.0
_MOVES_FOR_A_CELL, _MOVES_ROUND_A_THEME = 10, 14
_FIRST_TEMPERATURE = 1.5
_LINES_KEPT = 1 << 15


class Pattern:
    def __init__(self, width: int, height: int, style: GridStyle, lexicon: Lexicon) -> None:
        self.width, self.height, self.style = width, height, style
        self.cells = [(row, column) for row in range(height) for column in range(width)]
        self.blocks: set[Position] = set()
        self.fixed: set[Position] = set()
        """Cells that stay as they are, block or not."""
        self._rows, self._columns = [0] * height, [0] * width
        """Each line's blocks, as the bits of a mask."""
        self._lexicon, self._theme = lexicon, set[str]()
        self._cost_of_a_clump = _COST_OF_A_FAULT
        self._row_letters, self._column_letters = [""] * height, [""] * width
        """Of the theme, with a space for any other cell; empty for a line that has none."""
        self._line_merit: Callable[[int, int, bool, str], float] = lru_cache(_LINES_KEPT)(
            self._measure_line
        )

    def write(self, theme: Iterable[str], letters: Mapping[Position, str]) -> None:
        """From now on, a run is judged by the words that fit the theme's letters in it."""
        self._theme = set(theme)
        if self.style.is_lattice:
            self._cost_of_a_clump = _COST_OF_A_CLUMP_BY_A_THEME
        rows, columns = range(self.height), range(self.width)
        for row in {row for row, _ in letters}:
            self._row_letters[row] = "".join(letters.get((row, x), " ") for x in columns)
        for column in {column for _, column in letters}:
            self._column_letters[column] = "".join(letters.get((y, column), " ") for y in rows)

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
        return min(self._merits()) > -_COST_OF_A_FAULT / 2 and self.is_connected()

    @property
    def merit(self) -> float:
        return sum(self._merits())

    def is_connected(self) -> bool:
        return len(regions(set(self.cells) - self.blocks)) == 1

    def slots(self) -> list[Path]:
        across = (_paths(mask, self.width, row, True) for row, mask in enumerate(self._rows))
        down = (_paths(mask, self.height, n, False) for n, mask in enumerate(self._columns))
        return list(chain(*across, *down))

    def anneal(self, wanted_blocks: int, random: Random, budget: Budget) -> None:
        """Simulated annealing, towards about that many blocks and the highest merit."""
        free = [cell for cell in self.cells if cell not in self.fixed]
        moves, price = (_MOVES_ROUND_A_THEME if self._theme else _MOVES_FOR_A_CELL) * len(free), 0.0
        for move in range(moves):
            budget.check("Designing", move, moves)
            # The price of a block finds the level at which there are as many as wanted.
            price += 0.02 * max(-1, min(1, len(self.blocks) - wanted_blocks))
            cells, count = self._cells_to_move(random.choice(free), random), len(self.blocks)
            gain = sum(map(self.toggle, cells))
            added = len(self.blocks) - count
            excess = abs(len(self.blocks) - wanted_blocks) - abs(count - wanted_blocks)
            if self._theme:
                gain = _with_cheaper_faults(gain, move / moves)
            gain -= price * added + excess * 2 * move / moves
            temperature = _FIRST_TEMPERATURE * (1.1 - move / moves)
            is_kept = gain >= 0 or random.random() < exp(gain / temperature)
            may_cut = is_kept and any(x in self.blocks and self._may_cut(x) for x in cells)
            if not is_kept or (may_cut and not self.is_connected()):
                for cell in cells:
                    self.toggle(cell)

    def _cells_to_move(self, first: Position, random: Random) -> list[Position]:
        """Round a theme, a block may have to slide, or a few come or go at once."""
        if not self._theme:
            return [first]
        step = random.choice(((0, 1), (1, 0)))
        line = straight_path(first, step, random.choice((1, 2, 2, 3)))
        return [cell for cell in line if self.has(cell) and cell not in self.fixed]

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

    def _merits(self) -> Iterator[float]:
        """Of each line, and of each block."""
        yield from map(self._row_merit, range(self.height))
        yield from map(self._column_merit, range(self.width))
        yield from (-self._cost_of_a_clump * self._clumps(*cell) for cell in self.blocks)

    def _row_merit(self, row: int) -> float:
        mask, letters = self._rows[row], self._row_letters[row]
        return self._line_merit(mask, self.width, self.holds_words(row), letters)

    def _column_merit(self, column: int) -> float:
        mask, letters = self._columns[column], self._column_letters[column]
        return self._line_merit(mask, self.height, self.holds_words(column), letters)

    def _merit_at(self, row: int, column: int) -> float:
        merit = self._row_merit(row) + self._column_merit(column)
        return merit - self._cost_of_a_clump * self._clumps(row, column)

    def _clumps(self, row: int, column: int) -> int:
        """How many 2x2s of blocks the cell is in, where those are banned."""
        if self.style.allows_clumps or (row, column) not in self.blocks:
            return 0
        pairs = (
            self._rows[row] & self._rows[r] for r in (row - 1, row + 1) if 0 <= r < self.height
        )
        return sum((both >> c) & 3 == 3 for both in pairs for c in (column - 1, column) if c >= 0)

    def _measure_line(self, mask: int, length: int, holds_words: bool, letters: str) -> float:
        runs = _runs(mask, length) if holds_words else []
        merit = sum(self._measure_run(run, letters[run.start : run.stop]) for run in runs)
        if not self.style.allows_clumps:
            fours_in_a_row = (mask & mask >> 1 & mask >> 2 & mask >> 3).bit_count()
            merit -= self._cost_of_a_clump * fours_in_a_row
        is_all_blocks = mask.bit_count() == length
        return merit - _COST_OF_A_FAULT if is_all_blocks else merit

    def _measure_run(self, run: range, letters: str) -> float:
        """The logarithm of the ways to fill it, and what solvers think of its length."""
        style, size = self.style, len(run)
        crossing = _COST_OF_A_CROSSING / (2 if style.is_lattice else 1)
        worth = style.worth_by_length[min(size, len(style.worth_by_length)) - 1]
        if size == 1:
            return worth + crossing if style.allows_stubs else -_COST_OF_A_FAULT
        if letters in self._theme:
            return worth
        given = [each.strip() for each in letters.ljust(size)]
        words = self._lexicon.matching(given, size).bit_count()
        # In a lattice, such a run would have fewer than half of its letters checked.
        is_under_checked = style.is_lattice and size % 2 and run.start % 2
        if size < style.shortest_word or is_under_checked or not words:
            return -_COST_OF_A_FAULT
        ways = log(words) - crossing * given.count("")
        if not self._theme:
            return worth + ways
        return _WORTH_OF_LENGTH_WITH_A_THEME * worth + ways - _COST_OF_A_SOLE_WORD / sqrt(words)


def _with_cheaper_faults(gain: float, progress: float) -> float:
    cost = _FIRST_COST_OF_A_FAULT + progress * (_LAST_COST_OF_A_FAULT - _FIRST_COST_OF_A_FAULT)
    return gain + round(-gain / _COST_OF_A_FAULT) * (_COST_OF_A_FAULT - cost)


@lru_cache(_LINES_KEPT)
def _runs(mask: int, length: int) -> list[range]:
    return [range(*each.span()) for each in re.finditer("0+", f"{mask:0{length}b}"[::-1])]


@lru_cache(_LINES_KEPT)
def _paths(mask: int, length: int, line: int, is_row: bool) -> list[Path]:
    runs = (run for run in _runs(mask, length) if len(run) > 1)
    return [tuple((line, n) if is_row else (n, line) for n in run) for run in runs]
