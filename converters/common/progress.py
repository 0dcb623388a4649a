"""For formats that save a solver's letters, but not all that checking has marked on them."""

from gridpress.model.codes import Code
from gridpress.model.notes import Notes
from gridpress.model.places import cell_place
from gridpress.model.puzzle import Puzzle


def note_lost_marks(
    puzzle: Puzzle, title: str, notes: Notes, *, keeps_revealed: bool = False
) -> None:
    marked = [
        cell_place(each.cell)
        for each in puzzle.saved
        if each.wrong or each.once_wrong or (each.revealed and not (keeps_revealed and each.entry))
    ]
    if marked:
        message = f"{title} has no place for the marks that checking left on a solver's letters"
        notes.loss(Code.SAVED, message, *marked)
