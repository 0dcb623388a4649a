"""Puts every word of a list on a board. Where they jam, a few come up and go down again."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from functools import lru_cache
from math import exp
from random import Random

from gridpress.generators.wordsearch.board import EMPTY, Board, Spot, Way
from gridpress.model.grid import Position

_WORTH_OF_A_CROSSING = 1.0
_WORTH_OF_A_SNUG_END = 0.5
# What does a direction lose for each word that already goes that way?
_COST_OF_A_REPEATED_WAY = 0.9
# Without this, crossings would draw every word to the middle.
_COST_OF_A_NEIGHBOUR, _DISTRICT_SIDE = 0.5, 4
_MOST_SPOTS_WEIGHED, _MOST_SPOTS_TRIED = 150, 25
# How many letters worse may a rearrangement be, and still often be kept?
_TEMPERATURE = 0.7


class Packer:
    def __init__(
        self, board: Board, ways: Sequence[Way], random: Random, tick: Callable[[], object]
    ) -> None:
        self.board, self.ways, self.random, self.tick = board, ways, random, tick

    def pack(self, words: Sequence[str], leftover: range, tries: int) -> list[str]:
        """The words that are still off the board, once a number in `leftover` of cells are empty.

        After `tries` rearrangements the board is left as near to that as it came.
        """
        board = self.board
        waiting = self._put(words, is_tight=False, crossing=_WORTH_OF_A_CROSSING)
        cost = self._cost(waiting, leftover)
        best = (cost, waiting, board.state)
        for _ in range(tries):
            if not cost:
                break
            self.tick()
            before, board.state = board.state, board.state.copy()
            has_too_many_crossings = board.room - sum(map(len, waiting)) > leftover[-1]
            crossing = self.random.uniform(-2, 0.5) if has_too_many_crossings else 1.5
            left = self._put([*waiting, *self._lift()], is_tight=True, crossing=crossing)
            new_cost = self._cost(left, leftover)
            if new_cost <= cost or self.random.random() < exp((cost - new_cost) / _TEMPERATURE):
                waiting, cost = left, new_cost
                best = min(best, (cost, waiting, board.state), key=lambda each: each[0])
            else:
                board.state = before
        _, waiting, board.state = best
        return waiting

    def _cost(self, waiting: list[str], leftover: range) -> int:
        room, unplaced = self.board.room, sum(map(len, waiting))
        return unplaced + max(leftover[0] - room, room - unplaced - leftover[-1], 0)

    def _lift(self) -> list[str]:
        """Takes up some of the words round a gap, and now and then one from anywhere."""
        board, random = self.board, self.random
        row, column = random.choice(board.empty_cells() or list(board.indexes[0]))
        around = range(-(reach := random.randint(1, 2)), reach + 1)
        near = board.words_through({(row + r, column + c) for r in around for c in around})
        near += random.sample(list(board.state.words), min(1, len(board.state.words)))
        lifted = list(dict.fromkeys(random.sample(near, min(len(near), random.randint(1, 4)))))
        for word in lifted:
            board.remove(word)
        return lifted

    def _put(self, words: Sequence[str], *, is_tight: bool, crossing: float) -> list[str]:
        ordered = sorted(words, key=lambda word: self.random.uniform(0, 3) - len(word))
        return [word for word in ordered if not self._put_one(word, is_tight, crossing)]

    def _put_one(self, word: str, is_tight: bool, crossing: float) -> bool:
        self.tick()
        board, random, ranked = self.board, self.random, []
        used = Counter(spot.way for spot in board.state.words.values())
        crowds = Counter[Position]()
        if not is_tight:
            for each, spot in board.state.words.items():
                crowds.update(self._districts(spot.way, spot.start, len(each)))
        for way in self.ways:
            lane, text = board.state.lanes[way.axis], board.state.texts[way.axis]
            merit = -_COST_OF_A_REPEATED_WAY * used[way] * (0.1 if is_tight else 1)
            starts = [each.start() for each in _fitting(way.lay(word)).finditer(lane)]
            for start in random.sample(starts, min(len(starts), _MOST_SPOTS_WEIGHED)):
                end = start + len(word)
                crossings = len(word) - lane.count(EMPTY, start, end)
                snug = (text[start - 1] != EMPTY) + (text[end] != EMPTY) if is_tight else 0
                own = crossing * crossings + _WORTH_OF_A_SNUG_END * snug + random.random()
                if crowds:
                    own -= _COST_OF_A_NEIGHBOUR * sum(
                        map(crowds.__getitem__, self._districts(way, start, len(word)))
                    )
                ranked.append((merit + own, Spot(way, start)))
        ranked.sort(reverse=True)
        spots = (spot for _, spot in ranked[:_MOST_SPOTS_TRIED])
        return any(board.place(word, spot, may_hold_others=True) for spot in spots)

    def _districts(self, way: Way, start: int, length: int) -> list[Position]:
        """Those of a word's two ends."""
        cells = self.board.cells_along[way.axis]
        ends = filter(None, (cells[start], cells[start + length - 1]))
        return [(row // _DISTRICT_SIDE, column // _DISTRICT_SIDE) for row, column in ends]


@lru_cache(maxsize=2048)
def _fitting(letters: str) -> re.Pattern[str]:
    return re.compile(f"(?={''.join(f'[{EMPTY}{each}]' for each in letters)})")
