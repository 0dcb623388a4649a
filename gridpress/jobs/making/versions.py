"""Versions of one puzzle for a class: the same words and clues, in different grids."""

from collections.abc import Hashable, Iterator, Mapping
from functools import partial
from itertools import cycle, islice
from random import Random

from msgspec.structs import replace

from gridpress.generators.budget import Budget
from gridpress.generators.lexicon import index_words
from gridpress.generators.styles import CrosswordPlan
from gridpress.generators.words import Words
from gridpress.generators.wordsearch.puzzle import WordSearchPlan, make_wordsearch
from gridpress.jobs.making.parallel import make_each
from gridpress.jobs.making.series import make_grid
from gridpress.model.bank import USUAL_SCORE, Bank, Clued
from gridpress.model.codes import Code
from gridpress.model.entries import Entries
from gridpress.model.notes import Notes, PuzzleError
from gridpress.model.numbering import Path, standard_lights
from gridpress.model.puzzle import Puzzle

# Each round makes the grids still wanted, with this share of the effort. A hard search keeps
# finding the same few tight grids; a quick one finds many, but more often leaves a word out.
_EFFORTS_OF_ROUNDS = (1, 0.3, 0.1, 0.03, 0.1, 0.01, 0.03, 0.01, 1, 0.003)
_EFFORT_FOR_THE_FIRST = 3
_FEWEST_IN_A_ROUND = 8
# Of answers with the same number and direction. Closer grids are used only to make up the count.
_MOST_SHARE_ALIKE = 0.5
_MOST_MISSES_IN_A_ROW = 10


def crossword_versions(
    plan: CrosswordPlan, words: Words, count: int, random: Random, budget: Budget, jobs: int
) -> Iterator[tuple[Puzzle, Notes]]:
    """Freeform ones, without clues. The first decides the words, and so has all the notes."""
    thorough = plan._replace(effort=plan.effort * _EFFORT_FOR_THE_FIRST)
    quiet = Budget(budget.seconds, None, budget.cancel)
    first, notes = make_grid(thorough, words, random.getrandbits(64), quiet)
    answers = sorted(_answers(first).values())
    own = Words(
        index_words(dict.fromkeys(map(words.spelling.coded, answers), USUAL_SCORE)), words.spelling
    )
    found, unlike = {_key(first): first}, [_key(first)]
    for share in _EFFORTS_OF_ROUNDS:
        if len(unlike) >= count:
            break
        seeds = [
            random.getrandbits(64) for _ in range(max(count - len(unlike), _FEWEST_IN_A_ROUND))
        ]
        again = plan._replace(theme=(), picks_words=False, effort=plan.effort * share)
        for grid, _ in make_each(partial(make_grid, again, own), seeds, quiet, jobs):
            key = _key(grid)
            if sorted(answer for _, answer in key) == answers:
                found.setdefault(key, grid)
                if all(len(key & each) <= _MOST_SHARE_ALIKE * len(key) for each in unlike):
                    unlike.append(key)
            budget.afresh().check("Making", min(len(unlike), count), count)
    grids = [found[key] for key in dict.fromkeys([*unlike, *found])]
    _note_repeats(len(grids), count, notes)
    yield first, notes
    for grid in islice(cycle(grids), 1, count):
        yield grid, Notes()


def _answers(grid: Puzzle) -> dict[Hashable, str]:
    return {
        (light.label, light.direction): "".join(grid.cell(at).solution for at in light.cells)
        for light in standard_lights(grid.grid)
    }


def _key(grid: Puzzle) -> frozenset[tuple[Hashable, str]]:
    """Grids are alike to a pupil as far as a neighbour's answers can be copied by their numbers."""
    return frozenset(_answers(grid).items())


def _one_clue_each(clues: Mapping[str, list[Clued]], random: Random) -> dict[str, list[Clued]]:
    return {answer: [random.choice(own)] for answer, own in clues.items()}


def _note_repeats(different: int, count: int, notes: Notes) -> None:
    if different < count:
        grids = "1 grid was" if different == 1 else f"{different} different grids were"
        message = (
            f"only {grids} found for these words, so version {different + 1} is the same as "
            "version 1, and so on; more words or a larger --size would give more"
        )
        notes.warn(Code.SAME_VERSION, message)


def wordsearch_versions(
    plan: WordSearchPlan, bank: Bank, count: int, random: Random, budget: Budget
) -> Iterator[tuple[Puzzle, Notes]]:
    """The first decides the words and any message, and so has all the notes."""
    quiet = Budget(budget.seconds, None, budget.cancel)
    bank = replace(bank, clues=_one_clue_each(bank.clues, random))
    first = make_wordsearch(plan, bank, random, quiet.afresh(), notes := Notes())
    plan, bank = _like(first, plan, bank)
    found, misses = {_places(first): first}, 0
    while len(found) < count and misses < _MOST_MISSES_IN_A_ROW:
        budget.afresh().check("Making", len(found), count)
        misses += 1
        try:
            made = make_wordsearch(plan, bank, random, quiet.afresh(), Notes())
        except PuzzleError as error:
            if error.code is not Code.IMPOSSIBLE:
                raise
            continue
        if _places(made) not in found:
            found[_places(made)], misses = made, 0
    if len({frozenset(_paths(each)) for each in found.values()}) > 1:
        message = "the words added to cover the grid differ by version; --only-my-words adds none"
        notes.warn(Code.BUILT_IN_WORDS, message)
    _note_repeats(len(found), count, notes)
    for puzzle in islice(cycle(found.values()), count):
        yield puzzle, notes
        notes = Notes()


def _like(first: Puzzle, plan: WordSearchPlan, bank: Bank) -> tuple[WordSearchPlan, Bank]:
    """For another with its words. Those that were added to cover its grid seldom cover a second."""
    words = sorted(_paths(first))
    sieve = plan.sieve._replace(least_score=None)
    plan = plan._replace(pick=None, sieve=sieve, final_word=False, final_length=None)
    if first.message:
        plan = plan._replace(message=first.message.text)
        words = [each for each in words if each in bank.scores]
    else:
        plan = plan._replace(size=(first.width, first.height))
    return plan, replace(bank, scores=dict.fromkeys(words, USUAL_SCORE))


def _paths(puzzle: Puzzle) -> dict[str, Path]:
    entries = Entries(puzzle)
    return {entries.letters(ref): clue.cells for ref, clue in puzzle.each_clue()}


def _places(puzzle: Puzzle) -> Hashable:
    return frozenset(_paths(puzzle).items())
