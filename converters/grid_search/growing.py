"""A backtracking search that grows a grid from its crossings. It suits a sparse one, of any shape.

It needs every light's length, and letters to get far.
"""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from gridpress.converters.grid_search.problem import Layout, Placed, Search, Wanted, agree
from gridpress.model.grid import Position
from gridpress.model.numbering import STEPS

_Start = Sequence[tuple[str, ...]]
"""The letters of the across and the down light that share a number. Either may be empty."""


class _Growth(NamedTuple):
    letters: dict[Position, str]
    blocks: frozenset[Position]
    undecided: frozenset[tuple[Position, int]]
    """Cells that lie in one light, each with the axis on which another may yet cross it."""
    layout: dict[int, Position]


def grow_from_crossings(lights: Sequence[Wanted]) -> Search:
    """Every connected layout: each cell in turn is crossed by a light, or by none."""
    groups = [list(group) for _, group in groupby(lights, key=lambda light: light.number)]
    starts = list(map(_start, groups))
    first = _place(_Growth({}, frozenset(), frozenset(), {}), starts, 0, (0, 0))
    stack = [first] if first else []
    while stack:
        state = stack.pop()
        if not state.undecided:
            yield _layout(groups, state) if len(state.layout) == len(starts) else None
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
                if agree(letter, state.letters[cell]) and _is_in_order(state.layout, index, start):
                    stack += filter(None, [_place(state, starts, index, start)])


def _start(group: list[Wanted]) -> _Start:
    words = {light.direction: light.letters or ("",) * light.lengths[0] for light in group}
    return [words.get(direction, ()) for direction in STEPS]


def _layout(groups: list[list[Wanted]], state: _Growth) -> Layout:
    return tuple(
        Placed(*state.layout[index], light.lengths[0])
        for index, group in enumerate(groups)
        for light in group
    )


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


def _place(state: _Growth, starts: list[_Start], index: int, start: Position) -> _Growth | None:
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
            elif (cell, axis) in undecided and agree(letter, letters[cell]):
                undecided.remove((cell, axis))
            else:
                return None
    return _Growth(letters, frozenset(blocks), frozenset(undecided), state.layout | {index: start})
