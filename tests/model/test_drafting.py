"""Drafts that came from odd files. The edits themselves are tested with the studio."""

import pytest
from msgspec.structs import replace

from gridpress import Cell, Clue, Puzzle, PuzzleError
from gridpress.model.clues import Direction, standard_list
from gridpress.model.drafting.answer_edits import MoveAnswer
from gridpress.model.drafting.edit import EntryKey
from gridpress.model.drafting.grid_edits import ClearFill
from gridpress.model.drafting.starting import as_draft
from gridpress.model.notes import Notes
from tests.support.puzzles import ring


def test_an_answer_of_one_cell_is_not_moved():
    cells = ((0, 0),)
    across = standard_list(Direction.ACROSS, [Clue("1", cells=cells)])
    draft = as_draft(Puzzle(grid=[[Cell(solution="A"), Cell()]], clue_lists=[across]), Notes())
    with pytest.raises(PuzzleError, match="1 Across: an answer of one cell cannot be moved"):
        MoveAnswer((0, 1), "across", "none", EntryKey((0, 0), cells)).apply(draft)


def test_pencil_marks_off_the_grid_are_forgotten():
    stored = {"studio": {"_version": 1, "_pencilled": [[0, 0], [9, 9]]}}
    cleared = ClearFill().apply(as_draft(replace(ring(), extensions=stored), Notes()))
    assert [cell.solution for cell in cleared.grid[0]] == ["", "A", "T"]
