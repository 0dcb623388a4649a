"""Slips that only a draft can tell of, since it remembers what its clues were written for."""

from gridpress.model.codes import Code
from gridpress.model.drafting.cross_references import LOST_REFERENCE
from gridpress.model.drafting.following import has_words, whole_answer
from gridpress.model.drafting.workings import written_for
from gridpress.model.entries import Entries
from gridpress.model.grid import each_cell
from gridpress.model.notes import Notes, quote
from gridpress.model.places import cell_place
from gridpress.model.puzzle import Puzzle


def check_draft(puzzle: Puzzle, notes: Notes) -> None:
    if gaps := [at for at, cell in each_cell(puzzle.grid) if cell.is_light and not cell.solution]:
        notes.warn(Code.UNFILLED, "a cell is empty", *map(cell_place, gaps))
    entries = Entries(puzzle)
    for ref, clue in puzzle.each_clue():
        if written_for(clue) and has_words(clue) and whole_answer(entries, ref):
            message = f"a clue was written for another answer, {quote(written_for(clue))}"
            notes.warn(Code.REFILLED, message, puzzle.clue_place(ref))
        if LOST_REFERENCE.search(clue.text):
            message = "a clue mentions an entry that is no longer there"
            notes.warn(Code.BROKEN_REFERENCE, message, puzzle.clue_place(ref))
