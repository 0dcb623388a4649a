"""Fills a large grid an area at a time, so that time and memory grow in step with its size.

One search keeps a copy of every slot's words for each word that it places, which is quadratic.
"""

from collections import Counter, deque
from collections.abc import Callable, Hashable, Sequence
from contextlib import suppress
from copy import deepcopy
from functools import cache
from random import Random

from gridpress.generators.crossings import Crossings
from gridpress.generators.dupes import Claims, no_claim
from gridpress.generators.lexicon import WordsOfLength
from gridpress.generators.network import Network
from gridpress.generators.optimise import DEAD_ENDS_IN_AN_IMPROVEMENT, neighbourhood_size, weak_slot
from gridpress.generators.search import GaveUp, Search, Strategy
from gridpress.generators.words import Words

MOST_SLOTS_IN_A_SEARCH = 400
"""About those of a 33x33 grid."""

MOST_SLOTS_WITH_NO_DUPE = 800
"""A larger grid would run out of short words, so it keeps dupes apart only within each area."""

_SLOTS_IN_AN_AREA, _GROWTH_AFTER_A_FAILURE = 24, 1.3
_DEAD_ENDS_FOR_A_SLOT = 3
_FAILURES_BEFORE_TAKING_WORDS = 4
# A slot with so few words goes first, before others use them up.
_FEW_WORDS = 20

Fill = dict[int, int]
"""By slot, its word as a bit."""


class NoFill(Exception):
    """The area round `slot` has no fill, whatever the rest of the grid holds."""

    def __init__(self, slot: int, has_met_dupes: bool) -> None:
        self.slot, self.has_met_dupes = slot, has_met_dupes


class AreaFiller:
    def __init__(
        self,
        slots: Sequence[Sequence[Hashable]],
        choices: Sequence[int],
        words: Words,
        outside: Claims,
        random: Random,
        strategy: Strategy,
    ) -> None:
        """`choices` has each slot's words. Slots are filled in much the order that they come in."""
        self.slots, self.choices, self.lexicon = slots, choices, words.lexicon
        self._words, self._outside = words, outside
        self._claim_of = words.claim_of if len(slots) <= MOST_SLOTS_WITH_NO_DUPE else no_claim
        self._claims = deepcopy(outside)
        """Of the filled slots too."""
        self.random, self.strategy = random, strategy
        self._crossings = Crossings(slots)
        self._numbers: dict[int, int] = {}
        """By filled slot, the number of its word."""
        self._holders: dict[tuple[int, int], int] = {}
        """By a word's length and number, the slot that has it."""
        self._used = Counter[int]()
        """By length, the set of words that are in the grid."""
        self._scoring = cache(lambda length, least: words.lexicon.groups[length].scoring(least))

    def word(self, slot: int) -> str:
        return self._group(slot).word(self._numbers[slot])

    @property
    def filled(self) -> list[int]:
        return list(self._numbers)

    def fill(self, on_step: Callable[[int, int], object]) -> None:
        """`on_step` gets the slots filled and their total, and may raise to end the search."""

        def tick(*_: int) -> None:
            on_step(len(self._numbers), len(self.slots))

        sizes = [each.bit_count() for each in self.choices]
        waiting = deque(sorted(range(len(sizes)), key=lambda slot: min(sizes[slot], _FEW_WORDS)))
        while waiting:
            if (slot := waiting.popleft()) not in self._numbers:
                waiting += self._put(self._fill_round(slot, tick))

    def improve(self, tick: Callable[..., object]) -> None:
        """One try at a better word for a weak slot, at no cost to the total score.

        `Improver` does the same on one network of every slot, which a large grid cannot afford.
        """
        weak = weak_slot(range(len(self.slots)), self._score, self.random)
        area = self._nearest(weak, neighbourhood_size(self.random))
        words = self._open_words(area, may_take=False)
        words[0] &= self._scoring(len(self.slots[weak]), self._score(weak) + 1)
        with suppress(GaveUp, NoFill):
            found = self._refill(area, words, len(area), DEAD_ENDS_IN_AN_IMPROVEMENT, tick)
            scores = (self._group(slot).scores[found[slot].bit_length() - 1] for slot in area)
            if sum(scores) >= sum(map(self._score, area)):
                self._put(found)

    def _fill_round(self, centre: int, tick: Callable[..., object]) -> Fill:
        """First the empty slots near `centre`; failing that, ever more of the filled ones too."""
        failures, size = 0, float(_SLOTS_IN_AN_AREA)
        while True:
            tick()
            near = self._nearest(centre, int(size))
            area = near if failures else [slot for slot in near if slot not in self._numbers]
            # The empty slots round the area get no word yet, but have to be left some.
            crossing = {other: None for slot in area for other in self._crossings.of(slot)}
            rim = [slot for slot in crossing if slot not in self._numbers and slot not in area]
            slots = [*area, *rim[:MOST_SLOTS_IN_A_SEARCH]]
            may_take = failures >= _FAILURES_BEFORE_TAKING_WORDS and failures % 2 == 0
            words = self._open_words(slots, may_take=may_take)
            dead_ends = _DEAD_ENDS_FOR_A_SLOT * len(near) * (1 + failures // 4)
            try:
                return self._refill(slots, words, len(area), dead_ends, tick)
            except (GaveUp, NoFill):
                failures += 1
            if failures > 1:
                # Only a failure of the area by itself proves that the grid has no fill.
                with suppress(GaveUp):
                    own = [self.choices[slot] for slot in near]
                    self._search(near, own, len(near), self._outside, dead_ends, tick)
            size = min(size * _GROWTH_AFTER_A_FAILURE, MOST_SLOTS_IN_A_SEARCH)

    def _refill(
        self,
        slots: list[int],
        words: list[int],
        wanted: int,
        most_dead_ends: int,
        tick: Callable[..., object],
    ) -> Fill:
        """A search that makes no dupe with the rest of the grid."""
        own = [self._claim_of(self.word(slot)) for slot in slots if slot in self._numbers]
        for each in own:
            self._claims.remove(each)
        try:
            return self._search(slots, words, wanted, self._claims, most_dead_ends, tick)
        finally:
            for each in own:
                self._claims.add(each)

    def _search(
        self,
        slots: list[int],
        words: list[int],
        wanted: int,
        outside: Claims,
        most_dead_ends: int,
        tick: Callable[..., object],
    ) -> Fill:
        """Words for the first `wanted` of `slots`."""
        network = Network([self.slots[slot] for slot in slots], self._words, outside)
        root = network.start(words)
        search = Search(network, self.random, tick, self.strategy, wanted)
        state = root and search.run(root, most_dead_ends)
        if not state:
            raise NoFill(slots[network.failed_slot], network.has_met_dupes)
        return dict(zip(slots[:wanted], state.words, strict=False))

    def _open_words(self, slots: list[int], *, may_take: bool) -> list[int]:
        """What each could hold, were they all emptied. `may_take` adds words used elsewhere."""
        inside, used, found = set(slots), self._used.copy(), []
        for slot in filter(self._numbers.__contains__, slots):
            used[len(self.slots[slot])] ^= 1 << self._numbers[slot]
        for slot in slots:
            words, group = self.choices[slot], self._group(slot)
            for cell, having in zip(self.slots[slot], group.having, strict=True):
                for other, position in self._crossings.through[cell]:
                    if other in self._numbers and other not in inside:
                        words &= having[self.lexicon.alphabet.index(self.word(other)[position])]
            found.append(words if may_take else words & ~used[group.length])
        return found

    def _put(self, found: Fill) -> list[int]:
        """Returns the slots elsewhere that had to give up their words."""
        for slot in filter(self._numbers.__contains__, found):
            self._empty(slot)
        emptied = []
        for slot, word in found.items():
            length, number = len(self.slots[slot]), word.bit_length() - 1
            if (length, number) in self._holders:
                emptied.append(self._holders[length, number])
                self._empty(emptied[-1])
            self._numbers[slot], self._holders[length, number] = number, slot
            self._used[length] |= word
            self._claims.add(self._claim_of(self.word(slot)))
        return emptied

    def _empty(self, slot: int) -> None:
        self._claims.remove(self._claim_of(self.word(slot)))
        length, number = len(self.slots[slot]), self._numbers.pop(slot)
        del self._holders[length, number]
        self._used[length] ^= 1 << number

    def _nearest(self, centre: int, count: int) -> list[int]:
        """By the fewest crossings away, `centre` first."""
        found, seen = [centre], {centre}
        for slot in found:
            others = [other for other in self._crossings.of(slot) if other not in seen]
            self.random.shuffle(others)
            found += others[: count - len(found)]
            seen.update(others)
        return found

    def _group(self, slot: int) -> WordsOfLength:
        return self.lexicon.groups[len(self.slots[slot])]

    def _score(self, slot: int) -> int:
        return self._group(slot).scores[self._numbers[slot]]
