"""Takes `puzzle`, `solution` and `saved` out of a document, as grids of one size."""

import re
from typing import Any, NamedTuple

from gridpress.model.codes import Code
from gridpress.model.limits import check_size
from gridpress.model.notes import Notes, PuzzleError

Rows = list[list[Any]]
_PLACE = '"dimensions"'


class Size(NamedTuple):
    width: int
    height: int

    def __str__(self) -> str:
        return f"{self.width}x{self.height}"


def take_grids(document: dict[str, Any], notes: Notes) -> tuple[Rows, Rows, Rows]:
    """A grid that is not there is all nulls. Grids that agree are believed over `dimensions`."""
    stated = _stated_size(document.pop("dimensions", None))
    grids = {key: document.pop(key, None) for key in ("puzzle", "solution", "saved")}
    if not grids["puzzle"]:
        raise PuzzleError('there is no "puzzle" grid')
    found = {_size_of(rows) for rows in grids.values() if rows}
    size = (found.pop() if len(found) == 1 else None) or stated
    if size is None:
        raise PuzzleError('needs a "width" and a "height", both whole numbers', _PLACE)
    if size != stated:
        check_size(*size, '"puzzle"')
        message = f"the grid is {size}, but the file gives {stated or 'no size'}; read as {size}"
        notes.warn(Code.GRID, message, _PLACE)
    blank = [[None] * size.width] * size.height
    puzzle, solution, saved = (_checked(rows or blank, key, size) for key, rows in grids.items())
    return puzzle, solution, saved


def assume_size(document: dict[str, Any]) -> None:
    """For a kind whose `dimensions` may be left out."""
    if size := _size_of(document.get("puzzle")):
        document.setdefault("dimensions", size._asdict())


def _stated_size(dimensions: Any) -> Size | None:
    if not isinstance(dimensions, dict):
        return None
    sides = [str(dimensions.get(name)) for name in Size._fields]
    if not all(re.fullmatch(r"[1-9][0-9]{0,8}", side) for side in sides):
        return None
    size = Size(*map(int, sides))
    check_size(*size, _PLACE)
    return size


def _size_of(rows: Any) -> Size | None:
    """None unless it is a rectangle."""
    if not isinstance(rows, list) or not all(isinstance(row, list) and row for row in rows):
        return None
    widths = set(map(len, rows))
    return Size(widths.pop(), len(rows)) if len(widths) == 1 else None


def _checked(rows: Any, key: str, size: Size) -> Rows:
    if not isinstance(rows, list) or len(rows) != size.height:
        found = f"has {len(rows)} rows" if isinstance(rows, list) else "is not a list of rows"
        raise PuzzleError(f"{found}, but {_PLACE} gives a height of {size.height}", f'"{key}"')
    for number, row in enumerate(rows, 1):
        if not isinstance(row, list) or len(row) != size.width:
            found = f"has {len(row)} cells" if isinstance(row, list) else "is not a list"
            cause = f"{found}, but {_PLACE} gives a width of {size.width}"
            raise PuzzleError(cause, f'row {number} of "{key}"')
    return rows
