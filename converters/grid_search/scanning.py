"""A backtracking search that places lights in the order of their numbers. It suits a dense grid.

Every cell that it passes over starts no light, so that cell is settled: it is a block unless a
light already covers it, and if only one light does, a block lies beside it.

A set of cells is the bits of an integer, in reading order. A spare row above the grid and a spare
column after it let a shift find any cell's neighbour.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import repeat
from typing import NamedTuple

from gridpress.converters.grid_search.problem import Layout, Placed, Problem, Search, agree
from gridpress.converters.grid_search.symmetry import Symmetry
from gridpress.model.clues import Direction
from gridpress.model.limits import MAX_SIDE


class Style(NamedTuple):
    """The grids that one scan looks among."""

    width: int
    height: int | None
    """With None, the grid may have any height, and may be narrower than `width`."""
    most_unchecked: int | None
    """How many of a light's cells in a row may cross nothing."""
    symmetry: Symmetry | None = None
    lattice: tuple[int, int] | None = None
    """For a chequered grid, whether the rows of across lights are odd, and the columns of down."""


class _State(NamedTuple):
    last_start: int
    across: int
    down: int
    white: int
    """The cells of the lights placed, and of their images in the symmetry."""
    black: int


class Scan:
    """Iterating gives every layout of a style that has no empty row."""

    def __init__(self, problem: Problem, style: Style) -> None:
        self.lights, self.links, self.style = problem.lights, problem.links, style
        self.width, self.height = style.width, style.height or MAX_SIDE
        self.stride = self.width + 1

    def __iter__(self) -> Search:
        yield from repeat(None, len(self.lights))  # Getting ready is work too.
        if not self._prepare():
            return
        stack = [self._placements(0, _State(self.stride - 1, 0, 0, 0, 0))]
        while stack:
            for state in stack[-1]:
                yield None
                if state is None:
                    continue
                if len(stack) < len(self.lights):
                    stack.append(self._placements(len(stack), state))
                    break
                if self._is_finished(state):
                    yield self._layout()
            else:
                stack.pop()

    def _prepare(self) -> bool:
        """False if it is plain already that nothing fits."""
        self.is_across = [light.direction is Direction.ACROSS for light in self.lights]
        self.lengths = [light.lengths for light in self.lights]
        if self.style.symmetry is Symmetry.HALF_TURN and not self._pair_lengths():
            return False
        self.allowed = self._allowed_starts()
        self.links_of = [[link for link in self.links if n in link.lights] for n in self._indices()]
        self.has_letters = any(light.letters for light in self.lights)
        self.footprints: dict[tuple[int, int, int], tuple[int, int, int]] = {}
        # These three hold the branch being tried. What other branches left there is never read.
        self.placed = [(0, 0)] * len(self.lights)
        self.across_letters: list[str] = [""] * (self.stride * (self.height + 1))
        self.down_letters = self.across_letters.copy()
        return all(self.allowed)

    def _indices(self, is_across: bool | None = None) -> list[int]:
        return [n for n, each in enumerate(self.is_across) if is_across in (None, each)]

    def _pair_lengths(self) -> bool:
        """A half turn reverses the across list, and pairs every down light but a central one."""
        across = self._indices(is_across=True)
        for index, partner in zip(across, reversed(across), strict=True):
            self.lengths[index] = tuple(sorted({*self.lengths[index]} & {*self.lengths[partner]}))
        down = [self.lengths[index] for index in self._indices(is_across=False)]
        known = Counter(lengths[0] for lengths in down if len(lengths) == 1)
        unpaired = sum(count % 2 for count in known.values())
        return all(self.lengths) and unpaired <= len(down) - known.total() + len(down) % 2

    def _allowed_starts(self) -> list[int]:
        """For each light, the cells from which it fits and leaves room for those that follow."""
        allowed = [self._starts_within_grid(index) for index in self._indices()]
        if self.style.symmetry is Symmetry.HALF_TURN:
            # Half of the across lights start before the centre, and half after it.
            before = (2 << (self.stride + (self.height * self.stride - 2) // 2)) - 1
            across = self._indices(is_across=True)
            for order, index in enumerate(across):
                allowed[index] &= before if order * 2 < len(across) else ~before
        next_start = next_across = self.stride * (self.height + 2)
        for index in reversed(self._indices()):
            latest = next_start if self._shares_number(index + 1) else next_start - 1
            if self.is_across[index]:
                latest = min(latest, next_across - self.lengths[index][0] - 1)
            allowed[index] &= (1 << max(latest + 1, 0)) - 1
            next_start = allowed[index].bit_length() - 1
            if self.is_across[index]:
                next_across = next_start
        return allowed

    def _starts_within_grid(self, index: int) -> int:
        rows, columns, reach = range(self.height), range(self.width), self.lengths[index][0] - 1
        odd_rows, odd_columns = self.style.lattice or (0, 0)
        step = 2 if self.style.lattice else 1
        if self.is_across[index]:
            return self._cells(rows[odd_rows::step], range(self.width - reach))
        return self._cells(range(self.height - reach), columns[odd_columns::step])

    def _cells(self, rows: range, columns: range) -> int:
        if not rows or not columns:
            return 0
        one_row = _line(columns.start, columns.step, len(columns))
        return one_row * _line((rows.start + 1) * self.stride, rows.step * self.stride, len(rows))

    def _shares_number(self, index: int) -> bool:
        lights = self.lights
        return 0 < index < len(lights) and lights[index].number == lights[index - 1].number

    def _placements(self, index: int, state: _State) -> Iterator[_State | None]:
        """Each way to place one more light, and None for each start that comes to nothing."""
        last_start, across, down, white, black = state
        is_across, stride = self.is_across[index], self.stride
        step = 1 if is_across else stride
        starts = 1 << last_start if self._shares_number(index) else self._next_starts(state)
        starts &= self.allowed[index] & ~black & ~(white << step)
        if not starts:
            return
        lengths = self._linked_lengths(index) if self.links_of[index] else self.lengths[index]
        while starts:
            bit = starts & -starts
            starts ^= bit
            start, passed = bit.bit_length() - 1, bit - (1 << last_start)
            not_across, not_down = passed & ~across, passed & ~down
            settled = black | not_across & not_down | (not_across & down) << 1
            settled |= (not_down & across) << stride
            for length in lengths:
                key = (start, step, length)
                cells, images, ends = self.footprints.get(key) or self._footprint(*key)
                if not cells or images & settled:
                    break  # A longer light would run into the same edge or block.
                if ends & (white | images):
                    continue
                self.placed[index] = (start, length)
                crossings = cells & (down if is_across else across)
                if self.has_letters and not self._write_letters(index, crossings):
                    continue
                covered = (across | cells, down) if is_across else (across, down | cells)
                yield _State(start, *covered, white | images, settled | ends)
            yield None

    def _next_starts(self, state: _State) -> int:
        """The cells up to the first that cannot be passed over, or to the first empty row."""
        if needy := self._cells_needing_a_light(state):
            end = (needy & -needy).bit_length()
        else:
            last_row = max((state.across | state.down).bit_length() - 1, 0) // self.stride
            end = (last_row + 2) * self.stride
        return (1 << end) - (2 << state.last_start)

    def _cells_needing_a_light(self, state: _State) -> int:
        """Those, from the last start on, that the lights placed so far do not account for."""
        last_start, across, down, white, _ = state
        stride, most = self.stride, self.style.most_unchecked
        only_across, only_down = across & ~down, down & ~across
        needy = white & ~(across | down) | only_down & white >> 1 | only_across & white >> stride
        if most is not None:
            for _ in range(most):
                only_across &= only_across << 1
                only_down &= only_down << stride
            needy |= only_across | only_down
        return needy >> last_start << last_start

    def _linked_lengths(self, index: int) -> tuple[int, ...]:
        """Those that let each of a light's links come to its total."""
        lengths = self.lengths[index]
        for lights, total in self.links_of[index]:
            left = total - sum(self.placed[n][1] for n in lights if n < index)
            later = [self.lengths[n] for n in lights if n > index]
            least, most = (left - sum(each[end] for each in later) for end in (-1, 0))
            lengths = tuple(length for length in lengths if least <= length <= most)
        return lengths

    def _footprint(self, start: int, step: int, length: int) -> tuple[int, int, int]:
        """A light's cells, those with their images, and its two blocks. Zeros if it cannot fit."""
        row, column = self._position(start)
        last = (row, column + length - 1) if step == 1 else (row + length - 1, column)
        found = (0, 0, 0)
        if last[0] < self.height and last[1] < self.width:
            cells = images = _line(start, step, length)
            if symmetry := self.style.symmetry:
                ends = (symmetry.image(at, self.width, self.height) for at in ((row, column), last))
                first, final = sorted((r + 1) * self.stride + c for r, c in ends)
                images |= _line(first, (final - first) // (length - 1), length)
            found = (cells, images, _line(start - step, step * (length + 1), 2))
        self.footprints[start, step, length] = found
        return found

    def _write_letters(self, index: int, crossings: int) -> bool:
        """False if one differs from that of a light that it crosses."""
        start, length = self.placed[index]
        letters = self.lights[index].letters or ("",) * length
        own, other, step = self.down_letters, self.across_letters, self.stride
        if self.is_across[index]:
            own, other, step = other, own, 1
        while crossings:
            cell = crossings.bit_length() - 1
            crossings ^= 1 << cell
            if not agree(other[cell], letters[(cell - start) // step]):
                return False
        own[start : start + step * length : step] = letters
        return True

    def _is_finished(self, state: _State) -> bool:
        if self._cells_needing_a_light(state):
            return False
        if self.style.height is None:
            return True
        rows, columns = range(self.height), range(self.width)
        edges = ((rows[-1:], columns), (rows, columns[:1]), (rows, columns[-1:]))
        return all(state.white & self._cells(*edge) for edge in edges)

    def _layout(self) -> Layout:
        return tuple(Placed(*self._position(start), length) for start, length in self.placed)

    def _position(self, cell: int) -> tuple[int, int]:
        return divmod(cell - self.stride, self.stride)


def _line(first: int, step: int, count: int) -> int:
    """`count` bits, `step` apart: the sum of a geometric series."""
    return ((1 << step * count) - 1) // ((1 << step) - 1) << first
