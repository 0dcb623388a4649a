"""Reads <grid>."""

import re
from xml.etree.ElementTree import Element

from gridpress.converters.common.extensions import without_scripts
from gridpress.converters.jpz import BARS, NAMESPACE
from gridpress.model.codes import Code
from gridpress.model.colours import BLACK, WHITE, parse_colour
from gridpress.model.grid import VOID, Cell, CellType, Corner, Grid, Mark, Position, Side, add_bars
from gridpress.model.letters import capitals
from gridpress.model.limits import check_size
from gridpress.model.notes import Notes, PuzzleError, quote
from gridpress.model.places import Where, cell_place
from gridpress.model.puzzle import SavedCell
from gridpress.model.sanitise import EMBEDDED_IMAGE
from gridpress.model.text import tidy


def read_grid(element: Element, notes: Notes) -> tuple[Grid, tuple[SavedCell, ...]]:
    width, height = (whole_number(element, name) for name in ("width", "height"))
    check_size(width, height, "<grid>")
    rows = [[VOID] * width for _ in range(height)]
    bars: list[tuple[Position, Side]] = []
    saved = {}
    for each in element.iterfind("cell"):
        position = row, column = whole_number(each, "y") - 1, whole_number(each, "x") - 1
        if not (0 <= row < height and 0 <= column < width):
            raise PuzzleError(
                f"is off the {width}x{height} grid", f'<cell x="{column + 1}" y="{row + 1}">'
            )
        fields = {name: value for name, value in each.items() if name not in ("x", "y")}
        bars += [(position, side) for name, side in BARS.items() if _is_true(fields.pop(name, ""))]
        entry, status = capitals(fields.pop("solve-state", "")), fields.pop("solve-status", "")
        cell = rows[row][column] = _cell(each, fields, entry, cell_place(position), notes)
        if entry and cell.is_light and not cell.given:
            saved[position] = SavedCell(position, entry, revealed=status == "revealed")
    return add_bars(tuple(map(tuple, rows)), bars), tuple(saved[at] for at in sorted(saved))


def whole_number(element: Element, name: str) -> int:
    text = element.get(name, "").strip()
    if not re.fullmatch(r"[0-9]{1,9}", text):
        raise PuzzleError(f"{name} should be a whole number, not {quote(text)}", f"<{element.tag}>")
    return int(text)


def _is_true(value: str) -> bool:
    return value.strip().lower() in ("true", "1")


def _cell(element: Element, fields: dict[str, str], entry: str, place: Where, notes: Notes) -> Cell:
    """Takes what it understands out of `fields`, and keeps the rest as extensions."""
    kind, solution = fields.pop("type", "letter"), capitals(fields.pop("solution", ""))
    is_given = _is_true(fields.pop("hint", "")) or kind == "clue"
    if is_given and not solution:
        solution = entry
    if kind == "clue" and not solution:
        kind = "block"
    cell_type = CellType(kind) if kind in ("block", "void") else CellType.LIGHT
    is_light = cell_type is CellType.LIGHT
    circle = fields.get("background-shape") == "circle" and bool(fields.pop("background-shape"))
    corner = tidy(fields.pop("top-right-number", ""))
    return Cell(
        cell_type,
        solution if is_light else "",
        tidy(fields.pop("number", "")),
        given=is_light and is_given and bool(solution),
        circle=circle,
        colour=_colour(
            fields.pop("background-color", ""), WHITE if is_light else BLACK, place, notes
        ),
        text_colour=_colour(fields.pop("foreground-color", ""), BLACK, place, notes),
        image=_image(element.find("background-picture"), place, notes),
        marks=(Mark(Corner.TOP_RIGHT, corner),) if corner else (),
        extensions={NAMESPACE: without_scripts(fields, notes)} if fields else {},
    )


def _colour(text: str, usual: str, place: Where, notes: Notes) -> str:
    colour = (parse_colour(text) or parse_colour(f"#{text}")) if text else usual
    if colour is None:
        notes.loss(Code.COLOURS, f"{quote(text)} is not a colour; left out", place)
    return colour if colour and colour != usual else ""


def _image(picture: Element | None, place: Where, notes: Notes) -> str:
    if picture is None:
        return ""
    kind = picture.get("format", "png").lower().replace("jpg", "jpeg")
    source = f"data:image/{kind};base64,{''.join(picture.findtext('encoded-image', '').split())}"
    if EMBEDDED_IMAGE.fullmatch(source):
        return source
    notes.loss(Code.IMAGES, "a cell image that is not a PNG, JPEG or GIF was left out", place)
    return ""
