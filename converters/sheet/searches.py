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


class _Scan(NamedTuple):
    """`across` and each of `downs` hold the letters still to come: None after a block, and ""
    after an answer's last letter, when only a block may follow."""

    row: int
    column: int
    across: str | None
    is_crossed: bool
    downs: tuple[str | None, ...]
    layout: Layout


def scan_rows(starts: list[Start], width: int, *, must_cross: bool = True) -> Search:
    """Every layout of at most `width` columns that has no empty row."""
    stack = [_Scan(0, 0, None, True, (None,) * width, ())]
    while stack:
        state = stack.pop()
        yield None
        if state.across == "" and must_cross and not state.is_crossed:
            continue
        if state.column < width:
            stack += _next_cell(state, starts)
        elif len(state.layout) == len(starts) and not any(state.downs):
            yield state.layout
        elif state.downs.count(None) < width:
            stack.append(state._replace(row=state.row + 1, column=0, across=None))


def _next_cell(state: _Scan, starts: list[Start]) -> list[_Scan]:
    """The ways to fill one cell, the most promising last."""
    row, column, across, is_crossed, downs, layout = state
    down = downs[column]

    def step(
        across: str | None, down: str | None, is_crossed: bool, numbered: bool = False
    ) -> _Scan:
        columns = (*downs[:column], down, *downs[column + 1 :])
        placed = (*layout, (row, column)) if numbered else layout
        return _Scan(row, column + 1, across, is_crossed, columns, placed)

    if across == "" or down == "":
        return [] if across or down else [step(None, None, True)]
    if across and down:
        return [step(across[1:], down[1:], True)]
    if across or down:
        ways = [
            step(across[1:] if across else "", down[1:] if down else "", is_crossed or not across)
        ]
    else:
        ways = [step(None, None, True)]
    if len(layout) < len(starts):
        new = starts[len(layout)]
        is_free = not (across and new.across) and not (down and new.down)
        across, down = across or new.across, down or new.down
        is_free = is_free and (not (across and down) or _agree(across[0], down[0]))
        if is_free and (not new.across or _fits_row(across, downs[column:])):
            ways.append(step(across[1:], down[1:], bool(down), numbered=True))
    return ways


def _fits_row(word: str, downs: tuple[str | None, ...]) -> bool:
    if len(word) > len(downs) or any(downs[len(word) : len(word) + 1]):
        return False
    pairs = zip(word, downs, strict=False)
    return all(down is None or (down and _agree(letter, down[0])) for letter, down in pairs)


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
