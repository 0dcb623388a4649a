"""Replaces some entries of a filled puzzle."""

from collections.abc import Collection, Sequence
from random import Random

from gridpress.generators.areas import NoFill
from gridpress.generators.budget import Budget
from gridpress.generators.fill import impossible, no_fill_cause
from gridpress.generators.least_change import Replacer
from gridpress.generators.search import GaveUp
from gridpress.generators.slots import Slot, fixed_cells, slots_of, with_words
from gridpress.generators.words import Words
from gridpress.model.clues import Clue
from gridpress.model.codes import Code
from gridpress.model.enumeration import breaks
from gridpress.model.notes import PuzzleError
from gridpress.model.places import name_places
from gridpress.model.puzzle import Puzzle

# Taken for theme answers: a phrase as long as the first, or a word that no list has.
_SHORTEST_THEME_PHRASE, _SHORTEST_THEME_ANSWER = 7, 9
_STEPS_TOWARDS_FEWER_CHANGES = 10_000


def refill_grid(
    puzzle: Puzzle, words: Words, kept: Collection[int], random: Random, budget: Budget
) -> Puzzle:
    """Without `words.excluded`, but for the slots that are `kept`. The grid has to be full."""
    slots = slots_of(puzzle, words.spelling)
    kept = {*kept, *(n for n, slot in enumerate(slots) if is_theme(slot, puzzle, words))}
    replacer = _replacer(puzzle, slots, words, random, budget)
    for n, slot in enumerate(slots):
        if n in kept or replacer.answers[n] not in words.excluded:
            continue
        _check_replaceable(puzzle, slot)
        try:
            replacer.replace(n, kept, _STEPS_TOWARDS_FEWER_CHANGES, insists=True)
        except NoFill as error:
            cause = no_fill_cause(error.has_met_dupes).replace("no word", "no other word")
            if kept:
                names = name_places(slots[each].place for each in sorted(kept))
                cause += f" (these stay, unless --refill names them too: {names})"
            if fixed_cells(puzzle, slots):
                cause += "; given letters, rebuses, circles and ninas never change"
            raise impossible(cause, slot) from None
    return with_words(puzzle, dict(zip(slots, replacer.answers, strict=True)), words.spelling)


def refill_quickly(
    puzzle: Puzzle, words: Words, theme: Collection[str], random: Random, budget: Budget
) -> Puzzle:
    """The same for a new grid, where any word but the theme may change. It may raise `GaveUp`."""
    slots = slots_of(puzzle, words.spelling)
    kept = {n for n, slot in enumerate(slots) if slot.word in theme}
    replacer = _replacer(puzzle, slots, words, random, budget)
    for n in range(len(slots)):
        if n not in kept and replacer.answers[n] in words.excluded:
            try:
                replacer.replace(n, kept, 0, insists=False)
            except NoFill:
                raise GaveUp from None
    return with_words(puzzle, dict(zip(slots, replacer.answers, strict=True)), words.spelling)


def _replacer(
    puzzle: Puzzle, slots: Sequence[Slot], words: Words, random: Random, budget: Budget
) -> Replacer:
    cells = fixed_cells(puzzle, slots)
    fixed = {square for slot in slots for square in slot.squares if square[0] in cells}
    squares, answers = [slot.squares for slot in slots], [slot.word for slot in slots]
    return Replacer(
        squares, answers, fixed, words, random, lambda *_: budget.check("Filling", 0, 0)
    )


def is_theme(slot: Slot, puzzle: Puzzle, words: Words) -> bool:
    if slot.word in words.excluded:
        return False
    clue = puzzle.clue(slot.clue) if slot.clue else Clue()
    if clue.continuations or (
        breaks(clue.enumeration) and len(slot.word) >= _SHORTEST_THEME_PHRASE
    ):
        return True
    return len(slot.word) >= _SHORTEST_THEME_ANSWER and not words.lexicon.set_of([slot.word])


def _check_replaceable(puzzle: Puzzle, slot: Slot) -> None:
    if not puzzle.kind.rules.can_be_refilled:
        cause = f"{puzzle.kind.rules.noun} cannot be refilled, as its letters depend on each other"
        raise PuzzleError(cause, slot.place, Code.KIND)
    if slot.clue and puzzle.clue(slot.clue).continuations:
        cause = "cannot be refilled, as it is linked to another entry; change its letters by hand"
        raise PuzzleError(cause, slot.place, Code.IMPOSSIBLE)
