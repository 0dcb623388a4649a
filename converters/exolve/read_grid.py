"""Reads `exolve-grid`: letters, escapes and decorators."""

import re
from string import ascii_uppercase
from typing import NamedTuple

from gridpress.converters.exolve.extras import PuzzleExtras
from gridpress.converters.exolve.read_drawings import Drawings
from gridpress.converters.exolve.sections import Line, Spec
from gridpress.model.codes import Code
from gridpress.model.grid import BLOCK, Cell, CellType, Grid, Position, Side
from gridpress.model.letters import capitals
from gridpress.model.limits import check_size
from gridpress.model.notes import Notes, PuzzleError, quote
from gridpress.model.places import Place, cell_place

_DECORATORS = r"((?:[\s|_+@!*~]|\{[^{}]*\}|\[[^\[\]]*\])*+)"
_SINGLE_CELL = re.compile(r"(&?.)" + _DECORATORS)
_MULTIPLE_CELL = re.compile(r"([.0]|&?.(?:&.|[^\s.0&|_+@!*~{\[])*+)" + _DECORATORS)
_BRACKETS = re.compile(r"\{([^{}]*)\}|\[([^\[\]]*)\]")
_PLAIN_CELLS = {".": BLOCK} | {letter: Cell(solution=letter) for letter in ascii_uppercase}


class ReadGrid(NamedTuple):
    grid: Grid
    skipped: set[Position]


class _Token(NamedTuple):
    line: Line
    position: Position
    letter: str
    decorators: str

    @property
    def signs(self) -> str:
        """The one-character decorators."""
        return _BRACKETS.sub("", self.decorators)

    @property
    def place(self) -> Place:
        name = f"{self.line.place} ({cell_place(self.position)})"
        return Place(name, cell=self.position, line=self.line.number)


def read_grid(
    spec: Spec, extras: PuzzleExtras, drawings: Drawings, layers: int, notes: Notes
) -> ReadGrid:
    rows = _tokens(spec, _has_long_cells(spec, extras), notes)
    if len(rows) % layers:
        raise PuzzleError(
            f"{len(rows)} rows do not divide into {layers} layers", spec.last("3d").place
        )
    tokens = [token for row in rows for token in row]
    allowed = "".join(o.partition(":")[2] for o in extras.options if o.startswith("allow-chars:"))
    has_letters = any(t.letter not in ("0", ".") and "!" not in t.signs for t in tokens)
    zero_is_digit = "0" in allowed or "allow-digits" in extras.options

    def solution(token: _Token) -> str:
        if token.letter == "0" and "!" not in token.signs:
            if has_letters and not zero_is_digit:
                message = 'a "0" among answers was read as an unknown letter; Exolve wants "?"'
                notes.warn(Code.GRID, message, token.line.place)
            return "0" if has_letters and zero_is_digit else ""
        return "" if token.letter in (".", "?") else _letters(token, allowed)

    def cell(token: _Token) -> Cell:
        if not token.decorators.strip() and token.letter in _PLAIN_CELLS:
            return _PLAIN_CELLS[token.letter]
        is_layer_edge = layers > 1 and (token.position[0] + 1) % (len(rows) // layers) == 0
        return _cell(token, solution(token), is_layer_edge, drawings)

    return ReadGrid(
        tuple(tuple(map(cell, row)) for row in rows),
        skipped={t.position for t in tokens if "~" in t.decorators and "~" in t.signs},
    )


def _has_long_cells(spec: Spec, extras: PuzzleExtras) -> bool:
    _, script, codes, *_ = [*spec.last("language").text.lower().split(), "", "", ""]
    is_compound = codes != "1" if codes else script == "devanagari"
    return is_compound or "rebus-cells" in extras.options


def _tokens(spec: Spec, has_long_cells: bool, notes: Notes) -> list[list[_Token]]:
    width, height = _side(spec, "width"), _side(spec, "height")
    check_size(width, height, spec.last("width").place)
    if not spec.all("grid"):
        raise PuzzleError("this puzzle has no exolve-grid section", spec.last("grid").place)
    section = spec.all("grid")[-1]
    if len(section.body) != height:
        cause = f"the grid has {len(section.body)} rows, but exolve-height is {height}"
        raise PuzzleError(cause, section.head.place)
    pattern = _MULTIPLE_CELL if has_long_cells else _SINGLE_CELL
    rows = []
    for row, line in enumerate(section.body):
        cells = pattern.findall(line.text)
        if len(cells) < width:
            cause = f"this row has {len(cells)} cells, but exolve-width is {width}"
            raise PuzzleError(cause, line.place)
        if len(cells) > width:
            message = (
                f"a row is longer than exolve-width, {width}; as in Exolve, its end is ignored"
            )
            notes.warn(Code.GRID, message, line.place)
            del cells[width:]
        rows.append([_Token(line, (row, column), *cell) for column, cell in enumerate(cells)])
    return rows


def _side(spec: Spec, name: str) -> int:
    line = spec.last(name)
    if match := re.match(r"[0-9]{1,9}", line.text):
        return int(match[0])
    cause = f"should be a number, not {quote(line.text)}" if line.text else "is missing"
    raise PuzzleError(f"exolve-{name} {cause}", line.place)


def _letters(token: _Token, allowed: str) -> str:
    letters = re.sub("&(.)", r"\1", token.letter) if "&" in token.letter else token.letter
    if symbol := next(
        (c for c in letters if c.isascii() and not c.isalnum() and c not in allowed), ""
    ):
        raise PuzzleError(
            f'{quote(symbol)} is not a letter; a block is ".", and a symbol needs the option '
            f"allow-chars:{symbol if symbol.isprintable() else ''}",
            token.place,
        )
    return capitals(letters)


def _cell(token: _Token, solution: str, is_layer_edge: bool, drawings: Drawings) -> Cell:
    kind = CellType.BLOCK if token.letter == "." else CellType.LIGHT
    if not token.decorators.strip():
        return Cell(kind, solution)
    signs = token.signs
    if "!" in signs and not solution:
        raise PuzzleError('a cell marked "!" needs its letter', token.place)
    # Bars before the "*" are for the solver to find.
    hidden, _, shown = signs.rpartition("*")
    cell = Cell(
        kind,
        solution,
        given="!" in signs,
        circle="@" in signs,
        bars=tuple(side for side in _bars(shown) if not (is_layer_edge and side is Side.BELOW)),
        diagramless="*" in signs,
        hidden_bars=tuple(side for side in _bars(hidden) if side not in _bars(shown)),
    )
    return _drawn(cell, token, drawings) if signs != token.decorators else cell


def _bars(signs: str) -> list[Side]:
    sides = ((Side.RIGHT, "|"), (Side.BELOW, "_"))
    return [side for side, sign in sides if sign in signs or "+" in signs]


def _drawn(cell: Cell, token: _Token, drawings: Drawings) -> Cell:
    """`cell` with its `{decorators}` and its `[shape]`."""
    brackets = _BRACKETS.findall("".join(token.decorators.split()))
    decorators = [use for uses, _ in brackets for use in uses.split(",") if use]
    shape = next((use for _, use in reversed(brackets) if use), "")
    return drawings.apply(cell, shape, decorators, token.place)
