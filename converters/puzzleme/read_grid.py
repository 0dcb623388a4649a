"""PuzzleMe's grid."""

from typing import Any

from msgspec.structs import replace

from gridpress.converters.common.cells import (
    coloured,
    inside,
    light,
    read_colour,
    rectangle,
    set_at,
)
from gridpress.converters.puzzleme.shapes import CellInfo, Document
from gridpress.model.codes import Code
from gridpress.model.colours import BLACK
from gridpress.model.grid import (
    BLOCK,
    VOID,
    Cell,
    Grid,
    Position,
    Side,
    add_bars,
    map_grid,
    update_cells,
)
from gridpress.model.limits import check_size
from gridpress.model.notes import Notes, PuzzleError
from gridpress.model.places import cell_place
from gridpress.model.sanitise import EMBEDDED_IMAGE

_NO_LETTER = "*"
"""Stands in a cell that is given and yet left blank."""
_IMAGE_TYPES = {"iVBOR": "png", "/9j/": "jpeg", "R0lGO": "gif", "UklGR": "webp"}
"""By how each starts in base64, since a file's word for the type can be wrong."""


def read_grid(document: Document, notes: Notes) -> Grid:
    width, height = len(document.box), len(document.box[0]) if document.box else 0
    check_size(width, height, "box")
    for number, column in enumerate(document.box, 1):
        if len(column) != height:
            cause = f"has {len(column)} cells, but the first has {height}"
            raise PuzzleError(cause, f"column {number}")
    infos = {(info.y, info.x): info for info in document.cell_infos}
    grid = rectangle(
        [
            [_cell(document, (y, x), infos.get((y, x)), notes) for x in range(width)]
            for y in range(height)
        ]
    )
    inside(grid, infos, "cellInfos")
    grid = map_grid(grid, lambda at, cell: _styled(cell, at, infos.get(at), notes))
    shapes = ((y, x) for x, y in document.background_shape_boxes)
    grid = set_at(grid, inside(grid, shapes, "backgroundShapeBoxes"), circle=True)
    grid = add_bars(grid, ((at, side) for at, info in infos.items() for side in _walls(info)))
    return _with_pictures(grid, document, notes)


def _at(table: list[list[Any]], position: Position) -> Any:
    row, column = position
    return table[column][row] if column < len(table) and row < len(table[column]) else None


def _cell(document: Document, at: Position, info: CellInfo | None, notes: Notes) -> Cell:
    letters = (_at(document.box, at) or "").strip("\0")
    is_block = _at(document.box, at) in (None, "\0")
    is_given = bool(_at(document.pre_reveal_idxs, at))
    words = document.box_to_placed_words_idxs
    is_in_no_word = bool(words) and _at(words, at) is None and not is_given
    if is_block or is_in_no_word or (info and info.is_void) or (is_given and letters == _NO_LETTER):
        if letters.strip() not in ("", _NO_LETTER):
            message = "letters that are outside the grid until it is solved were left out"
            notes.loss(Code.LETTERS, message, cell_place(at))
        return VOID if info and info.is_void else BLOCK
    cell = light(letters, str(_at(document.clue_nums, at) or "").lstrip("0"))
    return replace(cell, given=True) if is_given and cell.solution else cell


def _styled(cell: Cell, at: Position, info: CellInfo | None, notes: Notes) -> Cell:
    if info is None:
        return cell
    cell = coloured(cell, info.bg_color, notes, cell_place(at))
    ink = read_colour(info.fg_color, notes, cell_place(at)) if cell.is_light else ""
    return replace(cell, circle=info.is_circled, text_colour="" if ink == BLACK else ink)


def _walls(info: CellInfo) -> list[Side]:
    walls = {
        Side.ABOVE: info.top_wall,
        Side.BELOW: info.bottom_wall,
        Side.LEFT: info.left_wall,
        Side.RIGHT: info.right_wall,
    }
    return [side for side, is_there in walls.items() if is_there]


def _with_pictures(grid: Grid, document: Document, notes: Notes) -> Grid:
    found: dict[Position, dict[str, Any]] = {}
    for picture in document.images_in_grid:
        (start,) = inside(grid, [(picture.start_y, picture.start_x)], "imagesInGrid")
        data = "".join(picture.image.split())
        kind = next((name for sign, name in _IMAGE_TYPES.items() if data.startswith(sign)), "")
        image = f"data:image/{kind};base64,{data}"
        if start == (picture.end_y, picture.end_x) and EMBEDDED_IMAGE.fullmatch(image):
            found[start] = {"image": image}
        else:
            message = "a picture that spans cells, or is no PNG, JPEG, GIF or WebP, was left out"
            notes.loss(Code.IMAGES, message, cell_place(start))
    return update_cells(grid, found)
