"""Finds the English words in an answer that is written with no spaces, such as TOPBANANA."""

from collections.abc import Callable, Mapping
from functools import cache
from itertools import groupby
from math import log

import msgspec

from gridpress.model.words.frequencies import RARE, word_counts

RarityOf = Callable[[str], int | None]
"""For a word in capitals, ten times the negative logarithm of its share of all that is said."""

_SHORT_WORDS = frozenset(
    """a i am an as at be by do go he if in is it me my no of oh on or so to up us we""".split()
)
# Below this, words of three letters are mostly names and scraps, and would split anything.
_LEAST_COUNT_OF_THREE_LETTERS = 700
_LONGEST_WORD, _LETTERS_OF_A_START = 20, 3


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


def english_rarity(word: str) -> int | None:
    return english_rarities().get(word)


class PackedRarities:
    """A `RarityOf` from `packed_rarities`. A fill looks up few words, and unpacks only theirs."""

    def __init__(self, packed: Mapping[str, bytes]) -> None:
        self._packed, self._unpacked = packed, dict[str, dict[str, int]]()

    def __call__(self, word: str) -> int | None:
        if (start := word[:_LETTERS_OF_A_START]) not in self._unpacked:
            found = self._packed.get(start)
            self._unpacked[start] = msgspec.msgpack.decode(found) if found else {}
        return self._unpacked[start].get(word)


def packed_rarities() -> dict[str, bytes]:
    """`english_rarities`, by the starts of the words."""
    groups = groupby(sorted(english_rarities().items()), lambda each: each[0][:_LETTERS_OF_A_START])
    return {start: msgspec.msgpack.encode(dict(words)) for start, words in groups}


def _is_common_trio(word: str, count: int) -> bool:
    return len(word) == 3 and count >= _LEAST_COUNT_OF_THREE_LETTERS


def is_english_word(letters: str) -> bool:
    """However rare."""
    return letters.lower() in word_counts("en")


def split_phrase(letters: str, rarity_of: RarityOf) -> list[str]:
    """Its likeliest words, by Viterbi's algorithm; only itself if no words make it up."""
    if rarity_of(letters):
        return [letters]
    best: dict[int, tuple[int, list[str]]] = {0: (0, [])}
    for start in range(len(letters)):
        if start not in best:
            continue
        rarity, words = best[start]
        for end in range(start + 1, min(start + _LONGEST_WORD, len(letters)) + 1):
            own = rarity_of(word := letters[start:end])
            if own and (end not in best or rarity + own < best[end][0]):
                best[end] = (rarity + own, [*words, word])
    return best[len(letters)][1] if letters and len(letters) in best else [letters]
