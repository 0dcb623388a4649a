"""How Exolve names cells (`c5`, `r5c3`) and lights (`12a`, `[P]d`)."""

import re
from typing import NamedTuple

from gridpress.model.clues import Direction
from gridpress.model.grid import Grid, Position, contains

_CELL = re.compile(r"r(?P<row>\d{1,4})c(?P<column>\d{1,4})|c(?P<c>\d{1,4})r(?P<r>\d{1,4})")
_CHESS_CELL = re.compile(r"([a-z])(\d{1,4})")
_NUMBER = re.compile(r"\s*([1-9][0-9]*)")
_WORD = re.compile(r"[a-zA-Z]+")
_FLAT_WORDS = {
    "across": Direction.ACROSS,
    "back": Direction.ACROSS,
    "down": Direction.DOWN,
    "dn": Direction.DOWN,
    "up": Direction.DOWN,
}
_LAYERED_WORD = re.compile(r"ac(?:ross)?|aw(?:ay)?|dn|do(?:wn)?|ba(?:ck)?|to(?:wards?)?|up", re.I)
_LAYERED_WORDS = {
    **dict.fromkeys(("ac", "ba"), Direction.ACROSS),
    **dict.fromkeys(("aw", "to"), Direction.AWAY),
    **dict.fromkeys(("dn", "do", "up"), Direction.THROUGH),
}
_SPACED_WORD = re.compile(r" (?i:(a)(?:cross)?|d(?:own)?)(?=, ?[0-9]| [A-Z0-9])")


class Label(NamedTuple):
    """`is_bracketed` labels are free text; the others are numbers that the grid implies."""

    text: str
    is_bracketed: bool
    direction: Direction | None


def parse_cell(name: str, grid: Grid) -> Position | None:
    """Rows count up from the bottom, as on a chessboard."""
    if match := _CELL.fullmatch(name):
        row, column = int(match["row"] or match["r"]), int(match["column"] or match["c"])
    elif match := _CHESS_CELL.fullmatch(name):
        row, column = int(match[2]), ord(match[1]) - ord("a") + 1
    else:
        return None
    position = (len(grid) - row, column - 1)
    return position if contains(grid, position) else None


def is_cell_name(name: str) -> bool:
    return bool(_CELL.fullmatch(name) or _CHESS_CELL.fullmatch(name))


def format_cell(position: Position, grid: Grid) -> str:
    row, column = len(grid) - position[0], position[1]
    return f"{chr(ord('a') + column)}{row}" if column < 26 else f"r{row}c{column + 1}"


def take_label(text: str, layered: bool, *, is_child: bool = False) -> tuple[Label | None, str]:
    """The label that starts `text`, if one does, and what follows it."""
    direction, rest = _take_direction(text.lstrip(), layered)
    if number := _NUMBER.match(rest):
        name, rest = number[1], rest[number.end() :]
    elif rest.startswith("[") and "]" in rest:
        name, _, rest = rest[1:].partition("]")
        name = name.strip().removesuffix(".").strip()
    else:
        return None, text
    if direction is None:
        direction, rest = _take_direction(rest, layered)
    if direction is None and is_child and not layered and (spaced := _SPACED_WORD.match(rest)):
        direction, rest = Direction.ACROSS if spaced[1] else Direction.DOWN, rest[spaced.end() :]
    return Label(name, number is None, direction), rest


def direction_suffix(direction: Direction, layered: bool) -> str:
    words = _LAYERED_WORDS if layered else _FLAT_WORDS
    return next(word for word in words if words[word] is direction)[: 2 if layered else 1]


def _take_direction(text: str, layered: bool) -> tuple[Direction | None, str]:
    match = (_LAYERED_WORD if layered else _WORD).match(text)
    if match is None:
        return None, text
    word = match[0].lower()
    if layered:
        return _LAYERED_WORDS[word[:2]], text[match.end() :]
    direction = next((way for full, way in _FLAT_WORDS.items() if full.startswith(word)), None)
    return direction, text[match.end() :] if direction else text
