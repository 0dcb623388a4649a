"""Slots that cross, and arc consistency through each cell's possible letters."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from gridpress.generators.dupes import Claims
from gridpress.generators.lexicon import numbers_in
from gridpress.generators.words import Words

# With fewer words than this, reading them is quicker than trying each letter on their set.
_FEW_WORDS = 4
# A slot with more words than this rules out few letters, and is dear to look at.
_MANY_WORDS = 1200
# A dupe is a failure of a whole slot, so each of its crossings bears a part.
_WEIGHT_OF_A_DUPE = 0.3


class State(NamedTuple):
    words: list[int]
    """By slot, the words that it can still take."""
    sizes: list[int]
    letters: list[int]
    """By crossing, the letters that it can still take."""
    settled: set[int]
    """The slots whose one word has made its claim."""
    held: set[str]
    shunned: set[str]

    def copy(self) -> "State":
        words, sizes, letters, settled, held, shunned = self
        return State(words[:], sizes[:], letters[:], settled.copy(), held.copy(), shunned.copy())


class Link(NamedTuple):
    """One slot's view of a crossing."""

    crossing: int
    position: int
    having: list[int]
    other: int
    other_having: list[int]


class Network:
    """The lexicon has to have words of every slot's length."""

    def __init__(self, slots: Sequence[Sequence[Hashable]], words: Words, outside: Claims) -> None:
        """`outside` is of the grid's other words."""
        self.slots, lexicon = slots, words.lexicon
        self.lexicon, self._claim_of, self._outside = lexicon, words.claim_of, outside
        self.groups = [lexicon.groups[len(slot)] for slot in slots]
        self.links: list[list[Link]] = [[] for _ in slots]
        self.cells: list[Hashable] = []
        """By crossing."""
        self._bit_of = {letter: 1 << n for n, letter in enumerate(lexicon.alphabet)}
        seen: dict[Hashable, list[tuple[int, int]]] = {}
        for slot, cells in enumerate(slots):
            for position, cell in enumerate(cells):
                for other, other_position in seen.setdefault(cell, []):
                    self._cross(cell, slot, position, other, other_position)
                seen[cell].append((slot, position))
        self.weights = [1.0] * len(self.cells)
        """How often each crossing has been the one to fail."""
        by_length: dict[int, list[int]] = {}
        for slot, cells in enumerate(slots):
            by_length.setdefault(len(cells), []).append(slot)
        self._rivals = [by_length[len(cells)] for cells in slots]
        self.failed_slot, self.has_met_dupes = 0, False

    def start(self, words: list[int], tick: Callable[[], object] | None = None) -> State | None:
        """None if these words cannot be made to agree. `tick` may raise to end the work."""
        every_letter = (1 << len(self.lexicon.alphabet)) - 1
        sizes = [each.bit_count() for each in words]
        state = State(words[:], sizes, [every_letter] * len(self.cells), set(), set(), set())
        if 0 in state.sizes:
            self.failed_slot = state.sizes.index(0)
            return None
        return state if self._propagate(state, range(len(words)), tick) else None

    def narrow(self, state: State, slot: int, words: int) -> bool:
        """Leave `slot` only `words`. If this returns False, `state` is spoilt."""
        state.words[slot], state.sizes[slot] = words, words.bit_count()
        return bool(words) and self._propagate(state, [slot])

    def word(self, state: State, slot: int) -> str:
        return self.groups[slot].word(state.words[slot].bit_length() - 1)

    def words(self, state: State) -> list[str]:
        return [self.word(state, slot) for slot in range(len(self.slots))]

    def is_dupe(self, state: State, word: str) -> bool:
        claim = self._claim_of(word)
        is_clear = state.held.isdisjoint(claim.shuns) and state.shunned.isdisjoint(claim.holds)
        return not (is_clear and self._outside.allow(claim))

    def _cross(self, cell: Hashable, a: int, in_a: int, b: int, in_b: int) -> None:
        of_a, of_b = self.groups[a].having[in_a], self.groups[b].having[in_b]
        self.links[a].append(Link(len(self.cells), in_a, of_a, b, of_b))
        self.links[b].append(Link(len(self.cells), in_b, of_b, a, of_a))
        self.cells.append(cell)

    def _propagate(
        self, state: State, changed: Iterable[int], tick: Callable[[], object] | None = None
    ) -> bool:
        words, sizes, letters = state[:3]
        waiting, bit_of = set(changed), self._bit_of
        while waiting:
            if tick:
                tick()
            # The slot with the fewest words says the most, and costs the least.
            slot = min(waiting, key=sizes.__getitem__)
            waiting.remove(slot)
            own, few = words[slot], []
            if sizes[slot] == 1 and not self._settle(state, slot, waiting):
                return False
            if sizes[slot] < _FEW_WORDS:
                while own:
                    few.append(self.groups[slot].word(top := own.bit_length() - 1))
                    own ^= 1 << top
            for crossing, position, having, other, other_having in self.links[slot]:
                before, after = letters[crossing], 0
                if few:
                    for word in few:
                        after |= bit_of[word[position]]
                    after &= before
                else:
                    for number in _numbers(before):
                        if own & having[number]:
                            after |= 1 << number
                if after == before:
                    continue
                letters[crossing], gone = after, before ^ after
                # Join the sets of the letters that stay or of those that went, whichever are fewer.
                is_short = after.bit_count() <= gone.bit_count()
                fewer, matched = after if is_short else gone, 0
                for number in _numbers(fewer):
                    matched |= other_having[number]
                matched &= words[other]
                left = matched if is_short else words[other] ^ matched
                if not left:
                    self.weights[crossing] += 1
                    self.failed_slot = other
                    return False
                if left != words[other]:
                    words[other], sizes[other] = left, left.bit_count()
                    if sizes[other] < _MANY_WORDS:
                        waiting.add(other)
        return True

    def _settle(self, state: State, slot: int, waiting: set[int]) -> bool:
        """Dupes are few, so it is cheaper to catch one here than to prune them all beforehand."""
        if slot in state.settled:
            return True
        if self.is_dupe(state, word := self.word(state, slot)):
            self.failed_slot, self.has_met_dupes = slot, True
            for link in self.links[slot]:
                self.weights[link.crossing] += _WEIGHT_OF_A_DUPE
            return False
        holds, shuns = self._claim_of(word)
        state.held.update(holds)
        state.shunned.update(shuns)
        state.settled.add(slot)
        return self._forbid_repeats(state, slot, waiting)

    def _forbid_repeats(self, state: State, slot: int, waiting: set[int]) -> bool:
        words, taken = state.words, state.words[slot]
        for rival in self._rivals[slot]:
            if words[rival] & taken and rival != slot:
                words[rival] ^= taken
                state.sizes[rival] -= 1
                if not words[rival]:
                    self.failed_slot = rival
                    return False
                # One word fewer hardly ever takes a letter away from a large set.
                if state.sizes[rival] < _FEW_WORDS:
                    waiting.add(rival)
        return True


@lru_cache(maxsize=1 << 17)
def _numbers(letters: int) -> list[int]:
    """Those of a set's letters. The same sets come up in one search after another."""
    return list(numbers_in(letters))
