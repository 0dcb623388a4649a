"""Makes a set of word searches, on all cores, that draw no word twice while there are others.

The puzzles of one batch are each dealt a different share of the words that are still unused.
"""

from collections.abc import Iterator
from functools import partial
from random import Random
from typing import NamedTuple

from gridpress.generators.budget import Budget
from gridpress.generators.wordsearch.puzzle import WordSearchPlan, make_wordsearch
from gridpress.generators.wordsearch.vocabulary import supply_of
from gridpress.jobs.making.parallel import PUZZLES_IN_A_BATCH, make_each
from gridpress.jobs.making.series import SHORTEST_ANSWER_AVOIDED, Draft, UsedAnswers
from gridpress.model.bank import Bank
from gridpress.model.codes import Code
from gridpress.model.entries import Entries
from gridpress.model.letters import graphemes
from gridpress.model.notes import Notes, PuzzleError
from gridpress.model.puzzle import Puzzle

# How many words a puzzle needs to choose from, for each of its cells. An exact cover needs more.
_WORDS_FOR_A_CELL, _WORDS_FOR_A_CELL_IN_A_COVER = 1, 3
_USUAL_CELLS = 225


class _Pool(NamedTuple):
    """Words that are drawn from, and how many of them one puzzle needs."""

    words: list[str]
    needed: int

    def unused(self, used: UsedAnswers) -> list[str]:
        return [word for word in self.words if word not in used.avoided]


def wordsearch_series(
    plan: WordSearchPlan, bank: Bank, count: int, random: Random, budget: Budget, jobs: int
) -> Iterator[Draft]:
    """`budget` is for each puzzle."""
    if count == 1:
        yield make_wordsearch(plan, bank, random, budget, notes := Notes()), notes
        return
    pools, used, done = _pools(plan, bank), UsedAnswers(), 0
    drawn = {word for pool in pools for word in pool.words}
    # Progress is counted in puzzles, and not within each.
    quiet = Budget(budget.seconds, None, budget.cancel)
    while done < count:
        shares = _deal(pools, used, min(PUZZLES_IN_A_BATCH, count - done), random)
        tasks = [(avoided, random.getrandbits(64)) for avoided in shares]
        for puzzle, notes in make_each(partial(_make, plan, bank), tasks, quiet, jobs):
            done += 1
            used.add(filter(drawn.__contains__, _answers(puzzle, plan)), done, notes)
            budget.afresh().check("Making", done, count)
            yield puzzle, notes


def _pools(plan: WordSearchPlan, bank: Bank) -> list[_Pool]:
    supply = supply_of(bank, plan.sieve, plan.pick, plan.only_my_words)
    cells = plan.size[0] * plan.size[1] if plan.size else _USUAL_CELLS
    needs = [(supply.picked, plan.pick or 0)]
    if plan.final_word or plan.message:
        if not (plan.only_my_words and supply.is_built_in):
            needs.append((list(supply.added), _WORDS_FOR_A_CELL_IN_A_COVER * cells))
    elif not (supply.own or plan.pick):
        needs.append((list(supply.added), _WORDS_FOR_A_CELL * cells))
    if len(needs) > 1 and supply.picked == needs[1][0]:
        needs = [(supply.picked, needs[0][1] + needs[1][1])]
    own = set(supply.own)
    return [
        _Pool(
            [x for x in words if len(graphemes(x)) >= SHORTEST_ANSWER_AVOIDED and x not in own], n
        )
        for words, n in needs
        if words
    ]


def _deal(pools: list[_Pool], used: UsedAnswers, most: int, random: Random) -> list[frozenset[str]]:
    """For each puzzle of a batch, the words that are not its share."""
    while used.avoided and any(len(pool.unused(used)) < pool.needed for pool in pools):
        used.forget_oldest()
    count = max(1, min([most, *(len(pool.unused(used)) // pool.needed for pool in pools)]))
    everything, shares = {word for pool in pools for word in pool.words}, []
    shuffled = [random.sample(words, len(words)) for words in (x.unused(used) for x in pools)]
    for first in range(count):
        shares.append(frozenset(everything.difference(*(each[first::count] for each in shuffled))))
    return shares


def _make(
    plan: WordSearchPlan, bank: Bank, task: tuple[frozenset[str], int], budget: Budget
) -> Draft:
    """From its share of the words or, if that is not enough, from them all."""
    avoided, seed = task
    if avoided:
        narrower = plan._replace(sieve=plan.sieve._replace(avoided=avoided))
        try:
            return make_wordsearch(narrower, bank, Random(seed), budget, notes := Notes()), notes
        except PuzzleError as error:
            if error.code not in (Code.IMPOSSIBLE, Code.TIMEOUT):
                raise
    return make_wordsearch(plan, bank, Random(seed), budget.afresh(), notes := Notes()), notes


def _answers(puzzle: Puzzle, plan: WordSearchPlan) -> list[str]:
    entries = Entries(puzzle)
    answers = [entries.letters(ref) for ref, _ in puzzle.each_clue()]
    if plan.final_word and puzzle.message:
        answers.append("".join(puzzle.cell(at).solution for at in puzzle.message.cells))
    return answers
