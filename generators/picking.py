"""Which of its words a slot tries next. A word is returned as its bit."""

from functools import cache
from itertools import islice
from math import log
from operator import add
from random import Random

from gridpress.generators.lexicon import numbers_in
from gridpress.generators.network import Network, State
from gridpress.model.bank import USUAL_SCORE

# In a word's merit, leaving e (2.7) times as many words for a crossing slot is worth 1.
_WORTH_OF_A_POINT = 0.07
_COST_OF_A_POINT_BELOW_USUAL = 0.25


@cache
def worth(score: int) -> float:
    return _WORTH_OF_A_POINT * score - _COST_OF_A_POINT_BELOW_USUAL * max(USUAL_SCORE - score, 0)


def least_constraining_word(
    network: Network, state: State, slot: int, random: Random, luck: float, breadth: int
) -> int:
    """The one that leaves its crossings most words, above all those that have given trouble.

    Only the first `breadth` are weighed, and chance adds up to `luck` to each one's merit.
    """
    group, alphabet = network.groups[slot], network.lexicon.alphabet
    numbers = list(islice(numbers_in(state.words[slot]), breadth))
    words = list(map(group.word, numbers))
    merits = [luck * random.random() + worth(group.scores[n]) for n in numbers]
    for crossing, position, _, other, having in network.links[slot]:
        if state.letters[crossing].bit_count() > 1:
            letters, theirs = [word[position] for word in words], state.words[other]
            weight = network.weights[crossing] ** 0.5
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
