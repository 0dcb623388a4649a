"""Makes a set of crosswords, on all cores, that repeat each other as little as they can."""

from collections.abc import Generator, Iterator
from math import inf
from random import Random

from gridpress.generators.budget import Budget
from gridpress.generators.clueing import with_clues
from gridpress.generators.crossword import make_crossword
from gridpress.generators.fill import Words
from gridpress.generators.styles import CrosswordPlan
from gridpress.model.codes import Code
from gridpress.model.entries import Entries
from gridpress.model.kinds import Kind
from gridpress.model.notes import Notes, PuzzleError
from gridpress.model.picture_clues import clue_text
from gridpress.model.puzzle import Puzzle

# A batch is made at once, and avoids the answers of earlier batches. Its size is fixed, so that
# a seed gives the same set on any number of cores.
_PUZZLES_IN_A_BATCH = 8
_SHORTEST_ANSWER_AVOIDED = 4
_MOST_SHARE_AVOIDED = 0.2
_SECONDS_BETWEEN_LOOKS = 0.1


def make_series(
    plan: CrosswordPlan, words: Words, count: int, random: Random, budget: Budget, jobs: int
) -> Iterator[tuple[Puzzle, Notes]]:
    """`budget` is for each puzzle."""
    used: dict[str, None] = {}
    unused_clues = dict(words.clues)
    for start in range(0, count, _PUZZLES_IN_A_BATCH):
        seeds = [random.getrandbits(64) for _ in range(min(_PUZZLES_IN_A_BATCH, count - start))]
        usable = words._replace(clues={}, excluded={*words.excluded, *_avoided(used, words, plan)})
        made = make_grids(plan, usable, budget, seeds, jobs)
        for done, (grid, notes) in enumerate(made, start + 1):
            clues = {} if grid.kind is Kind.CODEWORD else unused_clues
            puzzle = with_clues(grid, clues, random, notes)
            entries = Entries(puzzle)
            for ref, clue in puzzle.each_clue():
                answer = entries.letters(ref)
                used[answer] = None
                if answer in clues:
                    left = [
                        x for x in unused_clues[answer] if clue_text(x.text, x.picture) != clue.text
                    ]
                    unused_clues[answer] = left or words.clues[answer]
            budget.afresh().check("Making", done, count)
            yield grid if grid.kind is Kind.CODEWORD else puzzle, notes


def make_grids(
    plan: CrosswordPlan, words: Words, budget: Budget, seeds: list[int], jobs: int
) -> Iterator[tuple[Puzzle, Notes]]:
    """One for each seed, as yet without clues."""
    if jobs <= 1 or len(seeds) == 1:
        return (_make(plan, words, budget, seed) for seed in seeds)
    return _make_in_processes(plan, words, budget, seeds, jobs)


def _make(plan: CrosswordPlan, words: Words, budget: Budget, seed: int) -> tuple[Puzzle, Notes]:
    return make_crossword(plan, words, Random(seed), budget.afresh(), notes := Notes()), notes


def _make_in_processes(
    plan: CrosswordPlan, words: Words, budget: Budget, seeds: list[int], jobs: int
) -> Generator[tuple[Puzzle, Notes], None, None]:
    """Only this process can reach the caller's flag, so it watches that while it waits."""
    from concurrent import futures

    from pebble import ProcessExpired

    from gridpress.jobs.processes import own_processes

    watch = Budget(inf, cancel=budget.cancel)
    with own_processes(jobs, budget.seconds + 60) as submit:
        started = [submit(_make, plan, words, Budget(budget.seconds), seed) for seed in seeds]
        for future in started:
            while not futures.wait([future], _SECONDS_BETWEEN_LOOKS).done:
                watch.check("Making", 0, len(seeds))
            if isinstance(future.exception(), ProcessExpired | TimeoutError):
                raise PuzzleError("the process making a puzzle crashed", code=Code.WORKER_LOST)
            yield future.result()


def _avoided(used: dict[str, None], words: Words, plan: CrosswordPlan) -> Iterator[str]:
    """The latest answers, for as long as enough of each length are left."""
    room = {
        n: int(_MOST_SHARE_AVOIDED * len(group.scores)) for n, group in words.lexicon.groups.items()
    }
    for answer in () if plan.style == "freeform" else reversed(used):
        if len(answer) >= _SHORTEST_ANSWER_AVOIDED and room.get(len(answer), 0) > 0:
            room[len(answer)] -= 1
            yield answer
