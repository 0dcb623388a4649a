"""Works the letters that a fill lacks into it, by refilling a few words at a time."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from functools import reduce
from operator import or_
from random import Random

from gridpress.generators.budget import Budget
from gridpress.generators.network import Network, State
from gridpress.generators.optimise import Reopened, neighbourhood
from gridpress.generators.search import GaveUp, Search
from gridpress.generators.words import Words
from gridpress.model.grid import Position
from gridpress.model.numbering import Path

_DEAD_ENDS_IN_A_TRY = 10


def with_whole_alphabet(
    letters: dict[Position, str],
    slots: Sequence[Path],
    alphabet: Collection[str],
    words: Words,
    theme: Collection[str],
    tries: int,
    random: Random,
    budget: Budget,
) -> dict[Position, str]:
    """Or with as much of it as so many tries could fit in. The `theme` words stay."""
    grid = Reopened.of(letters, slots, theme, words)
    free, network, choices = grid

    def lacking(fill: dict[Position, str]) -> list[str]:
        return sorted(set(alphabet).difference(fill.values()))

    def having(slot: int, letter: str) -> int:
        number = words.lexicon.alphabet.index(letter)
        return reduce(or_, (each[number] for each in network.groups[slot].having))

    for _ in range(tries if free else 0):
        if not (missing := lacking(letters)):
            break
        budget.check("Filling", len(alphabet) - len(missing), len(alphabet))
        centre, kept = random.randrange(len(free)), grid.words_in(letters)
        for slot in neighbourhood(network, centre, random):
            kept[slot] = choices[slot]
        kept[centre] &= having(centre, random.choice(missing))
        if state := _refill(network, kept, random):
            refilled = letters | grid.letters_of(state)
            if len(lacking(refilled)) <= len(missing):
                letters = refilled
    return letters


def _refill(network: Network, choices: list[int], random: Random) -> State | None:
    with suppress(GaveUp):
        start = network.start(choices)
        return start and Search(network, random, lambda *_: None).run(start, _DEAD_ENDS_IN_A_TRY)
    return None
