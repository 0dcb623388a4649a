"""A bank as `templates/filler/bank.js` takes it: small, and quick to open."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import chain, count, islice, pairwise
from math import log
from string import punctuation
from typing import Any

from gridpress.generators.picking import worth
from gridpress.generators.words import Words
from gridpress.model.bank import Clued
from gridpress.model.letters import is_right_to_left

_FIRST_PRIVATE_CHARACTER = 0xE000
_MOST_DOUBLINGS = 9


def packed(words: Words, longest: int) -> dict[str, Any]:
    """Without the words that are longer than any slot."""
    listed = sorted(word for word in words.each() if len(word) <= longest)
    clues = [words.clues[words.spelling.plain(word)] for word in listed]
    letters = sorted(set().union(*listed))
    texts = (clue.text + clue.enumeration for each in clues for clue in each)
    unused = _unused_characters(set(letters).union(*texts))
    after_entry, between_parts, before_enumeration = islice(unused, 3)
    # A string's length in JavaScript counts a character beyond the first plane as two.
    codes = {each: next(unused) for each in letters if ord(each) > 0xFFFF}
    translation = str.maketrans(codes)

    def written(clue: Clued) -> str:
        is_one_word = clue.enumeration.isdigit() or not clue.enumeration
        return clue.text if is_one_word else clue.text + before_enumeration + clue.enumeration

    entries = (
        between_parts.join([weight + word.translate(translation), *map(written, own)])
        for weight, word, own in zip(_weights(listed, words), listed, clues, strict=True)
    )
    return {
        "language": words.language,
        "rightToLeft": is_right_to_left(words.spelling.plain("".join(letters))),
        "alphabet": "".join(letters).translate(translation),
        "clusters": {code: words.spelling.plain(letter) for letter, code in codes.items()},
        "separators": after_entry + between_parts + before_enumeration,
        "entries": "".join(entry + after_entry for entry in entries),
        "clashes": _clashes(listed, words),
    }


def _unused_characters(used: set[str]) -> Iterator[str]:
    """First those that take one byte in JSON."""
    signs = (each for each in reversed(punctuation) if each not in '"\\')
    private = map(chr, count(_FIRST_PRIVATE_CHARACTER))
    return (each for each in chain(signs, private) if each not in used)


def _weights(listed: list[str], words: Words) -> list[str]:
    """A digit for each: how many times its chance of being picked is doubled."""
    doublings = [round(worth(words.lexicon.score(word) or 0) / log(2)) for word in listed]
    least = max(min(doublings), max(doublings) - _MOST_DOUBLINGS)
    return [str(max(each - least, 0)) for each in doublings]


def _clashes(listed: list[str], words: Words) -> list[list[int]]:
    """A group is the steps between its words' numbers, from the first word of the group before."""
    members: defaultdict[str, list[int]] = defaultdict(list)
    for number, word in enumerate(listed):
        claim = words.claim_of(word)
        for key in claim.holds & claim.shuns:
            members[key].append(number)
    groups = sorted({tuple(each) for each in members.values() if len(each) > 1})
    return [_steps((before[0], *group)) for before, group in pairwise([(0,), *groups])]


def _steps(numbers: Iterable[int]) -> list[int]:
    return [after - before for before, after in pairwise(numbers)]
