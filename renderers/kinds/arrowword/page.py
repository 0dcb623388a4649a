"""What the template of an arrowword's page takes."""

from typing import Any

from gridpress.model.entries import Entries
from gridpress.model.kinds.arrowword import arrow_of, direction_of
from gridpress.model.puzzle import Puzzle
from gridpress.renderers.drawing.svg import UNIT
from gridpress.renderers.kinds.arrowword.arrows import arrow_shape
from gridpress.renderers.kinds.arrowword.clue_cells import ClueBox, arrange
from gridpress.renderers.kinds.crossword import page as crossword
from gridpress.renderers.kinds.crossword.page_data import cell_indexes
from gridpress.renderers.locale import Locale

# In pixels: a cell in which most clues are easy to read, and the least in which they can be.
_ZOOMED_CELL, _LEGIBLE_CELL = 60, 45


def page_values(puzzle: Puzzle, locale: Locale) -> dict[str, Any]:
    puzzle, boxes, _ = arrange(puzzle)
    values, entries = crossword.page_values(puzzle, locale), Entries(puzzle)
    data, numbers = values["data"], {ref: number for number, ref in enumerate(entries.heads())}
    for ref, entry in zip(numbers, data["puzzle"]["entries"], strict=True):
        if direction := direction_of(puzzle.clue(ref)):
            entry["name"] = locale.script[direction]
    data["shape"] |= {"zoomedCell": _ZOOMED_CELL, "legibleCell": _LEGIBLE_CELL}
    data["boxes"] = [_box(puzzle, box) | {"entry": numbers[entries.head(box.ref)]} for box in boxes]
    return values


def _box(puzzle: Puzzle, box: ClueBox) -> dict[str, Any]:
    """`templates/player/arrowword/clue-cells.js` has its type."""
    clue = puzzle.clue(box.ref)
    arrow = arrow_of(clue)
    assert arrow, "only a clue with an arrow has a box"
    cell, start = cell_indexes(puzzle, (box.cell, clue.cells[0]))
    shares = {name: round(getattr(box, name) / UNIT, 3) for name in ("height", "size")}
    return {
        "cell": cell,
        "start": start,
        "lines": box.lines,
        **shares,
        **arrow_shape(arrow, box)._asdict(),
    }
