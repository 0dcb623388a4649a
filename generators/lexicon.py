"""Words indexed for filling. A set of words of one length is an integer, with a bit a word."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import reduce
from itertools import groupby
from math import log
from operator import or_
from typing import NamedTuple

import msgspec

from gridpress.generators.budget import UNLIMITED, Budget

# How much more common do a word's letters have to be, to make up for a point of score?
_WORTH_OF_A_POINT = 0.006


class WordsOfLength(NamedTuple):
    """The words of one length, the most promising first."""

    length: int
    text: str
    scores: list[int]
    having: list[list[int]]
    """By position and by letter of the alphabet, the words that have it there."""

    @property
    def everything(self) -> int:
        return (1 << len(self.scores)) - 1

    def word(self, number: int) -> str:
        return self.text[number * self.length : (number + 1) * self.length]

    def scoring(self, least: float) -> int:
        return int("0" + "".join(["01"[score >= least] for score in reversed(self.scores)]), 2)


class Lexicon(NamedTuple):
    alphabet: str
    groups: Mapping[int, WordsOfLength]

    def set_of(self, words: Iterable[str]) -> int:
        """Of those among `words` that it has. They are all of one length."""
        return reduce(or_, (self.matching(word, len(word)) for word in words), 0)

    def sets_of(self, words: Iterable[str]) -> dict[int, int]:
        """The same for words of any lengths, by length."""
        by_length = groupby(sorted(words, key=len), len)
        return {length: self.set_of(each) for length, each in by_length}

    def score(self, word: str) -> int | None:
        bit = self.set_of([word])
        return self.groups[len(word)].scores[bit.bit_length() - 1] if bit else None

    def with_words(self, words: Sequence[str]) -> "Lexicon":
        """One for just their lengths, with those that it lacks added last, at a score of 0."""
        alphabet = "".join(dict.fromkeys(self.alphabet + "".join(words)))
        groups = {}
        for length, same in groupby(sorted(dict.fromkeys(words), key=len), len):
            old = self.groups.get(length) or WordsOfLength(length, "", [], [[]] * length)
            new = [word for word in same if not self.set_of([word])]
            having = [row + [0] * (len(alphabet) - len(row)) for row in old.having]
            for number, word in enumerate(new, len(old.scores)):
                for row, letter in zip(having, word, strict=True):
                    row[alphabet.index(letter)] |= 1 << number
            scores = old.scores + [0] * len(new) if new else old.scores
            groups[length] = WordsOfLength(length, old.text + "".join(new), scores, having)
        return Lexicon(alphabet, groups)

    def rescored(self, scores: Mapping[str, int]) -> "Lexicon":
        """With these scores, and with those of the words that it lacks."""
        if not scores:
            return self
        larger = self.with_words(list(scores))
        added = [0] * (len(larger.alphabet) - len(self.alphabet))
        groups = {
            length: group._replace(having=[row + added for row in group.having])
            for length, group in self.groups.items()
        }
        groups |= {n: group._replace(scores=group.scores[:]) for n, group in larger.groups.items()}
        for word, score in scores.items():
            groups[len(word)].scores[larger.set_of([word]).bit_length() - 1] = score
        return Lexicon(larger.alphabet, groups)

    def matching(self, pattern: Iterable[str], length: int) -> int:
        """The words with these letters, an empty one standing for any."""
        group = self.groups.get(length)
        if group is None:
            return 0
        found = group.everything
        for having, letter in zip(group.having, pattern, strict=True):
            if letter:
                found &= having[self.alphabet.index(letter)] if letter in self.alphabet else 0
        return found

    def to_bytes(self) -> bytes:
        """Scores are packed apart, so that those of an unused length are skipped at one step."""
        groups = {
            length: (
                group.text,
                msgspec.msgpack.encode(group.scores),
                [[n.to_bytes(len(group.scores) // 8 + 1) for n in row] for row in group.having],
            )
            for length, group in self.groups.items()
        }
        return msgspec.msgpack.encode((self.alphabet, groups))

    @staticmethod
    def from_bytes(data: msgspec.Raw) -> "Lexicon":
        alphabet, packed = msgspec.msgpack.decode(data, type=tuple[str, dict[int, msgspec.Raw]])
        return Lexicon(alphabet, _PackedGroups(packed))


class _PackedGroups(Mapping[int, WordsOfLength]):
    """A grid needs only a few of a long list's lengths, so each is unpacked when first used."""

    def __init__(self, packed: dict[int, msgspec.Raw]) -> None:
        self._packed = packed
        self._unpacked: dict[int, WordsOfLength] = {}

    def __getitem__(self, length: int) -> WordsOfLength:
        if length not in self._unpacked:
            text, scores, having = msgspec.msgpack.decode(
                self._packed[length], type=tuple[str, bytes, list[list[bytes]]]
            )
            sets = [list(map(int.from_bytes, row)) for row in having]
            self._unpacked[length] = WordsOfLength(
                length, text, msgspec.msgpack.decode(scores), sets
            )
        return self._unpacked[length]

    def __iter__(self) -> Iterator[int]:
        return iter(self._packed)

    def __len__(self) -> int:
        return len(self._packed)


def numbers_in(words: int) -> Iterator[int]:
    """Those of a set's words, the most promising first."""
    digits, number = f"{words:b}"[::-1], -1
    while (number := digits.find("1", number + 1)) >= 0:
        yield number


def index_words(scores: Mapping[str, int], budget: Budget = UNLIMITED) -> Lexicon:
    counts = Counter("".join(scores))
    alphabet = "".join(sorted(counts, key=lambda letter: (-counts[letter], letter)))
    ease = {letter: log(count) for letter, count in counts.items()}.__getitem__
    by_length: dict[int, list[tuple[float, str]]] = {}
    for word, score in budget.paced("Indexing", scores.items()):
        promise = sum(map(ease, word)) / len(word) + _WORTH_OF_A_POINT * score
        by_length.setdefault(len(word), []).append((-promise, word))
    groups = {}
    for length, ranked in sorted(by_length.items()):
        words = [word for _, word in sorted(ranked)]
        text = "".join(words)
        having = [_sets(text[position::length], alphabet) for position in range(length)]
        groups[length] = WordsOfLength(length, text, [scores[word] for word in words], having)
    return Lexicon(alphabet, groups)


def _sets(column: str, alphabet: str) -> list[int]:
    """For each letter, where `column` has it. Going by way of binary digits keeps the loop in C."""
    backwards, present = column[::-1], set(column)
    zeros = dict.fromkeys(map(ord, present), "0")
    return [
        int(backwards.translate(zeros | {ord(letter): "1"}), 2) if letter in present else 0
        for letter in alphabet
    ]
