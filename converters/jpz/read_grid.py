"""Reads <grid>."""

from itertools import product
from xml.etree.ElementTree import Element

from msgspec.structs import replace

from gridpress.converters.common.extensions import kept_extensions
from gridpress.converters.common.ranges import span, whole_number
from gridpress.converters.common.xml_tree import is_true
from gridpress.converters.jpz import BARS, NAMESPACE
from gridpress.model.codes import Code
from gridpress.model.colours import BLACK, WHITE, parse_colour
from gridpress.model.grid import VOID, Cell, CellType, Corner, Grid, Mark, Position, Side, add_bars
from gridpress.model.letters import capitals
from gridpress.model.limits import check_size
from gridpress.model.linked_pictures import Purpose, is_picture_name, linked_picture
from gridpress.model.notes import Notes, PuzzleError, quote
from gridpress.model.places import Where, cell_place
from gridpress.model.puzzle import SavedCell
from gridpress.model.sanitise import EMBEDDED_IMAGE
from gridpress.model.text import tidy


def read_grid(element: Element, notes: Notes) -> tuple[Grid, tuple[SavedCell, ...]]:
    width, height = (whole_number(element.get(n), f"<grid> {n}") for n in ("width", "height"))
    check_size(width, height, "<grid>")
    reader = _GridReader(width, height, notes)
    for each in element.iterfind("cell"):
        reader.add(each)
    return reader.finish()


class _GridReader:
    def __init__(self, width: int, height: int, notes: Notes) -> None:
        self.width, self.height, self.notes = width, height, notes
        self._cells: dict[Position, Cell] = {}
        self._bars: list[tuple[Position, Side]] = []
        self._saved: dict[Position, SavedCell] = {}
        self._cells_in_ranges = 0

    def finish(self) -> tuple[Grid, tuple[SavedCell, ...]]:
        grid = tuple(
            tuple(self._cells.get((row, column), VOID) for column in range(self.width))
            for row in range(self.height)
        )
        return add_bars(grid, self._bars), tuple(self._saved[at] for at in sorted(self._saved))

    def add(self, element: Element) -> None:
        """One <cell> may stand for a rectangle. Its number and pictures go in the first cell."""
        fields = dict(element.items())
        positions = first, *others = self._positions(fields.pop("x", ""), fields.pop("y", ""))
        for name, side in BARS.items():
            if name in fields and is_true(fields.pop(name)):
                self._bars += [(position, side) for position in _edge(positions, side)]
        entry, status = capitals(fields.pop("solve-state", "")), fields.pop("solve-status", "")
        cell = _cell(element, fields, entry, cell_place(first), self.notes)
        self._put(first, cell)
        if others:
            self._spread(cell, first, others)
        if entry and cell.is_light and not cell.given:
            self._save(positions, entry, status)

    def _positions(self, x: str, y: str) -> list[Position]:
        rows, columns = span(y, "a <cell>'s y"), span(x, "a <cell>'s x")
        if not all(0 <= rows[n] < self.height and 0 <= columns[n] < self.width for n in (0, -1)):
            raise PuzzleError(f"is off the {self.width}x{self.height} grid", _tag(x, y))
        self._cells_in_ranges += len(rows) * len(columns) - 1
        if self._cells_in_ranges > 2 * self.width * self.height:
            raise PuzzleError("ranges cover the grid several times over", _tag(x, y), Code.LIMIT)
        return list(product(sorted(rows), sorted(columns)))

    def _put(self, position: Position, cell: Cell) -> None:
        if self._cells.get(position, cell) != cell:
            message = "a cell is given twice, differently; the last one was read"
            self.notes.warn(Code.GRID, message, cell_place(position))
            self._saved.pop(position, None)
        self._cells[position] = cell

    def _spread(self, cell: Cell, first: Position, others: list[Position]) -> None:
        if cell.is_light:
            message = "one cell covers a range; it was read as separate cells with the same answer"
            self.notes.warn(Code.GRID, message, cell_place(first))
        if cell.image or cell.solution_image:
            message = "a picture that covers several cells is now in the first of them"
            self.notes.loss(Code.IMAGES, message, cell_place(first))
        bare = replace(cell, label="", marks=(), image="", solution_image="")
        for position in others:
            self._put(position, bare)

    def _save(self, positions: list[Position], entry: str, status: str) -> None:
        if status not in ("", "revealed", "pencil"):
            message = f"the mark {quote(status)} on a solver's letter is not known; left out"
            self.notes.loss(Code.SAVED, message, cell_place(positions[0]))
        for position in positions:
            self._saved[position] = SavedCell(
                position, entry, revealed=status == "revealed", pencilled=status == "pencil"
            )


def _tag(x: str, y: str) -> str:
    return f"<cell x={quote(x)} y={quote(y)}>"


def _edge(rectangle: list[Position], side: Side) -> list[Position]:
    """The cells along one side of a rectangle, which is listed from its top left."""
    corner = rectangle[0] if side in (Side.ABOVE, Side.LEFT) else rectangle[-1]
    axis = 0 if side in (Side.ABOVE, Side.BELOW) else 1
    return [position for position in rectangle if position[axis] == corner[axis]]


def _cell(element: Element, fields: dict[str, str], entry: str, place: Where, notes: Notes) -> Cell:
    """Takes what it understands out of `fields`, and keeps the rest as extensions."""
    kind, solution = fields.pop("type", "letter"), capitals(fields.pop("solution", ""))
    is_given = is_true(fields.pop("hint", "")) or kind == "clue"
    if is_given and not solution:
        solution = entry
    if kind == "clue" and not solution:
        kind = "block"
    cell_type = CellType(kind) if kind in ("block", "void") else CellType.LIGHT
    is_light = cell_type is CellType.LIGHT
    if (not is_light and (solution + entry).isalnum()) or (element.text or "").strip():
        notes.loss(Code.LETTERS, "a cell has text that is not its answer; left out", place)
    # A "rebus" picture is the cell's answer, and not its background.
    pictures = {is_true(e.get("rebus", "")): e for e in element.findall("background-picture")}
    circle = fields.get("background-shape") == "circle"
    if circle:
        del fields["background-shape"]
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
        image=_image(pictures.get(False), place, notes),
        solution_image=_image(pictures.get(True), place, notes),
        marks=(Mark(Corner.TOP_RIGHT, corner),) if corner else (),
        extensions=kept_extensions(NAMESPACE, fields, notes),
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
    texts = (x.strip() for each in picture.iter() for x in (each.text or "", *each.attrib.values()))
    if link := next(filter(is_picture_name, texts), ""):
        return linked_picture(link, Purpose.CELL, notes, place)
    notes.loss(Code.IMAGES, "a cell image that is not a PNG, JPEG or GIF was left out", place)
    return ""
