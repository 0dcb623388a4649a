"""Finds the English words in an answer that is written with no spaces, such as TOPBANANA."""

from collections.abc import Mapping
from functools import cache
from math import log

from gridpress.model.words.frequencies import RARE, word_counts

Rarities = Mapping[str, int]
"""By word, in capitals, ten times the negative logarithm of its share of all that is said."""

_SHORT_WORDS = frozenset(
    [
        "a",
        "i",
        "am",
        "an",
        "as",
        "at",
        "be",
        "by",
        "do",
        "go",
        "he",
        "if",
        "in",
        "is",
        "it",
        "me",
        "my",
        "no",
        "of",
        "oh",
        "on",
        "or",
        "so",
        "to",
        "up",
        "us",
        "we",
    ]
)
# Below this, words of three letters are mostly names and scraps, and would split anything.
_LEAST_COUNT_OF_THREE_LETTERS = 700
_LONGEST_WORD = 20


@cache
def english_rarities() -> dict[str, int]:
    """Of the words that a phrase may be made of."""
    counts = word_counts("en")
    total, found = log(sum(counts.values())), dict[str, int]()
    for written, count in counts.items():
        if count > RARE and not written.endswith("'s"):
            word = written.replace("'", "")
            if len(word) > 3 or word in _SHORT_WORDS or _is_common_trio(word, count):
                rarity = round(10 * (total - log(count)))
                found[word.upper()] = min(rarity, found.get(word.upper(), rarity))
    return found


def _is_common_trio(word: str, count: int) -> bool:
    return len(word) == 3 and count >= _LEAST_COUNT_OF_THREE_LETTERS


def is_english_word(letters: str) -> bool:
    """However rare."""
    return letters.lower() in word_counts("en")


def split_phrase(letters: str, rarities: Rarities) -> list[str]:
    """Its likeliest words, by Viterbi's algorithm; only itself if no words make it up."""
    if letters in rarities:
        return [letters]
    best: dict[int, tuple[int, list[str]]] = {0: (0, [])}
    for start in range(len(letters)):
        if start not in best:
            continue
        rarity, words = best[start]
        for end in range(start + 1, min(start + _LONGEST_WORD, len(letters)) + 1):
            own = rarities.get(word := letters[start:end])
            if own and (end not in best or rarity + own < best[end][0]):
                best[end] = (rarity + own, [*words, word])
    return best[len(letters)][1] if letters and len(letters) in best else [letters]
