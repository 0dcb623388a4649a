"""One new crossword, in whichever style, as yet without clues."""

from random import Random

from gridpress.generators.blocked import make_blocked
from gridpress.generators.budget import Budget
from gridpress.generators.codeword.puzzle import make_codeword
from gridpress.generators.freeform import make_freeform
from gridpress.generators.search import GaveUp
from gridpress.generators.styles import CrosswordPlan, StyleName
from gridpress.generators.words import Words
from gridpress.model.codes import Code
from gridpress.model.grid import grid_of
from gridpress.model.notes import Notes, PuzzleError
from gridpress.model.numbering import standard_lights, with_labels
from gridpress.model.puzzle import Puzzle

_MOST_FREEFORM_WORDS, _USUAL_FREEFORM_WORDS = 100, 30
# A style needs about this many answers, and dense grids many of two letters as well.
_FEWEST_WORDS_FOR = {"american": 50_000, "dense": 8000, "british": 2500}
_FEWEST_PAIRS_FOR_DENSE = 60


def suitable_style(words: Words) -> StyleName:
    total = _count(words)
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
    if plan.style == "freeform":
        chosen, plain = _freeform_words(plan, words, random, notes), words.spelling.plain
        letters = make_freeform(chosen, plan.size, plan.effort, random, budget, notes, plain)
        if not letters:
            raise PuzzleError(
                "impossible: no word fits in a grid of that size; try a larger --size",
                code=Code.IMPOSSIBLE,
            )
        size = plan.size or (max(c for _, c in letters) + 1, max(r for r, _ in letters) + 1)
    else:
        letters, size = make_blocked(plan, words, random, budget, notes), plan.blocked_size
    grid = grid_of({at: words.spelling.plain(each) for at, each in letters.items()}, {}, *size)
    return Puzzle(grid=with_labels(grid, standard_lights(grid)))


def uses_every_word(style: StyleName, words: Words) -> bool:
    """If so the words are the user's own choice, and none is judged."""
    return style == "freeform" and _count(words._replace(offensive={})) <= _MOST_FREEFORM_WORDS


def _count(words: Words) -> int:
    return sum(words.allowed(length).bit_count() for length in words.lexicon.groups)


def _freeform_words(plan: CrosswordPlan, words: Words, random: Random, notes: Notes) -> list[str]:
    found = list(words.without(plan.theme).each())
    if not found and not plan.theme:
        raise PuzzleError("impossible: no word is left to use", code=Code.IMPOSSIBLE)
    if not plan.picks_words:
        return [*plan.theme, *found]
    chosen, claims = list[str](), words.claims(plan.theme)
    for word in random.sample(found, len(found)):
        if len(chosen) < _USUAL_FREEFORM_WORDS and claims.allow(words.claim_of(word)):
            chosen.append(word)
            claims.add(words.claim_of(word))
    if len(chosen) < _USUAL_FREEFORM_WORDS and plan.may_give_up:
        raise GaveUp
    total = sum(len(group.scores) for group in words.lexicon.groups.values())
    notes.warn(Code.SAMPLE, f"{len(chosen)} of the {total:,} words were picked")
    return [*plan.theme, *chosen]
