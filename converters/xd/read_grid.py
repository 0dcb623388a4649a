"""Reads the Grid, Design and Start sections."""

import re
from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from typing import Any

from gridpress.converters.xd import BARS
from gridpress.converters.xd.answers import first_word
from gridpress.converters.xd.rebuses import read_rebuses
from gridpress.converters.xd.sections import Line, Sections
from gridpress.converters.xd.styles import Style, read_rules, unquoted
from gridpress.model.codes import Code
from gridpress.model.colours import SHADE, parse_colour
from gridpress.model.grid import BLOCK, VOID, Cell, Grid, Position, add_bars, update_cells
from gridpress.model.letters import capitals, graphemes
from gridpress.model.limits import check_size
from gridpress.model.linked_pictures import Purpose, linked_picture
from gridpress.model.notes import Notes, PuzzleError, quote
from gridpress.model.places import cell_place
from gridpress.model.puzzle import Alternative
from gridpress.model.sanitise import EMBEDDED_IMAGE

_NO_LETTER = ("#", "■", "_", ".", "?")
_STAR = "*"
"""In Puzzmo's dialect, a cell with several right letters, which only the answers give."""


class GridReader:
    def __init__(self, sections: Sections, headers: dict[str, str], notes: Notes) -> None:
        self.sections, self.notes = sections, notes
        self.symbols = _symbols(sections["grid"], None)
        self.rebuses = read_rebuses(headers.pop("rebus", ""), notes)
        self.special = headers.pop("special", "").lower()
        self.has_stars = _STAR not in self.rebuses and any(_STAR in row for row in self.symbols)
        self._stars: dict[Position, list[str]] = {}
        self._is_lower_case = not any(symbol.isupper() for row in self.symbols for symbol in row)

    def choices(self, position: Position) -> list[str]:
        """What is right in a cell, the main answer first."""
        return self._stars.get(position) or self._meanings(self.symbols[position[0]][position[1]])

    def fill_stars(self, cells: Sequence[Position], answer: str) -> bool:
        """Learn from `answer` what the stars among `cells` may hold. False if it does not say."""
        stars = [at for at in cells if self.has_stars and self.symbols[at[0]][at[1]] == _STAR]
        if not stars or _STAR in answer:
            return False
        letter = "(.+)" if len(stars) == 1 else "(.)"
        pattern = "".join(letter if at in stars else self._pattern(at) for at in cells)
        match = re.fullmatch(pattern, first_word(answer).replace("|", ""))
        for position, found in zip(stars, match.groups() if match else (), strict=False):
            known = [*self._stars.get(position, []), *self.rebuses.get(found, [found])]
            self._stars[position] = list(dict.fromkeys(known))
        return bool(match)

    def bare_grid(self, *, dot_is_block: bool) -> Grid:
        """The grid with its bars, which is enough to number it by."""
        grid = tuple(
            tuple(self._cell(symbol, dot_is_block) for symbol in row) for row in self.symbols
        )
        bars = [
            (at, BARS[name])
            for at, style in self._styles.items()
            for name in style
            if name in BARS and style[name].lower() != "false"
        ]
        return add_bars(grid, bars)

    def decorate(self, grid: Grid) -> Grid:
        changes: dict[Position, dict[str, Any]] = defaultdict(dict)
        for position, letters in self._stars.items():
            changes[position]["solution"] = letters[0]
        for position, style in self._styles.items():
            for name in style:
                changes[position] |= self._style_fields(name, style, position)
        for row, symbols in enumerate(_symbols(self.sections.get("start", []), grid)):
            for column, symbol in enumerate(symbols):
                if symbol not in _NO_LETTER and grid[row][column].is_light:
                    changes[row, column] |= self._given_fields(symbol, (row, column))
        return update_cells(grid, changes)

    def alternatives(self) -> tuple[tuple[Alternative, ...], ...]:
        if not (self.rebuses or self._stars):
            return ()
        return tuple(
            (Alternative((row, column), other),)
            for row, symbols in enumerate(self.symbols)
            for column in range(len(symbols))
            for other in self.choices((row, column))[1:]
        )

    def _meanings(self, symbol: str) -> list[str]:
        return self.rebuses.get(symbol) or ([] if symbol in _NO_LETTER else [capitals(symbol)])

    def _pattern(self, position: Position) -> str:
        return re.escape("".join(self.choices(position)[:1])) or "."

    def _cell(self, symbol: str, dot_is_block: bool) -> Cell:
        if not (meanings := self._meanings(symbol)):
            if symbol == "?" or (symbol == "." and not dot_is_block):
                return Cell()
            return VOID if symbol == "_" else BLOCK
        is_special = (
            symbol.islower() and bool(self.special or not self._is_lower_case) and symbol != "ß"
        )
        is_shaded = self.special.startswith("shad")
        return Cell(
            solution=meanings[0],
            circle=is_special and not is_shaded,
            colour=SHADE if is_special and is_shaded else "",
        )

    def _given_fields(self, symbol: str, position: Position) -> dict[str, Any]:
        letters, choices = self._meanings(symbol)[0], self.choices(position)
        if not choices:
            return {"given": True, "solution": letters}
        if not any(choice.startswith(letters) for choice in choices):
            message = "the Start section has a letter that is not the answer; left out"
            self.notes.loss(Code.GIVENS, message, cell_place(position))
            return {}
        return {"given": True}

    @cached_property
    def _styles(self) -> dict[Position, Style]:
        lines = self.sections.get("design", [])
        end = max(
            (n + 1 for n, line in enumerate(lines) if "}" in line.text or "</style>" in line.text),
            default=0,
        )
        rules, rest = read_rules(re.sub("</?style>", " ", " ".join(x.text for x in lines[:end])))
        if rest:
            message = f"the styles could not be read from {quote(rest)} on; left out"
            self.notes.loss(Code.STYLE, message, lines[end - 1].place)
        rows = _symbols(lines[end:], self.symbols)
        return {
            (r, c): rules[s] for r, row in enumerate(rows) for c, s in enumerate(row) if s in rules
        }

    def _style_fields(self, name: str, style: Style, position: Position) -> dict[str, Any]:
        if name in BARS or name in ("background-dark", "background-size"):
            return {}
        if name == "background-image":
            return self._image_fields(style, position)
        value = style[name].lower()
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

    def _image_fields(self, style: Style, position: Position) -> dict[str, Any]:
        image = unquoted(style["background-image"].removeprefix("url(").removesuffix(")"))
        if not EMBEDDED_IMAGE.fullmatch(image):
            image = linked_picture(image, Purpose.CELL, self.notes, cell_place(position))
        if not image:
            return {}
        if set(style.get("background-size", "1").split()) != {"1"}:
            message = "an image that spans several cells was shrunk into the first of them"
            self.notes.loss(Code.IMAGES, message, cell_place(position))
        return {"image": image}


def _symbols(lines: list[Line], like: Sequence[Sequence[object]] | None) -> list[list[str]]:
    """A section's cells, which must make a rectangle, of the size of `like` if that is given."""
    filled = [line for line in lines if line.text]
    if not filled:
        return []
    texts = ["".join(line.text.split()) for line in filled]
    check_size(len(graphemes(texts[0][:2000])), len(texts), filled[0].place)
    rows = list(map(graphemes, texts))
    width = len((like or rows)[0])
    for line, row in zip(filled, rows, strict=True):
        if len(row) != width:
            raise PuzzleError(f"this row has {len(row)} cells, not {width}", line.place)
    if like and len(rows) != len(like):
        raise PuzzleError(
            f"this section has {len(rows)} rows, but the grid has {len(like)}", filled[0].place
        )
    return rows
