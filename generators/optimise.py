"""Raises a fill's total score, by large neighbourhood search: refilling one area at a time."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from random import Random

from gridpress.generators.budget import Budget
from gridpress.generators.network import Network, State
from gridpress.generators.search import GaveUp, Search
from gridpress.model.codes import Code
from gridpress.model.notes import PuzzleError

_MOST_SLOTS_REOPENED = 16
_DEAD_ENDS_IN_A_TRY = 15


def optimise(network: Network, root: State, best: State, random: Random, budget: Budget) -> State:
    """The best fill found before the budget runs out."""

    def scores(state: State) -> list[int]:
        pairs = zip(network.groups, state.words, strict=True)
        return [group.scores[word.bit_length() - 1] for group, word in pairs]

    @cache
    def scoring(length: int, least: int) -> int:
        return network.lexicon.groups[length].scoring(least)

    free = [slot for slot, size in enumerate(root.sizes) if size > 1]
    with until_spent(budget) as tick:
        while free:
            tick()
            now = scores(best)
            weak = min(random.choices(free, k=3), key=now.__getitem__)
            words = best.words[:]
            for slot in neighbourhood(network, weak, random):
                words[slot] = root.words[slot]
            words[weak] &= scoring(len(network.slots[weak]), now[weak] + 1)
            with suppress(GaveUp):
                start = network.start(words)
                found = start and Search(network, random, tick).run(start, _DEAD_ENDS_IN_A_TRY)
                if found and sum(scores(found)) >= sum(now):
                    best = found
    return best


@contextmanager
def until_spent(budget: Budget) -> Iterator[Callable[..., None]]:
    """Gives a function to call often, which leaves the block quietly when the time is up."""
    try:
        yield lambda *_: budget.check(
            "Improving", int(10 * budget.elapsed), int(10 * budget.seconds)
        )
    except PuzzleError as error:
        if error.code is not Code.TIMEOUT:
            raise


def neighbourhood(network: Network, centre: int, random: Random) -> list[int]:
    slots, wanted = [centre], random.randint(4, _MOST_SLOTS_REOPENED)
    for slot in slots:
        others = [link.other for link in network.links[slot] if link.other not in slots]
        random.shuffle(others)
        slots += others[: wanted - len(slots)]
    return slots
