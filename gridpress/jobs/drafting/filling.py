"""Proposes letters for a draft, and whole new grids. Nothing here changes a draft's file."""

from collections.abc import Collection, Sequence
from random import Random

from msgspec.structs import replace

from gridpress.generators.budget import Budget
from gridpress.generators.crossword import make_crossword
from gridpress.generators.fill import fill_grid
from gridpress.generators.mirroring import in_reading_order
from gridpress.generators.refill import refill_grid
from gridpress.generators.search import Strategy
from gridpress.generators.slots import opened, slots_of
from gridpress.generators.styles import CrosswordPlan, StyleName
from gridpress.generators.words import Words
from gridpress.jobs.making.planning import check_size, theme_answers
from gridpress.model.bank import normalise_answer
from gridpress.model.clues import ClueRef
from gridpress.model.drafting.answer_edits import with_word_breaks
from gridpress.model.drafting.changing import with_grid
from gridpress.model.drafting.grid_edits import with_letters
from gridpress.model.drafting.starting import as_draft
from gridpress.model.drafting.text_edits import ShowEnumerations
from gridpress.model.drafting.workings import workings_of
from gridpress.model.entries import Entries
from gridpress.model.grid import Position, each_cell
from gridpress.model.notes import Notes, PuzzleError
from gridpress.model.puzzle import Puzzle


def emptied(puzzle: Puzzle, selection: Collection[Position]) -> Puzzle:
    """Ready to fill. A selection loses the letters of earlier fills, and so does a full grid."""
    cells = set(selection) or {at for at, _ in each_cell(puzzle.grid)}
    gaps = {at for at, cell in each_cell(puzzle.grid) if cell.is_light and not cell.solution}
    if selection or not gaps:
        puzzle = _without_fill(puzzle, cells)
    if not any(x.is_light and not x.solution for at, x in each_cell(puzzle.grid) if at in cells):
        raise PuzzleError("every letter there is your own; erase some, or unlock them")
    return puzzle


def with_another_word(
    puzzle: Puzzle, ref: ClueRef, words: Words, budget: Budget, notes: Notes
) -> Puzzle:
    """In place of one answer, changing as few others as may be."""
    slots = slots_of(puzzle, words.spelling)
    chosen = next((n for n, slot in enumerate(slots) if slot.clue == ref and slot.word), None)
    if chosen is None:
        raise PuzzleError("has no answer to replace", puzzle.clue_place(ref))
    words, pencilled = words.without([slots[chosen].word]), set(workings_of(puzzle).pencilled)
    if not all(slot.word for slot in slots):
        cells, puzzle = slots[chosen].cells, opened(puzzle, slots, [chosen])
        if slots_of(puzzle, words.spelling)[chosen].word:
            cause = "its crossings leave it no other word; select the corner, and fill that"
            raise PuzzleError(cause, slots[chosen].place)
        return fill_grid(puzzle, words, Random(), budget, notes, Strategy(), within=cells)
    # In a puzzle from elsewhere no letter is pencilled, and `refill_grid` tells the theme itself.
    own = {n for n, slot in enumerate(slots) if pencilled and pencilled.isdisjoint(slot.cells)}
    return refill_grid(puzzle, words, own - {chosen}, Random(), budget)


def designed(
    style: StyleName,
    size: tuple[int, int],
    theme: Sequence[str],
    language: str,
    words: Words,
    budget: Budget,
    notes: Notes,
) -> Puzzle:
    """A new draft with a filled grid, in which all but the theme is pencilled."""
    check_size(size)
    answers = theme_answers(theme, language)
    plan = CrosswordPlan(style, size, list(map(words.spelling.coded, answers)), effort=1)
    made = in_reading_order(make_crossword(plan, words, Random(), budget, notes))
    puzzle = as_draft(replace(made, language=language), notes)
    puzzle = ShowEnumerations(are_shown=style == "british").apply(puzzle)
    entries = Entries(puzzle)
    enumerations = {
        entries.cells(ref): normalise_answer(answers[entries.letters(ref)], language)[1]
        for ref in entries.heads()
        if entries.letters(ref) in answers
    }
    inked = [at for cells in enumerations for at in cells]
    pencilled = [at for at, _ in each_cell(puzzle.grid)]
    return with_word_breaks(
        with_grid(puzzle, puzzle.grid, inked=inked, pencilled=pencilled), enumerations
    )


def _without_fill(puzzle: Puzzle, cells: set[Position]) -> Puzzle:
    erased = cells.intersection(workings_of(puzzle).pencilled)
    return replace(puzzle, grid=with_letters(puzzle.grid, dict.fromkeys(erased, "")))
