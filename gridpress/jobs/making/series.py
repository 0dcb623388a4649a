"""Makes a set of crosswords, on all cores, that share no answer while the bank has others."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import partial
from random import Random

from gridpress.generators.budget import Budget
from gridpress.generators.crossword import make_crossword
from gridpress.generators.refill import refill_quickly
from gridpress.generators.search import GaveUp
from gridpress.generators.slots import slots_of
from gridpress.generators.styles import CrosswordPlan
from gridpress.generators.words import Words
from gridpress.jobs.making.parallel import PUZZLES_IN_A_BATCH, make_each
from gridpress.model.codes import Code
from gridpress.model.letters import graphemes
from gridpress.model.notes import Notes, PuzzleError
from gridpress.model.puzzle import Puzzle

Draft = tuple[Puzzle, Notes]

SHORTEST_ANSWER_AVOIDED = 4


class UsedAnswers:
    """Those that the rest of a set avoids, the oldest first."""

    def __init__(self) -> None:
        self.avoided: dict[str, None] = {}
        self._ever: set[str] = set()
        self._has_warned = False

    def add(self, answers: Iterable[str], number: int, notes: Notes) -> None:
        """Those of the puzzle with that `number`."""
        new = [each for each in answers if len(graphemes(each)) >= SHORTEST_ANSWER_AVOIDED]
        if not (self._has_warned or self._ever.isdisjoint(new)):
            self._has_warned = True
            message = f"the words ran short, so from puzzle {number} on, early answers come back"
            notes.warn(Code.SHARED_ANSWER, message)
        self._ever.update(new)
        self.avoided.update(dict.fromkeys(new))

    def forget_oldest(self) -> None:
        """A third of them, and a few more so that in the end none is left."""
        self.avoided = dict.fromkeys(list(self.avoided)[len(self.avoided) // 3 + 5 :])


def make_series(
    plan: CrosswordPlan, words: Words, count: int, random: Random, budget: Budget, jobs: int
) -> Iterator[Draft]:
    """As yet without clues. `budget` is for each puzzle."""
    used = UsedAnswers()
    for start in range(0, count, PUZZLES_IN_A_BATCH):
        seeds = [random.getrandbits(64) for _ in range(min(PUZZLES_IN_A_BATCH, count - start))]
        usable = words.without(used.avoided)._replace(clues={})
        drafts = make_each(partial(_try, plan, usable, bool(used.avoided)), seeds, budget, jobs)
        for number, (seed, draft) in enumerate(zip(seeds, drafts, strict=True), start + 1):
            grid, notes = _without_repeats(draft, plan, words, used, seed, budget)
            used.add(_drawn_words(grid, plan, words), number, notes)
            budget.afresh().check("Making", number, count)
            yield grid, notes


def make_grid(plan: CrosswordPlan, words: Words, seed: int, budget: Budget) -> Draft:
    return make_crossword(plan, words, Random(seed), budget, notes := Notes()), notes


def _try(
    plan: CrosswordPlan, words: Words, may_fail: bool, seed: int, budget: Budget
) -> Draft | None:
    try:
        return make_grid(plan._replace(may_give_up=may_fail), words, seed, budget)
    except GaveUp:
        return None
    except PuzzleError as error:
        if may_fail and error.code in (Code.IMPOSSIBLE, Code.TIMEOUT):
            return None
        raise


def _without_repeats(
    draft: Draft | None,
    plan: CrosswordPlan,
    words: Words,
    used: UsedAnswers,
    seed: int,
    budget: Budget,
) -> Draft:
    """The drafts of one batch knew nothing of each other, so one may need mending or remaking."""
    if draft:
        grid, notes = draft
        if not used.avoided or used.avoided.keys().isdisjoint(_drawn_words(grid, plan, words)):
            return draft
        if plan.can_be_refilled:
            with suppress(GaveUp):
                usable = words.without(used.avoided)
                mended = refill_quickly(grid, usable, plan.theme, Random(seed), budget.afresh())
                return mended, notes
    while True:
        seed += 1
        usable = words.without(used.avoided)
        if made := _try(plan, usable, bool(used.avoided), seed, budget.afresh()):
            return made
        used.forget_oldest()


def _drawn_words(grid: Puzzle, plan: CrosswordPlan, words: Words) -> list[str]:
    """Not those that the user asked for in every puzzle."""
    if plan.style == "freeform" and not plan.picks_words:
        return []
    return [slot.word for slot in slots_of(grid, words.spelling) if slot.word not in plan.theme]
