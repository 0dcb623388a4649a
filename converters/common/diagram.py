"""For formats in which a grid is diagramless all over, or not at all."""

from itertools import chain

from gridpress.model.codes import Code
from gridpress.model.grid import CellType, has_diagramless_cell
from gridpress.model.notes import Notes
from gridpress.model.puzzle import Puzzle
from gridpress.model.transforms import with_diagram


def whole_or_shown(puzzle: Puzzle, title: str, notes: Notes) -> tuple[Puzzle, bool]:
    """The puzzle, and whether it is still diagramless."""
    if not has_diagramless_cell(puzzle.grid):
        return puzzle, False
    cells = [cell for cell in chain(*puzzle.grid) if cell.type is not CellType.VOID]
    if not any(cell.diagramless for cell in cells):
        return puzzle, False
    if all(cell.diagramless and not cell.hidden_bars for cell in cells):
        if any(cell.shown_label for cell in cells):
            notes.loss(Code.DIAGRAMLESS, f"{title} shows no numbers in a diagramless grid")
        return puzzle, True
    message = f"{title} cannot hide bars, or only part of a grid; the blocks and numbers are shown"
    notes.loss(Code.DIAGRAMLESS, message)
    return with_diagram(puzzle), False
