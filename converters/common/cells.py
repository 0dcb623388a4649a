"""Grids that a file gives as one sequence of cells, row by row."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any

from msgspec.structs import replace

from gridpress.model.codes import Code
from gridpress.model.colours import WHITE, parse_colour
from gridpress.model.grid import Cell, Grid, Position, contains, plain_light, update_cells, wrapped
from gridpress.model.letters import capitals
from gridpress.model.limits import check_size
from gridpress.model.notes import Notes, PuzzleError, quote
from gridpress.model.numbering import Path
from gridpress.model.places import Where, cell_place


@lru_cache(maxsize=8192)
def light(letters: str, label: str = "") -> Cell:
    """A cell to write in. Blank `letters` are unknown."""
    return plain_light(capitals(letters), label.strip())


def in_rows(cells: Sequence[Cell], width: int, height: int, place: Where) -> Grid:
    check_size(width, height, place)
    if len(cells) != width * height:
        cause = f"has {len(cells)} cells, but a {width}x{height} grid has {width * height}"
        raise PuzzleError(cause, place)
    return wrapped(cells, width)


def rectangle(rows: Sequence[Sequence[Cell]]) -> Grid:
    width = len(rows[0]) if rows else 0
    check_size(width, len(rows))
    for number, row in enumerate(rows, 1):
        if len(row) != width:
            raise PuzzleError(f"has {len(row)} cells, but the first has {width}", f"row {number}")
    return tuple(map(tuple, rows))


def inside(grid: Grid, positions: Iterable[Position], place: Where) -> Path:
    """`positions`, which all have to be in the grid."""
    found = []
    for position in positions:
        if not contains(grid, position):
            raise PuzzleError(f"{cell_place(position)} is off the grid", place)
        found.append(position)
    return tuple(found)


def at_indexes(grid: Grid, indexes: Iterable[int], place: Where) -> Path:
    return inside(grid, (divmod(index, len(grid[0])) for index in indexes), place)


def set_at(grid: Grid, positions: Iterable[Position], **fields: Any) -> Grid:
    return update_cells(grid, dict.fromkeys(positions, fields))


def read_colour(text: str, notes: Notes, place: Where) -> str:
    colour = parse_colour(text) if text else ""
    if colour is None:
        notes.loss(Code.STYLE, f"the colour {quote(text)} was not understood; left out", place)
    return colour or ""


def coloured(cell: Cell, text: str, notes: Notes, place: Where) -> Cell:
    """White is what a light has anyway."""
    colour = read_colour(text, notes, place)
    return cell if colour == WHITE and cell.is_light else replace(cell, colour=colour)
