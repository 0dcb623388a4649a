"""Two searches for the grids that a numbered list of answers can make.

Numbers rise in reading order, which is all that ties them to places. Scanning a row at a time
suits a dense grid, and growing from crossings suits a sparse one. Each search yields None for
every step it takes, so that its caller can share the work out and stop it.
"""

from bisect import bisect_left
from collections.abc import Iterator
from typing import NamedTuple

from gridpress.model.grid import Position

ANY = "?"


class Start(NamedTuple):
    """The answers that share a number, one character a cell. Either may be empty."""

    across: str
    down: str


Layout = tuple[Position, ...]
"""Where each number lies."""
Search = Iterator[Layout | None]


def _agree(first: str, second: str) -> bool:
    return first == second or ANY in (first, second)


class _Answer(NamedTuple):
    """An answer under way. Once no `letters` are left, only a block may follow."""

    letters: str
    unchecked: int = 0
    """How many of its letters in a row have crossed nothing."""


_ENDED = _Answer("")


class _Scan(NamedTuple):
    row: int
    column: int
    across: _Answer | None
    downs: tuple[_Answer | None, ...]
    """None where the cell before is a block."""
    layout: Layout


def scan_rows(
    starts: list[Start], width: int, most_unchecked: int, *, is_lattice: bool = False
) -> Search:
    """Every layout of at most `width` columns that has no empty row."""
    firsts = [next((n for n, start in enumerate(starts) if start[axis]), 0) for axis in (0, 1)]

    def is_on_lattice(layout: Layout) -> bool:
        """Across answers keep to every other row, and down ones to every other column."""
        axes = (axis for axis in (0, 1) if layout and starts[len(layout) - 1][axis])
        return all((layout[-1][axis] - layout[firsts[axis]][axis]) % 2 == 0 for axis in axes)

    stack = [_Scan(0, 0, None, (None,) * width, ())]
    while stack:
        state = stack.pop()
        yield None
        if state.column < width:
            ways = _next_cell(state, starts, most_unchecked)
            stack += (
                w
                for w in ways
                if not is_lattice or w.layout is state.layout or is_on_lattice(w.layout)
            )
        elif len(state.layout) == len(starts) and not any(d and d.letters for d in state.downs):
            yield state.layout
        elif any(state.downs):
            stack.append(state._replace(row=state.row + 1, column=0, across=None))


def _next_cell(state: _Scan, starts: list[Start], most_unchecked: int) -> list[_Scan]:
    """The ways to fill one cell, the most promising last."""
    row, column, across, downs, layout = state
    down = downs[column]

    def step(across: _Answer | None, down: _Answer | None, layout: Layout) -> list[_Scan]:
        alone = None if across and down else across or down
        unchecked = alone.unchecked + 1 if alone else 0
        if unchecked > most_unchecked:
            return []
        if across or down:
            across = _Answer(across.letters[1:], unchecked) if across else _ENDED
            down = _Answer(down.letters[1:], unchecked) if down else _ENDED
        columns = (*downs[:column], down, *downs[column + 1 :])
        return [_Scan(row, column + 1, across, columns, layout)]

    if (across and not across.letters) or (down and not down.letters):
        is_needed = (across and across.letters) or (down and down.letters)
        return [] if is_needed else step(None, None, layout)
    ways = step(across, down, layout)
    new = starts[len(layout)] if len(layout) < len(starts) else None
    if new is None or (across and new.across) or (down and new.down):
        return ways
    across = _Answer(new.across) if new.across else across
    down = _Answer(new.down) if new.down else down
    if across and down and not _agree(across.letters[0], down.letters[0]):
        return ways
    if new.across and not _fits_row(new.across, downs[column:]):
        return ways
    return ways + step(across, down, (*layout, (row, column)))


def _fits_row(word: str, downs: tuple[_Answer | None, ...]) -> bool:
    if len(word) > len(downs) or any(d and d.letters for d in downs[len(word) : len(word) + 1]):
        return False
    pairs = zip(word, downs, strict=False)
    return all(not down or (down.letters and _agree(x, down.letters[0])) for x, down in pairs)


class _Growth(NamedTuple):
    letters: dict[Position, str]
    blocks: frozenset[Position]
    undecided: frozenset[tuple[Position, int]]
    """Cells that lie in one answer, each with the axis on which another may yet cross it."""
    layout: dict[int, Position]


def grow_from_crossings(starts: list[Start]) -> Search:
    """Every connected layout: each cell in turn is crossed by an answer, or by none."""
    first = _place(_Growth({}, frozenset(), frozenset(), {}), starts, 0, (0, 0))
    stack = [first] if first else []
    while stack:
        state = stack.pop()
        if not state.undecided:
            yield (
                tuple(state.layout[n] for n in range(len(starts)))
                if len(state.layout) == len(starts)
                else None
            )
            continue
        forced = (
            each for each in state.undecided if any(p in state.letters for p in _beside(*each))
        )
        cell, axis = min(forced, default=None) or min(state.undecided)
        beside = _beside(cell, axis)
        if not any(position in state.letters for position in beside):
            stack.append(
                state._replace(
                    blocks=state.blocks.union(beside), undecided=state.undecided - {(cell, axis)}
                )
            )
        for index in reversed(range(len(starts))):
            if index in state.layout:
                continue
            yield None
            for offset, letter in enumerate(starts[index][axis]):
                start = _moved(cell, axis, -offset)
                if _agree(letter, state.letters[cell]) and _is_in_order(state.layout, index, start):
                    stack += filter(None, [_place(state, starts, index, start)])


def _moved(position: Position, axis: int, distance: int) -> Position:
    """Axis 0 is across, and 1 is down."""
    return position[0] + distance * axis, position[1] + distance * (1 - axis)


def _beside(cell: Position, axis: int) -> tuple[Position, Position]:
    return _moved(cell, axis, -1), _moved(cell, axis, 1)


def _is_in_order(layout: dict[int, Position], index: int, start: Position) -> bool:
    placed = sorted(layout)
    split = bisect_left(placed, index)

    def has_room(first: Position, last: Position, numbers: int) -> bool:
        return first[0] < last[0] or (first[0] == last[0] and last[1] - first[1] >= numbers)

    return all(has_room(layout[n], start, index - n) for n in placed[:split][-1:]) and all(
        has_room(start, layout[n], n - index) for n in placed[split:][:1]
    )


def _place(state: _Growth, starts: list[Start], index: int, start: Position) -> _Growth | None:
    letters, blocks, undecided = dict(state.letters), set(state.blocks), set(state.undecided)
    for axis, word in enumerate(starts[index]):
        ends = (_moved(start, axis, -1), _moved(start, axis, len(word))) if word else ()
        if any(end in letters for end in ends):
            return None
        blocks.update(ends)
        for offset, letter in enumerate(word):
            cell = _moved(start, axis, offset)
            if cell not in letters and cell not in blocks:
                letters[cell] = letter
                undecided.add((cell, 1 - axis))
            elif (cell, axis) in undecided and _agree(letter, letters[cell]):
                undecided.remove((cell, axis))
            else:
                return None
    return _Growth(letters, frozenset(blocks), frozenset(undecided), state.layout | {index: start})
