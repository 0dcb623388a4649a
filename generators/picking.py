"""Which of its words a slot tries next. A word is returned as its bit."""

from functools import cache
from itertools import islice
from math import log
from operator import add
from random import Random
from typing import NamedTuple

from gridpress.generators.lexicon import numbers_in
from gridpress.generators.network import Network, State
from gridpress.model.bank import USUAL_SCORE

# In a word's merit, leaving e (2.7) times as many words for a crossing slot is worth 1.
_WORTH_OF_A_POINT, _COST_OF_A_POINT_BELOW_USUAL = 0.07, 0.25
_BREADTH_FOR_A_DEAD_END, _MOST_BREADTH = 10, 1500


class Picker(NamedTuple):
    luck: float = 1.5
    """The most that chance adds to a word's merit."""
    caution: float = 1.0
    """How much the words that it leaves for its crossings count."""
    breadth: int = 200
    """How many of a slot's words are weighed at first. Each dead end adds to that."""

    def pick(
        self, network: Network, state: State, slot: int, dead_ends: int, random: Random
    ) -> int:
        """The least constraining word, above all for the crossings that have given trouble."""
        group, alphabet = network.groups[slot], network.lexicon.alphabet
        breadth = min(self.breadth + _BREADTH_FOR_A_DEAD_END * dead_ends, _MOST_BREADTH)
        numbers = list(islice(numbers_in(state.words[slot]), breadth))
        words = list(map(group.word, numbers))
        merits = [self.luck * random.random() + worth(group.scores[n]) for n in numbers]
        for crossing, position, _, other, having in network.links[slot]:
            if state.letters[crossing].bit_count() > 1:
                letters, theirs = [word[position] for word in words], state.words[other]
                weight = self.caution * network.weights[crossing] ** 0.5
                room = {
                    each: weight * log((theirs & having[alphabet.index(each)]).bit_count() or 0.1)
                    for each in set(letters)
                }
                merits = list(map(add, merits, map(room.__getitem__, letters)))
        best = merits.index(max(merits))
        if network.is_dupe(state, words[best]):
            ranked = sorted(range(len(words)), key=merits.__getitem__, reverse=True)
            best = next((n for n in ranked if not network.is_dupe(state, words[n])), best)
        return 1 << numbers[best]


@cache
def worth(score: int) -> float:
    return _WORTH_OF_A_POINT * score - _COST_OF_A_POINT_BELOW_USUAL * max(USUAL_SCORE - score, 0)
