"""How many words each open slot of a grid can still take."""

from collections.abc import Sequence

from gridpress.generators.areas import MOST_SLOTS_IN_A_SEARCH
from gridpress.generators.network import Network
from gridpress.generators.slots import Slot
from gridpress.generators.words import Words

_MOST_DEAD_ENDS_FOUND = 5
# So long a slot with no letter in it has most often not been given its blocks yet.
_UNDIVIDED_LENGTH = 13


def words_left(slots: Sequence[Slot], words: Words) -> dict[Slot, int]:
    """By arc consistency. A slot that it leaves no word has 0, and is not held against the rest.

    A very large grid, or one as stuck as a grid is before it has its blocks, is judged by each
    slot's own letters alone.
    """
    taken, unfilled = {slot.word for slot in slots if slot.word}, [x for x in slots if not x.word]
    allowed = {n: words.allowed(n, taken) for n in {len(slot.letters) for slot in unfilled}}
    choices = {
        slot: allowed[len(slot.letters)] & words.lexicon.matching(slot.letters, len(slot.letters))
        for slot in unfilled
    }
    counts = {slot: each.bit_count() for slot, each in choices.items()}
    if len(unfilled) > MOST_SLOTS_IN_A_SEARCH:
        return counts
    outside, failed = words.claims(taken), dict[Slot, int]()
    alive = [
        slot
        for slot in unfilled
        if counts[slot] and (any(slot.letters) or len(slot.letters) < _UNDIVIDED_LENGTH)
    ]
    for _ in range(_MOST_DEAD_ENDS_FOUND):
        network = Network([slot.squares for slot in alive], words, outside)
        if state := network.start([choices[slot] for slot in alive]):
            return counts | failed | dict(zip(alive, state.sizes, strict=True))
        failed[alive.pop(network.failed_slot)] = 0
    return counts
