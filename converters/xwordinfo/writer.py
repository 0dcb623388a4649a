"""Writes XWord Info JSON."""

from itertools import chain
from typing import Any

from gridpress.converters.common.cells import set_at
from gridpress.converters.common.clue_text import with_enumeration
from gridpress.converters.common.conventional import Slot, conventional
from gridpress.converters.common.diagram import whole_or_shown
from gridpress.converters.common.json_shapes import with_extensions
from gridpress.converters.common.json_text import lay_out
from gridpress.converters.xwordinfo import BLOCK_SIGN, NAMESPACE, TEXTS, TITLE
from gridpress.model.codes import Code
from gridpress.model.colours import SHADE
from gridpress.model.features import Feature
from gridpress.model.grid import Grid, Side, each_cell
from gridpress.model.notes import Notes
from gridpress.model.numbering import STEPS
from gridpress.model.places import cell_place
from gridpress.model.puzzle import Puzzle
from gridpress.model.text import escape

_DAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")


def write(puzzle: Puzzle, notes: Notes) -> bytes:
    puzzle, is_diagramless = whole_or_shown(puzzle, TITLE, notes)
    puzzle, slots = conventional(puzzle, TITLE, notes)
    grid = _without_full_stops(puzzle.grid, notes)
    numbers = {slot.light.cells[0]: int(slot.light.label) for slot in slots}
    lists = {way.value: [slot for slot in slots if slot.light.direction is way] for way in STEPS}
    own = dict(puzzle.extensions.get(NAMESPACE, {}))
    is_own = bool(own.pop(Feature.ANSWERS.origin_key, False))
    document = {
        **{key: str(getattr(puzzle, name)) or None for key, name in TEXTS.items()},
        **_date(puzzle),
        **({"type": "diagramless"} if is_diagramless else {}),
        "size": {"rows": puzzle.height, "cols": puzzle.width},
        "grid": [(cell.solution or " ") if cell.is_light else BLOCK_SIGN for cell in chain(*grid)],
        "gridnums": [numbers.get(position, 0) for position, _ in each_cell(grid)],
        **_circles(grid, notes),
        **_bars(grid, notes),
        "clues": {way: list(map(_clue, each)) for way, each in lists.items()},
        "answers": {way: [_answer(s, grid, is_own) for s in each] for way, each in lists.items()},
    }
    # Players print these without asking whether they are there.
    document |= {key: document[key] or "" for key in ("title", "author", "copyright")}
    text = lay_out(with_extensions(document, own), lambda p: p[:1] not in ((), ("clues",)))
    return f"{text}\n".encode()


def _date(puzzle: Puzzle) -> dict[str, str]:
    if day := puzzle.date:
        return {"date": f"{day.month}/{day.day}/{day.year:04}", "dow": _DAYS[day.weekday()]}
    return {}


def _clue(slot: Slot) -> str:
    text = with_enumeration(slot.clue.text, escape(slot.clue.enumeration))
    return f"{slot.light.label}. {text}"


def _answer(slot: Slot, grid: Grid, is_own: bool) -> str:
    """Another format's written answers have spaces and hyphens, which players do not expect."""
    letters = "".join(grid[row][column].solution or " " for row, column in slot.light.cells)
    return slot.clue.answer if is_own and slot.clue.answer else letters


def _without_full_stops(grid: Grid, notes: Notes) -> Grid:
    stops = [position for position, cell in each_cell(grid) if cell.solution == BLOCK_SIGN]
    if stops:
        message = f'{TITLE} takes "{BLOCK_SIGN}" for a block, so that letter was left out'
        notes.loss(Code.LETTERS, message, *map(cell_place, stops))
    return set_at(grid, stops, solution="")


def _circles(grid: Grid, notes: Notes) -> dict[str, Any]:
    """One list marks the cells, and one switch makes them all circled or all shaded."""
    colours = {position: cell.colour for position, cell in each_cell(grid) if cell.colour}
    if any(cell.circle for cell in chain(*grid)):
        if colours:
            message = f"{TITLE} has circles or shading, but not both; the shading was left out"
            notes.loss(Code.COLOURS, message, *map(cell_place, colours))
        return {"circles": [int(cell.circle) for cell in chain(*grid)]}
    if not colours:
        return {"circles": None}
    if changed := [cell_place(position) for position, each in colours.items() if each != SHADE]:
        notes.loss(Code.COLOURS, f"{TITLE} has one shade of grey for every colour", *changed)
    return {"circles": [int(bool(cell.colour)) for cell in chain(*grid)], "shadecircles": "true"}


def _bars(grid: Grid, notes: Notes) -> dict[str, list[int]]:
    barred = {position: cell.bars for position, cell in each_cell(grid) if cell.bars}
    if lost := [at for at, sides in barred.items() if Side.LEFT in sides or Side.ABOVE in sides]:
        message = f"{TITLE} has no bars on the grid's top or left edge; left out"
        notes.loss(Code.EDGE_BARS, message, *map(cell_place, lost))
    found = {
        key: [number for position, sides in barred.items() if side in sides for number in position]
        for key, side in (("rbars", Side.RIGHT), ("bbars", Side.BELOW))
    }
    if any(found.values()):
        notes.warn(Code.OTHER_READERS, f"few programs that read {TITLE} draw its bars")
    return {key: numbers for key, numbers in found.items() if numbers}
