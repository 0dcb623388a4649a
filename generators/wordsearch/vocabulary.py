"""The words of one word search, spelt with a character a cell whatever their script."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import inf
from random import Random
from typing import NamedTuple

from gridpress.generators.budget import UNLIMITED, Budget
from gridpress.generators.common_words import everyday_words, offensive_words
from gridpress.generators.lexicon import Lexicon, index_words
from gridpress.generators.wordsearch.board import both_ways, is_inside
from gridpress.model.bank import Bank
from gridpress.model.codes import Code
from gridpress.model.letters import graphemes, is_right_to_left
from gridpress.model.notes import Notes, PuzzleError

_FIRST_PRIVATE_CHARACTER = 0xF0000
_LONGEST_LIST_USED_WHOLE = 500
_SHORTEST_PICKED, _LONGEST_PICKED = 3, 12
_FEWEST_WORDS_FOR_A_COVER = 2000


class Spelling:
    """A letter of several code points, such as कि, goes by a private character."""

    def __init__(self) -> None:
        self._characters: dict[str, str] = {}
        self._letters: dict[str, str] = {}

    def coded(self, answer: str) -> str:
        return "".join(each if len(each) == 1 else self._coin(each) for each in graphemes(answer))

    def letters(self, coded: str) -> list[str]:
        return [self._letters.get(each, each) for each in coded]

    def _coin(self, letter: str) -> str:
        spare = chr(_FIRST_PRIVATE_CHARACTER + len(self._characters))
        self._letters[self._characters.setdefault(letter, spare)] = letter
        return self._characters[letter]


class Sieve(NamedTuple):
    least_score: float | None
    excluded: frozenset[str]

    def sift(self, scores: dict[str, int]) -> dict[str, int]:
        least = -inf if self.least_score is None else self.least_score
        kept = {word: n for word, n in scores.items() if n >= least and word not in self.excluded}
        if scores and not kept:
            raise PuzzleError("impossible: no word is left to use", code=Code.IMPOSSIBLE)
        return kept


class Vocabulary(NamedTuple):
    spelling: Spelling
    own: list[str]
    """These all go in."""
    hosts: dict[str, str]
    """For each word that is inside another, one that it is inside."""
    lexicon: Lexicon
    """More words are drawn from here."""
    is_lexicon_built_in: bool

    @property
    def is_right_to_left(self) -> bool:
        first = self.own[0][0] if self.own else self.lexicon.alphabet[:1] or " "
        return is_right_to_left(self.spelling.letters(first)[0])


def choose_words(
    bank: Bank,
    sieve: Sieve,
    pick: int | None,
    only_own: bool,
    random: Random,
    budget: Budget,
    notes: Notes,
) -> Vocabulary:
    """A list too long for one puzzle is only drawn from, as the built-in one is."""
    spelling = Spelling()
    sifted = budget.paced("Choosing", sieve.sift(bank.scores).items())
    scores = {spelling.coded(answer): score for answer, score in sifted}
    own, rest = list(scores), dict[str, int]()
    if not own and pick:
        scores = sieve.sift(everyday_words())
    if pick or len(own) > _LONGEST_LIST_USED_WHOLE:
        rest = _inoffensive(scores, budget) if len(scores) > _LONGEST_LIST_USED_WHOLE else scores
        own = _apart(random.sample(list(rest), len(rest)), pick or 0)
        if len(own) < (pick or 0):
            notes.warn(Code.SAMPLE, f"the list has only {len(own)} words to pick")
    is_own = (
        len(bank.scores) > _LONGEST_LIST_USED_WHOLE
        and bool(rest)
        and (only_own or not own or len(rest) >= _FEWEST_WORDS_FOR_A_COVER)
    )
    hosts = _hosts(own, bank, spelling, notes)
    lexicon = index_words(rest, budget) if is_own else _built_in_lexicon(sieve)
    return Vocabulary(
        spelling, [each for each in own if each not in hosts], hosts, lexicon, not is_own
    )


@lru_cache(maxsize=1)
def _built_in_lexicon(sieve: Sieve) -> Lexicon:
    return index_words(_inoffensive(sieve.sift(everyday_words())))


def _inoffensive(scores: dict[str, int], budget: Budget = UNLIMITED) -> dict[str, int]:
    """Those of a handy length with nothing offensive in them, even backwards."""
    unwanted = both_ways(offensive_words())
    return {
        word: score
        for word, score in budget.paced("Choosing", scores.items())
        if _SHORTEST_PICKED <= len(word) <= _LONGEST_PICKED and unwanted.isdisjoint(_parts(word))
    }


def _parts(word: str) -> list[str]:
    return [word[a:b] for a in range(len(word)) for b in range(a + 2, len(word) + 1)]


def _apart(words: Iterable[str], count: int) -> list[str]:
    """The first `count` of which none is inside another."""
    chosen: list[str] = []
    for word in words:
        if len(chosen) < count and not any(
            is_inside(word, x) or is_inside(x, word) for x in chosen
        ):
            chosen.append(word)
    return chosen


def _hosts(words: Sequence[str], bank: Bank, spelling: Spelling, notes: Notes) -> dict[str, str]:
    """A word inside another gets no place of its own, or it would be found twice."""

    def written(word: str) -> str:
        return bank.written("".join(spelling.letters(word)))

    hosts: dict[str, str] = {}
    outer: list[str] = []
    for word in sorted(words, key=len, reverse=True):
        if around := [each for each in outer if is_inside(word, each)]:
            hosts[word] = around[0]
            names = " and ".join(map(written, around))
            where = "only there" if len(around) == 1 else "in each"
            notes.warn(Code.NESTED_WORD, f"{written(word)} is inside {names}, and is found {where}")
        else:
            outer.append(word)
    return hosts
