"""The words of one word search, spelt with a character a cell whatever their script."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import inf
from random import Random
from typing import NamedTuple

from gridpress.generators.budget import UNLIMITED, Budget
from gridpress.generators.common_words import everyday_words
from gridpress.generators.lexicon import Lexicon, index_words
from gridpress.generators.spelling import Spelling
from gridpress.generators.wordsearch.board import both_ways, is_inside
from gridpress.model.bank import Bank
from gridpress.model.codes import Code
from gridpress.model.letters import graphemes, is_right_to_left
from gridpress.model.notes import Notes, PuzzleError

_LONGEST_LIST_USED_WHOLE = 500
_SHORTEST_PICKED, _LONGEST_PICKED = 3, 12
_FEWEST_WORDS_FOR_A_COVER = 2000


class Sieve(NamedTuple):
    """Which words may be used."""

    least_score: float | None
    excluded: frozenset[str]
    unwanted: frozenset[str]
    """What no word that is drawn may have among its letters."""
    avoided: frozenset[str] = frozenset()
    """These are not drawn, but stay in a list that is used whole."""

    def sift(self, scores: dict[str, int]) -> dict[str, int]:
        least = -inf if self.least_score is None else self.least_score
        kept = {word: n for word, n in scores.items() if n >= least and word not in self.excluded}
        if scores and not kept:
            raise PuzzleError("impossible: no word is left to use", code=Code.IMPOSSIBLE)
        return kept


class Supply(NamedTuple):
    """Where a word search's answers come from."""

    own: list[str]
    """These all go in."""
    picked: list[str]
    """With `--pick`, the words that are picked from."""
    added: dict[str, int]
    """With their scores, those that may be added to fill the grid."""
    is_built_in: bool
    """Whether the `added` words are the built-in ones."""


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
    supply, spelling = supply_of(bank, sieve, pick, only_own, budget), Spelling()
    own = list(map(spelling.coded, supply.own))
    if pick:
        picked = [spelling.coded(each) for each in supply.picked if each not in sieve.avoided]
        own = _apart(random.sample(picked, len(picked)), pick)
        if len(own) < pick:
            count = "1 word" if len(own) == 1 else f"{len(own)} words"
            notes.warn(Code.SAMPLE, f"the word list has only {count} to pick")
    hosts = _hosts(own, bank, spelling, notes)
    added = {spelling.coded(x): n for x, n in supply.added.items() if x not in sieve.avoided}
    outer = [each for each in own if each not in hosts]
    return Vocabulary(spelling, outer, hosts, index_words(added, budget), supply.is_built_in)


def supply_of(
    bank: Bank, sieve: Sieve, pick: int | None, only_own: bool, budget: Budget = UNLIMITED
) -> Supply:
    own = sieve.sift(bank.scores)
    if len(own) > _LONGEST_LIST_USED_WHOLE:
        whole, drawn = [], _inoffensive(own, sieve.unwanted, budget)
        is_own = bool(drawn) and (only_own or not pick or len(drawn) >= _FEWEST_WORDS_FOR_A_COVER)
    else:
        whole, drawn = [] if pick else list(own), own
        is_own = len(bank.scores) > _LONGEST_LIST_USED_WHOLE and bool(pick) and only_own
    added = drawn if is_own else _built_in_words(sieve._replace(avoided=frozenset()))
    picked = list(drawn if own else added) if pick else []
    return Supply(whole, picked, added, is_built_in=not is_own)


@lru_cache(maxsize=1)
def _built_in_words(sieve: Sieve) -> dict[str, int]:
    return _inoffensive(sieve.sift(everyday_words()), sieve.unwanted, UNLIMITED)


def _inoffensive(
    scores: dict[str, int], unwanted: frozenset[str], budget: Budget
) -> dict[str, int]:
    """Those of a handy length with nothing offensive in them, even backwards."""
    either_way = both_ways(unwanted)
    return {
        word: score
        for word, score in budget.paced("Choosing", scores.items())
        if _SHORTEST_PICKED <= len(graphemes(word)) <= _LONGEST_PICKED
        and either_way.isdisjoint(_parts(word))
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
        return bank.written(spelling.plain(word))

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
