"""Makes a draft of an empty grid, or of a puzzle from anywhere."""

from msgspec.structs import replace

from gridpress.model.codes import Code
from gridpress.model.drafting.renumbering import renumbered, why_blocks_are_fixed
from gridpress.model.drafting.workings import with_workings, workings_of
from gridpress.model.grid import Cell
from gridpress.model.limits import check_size
from gridpress.model.notes import Notes, PuzzleError
from gridpress.model.puzzle import Puzzle


def empty_draft(width: int, height: int) -> Puzzle:
    check_size(width, height)
    return as_draft(Puzzle(grid=((Cell(),) * width,) * height), Notes())


def as_draft(puzzle: Puzzle, notes: Notes) -> Puzzle:
    """A crossword in which, unless its numbering is its own, every light has a clue to write."""
    rules = puzzle.kind.rules
    if stand_in := rules.stand_in:
        notes.loss(stand_in.code, f"only crosswords are edited here, so {stand_in.outcome}")
        puzzle = stand_in.apply(puzzle)
    elif not rules.can_be_refilled:
        raise PuzzleError(f"{rules.noun} cannot be edited as a crossword", code=Code.KIND)
    if not why_blocks_are_fixed(puzzle):
        grid, clue_lists, _, _ = renumbered(puzzle, puzzle.grid)
        if sum(len(each.clues) for each in clue_lists) > len(list(puzzle.each_clue())):
            puzzle = replace(puzzle, grid=grid, clue_lists=clue_lists)
    return with_workings(puzzle, workings_of(puzzle).within(puzzle.grid))
