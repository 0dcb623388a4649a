"""The words that could go in one slot."""

from collections.abc import Iterator, Sequence
from itertools import groupby, islice
from operator import itemgetter

from msgspec import Struct

from gridpress.generators.crossings import Crossings
from gridpress.generators.lexicon import numbers_in
from gridpress.generators.network import Network, State
from gridpress.generators.slots import Slot
from gridpress.generators.words import Words

# How many crossings away a slot can be, and still rule a word out.
_REACH = 3


class Suggestion(Struct, frozen=True):
    """A word for a slot."""

    answer: str
    score: int
    room: int
    """The fewest words that it leaves for an open entry that crosses it; 0 if there is none."""


def suggestions(
    slots: Sequence[Slot], chosen: int, words: Words, limit: int | None
) -> list[Suggestion]:
    """By score, and among equals by room. The `chosen` slot's letters stay."""
    whole = {n for n, slot in enumerate(slots) if slot.word and n != chosen}
    taken = {slots[n].word for n in whole}
    outside = words.claims(taken)
    crossings = Crossings([slot.squares for slot in slots])
    area = star = crossings.widened([chosen], whole)
    for _ in range(_REACH - 1):
        area = crossings.widened(area, whole)
    allowed = {n: words.allowed(n, taken) for n in {len(slots[n].letters) for n in area}}

    def choices(n: int) -> int:
        letters = slots[n].letters
        return allowed[len(letters)] & words.lexicon.matching(letters, len(letters))

    def narrowed(area: list[int], sets: list[int]) -> tuple[Network, State | None]:
        network = Network([slots[n].squares for n in area], words, outside)
        return network, network.start(sets)

    if not all(map(choices, star)):
        return []
    # Trouble further off may be none of this slot's making, so it is then left out of account.
    area = list(filter(choices, area))
    _, wide = narrowed(area, list(map(choices, area)))
    network, state = narrowed(star, wide.words[: len(star)] if wide else list(map(choices, star)))
    return list(islice(_survivors(network, state, words), limit)) if state else []


def _survivors(network: Network, state: State, words: Words) -> Iterator[Suggestion]:
    """The first slot's words that leave each crossing a word, the best first."""
    group = network.groups[0]
    ranked = sorted(numbers_in(state.words[0]), key=group.scores.__getitem__, reverse=True)
    for score, same in groupby(ranked, group.scores.__getitem__):
        numbers = list(same)
        pairs = zip(_rooms(network, state, list(map(group.word, numbers))), numbers, strict=True)
        for room, number in sorted(pairs, key=itemgetter(0), reverse=True):
            if network.narrow(state.copy(), 0, 1 << number):
                yield Suggestion(words.spelling.plain(group.word(number)), score, room)


def _rooms(network: Network, state: State, candidates: list[str]) -> list[int]:
    text, length, by_crossing = "".join(candidates), len(candidates[0]), []
    for _, position, _, other, having in network.links[0]:
        sets = zip(network.lexicon.alphabet, having, strict=True)
        left = {letter: (state.words[other] & each).bit_count() for letter, each in sets}
        by_crossing.append(map(left.__getitem__, text[position::length]))
    return list(map(min, zip(*by_crossing, strict=True))) or [0] * len(candidates)
