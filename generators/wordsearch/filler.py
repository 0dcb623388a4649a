"""Letters for the cells that no word uses, as often as the language has them."""

import unicodedata
from collections import Counter
from collections.abc import Mapping, Sequence
from random import Random

from gridpress.generators.budget import Budget
from gridpress.generators.common_words import letter_counts
from gridpress.generators.wordsearch.board import Board
from gridpress.model.letters import capitals, without_accents

# So that a list's rare letters, such as Ñ, do not give its words away.
_SHARE_OF_THE_WORDS_OWN = 0.15
_SMALLEST_ALPHABET, _LARGEST_ALPHABET = 8, 100
_DRAWS_FOR_A_CELL = 60


def letter_weights(letters: Sequence[str], language: str) -> dict[str, float]:
    """`letters` are all those of the listed words."""
    own = Counter(letters)
    for code in (language, "en", "ru", "ar"):
        usual = letter_counts(code)
        known = sum(count for letter, count in own.items() if letter in usual)
        if known >= 0.8 * len(letters) and usual:
            break
    else:
        usual = own + Counter(_letters_between(min(own)[0], max(own)[0]))
        if len(usual) < _SMALLEST_ALPHABET:
            first = min(own)[0]
            usual.update(_letters_between(first, chr(ord(first) + _SMALLEST_ALPHABET)))
    weights = dict.fromkeys([*usual, *own], 0.0)
    for counts, share in ((usual, 1 - _SHARE_OF_THE_WORDS_OWN), (own, _SHARE_OF_THE_WORDS_OWN)):
        for letter, count in counts.items():
            weights[letter] += share * count / counts.total()
    return weights


def fill_in(board: Board, weights: Mapping[str, float], random: Random, budget: Budget) -> bool:
    """False if a cell takes no letter without spelling a word."""
    letters, shares = list(weights), list(weights.values())
    cells = board.empty_cells()
    for done, cell in enumerate(cells, board.size - len(cells)):
        budget.check("Placing", done, board.size)
        draws = (random.choices(letters, shares)[0] for _ in range(_DRAWS_FOR_A_CELL))
        if all(board.write({cell: letter}) for letter in draws):
            return False
    return True


def _letters_between(first: str, last: str) -> list[str]:
    """A short list in a script that we have no counts for still tells of most of its alphabet."""
    codes = range(ord(first), ord(last) + 1)
    if len(codes) > _LARGEST_ALPHABET:
        return []
    return [
        char
        for char in map(chr, codes)
        if unicodedata.category(char) in ("Lu", "Lo") and char == without_accents(capitals(char))
    ]
