"""Reads a grid drawn as text: `#` for a block, `.` for an empty cell, and any letters to keep."""

import re

from gridpress.model.grid import BLOCK, Cell, Position
from gridpress.model.letters import capitals, graphemes
from gridpress.model.limits import check_size, split_lines
from gridpress.model.notes import PuzzleError, quote
from gridpress.model.numbering import standard_lights, with_labels
from gridpress.model.places import line_place
from gridpress.model.puzzle import Puzzle

_BLOCKS, _EMPTY = "#■█", ".?_-·"


def is_bare(data: bytes) -> bool:
    """Whether it is only rows of #, . and capitals, as no puzzle file is."""
    return re.fullmatch(rb"[#.A-Z\r\n]+", data) is not None


def read(text: str) -> Puzzle:
    lines = enumerate(text.split("\n"), 1)
    rows = [(number, "".join(line.replace("…", "...").split())) for number, line in lines]
    rows = [(number, row) for number, row in rows if row]
    check_size(len(rows[0][1]) if rows else 0, len(rows))
    grid = tuple(tuple(_cell(each, n) for each in graphemes(row)) for n, row in rows)
    for (number, _), cells in zip(rows, grid, strict=True):
        if len(cells) != len(grid[0]):
            cause = f"has {len(cells)} cells, but the first row has {len(grid[0])}"
            raise PuzzleError(cause, line_place(number))
    return Puzzle(grid=with_labels(grid, standard_lights(grid)))


def _cell(symbol: str, line: int) -> Cell:
    if symbol in _BLOCKS:
        return BLOCK
    if symbol in _EMPTY or symbol[0].isalnum():
        return Cell(solution="" if symbol in _EMPTY else capitals(symbol))
    cause = f"{quote(symbol)} is not # for a block, . for an empty cell, or a letter"
    raise PuzzleError(cause, line_place(line))


def read_mask(text: str) -> set[Position]:
    """The cells of a drawing, from its top left corner. A space or a full stop is no cell."""
    lines = split_lines(text.rstrip())
    check_size(max(1, *(len(line.rstrip()) for line in lines)), len(lines))
    cells = [
        (row, column)
        for row, line in enumerate(lines)
        for column, sign in enumerate(line.rstrip().expandtabs())
        if sign not in " ."
    ]
    if not cells:
        raise PuzzleError("the shape has no cells; draw it with a # for each")
    top, left = map(min, zip(*cells, strict=True))
    return {(row - top, column - left) for row, column in cells}
