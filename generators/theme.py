"""Finds places for theme answers: across if it can, well apart, and opposite their partners."""

from collections.abc import Iterator, Sequence
from itertools import groupby, takewhile
from random import Random
from typing import NamedTuple

from gridpress.generators.pattern import Pattern
from gridpress.model.clues import Direction
from gridpress.model.grid import Position
from gridpress.model.numbering import STEPS, Path, cells_beyond, step_of, straight_path

_MOST_PLACES_WEIGHED = 400
# What a place costs: each block that it forces, and then the rest.
_COST_OF_A_BLOCK = 0.3
_COST_OF_GOING_DOWN, _COST_OF_THE_EDGE, _COST_OF_AN_UNTHEMED_TWIN = 14, 9, 8
# For each column that two answers share.
_COSTS_BY_ROWS_APART = (0, 2.5, 0.8, 0.15)
# Each failure makes the next try more willing to take a costly place.
_FIRST_LUCK, _LUCK_FOR_A_TRY, _MOST_LUCK = 4.5, 0.03, 20.0


Places = dict[tuple[str, ...], Path]
"""By an answer or a pair of them, the cells of the first."""


class _Placing(NamedTuple):
    paths: list[Path]
    letters: dict[Position, str]
    blocks: set[Position]


def partnered(theme: Sequence[str]) -> list[tuple[str, ...]]:
    """In pairs of one length, the longest first, and alone where there is an odd one."""
    lengths = (tuple(same) for _, same in groupby(sorted(theme, key=len, reverse=True), len))
    return [same[n : n + 2] for same in lengths for n in range(0, len(same), 2)]


class ThemeLayout:
    def __init__(self, pattern: Pattern, random: Random, tries: int) -> None:
        self._pattern, self._random = pattern, random
        self._luck = min(_FIRST_LUCK + _LUCK_FOR_A_TRY * tries, _MOST_LUCK)
        self.blocks, self.lights = set(pattern.blocks), set[Position]()
        self.letters: dict[Position, str] = {}
        self.places: Places = {}
        self._paths: list[Path] = []

    def place_all(self, theme: Sequence[str], kept: Places) -> bool:
        """Those that are `kept` go where they were in an earlier layout."""
        groups = partnered(theme) if self._pattern.style.is_symmetric else [(x,) for x in theme]
        # A lone answer goes early, while the centre is free.
        for group in sorted(groups, key=lambda each: (each not in kept, len(each))):
            paths = [kept[group]] if group in kept else self._places(group[0])
            found = filter(None, (self._placing(group, path) for path in paths))
            best = min(found, key=lambda each: self._cost(each, len(group)), default=None)
            if best is None:
                return False
            self.places[group] = best.paths[0]
            self._paths += best.paths
            self.lights.update(*best.paths)
            self.letters |= best.letters
            self.blocks |= best.blocks
        return True

    def _places(self, word: str) -> Iterator[Path]:
        pattern, length = self._pattern, len(word)
        starts = [
            (cell, step)
            for cell in pattern.cells
            for step in STEPS.values()
            if pattern.has((cell[0] + step[0] * (length - 1), cell[1] + step[1] * (length - 1)))
        ]
        for start, step in self._random.sample(starts, min(len(starts), _MOST_PLACES_WEIGHED)):
            is_under_checked = pattern.style.is_lattice and length % 2 and sum(start) % 2
            if not is_under_checked:
                yield straight_path(start, step, length)

    def _placing(self, group: Sequence[str], path: Path) -> _Placing | None:
        """None if the words cannot go in `path` and opposite it."""
        paths = [path]
        if self._pattern.style.is_symmetric:
            paths = list(dict.fromkeys([path, tuple(map(self._pattern.opposite, reversed(path)))]))
        cells = set().union(*paths)
        if len(paths) < len(group) or len(cells) < len(paths) * len(path) or cells & self.blocks:
            return None
        if any(
            len(cells.intersection(other)) > 1
            for other in self._paths
            if step_of(other) == step_of(path)
        ):
            return None
        pairs = zip(paths, group, strict=False)
        letters = {cell: x for own, word in pairs for cell, x in zip(own, word, strict=True)}
        if any(self.letters.get(cell, letter) != letter for cell, letter in letters.items()):
            return None
        blocks = self._forced_blocks([end for own in paths for end in cells_beyond(own)], cells)
        return None if blocks is None else _Placing(paths, letters, blocks)

    def _forced_blocks(self, ends: list[Position], lights: set[Position]) -> set[Position] | None:
        """`ends`, and the cells that they leave in runs too short for a word."""
        pattern, forced = self._pattern, set[Position]()

        def is_open(cell: Position) -> bool:
            return pattern.has(cell) and cell not in self.blocks and cell not in forced

        shortest = 0 if pattern.style.allows_stubs else pattern.style.shortest_word
        # `ends` grows as it is read, since one forced block may force others.
        for cell in filter(is_open, ends):
            if cell in lights or cell in self.lights:
                return None
            forced.add(cell)
            for down, along in ((0, 1), (1, 0), (0, -1), (-1, 0)):
                if pattern.holds_words(cell[0] if along else cell[1]):
                    ahead = straight_path(
                        (cell[0] + down, cell[1] + along), (down, along), shortest
                    )
                    run = list(takewhile(is_open, ahead))
                    if len(run) < shortest:
                        ends += run
        return forced

    def _cost(self, placing: _Placing, words: int) -> float:
        pattern, path = self._pattern, placing.paths[0]
        axis = step_of(path)[0]
        line, side = path[0][axis], (pattern.height, pattern.width)[axis]
        others = (x for x in (*self._paths, *placing.paths[1:]) if step_of(x) == step_of(path))
        cost, along = 0.0, {cell[1 - axis] for cell in path}
        for other in others:
            if (gap := abs(other[0][axis] - line)) < len(_COSTS_BY_ROWS_APART):
                cost += _COSTS_BY_ROWS_APART[gap] * sum(x[1 - axis] in along for x in other)
        cost += _COST_OF_A_BLOCK * len(placing.blocks)
        if step_of(path) == STEPS[Direction.DOWN]:
            cost += _COST_OF_GOING_DOWN
        if min(line, side - 1 - line) < 2 and not pattern.style.is_lattice:
            cost += _COST_OF_THE_EDGE
        if words < len(placing.paths):
            cost += _COST_OF_AN_UNTHEMED_TWIN
        return cost + self._random.uniform(0, self._luck)
