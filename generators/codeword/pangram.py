"""Works the letters that a fill lacks into it, by refilling a few words at a time."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from functools import reduce
from operator import or_
from random import Random

from gridpress.generators.budget import Budget
from gridpress.generators.fill import Words
from gridpress.generators.network import Network, State
from gridpress.generators.optimise import neighbourhood
from gridpress.generators.search import GaveUp, Search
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
    free = [path for path in slots if "".join(map(letters.__getitem__, path)) not in theme]
    fixed = {cell: letters[cell] for cell in letters.keys() - _only_in(free, slots)}
    network, lexicon = Network(free, words.lexicon), words.lexicon
    choices = [
        words.allowed(len(path), theme)
        & lexicon.matching((fixed.get(cell, "") for cell in path), len(path))
        for path in free
    ]

    def lacking(fill: dict[Position, str]) -> list[str]:
        return sorted(set(alphabet).difference(fill.values()))

    def having(slot: int, letter: str) -> int:
        number = lexicon.alphabet.index(letter)
        return reduce(or_, (each[number] for each in network.groups[slot].having))

    for _ in range(tries if free else 0):
        if not (missing := lacking(letters)):
            break
        budget.check("Filling", len(alphabet) - len(missing), len(alphabet))
        centre, kept = random.randrange(len(free)), [_word(letters, p, words) for p in free]
        for slot in neighbourhood(network, centre, random):
            kept[slot] = choices[slot]
        kept[centre] &= having(centre, random.choice(missing))
        if state := _refill(network, kept, random):
            refilled = letters | {
                cell: letter
                for slot, path in enumerate(free)
                for cell, letter in zip(path, network.word(state, slot), strict=True)
            }
            if len(lacking(refilled)) <= len(missing):
                letters = refilled
    return letters


def _only_in(some: Sequence[Path], slots: Sequence[Path]) -> set[Position]:
    others = {cell for path in set(slots).difference(some) for cell in path}
    return {cell for path in some for cell in path} - others


def _word(letters: dict[Position, str], path: Path, words: Words) -> int:
    return words.lexicon.matching(map(letters.__getitem__, path), len(path))


def _refill(network: Network, choices: list[int], random: Random) -> State | None:
    with suppress(GaveUp):
        start = network.start(choices)
        return start and Search(network, random, lambda *_: None).run(start, _DEAD_ENDS_IN_A_TRY)
    return None
