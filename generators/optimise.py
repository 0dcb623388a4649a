"""Raises a fill's total score, by large neighbourhood search: refilling one area at a time."""

from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cache
from math import isfinite
from random import Random
from typing import NamedTuple

from gridpress.generators.budget import Budget
from gridpress.generators.building import Letters, word_in
from gridpress.generators.network import Network, State
from gridpress.generators.picking import worth
from gridpress.generators.search import GaveUp, Search
from gridpress.generators.words import Words
from gridpress.model.bank import USUAL_SCORE
from gridpress.model.codes import Code
from gridpress.model.notes import PuzzleError
from gridpress.model.numbering import Path

DEAD_ENDS_IN_AN_IMPROVEMENT = 15
_FEWEST_SLOTS_REOPENED, _MOST_SLOTS_REOPENED = 4, 16
_SLOTS_COMPARED = 3
# A count, and not a time, so that a seed always gives the same fill.
_TRIES_FOR_A_POOR_WORD, _MOST_TRIES = 20, 500


class Improver:
    """Holds the `best` fill so far. `root` has all that each slot could hold."""

    def __init__(self, network: Network, root: State, best: State, random: Random) -> None:
        self._network, self._root, self.best, self._random = network, root, best, random
        self._scoring = cache(lambda length, least: network.lexicon.groups[length].scoring(least))
        self._free = [slot for slot, size in enumerate(root.sizes) if size > 1]

    def improve(self, budget: Budget, seconds: float) -> State:
        """First the poor words, within `budget`, and then any, for so many more `seconds`."""
        with until_spent(budget) as tick:
            for _ in range(min(_TRIES_FOR_A_POOR_WORD * len(self._poor()), _MOST_TRIES)):
                if poor := self._poor():
                    self._replace(self._random.choice(poor), tick)
        with until_spent(budget.afresh(seconds)) as tick:
            while seconds and self._free:
                scores = self._scores(self.best)
                self._replace(weak_slot(self._free, scores.__getitem__, self._random), tick)
        return self.best

    def _poor(self) -> list[int]:
        scores = self._scores(self.best)
        return [slot for slot in self._free if scores[slot] < USUAL_SCORE]

    def _scores(self, state: State) -> list[int]:
        pairs = zip(self._network.groups, state.words, strict=True)
        return [group.scores[word.bit_length() - 1] for group, word in pairs]

    def _replace(self, weak: int, tick: Callable[..., None]) -> None:
        """One try at a better word for it, which is kept unless the fill's `worth` falls."""
        tick()
        network, now, words = self._network, self._scores(self.best), self.best.words[:]
        for slot in neighbourhood(network, weak, self._random):
            least = now[slot] + 1 if slot == weak else min(now[slot], now[weak])
            words[slot] = self._root.words[slot] & self._scoring(len(network.slots[slot]), least)
        with suppress(GaveUp):
            start = network.start(words)
            search = Search(network, self._random, tick)
            found = start and search.run(start, DEAD_ENDS_IN_AN_IMPROVEMENT)
            if found and sum(map(worth, self._scores(found))) >= sum(map(worth, now)):
                self.best = found


class Reopened(NamedTuple):
    """A full grid's slots but for its theme answers, with all that each could hold."""

    paths: list[Path]
    network: Network
    choices: list[int]

    @staticmethod
    def of(
        letters: Letters, slots: Sequence[Path], theme: Collection[str], words: Words
    ) -> "Reopened":
        paths = [path for path in slots if word_in(letters, path) not in theme]
        fixed = {cell: letters[cell] for path in set(slots).difference(paths) for cell in path}
        allowed = {length: words.allowed(length, theme) for length in set(map(len, paths))}
        choices = [
            allowed[len(path)]
            & words.lexicon.matching((fixed.get(cell, "") for cell in path), len(path))
            for path in paths
        ]
        return Reopened(paths, Network(paths, words, words.claims(theme)), choices)

    def words_in(self, letters: Letters) -> list[int]:
        return [self.network.lexicon.set_of([word_in(letters, path)]) for path in self.paths]

    def letters_of(self, state: State) -> Letters:
        pairs = zip(self.paths, self.network.words(state), strict=True)
        return {cell: x for path, word in pairs for cell, x in zip(path, word, strict=True)}


def improved_letters(
    letters: Letters,
    slots: Sequence[Path],
    theme: Collection[str],
    words: Words,
    random: Random,
    budget: Budget,
    seconds: float,
) -> Letters:
    scores = (words.lexicon.score(word_in(letters, path)) for path in slots)
    if not seconds and all(each is None or each >= USUAL_SCORE for each in scores):
        return letters
    grid = Reopened.of(letters, slots, theme, words)
    root, state = grid.network.start(grid.choices), grid.network.start(grid.words_in(letters))
    assert root and state
    return letters | grid.letters_of(
        Improver(grid.network, root, state, random).improve(budget, seconds)
    )


@contextmanager
def until_spent(budget: Budget) -> Iterator[Callable[..., None]]:
    """Gives a function to call often, which leaves the block quietly when the time is up."""
    tenths = 10 * budget.seconds
    total = int(tenths) if isfinite(tenths) else 0
    try:
        yield lambda *_: budget.check("Improving", int(10 * budget.elapsed), total)
    except PuzzleError as error:
        if error.code is not Code.TIMEOUT:
            raise


def weak_slot(slots: Sequence[int], score_of: Callable[[int], int], random: Random) -> int:
    """The worst of a few at random, so that one which cannot be bettered does not get every try."""
    return min(random.choices(slots, k=_SLOTS_COMPARED), key=score_of)


def neighbourhood_size(random: Random) -> int:
    return random.randint(_FEWEST_SLOTS_REOPENED, _MOST_SLOTS_REOPENED)


def neighbourhood(network: Network, centre: int, random: Random) -> list[int]:
    """The slots to refill: `centre`, and those that are the fewest crossings from it."""
    slots, wanted = [centre], neighbourhood_size(random)
    for slot in slots:
        others = [link.other for link in network.links[slot] if link.other not in slots]
        random.shuffle(others)
        slots += others[: wanted - len(slots)]
    return slots
