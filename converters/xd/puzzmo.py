"""Reports what xd can hold but Puzzmo's widely used parser, as of its version 12, cannot."""

from collections import Counter

from gridpress.converters.common.conventional import Slot
from gridpress.converters.xd.write_grid import GridWriter
from gridpress.model.clues import Direction
from gridpress.model.codes import Code
from gridpress.model.grid import CellType, each_cell
from gridpress.model.notes import Notes
from gridpress.model.places import Where, cell_place

_BOTH_WAYS = {Direction.ACROSS, Direction.DOWN}


def note_limits(grid: GridWriter, slots: list[Slot], notes: Notes, *, headings: bool) -> None:
    def report(what: str, *places: Where) -> None:
        notes.loss(
            Code.OTHER_READERS, f"the file lacks nothing, but Puzzmo's parser {what}", *places
        )

    cells = list(each_cell(grid.puzzle.grid))
    if voids := [cell_place(at) for at, cell in cells if cell.type is CellType.VOID]:
        report("takes voids for letters", *voids)
    if grid.special:
        circles = (cell_place(at) for at, cell in cells if cell.circle)
        report("shows circles only in xd with headings", *circles)
    if not headings and {slot.light.direction for slot in slots} != _BOTH_WAYS:
        report("needs both across and down clues in xd without headings")
    if grid.is_barred and grid.rebus_header:
        report("refuses a barred grid that has a rebus")
    elif grid.is_barred and (twins := _with_the_same_answer(grid, slots)):
        report("finds a barred grid's entries by their answers, so may misplace these", *twins)


def _with_the_same_answer(grid: GridWriter, slots: list[Slot]) -> list[Where]:
    keys = [(slot.light.direction, grid.answer(slot.light.cells)) for slot in slots]
    counts = Counter(keys)
    return [slot.light.place for slot, key in zip(slots, keys, strict=True) if counts[key] > 1]
