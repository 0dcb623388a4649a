"""Patterns of blocks that have been shown to fill easily, and in many ways."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import combinations, cycle, islice
from math import inf
from random import Random
from statistics import fmean

from gridpress.generators.blocked import make_blocked
from gridpress.generators.budget import Budget
from gridpress.generators.dupes import Claims
from gridpress.generators.network import Network
from gridpress.generators.picking import Picker
from gridpress.generators.search import GaveUp, Search, Strategy
from gridpress.generators.styles import CrosswordPlan, StyleName
from gridpress.generators.words import Words
from gridpress.model.codes import Code
from gridpress.model.grid import grid_of
from gridpress.model.notes import Notes, PuzzleError
from gridpress.model.numbering import Path, standard_lights

Size = tuple[int, int]

PATTERNS_WANTED = 12
_MOST_TRIES, _MOST_FAILURES_AT_FIRST = 36, 6
_STEPS_FOR_A_CELL, _CELLS_IN_A_SMALL_GRID = 150, 100
_PROOFS, _DEAD_ENDS_IN_A_PROOF, _AND_FOR_A_SLOT = 2, 200, 6
_MOST_SHARE_OF_WORDS_IN_COMMON = 0.5
_FILLS_COMPARED = 10
_AS_THE_PAGE_PICKS = Strategy(picker=Picker(luck=4))


class _Steps(Budget):
    """It reads no clock, so that the same words give the same stock on a slow computer too."""

    def __init__(self, count: int) -> None:
        super().__init__(inf)
        self._left = count

    def check(self, stage: str, done: int, total: int) -> None:
        self._left -= 1
        if self._left < 0:
            raise PuzzleError("out of steps", code=Code.TIMEOUT)


def easy_patterns(style: StyleName, size: Size, words: Words) -> Iterator[str]:
    """Each is its cells, row by row, with # for a block. Too few words give none."""
    found: set[str] = set()
    for number in range(_MOST_TRIES):
        if len(found) == PATTERNS_WANTED or (number == _MOST_FAILURES_AT_FIRST and not found):
            return
        with suppress(GaveUp):
            if (pattern := _easy_pattern(style, size, words, Random(number))) not in found:
                found.add(pattern)
                yield pattern


def sameness(patterns: list[str], size: Size, words: Words) -> float:
    """The share of its answers that one puzzle has in common with another, on average."""
    fills, random = [], Random(0)
    for pattern in islice(cycle(patterns), _FILLS_COMPARED):
        with suppress(GaveUp):
            fills.append(_fill(_slots_of(pattern, size), words, random))
    shares = [len(one & other) / len(one) for one, other in combinations(fills, 2)]
    return fmean(shares) if shares else 1


def _slots_of(pattern: str, size: Size) -> list[Path]:
    lights = {divmod(n, size[0]): "" for n, cell in enumerate(pattern) if cell != "#"}
    return [light.cells for light in standard_lights(grid_of(lights, {}, *size))]


def _easy_pattern(style: StyleName, size: Size, words: Words, random: Random) -> str:
    plan = CrosswordPlan(style, size, (), effort=1, may_give_up=True)
    steps = _Steps(_STEPS_FOR_A_CELL * max(size[0] * size[1], _CELLS_IN_A_SMALL_GRID))
    try:
        grid = grid_of(make_blocked(plan, words, random, steps, Notes()), {}, *size)
    except PuzzleError:
        raise GaveUp from None
    pattern = "".join("." if cell.is_light else "#" for row in grid for cell in row)
    slots = _slots_of(pattern, size)
    fills = [_fill(slots, words, random) for _ in range(_PROOFS)]
    for one, other in combinations(fills, 2):
        if len(one & other) > _MOST_SHARE_OF_WORDS_IN_COMMON * len(slots):
            raise GaveUp
    return pattern


def _fill(slots: list[Path], words: Words, random: Random) -> set[str]:
    network = Network(slots, words, Claims())
    root = network.start([words.allowed(len(path)) for path in slots])
    search = Search(network, random, lambda *_: None, _AS_THE_PAGE_PICKS)
    most_dead_ends = _DEAD_ENDS_IN_A_PROOF + _AND_FOR_A_SLOT * len(slots)
    if not (state := root and search.run(root, most_dead_ends)):
        raise GaveUp
    return {network.word(state, slot) for slot in range(len(slots))}
