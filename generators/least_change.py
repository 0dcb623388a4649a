"""Takes a word out of a full grid, and changes as few of the others as it can."""

from collections.abc import Callable, Collection, Hashable, Sequence
from contextlib import suppress
from random import Random

from gridpress.generators.areas import NoFill
from gridpress.generators.crossings import Crossings
from gridpress.generators.dupes import Claim
from gridpress.generators.network import Network, State
from gridpress.generators.picking import worth
from gridpress.generators.search import GaveUp, Search
from gridpress.generators.words import Words

_DEAD_ENDS_FOR_A_SLOT, _DEAD_ENDS_IN_A_TRY = 8, 20


class Replacer:
    """`answers` are the slots' words, which it keeps up to date. `words.excluded` have to go."""

    def __init__(
        self,
        slots: Sequence[Sequence[Hashable]],
        answers: Sequence[str],
        fixed: Collection[Hashable],
        words: Words,
        random: Random,
        tick: Callable[..., object],
    ) -> None:
        self.answers, self._fixed, self._words = list(answers), fixed, words
        self._crossings, self._random, self._tick = Crossings(slots), random, tick
        self._allowed = {n: words.allowed(n) for n in set(map(len, answers))}

    def replace(self, slot: int, kept: Collection[int], most_steps: int, *, insists: bool) -> None:
        """Raises `NoFill` if it cannot be done; or `GaveUp` if it is hard, unless it `insists`."""
        area = [slot]
        while True:
            wider = self._crossings.widened(area, kept)
            is_widest = len(wider) == len(area)
            network, choices, _ = self._network(area)
            limit = float("inf") if is_widest and insists else _DEAD_ENDS_FOR_A_SLOT * len(area)
            try:
                if found := self._search(network, network.start(choices), limit):
                    break
                if is_widest:
                    raise NoFill(slot, network.has_met_dupes)
            except GaveUp:
                if is_widest:
                    raise
            area = wider
        changed = dict(zip(area, network.words(found), strict=True))
        if len(area) > 1 and most_steps:
            changed = self._fewer_changes(self._crossings.widened(wider, kept), changed, most_steps)
        for each, word in changed.items():
            self.answers[each] = word

    def _fewer_changes(self, area: list[int], best: dict[int, str], steps: int) -> dict[int, str]:
        """Branch and bound, on whether each slot that crosses a changed one keeps its word."""
        network, choices, own = self._network(area)
        least = self._cost(best)
        waiting = list(filter(None, [network.start(choices)]))
        for _ in range(steps):
            if not waiting:
                break
            self._tick()
            state = waiting.pop()
            changed = [n for n, words in enumerate(state.words) if not words & own[n]]
            if len(changed) > least[0]:
                continue
            near = (link.other for n in changed for link in network.links[n])
            open_slots = [n for n in near if state.sizes[n] > 1 and state.words[n] & own[n]]
            if open_slots:
                n = min(open_slots, key=state.sizes.__getitem__)
                for child, words in ((state.copy(), state.words[n] ^ own[n]), (state, own[n])):
                    if network.narrow(child, n, words):
                        waiting.append(child)
                continue
            # Each slot that can keep its own word does.
            start = network.start([x & mine or x for x, mine in zip(state.words, own, strict=True)])
            with suppress(GaveUp):
                if found := self._search(network, start, _DEAD_ENDS_IN_A_TRY):
                    other = dict(zip(area, network.words(found), strict=True))
                    if (cost := self._cost(other)) < least:
                        best, least = other, cost
        return best

    def _cost(self, words: dict[int, str]) -> tuple[int, float]:
        """How many words are new, and then how poor they are."""
        new = [word for slot, word in words.items() if word != self.answers[slot]]
        return len(new), -sum(worth(self._words.lexicon.score(word) or 0) for word in new)

    def _search(self, network: Network, root: State | None, dead_ends: float) -> State | None:
        return root and Search(network, self._random, self._tick).run(root, dead_ends)

    def _network(self, area: list[int]) -> tuple[Network, list[int], list[int]]:
        """With what each slot may hold, and its own word, which may stay though no list has it."""
        answers, crossings, words = self.answers, self._crossings, self._words
        inside, slots = set(area), [crossings.slots[slot] for slot in area]
        outside = [word for slot, word in enumerate(answers) if slot not in inside]
        lexicon = words.lexicon.with_words([answers[slot] for slot in area])
        taken = lexicon.sets_of(outside)
        choices, own = [], []
        for slot, cells in zip(area, slots, strict=True):
            word = answers[slot]
            is_held = (
                cell in self._fixed or any(x not in inside for x, _ in crossings.through[cell])
                for cell in cells
            )
            pattern = [letter if held else "" for letter, held in zip(word, is_held, strict=True)]
            own.append(0 if word in words.excluded else lexicon.set_of([word]))
            allowed = self._allowed[len(word)] & ~taken.get(len(word), 0)
            choices.append(allowed & lexicon.matching(pattern, len(word)) | own[-1])
        local = words._replace(lexicon=lexicon, claim_of=self._forgiving_claims())
        return Network(slots, local, local.claims(outside)), choices, own

    def _forgiving_claims(self) -> Callable[[str], Claim]:
        """Dupes that the grid has already are no reason to change more of it."""
        claim_of, present = self._words.claim_of, set(self.answers)
        held = frozenset().union(*(claim_of(word).holds for word in present))

        def forgiving(word: str) -> Claim:
            holds, shuns = claim_of(word)
            return Claim(holds, shuns - held if word in present else shuns)

        return forgiving
