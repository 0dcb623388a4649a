"""Searches for a word for every slot: backtracking or A*, with geometric restarts."""

import heapq
from collections.abc import Callable
from itertools import count
from math import inf, log
from random import Random
from typing import Literal, NamedTuple

from gridpress.generators.network import Network, State
from gridpress.generators.picking import Picker

Method = Literal["csp", "astar"]
Start = Literal["fewest", "crossings"]
Onward = Literal["anywhere", "active"]

# How many dead ends before the first restart, and how many times more before each next one?
_FIRST_RESTART_LIMIT, _RESTART_GROWTH = 200, 1.15
_MOST_STATES_KEPT = 1500


class Strategy(NamedTuple):
    method: Method = "csp"
    start: Start = "fewest"
    onward: Onward = "anywhere"
    picker: Picker = Picker()


class GaveUp(Exception):
    """The search met as many dead ends as it was allowed."""


class Search:
    def __init__(
        self,
        network: Network,
        random: Random,
        tick: Callable[[int, int], object],
        strategy: Strategy | None = None,
        wanted: int | None = None,
    ) -> None:
        """`tick` gets the slots filled and their total, and may raise to end the search.

        With `wanted`, only so many slots, the first, have to come down to one word.
        """
        self.network, self.random, self.tick = network, random, tick
        self.strategy = strategy or Strategy()
        self.wanted = wanted or len(network.slots)
        self.dead_ends = 0
        self.on_state: Callable[[State], object] | None = None
        """Sees each state that the search goes on from, and must not keep it."""
        self.fullest: State | None = None
        """The state that had the fewest open slots."""
        self._fewest_open, self._filled = inf, 0

    def run(self, root: State, most_dead_ends: float = inf) -> State | None:
        """None if there is certainly no fill."""
        attempt = self._best_first if self.strategy.method == "astar" else self._depth_first
        restart_limit: float = _FIRST_RESTART_LIMIT
        while True:
            try:
                return attempt(root.copy(), min(self.dead_ends + restart_limit, most_dead_ends))
            except GaveUp:
                if self.dead_ends >= most_dead_ends:
                    raise
            restart_limit *= _RESTART_GROWTH

    def _depth_first(self, state: State, limit: float) -> State | None:
        trail: list[tuple[State, int, int]] = []
        slot = -1
        while (slot := self._next_slot(state, slot)) >= 0:
            word = self._next_word(state, slot)
            trail.append((state.copy(), slot, word))
            is_alive = self.network.narrow(state, slot, word)
            while not is_alive:
                if not trail:
                    return None
                self._count_dead_end(limit)
                state, slot, word = trail.pop()
                is_alive = self.network.narrow(state, slot, state.words[slot] ^ word)
        return state

    def _best_first(self, state: State, limit: float) -> State | None:
        """A*: a step costs one, and an open slot is guessed to cost more the fewer its words."""
        order = count()
        frontier = [(0.0, 0, 0, -1, state)]
        while frontier:
            _, _, steps, last, state = heapq.heappop(frontier)
            if (slot := self._next_slot(state, last)) < 0:
                return state
            word = self._next_word(state, slot)
            for child, words in ((state.copy(), state.words[slot] ^ word), (state, word)):
                if self.network.narrow(child, slot, words):
                    guess = sum(2 + 1 / log(size + 1) for size in child.sizes if size > 1)
                    heapq.heappush(frontier, (steps + guess, -next(order), steps + 1, slot, child))
                else:
                    self._count_dead_end(limit if len(frontier) < _MOST_STATES_KEPT else 0)
        return None

    def _count_dead_end(self, limit: float) -> None:
        self.dead_ends += 1
        self.tick(self._filled, len(self.network.slots))
        if self.dead_ends >= limit:
            raise GaveUp

    def _next_word(self, state: State, slot: int) -> int:
        return self.strategy.picker.pick(self.network, state, slot, self.dead_ends, self.random)

    def _next_slot(self, state: State, last: int) -> int:
        """The open slot with few words and many failures at its crossings (dom/wdeg), or -1."""
        sizes, links, weights = state.sizes, self.network.links, self.network.weights
        candidates = [slot for slot, size in enumerate(sizes[: self.wanted]) if size > 1]
        self._filled = len(sizes) - len(candidates)
        self.tick(self._filled, len(sizes))
        if self.on_state:
            self.on_state(state)
        if len(candidates) < self._fewest_open:
            self.fullest, self._fewest_open = state.copy(), len(candidates)
        if candidates and last < 0 and self.strategy.start == "crossings":
            return max(candidates, key=lambda slot: len(links[slot]))
        if last >= 0 and self.strategy.onward == "active":
            crossing = (each.other for each in links[last] if each.other < self.wanted)
            candidates = [slot for slot in crossing if sizes[slot] > 1] or candidates
        best, most = -1, -1.0
        for slot in candidates:
            weight = 0.01
            for link in links[slot]:
                # These are `link.other` and `link.crossing`, which are slower to get by name.
                if sizes[link[3]] > 1:
                    weight += weights[link[0]]
            # A long slot goes early, while it has words left: that halves the time of hard fills.
            urgency = (weight * len(links[slot]) ** 2) ** 2 / sizes[slot]
            if urgency > most:
                best, most = slot, urgency
        return best
