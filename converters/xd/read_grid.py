"""Reads the Grid, Design and Start sections."""

import re
from collections import defaultdict
from typing import Any

from gridpress.converters.xd import BARS
from gridpress.converters.xd.sections import Line
from gridpress.model.codes import Code
from gridpress.model.colours import SHADE, parse_colour
from gridpress.model.grid import BLOCK, VOID, Cell, Grid, Position, add_bars, update_cells
from gridpress.model.letters import capitals, graphemes
from gridpress.model.limits import check_size
from gridpress.model.notes import Notes, PuzzleError, quote
from gridpress.model.places import cell_place
from gridpress.model.puzzle import Alternative

_STYLE_RULE = re.compile(r"([^\s{},]+(?:\s*,\s*[^\s{},]+)*)\s*\{([^{}]*)\}")


class GridReader:
    def __init__(
        self, sections: dict[str, list[Line]], headers: dict[str, str], notes: Notes
    ) -> None:
        self.sections, self.notes = sections, notes
        self.symbols = _symbols(sections["grid"], None)
        pairs = re.findall(r"(?<![^\s,])(\S)=(\S+?)(?=,?(?:\s|$)|,\S=)", headers.pop("rebus", ""))
        # "C/P" is a cell with two right answers, but "/" alone is itself.
        self.rebuses = {
            key: re.split(r"(?<=[^/])/(?=[^/])", capitals(value)) for key, value in pairs
        }
        self.special = headers.pop("special", "").lower()
        self._is_lower_case = not any(symbol.isupper() for row in self.symbols for symbol in row)

    def bare_grid(self, *, dot_is_block: bool) -> Grid:
        """The grid with its bars, which is enough to number it by."""
        grid = tuple(
            tuple(self._cell(symbol, dot_is_block) for symbol in row) for row in self.symbols
        )
        bars = [
            (at, BARS[name])
            for at, style in self._styles().items()
            for name in style
            if name in BARS and style[name] != "false"
        ]
        return add_bars(grid, bars)

    def decorate(self, grid: Grid) -> Grid:
        changes: dict[Position, dict[str, Any]] = defaultdict(dict)
        for position, style in self._styles().items():
            for name, value in style.items():
                changes[position] |= self._style_fields(name, value, position)
        starts = _symbols(self.sections.get("start", []), grid)
        for row, symbols in enumerate(starts):
            for column, symbol in enumerate(symbols):
                if symbol not in ".#_" and grid[row][column].solution:
                    changes[row, column]["given"] = True
        return update_cells(grid, changes)

    def alternatives(self) -> tuple[tuple[Alternative, ...], ...]:
        return tuple(
            (Alternative((row, column), other),)
            for row, symbols in enumerate(self.symbols)
            for column, symbol in enumerate(symbols)
            for other in self.rebuses.get(symbol, [])[1:]
        )

    def _cell(self, symbol: str, dot_is_block: bool) -> Cell:
        if symbol not in self.rebuses and symbol in "#■_.":
            return VOID if symbol == "_" else BLOCK if symbol != "." or dot_is_block else Cell()
        is_special = (
            symbol.islower() and bool(self.special or not self._is_lower_case) and symbol != "ß"
        )
        is_shaded = self.special.startswith("shad")
        return Cell(
            solution=self.rebuses.get(symbol, [capitals(symbol)])[0],
            circle=is_special and not is_shaded,
            colour=SHADE if is_special and is_shaded else "",
        )

    def _styles(self) -> dict[Position, dict[str, str]]:
        lines = self.sections.get("design", [])
        end = max(
            (n + 1 for n, line in enumerate(lines) if "}" in line.text or "</style>" in line.text),
            default=0,
        )
        sheet = re.sub(r"</?style>", " ", " ".join(line.text for line in lines[:end]))
        rules: dict[str, dict[str, str]] = defaultdict(dict)
        for selectors, body in _STYLE_RULE.findall(sheet):
            pairs = (rule.partition(":") for rule in body.lower().split(";") if rule.strip())
            declared = {name.strip(): value.strip() for name, _, value in pairs}
            for selector in selectors.split(","):
                rules[selector.strip()] |= declared
        rows = _symbols(lines[end:], self.symbols)
        return {
            (r, c): rules[s] for r, row in enumerate(rows) for c, s in enumerate(row) if s in rules
        }

    def _style_fields(self, name: str, value: str, position: Position) -> dict[str, Any]:
        if name in BARS or name == "background-dark":
            return {}
        if name == "background" and value in ("circle", "shade", "shaded"):
            return {"circle": True} if value == "circle" else {"colour": SHADE}
        if name in ("background", "background-light") and (colour := parse_colour(value)):
            return {"colour": colour}
        self.notes.loss(
            Code.STYLE,
            f"the style {quote(f'{name}: {value}')} is not known; left out",
            cell_place(position),
        )
        return {}


def _symbols(lines: list[Line], like: Any) -> list[list[str]]:
    """A section's cells, which must make a rectangle, of the size of `like` if that is given."""
    filled = [line for line in lines if line.text]
    if not filled:
        return []
    check_size(len(graphemes(filled[0].text[:2000])), len(filled), filled[0].place)
    rows = [graphemes("".join(line.text.split())) for line in filled]
    width = len((like or rows)[0])
    for line, row in zip(filled, rows, strict=True):
        if len(row) != width:
            raise PuzzleError(f"this row has {len(row)} cells, not {width}", line.place)
    if like and len(rows) != len(like):
        raise PuzzleError(
            f"this section has {len(rows)} rows, but the grid has {len(like)}", filled[0].place
        )
    return rows
