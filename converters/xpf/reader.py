"""Reads XPF. Its text is plain, though it may hold tags, and rows and columns count from 1."""

from typing import Any
from xml.etree.ElementTree import Element

from gridpress.converters.common.assembly import assemble, diagramless
from gridpress.converters.common.cells import inside, light, read_colour, rectangle, set_at
from gridpress.converters.common.clue_collector import ClueCollector
from gridpress.converters.common.dates import read_date
from gridpress.converters.common.drafts import DraftList
from gridpress.converters.common.input_file import InputFile
from gridpress.converters.common.ranges import whole_number
from gridpress.converters.common.xml_tree import (
    is_true,
    loose_text,
    note_unknown_children,
    parse,
    required,
)
from gridpress.model.clues import direction_named
from gridpress.model.colours import SHADE
from gridpress.model.grid import BLOCK, VOID, Grid, Position, is_light, update_cells
from gridpress.model.letters import capitals, graphemes
from gridpress.model.limits import check_size
from gridpress.model.notes import Notes, PuzzleError
from gridpress.model.numbering import STEPS, standard_lights
from gridpress.model.places import cell_place
from gridpress.model.puzzle import Puzzle, SavedCell, Timer

_TEXTS = {
    **{tag: tag.lower() for tag in ("Title", "Author", "Editor", "Copyright", "Publisher")},
    "Notepad": "preamble",
}
_PARTS = {
    *_TEXTS,
    *("Type", "Date", "Size", "Grid", "Circles", "RebusEntries", "Shades", "Clues"),
    *("UserGrid", "UserRebusEntries", "Timer"),
}
_DARK_CELLS = {".": BLOCK, "~": VOID}


def read(file: InputFile, notes: Notes) -> list[Puzzle]:
    elements = list(parse(file, notes).iter("Puzzle"))
    if not elements:
        raise PuzzleError("not XPF: it has no <Puzzle>")
    return [_puzzle(each, notes.about_puzzle(index)) for index, each in enumerate(elements)]


def _puzzle(element: Element, notes: Notes) -> Puzzle:
    grid = _decorated(_letters(element), element, notes)
    note_unknown_children(element, _PARTS, notes)
    grid, lists = _clues(grid, element.findall("Clues/Clue"), notes)
    texts: dict[str, Any] = {
        name: loose_text(element.find(tag), notes, name) for tag, name in _TEXTS.items()
    }
    puzzle = assemble(
        grid,
        lists,
        notes,
        **texts,
        date=read_date(element.findtext("Date", ""), notes, month_first=True),
        saved=_saved(grid, element),
        timer=_timer(element.find("Timer")),
    )
    is_diagramless = element.findtext("Type", "").strip().lower() == "diagramless"
    return diagramless(puzzle) if is_diagramless else puzzle


def _letters(element: Element) -> Grid:
    size = required(element, "Size")
    width, height = (whole_number(size.findtext(tag), f"<{tag}>") for tag in ("Cols", "Rows"))
    check_size(width, height, "<Size>")
    rows = [graphemes(row.text or "") for row in required(element, "Grid").iterfind("Row")]
    if len(rows) != height:
        raise PuzzleError(f"has {len(rows)} rows, but its size says {height}", "<Grid>")
    for number, row in enumerate(rows, 1):
        # A row of blank cells may be written as an empty element.
        if not "".join(row).strip():
            row[:] = " " * width
        if len(row) != width:
            raise PuzzleError(f"has {len(row)} cells, but the size says {width}", f"row {number}")
    return rectangle([[_DARK_CELLS.get(sign) or light(sign) for sign in row] for row in rows])


def _position(grid: Grid, element: Element) -> Position:
    place = f"<{element.tag}>"
    row, column = (whole_number(element.get(key), f"{place} {key}") for key in ("Row", "Col"))
    return inside(grid, [(row - 1, column - 1)], place)[0]


def _texts_by_cell(grid: Grid, element: Element, path: str) -> dict[Position, str]:
    return {_position(grid, each): (each.text or "").strip() for each in element.iterfind(path)}


def _decorated(grid: Grid, element: Element, notes: Notes) -> Grid:
    grid = set_at(grid, _texts_by_cell(grid, element, "Circles/Circle"), circle=True)
    rebuses = _texts_by_cell(grid, element, "RebusEntries/Rebus")
    grid = update_cells(grid, {at: {"solution": capitals(t)} for at, t in rebuses.items() if t})
    colours = {
        # The format's "gray" is a light shade, where CSS's is a dark one.
        at: SHADE if name.lower() in ("", "gray") else read_colour(name, notes, cell_place(at))
        for at, name in _texts_by_cell(grid, element, "Shades/Shade").items()
    }
    return update_cells(grid, {at: {"colour": colour} for at, colour in colours.items()})


def _clues(grid: Grid, elements: list[Element], notes: Notes) -> tuple[Grid, list[DraftList]]:
    """The grid has numbers of its own if every clue says where its number is."""
    names = [(each.get("Dir", ""), each.get("Num", "").strip()) for each in elements]
    if not all(heading and label for heading, label in names):
        names = _names_from_grid(grid, elements)
    elif all(each.get("Row") for each in elements):
        labels = {
            _position(grid, e): {"label": n} for e, (_, n) in zip(elements, names, strict=True)
        }
        grid = update_cells(grid, labels)
    clues = ClueCollector(notes)
    named = zip(names, elements, strict=True)
    for (heading, label), each in sorted(
        named, key=lambda pair: direction_named(pair[0][0]) or "z"
    ):
        text = loose_text(each, notes, clues.next_place(heading, label))
        clues.add(heading, label, text, answer=each.get("Ans", ""))
    return grid, clues.lists


def _names_from_grid(grid: Grid, elements: list[Element]) -> list[tuple[str, str]]:
    """Clues that lack a number or a direction follow the grid's numbers, across before down."""
    lights = standard_lights(grid)
    if len(lights) != len(elements):
        raise PuzzleError(f"the grid needs {len(lights)} clues, but there are {len(elements)}")
    ways = [direction_named(each.get("Dir", "")) for each in elements]
    if all(ways.count(way) == sum(e.direction is way for e in lights) for way in STEPS):
        queues = {way: iter([e for e in lights if e.direction is way]) for way in STEPS}
        lights = [next(queues[way]) for way in ways if way]
    return [(each.direction, each.label) for each in lights]


def _saved(grid: Grid, element: Element) -> tuple[SavedCell, ...]:
    entries = {
        (row, column): letter
        for row, each in enumerate(element.iterfind("UserGrid/Row"))
        for column, letter in enumerate(graphemes(each.text or ""))
    } | _texts_by_cell(grid, element, "UserRebusEntries/Rebus")
    return tuple(
        SavedCell(position, capitals(entry))
        for position, entry in sorted(entries.items())
        if entry.strip(" .") and is_light(grid, position)
    )


def _timer(element: Element | None) -> Timer | None:
    if element is None:
        return None
    seconds = whole_number(element.get("Seconds", "0"), "<Timer>")
    return Timer(seconds, is_true(element.get("Running", ""))) if seconds else None
