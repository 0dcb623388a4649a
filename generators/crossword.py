"""One new crossword, in whichever style, as yet without clues."""

from collections.abc import Sequence
from itertools import chain
from random import Random

from msgspec.structs import replace

from gridpress.generators.blocked import make_blocked
from gridpress.generators.budget import Budget
from gridpress.generators.codeword.puzzle import make_codeword
from gridpress.generators.fill import Words
from gridpress.generators.freeform import make_freeform
from gridpress.generators.lexicon import numbers_in
from gridpress.generators.styles import STYLES, CrosswordPlan, StyleName
from gridpress.model.clues import Clue
from gridpress.model.codes import Code
from gridpress.model.grid import grid_of
from gridpress.model.letters import is_right_to_left
from gridpress.model.notes import Notes, PuzzleError
from gridpress.model.numbering import standard_lights, with_labels
from gridpress.model.puzzle import Puzzle

_MOST_FREEFORM_WORDS, _USUAL_FREEFORM_WORDS = 100, 30
# A style needs about this many answers, and dense grids many of two letters as well.
_FEWEST_WORDS_FOR = {"american": 50_000, "dense": 8000, "british": 2500}
_FEWEST_PAIRS_FOR_DENSE = 60


def suitable_style(words: Words) -> StyleName:
    total = sum(words.allowed(length).bit_count() for length in words.lexicon.groups)
    if total >= _FEWEST_WORDS_FOR["american"]:
        return "american"
    if (
        total >= _FEWEST_WORDS_FOR["dense"]
        and words.allowed(2).bit_count() >= _FEWEST_PAIRS_FOR_DENSE
    ):
        return "dense"
    return "british" if total >= _FEWEST_WORDS_FOR["british"] else "freeform"


def make_crossword(
    plan: CrosswordPlan, words: Words, random: Random, budget: Budget, notes: Notes
) -> Puzzle:
    if plan.style == "codeword":
        return make_codeword(plan, words, random, budget, notes)
    size = plan.size
    if plan.style == "freeform":
        chosen = _freeform_words(plan.theme, words, random, notes)
        letters = make_freeform(chosen, size, plan.effort, random, budget, notes)
        if not letters:
            raise PuzzleError(
                "impossible: no word fits in a grid of that size", code=Code.IMPOSSIBLE
            )
        size = size or (max(c for _, c in letters) + 1, max(r for r, _ in letters) + 1)
    else:
        style = STYLES[plan.style]
        size = size or (style.usual_side, style.usual_side)
        letters = make_blocked(size, style, words, plan.theme, plan.effort, random, budget, notes)
    grid = grid_of(letters, {}, *size)
    return Puzzle(grid=with_labels(grid, standard_lights(grid)))


def _freeform_words(theme: Sequence[str], words: Words, random: Random, notes: Notes) -> list[str]:
    found = [
        group.word(number)
        for length, group in words.lexicon.groups.items()
        for number in numbers_in(words.allowed(length, theme))
    ]
    if not found and not theme:
        raise PuzzleError("impossible: no word is left to use", code=Code.IMPOSSIBLE)
    if len(found) > _MOST_FREEFORM_WORDS:
        notes.warn(Code.SAMPLE, f"{_USUAL_FREEFORM_WORDS} of the {len(found):,} words were picked")
        found = random.sample(found, _USUAL_FREEFORM_WORDS)
    return [*theme, *found]


def in_reading_order(puzzle: Puzzle) -> Puzzle:
    """Mirrored, numbers and all, if its script runs from the right. Its grid has to be plain."""
    if not is_right_to_left("".join(cell.solution for cell in chain(*puzzle.grid))):
        return puzzle

    def mirrored(clue: Clue) -> Clue:
        return replace(clue, cells=tuple((y, puzzle.width - 1 - x) for y, x in clue.cells))

    lists = (replace(each, clues=tuple(map(mirrored, each.clues))) for each in puzzle.clue_lists)
    return replace(puzzle, clue_lists=tuple(lists), grid=tuple(row[::-1] for row in puzzle.grid))
