"""Makes a blocked grid: lays out its theme, arranges its blocks and fills it, until one works."""

from collections.abc import Iterator
from contextlib import suppress
from random import Random

from gridpress.generators.budget import Budget
from gridpress.generators.building import Builder, Letters, word_in
from gridpress.generators.designing import Design, designs
from gridpress.generators.optimise import improved_letters
from gridpress.generators.pattern import Pattern
from gridpress.generators.search import GaveUp
from gridpress.generators.styles import STYLES, CrosswordPlan, GridStyle
from gridpress.generators.theme import partnered
from gridpress.generators.words import Words
from gridpress.model.codes import Code
from gridpress.model.notes import Notes, PuzzleError, UsageError, quote

_FRESH_STARTS = 2
# A plan that may give up does so after this many fills, and rejects a grid with more extra blocks.
_FILLS_BEFORE_GIVING_UP, _MOST_SHARE_OF_EXTRA_BLOCKS = 4, 0.08


def make_blocked(
    plan: CrosswordPlan, words: Words, random: Random, budget: Budget, notes: Notes
) -> Letters:
    """The letter of every cell that is not a block."""
    _refuse_the_impossible(plan, words)
    try:
        made = _best_grid(plan, words, random, budget)
    except PuzzleError as error:
        if error.code is not Code.TIMEOUT or not plan.theme:
            raise
        raise PuzzleError(_why_out_of_time(plan, words, budget), code=Code.TIMEOUT) from None
    pattern, letters, wanted = made
    if not _is_tight(made):
        notes.warn(
            Code.DENSITY,
            f"the words needed {len(pattern.blocks)} blocks, and not the {wanted} aimed at; "
            "more --effort or more words would help",
        )
    if plan.theme and pattern.style.is_symmetric:
        _note_lone_answers(plan, pattern, letters, words, notes)
    return improved_letters(
        letters, pattern.slots(), plan.theme, words, random, budget, plan.optimising_seconds
    )


def _best_grid(plan: CrosswordPlan, words: Words, random: Random, budget: Budget) -> Design:
    """The first that is tight, or else the tightest of a few, or of those found in time."""
    found: list[Design] = []
    try:
        for fills, design in enumerate(designs(plan, words, random, budget), 1):
            pattern, given, wanted = design
            with suppress(GaveUp):
                builder = Builder(pattern, words, plan.theme, given, random, budget)
                made = design._replace(letters=builder.build(wanted, plan.effort))
                has_too_many_blocks = _extra_blocks(made) > _MOST_SHARE_OF_EXTRA_BLOCKS * len(
                    pattern.cells
                )
                if not (plan.may_give_up and has_too_many_blocks):
                    found.append(made)
            if found and (_is_tight(found[-1]) or fills >= _FRESH_STARTS * plan.effort):
                break
            if plan.may_give_up and not found and fills >= _FILLS_BEFORE_GIVING_UP:
                raise GaveUp
    except PuzzleError as error:
        if error.code is not Code.TIMEOUT or not found:
            raise
    return min(found, key=_extra_blocks)


def _extra_blocks(design: Design) -> int:
    return len(design.pattern.blocks) - design.wanted


def _is_tight(design: Design) -> bool:
    return _extra_blocks(design) <= 1 + len(design.pattern.cells) // 100


def _refuse_the_impossible(plan: CrosswordPlan, words: Words) -> None:
    """Only what is certain. Anything else is searched for until the time is up."""
    style, size = STYLES[plan.style], plan.blocked_size
    if style.is_lattice and not size[0] % 2 == size[1] % 2 == 1:
        raise UsageError("a British lattice needs an odd width and height")
    if cause := next(_impossibilities(plan, style, words), ""):
        raise PuzzleError(f"impossible: {cause}", code=Code.IMPOSSIBLE)


def _impossibilities(plan: CrosswordPlan, style: GridStyle, words: Words) -> Iterator[str]:
    width, height = plan.blocked_size
    lengths = range(style.shortest_word, max(width, height) + 1)
    for word in plan.theme:
        name = quote(words.written(word))
        if len(word) > lengths[-1]:
            yield f"{name} is wider than the grid"
        if len(word) < lengths[0]:
            yield f"{name} is shorter than the {lengths[0]} letters that this style asks for"
    if sum(map(len, plan.theme)) > 2 * width * height:
        yield f"the grid has too few cells for the letters of {len(plan.theme)} theme answers"
    if not any(map(words.allowed, lengths)):
        span = f"word of {lengths[0]} to {lengths[-1]} letters"
        if words.lexicon.groups.keys().isdisjoint(lengths):
            yield f"the word list has no {span}; try --style freeform"
        yield f"no {span} is left to use; lower --min-score, or --exclude fewer"
    for word in _lone_answers(plan):
        sides = ((width, height), (height, width))
        could_be_central = any(len(word) % 2 == along % 2 and other % 2 for along, other in sides)
        if not (could_be_central or words.allowed(len(word), plan.theme)):
            cause = _lacks_a_partner(word, words)
            yield f"{cause}, and the word list has no word to stand opposite it"


def _lone_answers(plan: CrosswordPlan) -> list[str]:
    """The theme answers that symmetry pairs with no other."""
    if not STYLES[plan.style].is_symmetric:
        return []
    return [group[0] for group in partnered(plan.theme) if len(group) == 1]


def _lacks_a_partner(word: str, words: Words) -> str:
    return f"{quote(words.written(word))} has no partner of {len(word)} letters"


def _note_lone_answers(
    plan: CrosswordPlan, pattern: Pattern, letters: Letters, words: Words, notes: Notes
) -> None:
    for path in pattern.slots():
        word, twin = word_in(letters, path), word_in(letters, map(pattern.opposite, reversed(path)))
        if word in plan.theme and twin not in plan.theme:
            message = f"the theme answer {_lacks_a_partner(word, words)}, so an ordinary word"
            notes.warn(Code.NO_PARTNER, f"{message} stands opposite it")


def _why_out_of_time(plan: CrosswordPlan, words: Words, budget: Budget) -> str:
    lone = _lone_answers(plan)
    causes = [f"out of time after {budget.seconds:g} s, though a grid for this theme may exist"]
    if len(lone) > 1:
        names = ", ".join(f"{quote(words.written(word))} ({len(word)})" for word in lone)
        causes.append(f"these have no partners of their lengths: {names}")
    elif lone:
        causes.append(_lacks_a_partner(lone[0], words))
    advice = "try a longer --timeout, a larger --size, fewer theme answers or --style freeform"
    return "; ".join([*causes, advice])
