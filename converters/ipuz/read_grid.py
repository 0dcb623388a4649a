"""Reads the `puzzle`, `solution` and `saved` grids, and their styles."""

import re
from itertools import chain
from string import ascii_uppercase
from typing import Any

from msgspec.structs import replace

from gridpress.converters.ipuz import CORNERS, SIDES, values
from gridpress.converters.ipuz.diagramless import numbered
from gridpress.converters.ipuz.sizing import Rows, take_grids
from gridpress.model.codes import Code
from gridpress.model.colours import BLACK, SHADE, WHITE, parse_colour
from gridpress.model.grid import Cell, CellType, Grid, Mark, Position, Side, add_bars, plain_light
from gridpress.model.letters import capitals
from gridpress.model.linked_pictures import Purpose, linked_picture
from gridpress.model.notes import Notes, quote
from gridpress.model.places import Where, cell_place
from gridpress.model.puzzle import Alternative, SavedCell
from gridpress.model.sanitise import EMBEDDED_IMAGE

# A colour given as a number only has to differ from the other numbers.
_PALETTE = (SHADE, "#fde9a9", "#bfe3f5", "#cdebc5", "#f7c9d4", "#dccdf0", "#fbd3ad", "#bfeae2")


class GridReader:
    """Takes the keys that it reads out of `document`."""

    def __init__(self, document: dict[str, Any], diagramless: bool, notes: Notes) -> None:
        self.notes, self.diagramless = notes, diagramless
        self.block = values.word(document.pop("block", "#"), "block")
        self.empty = values.word(document.pop("empty", 0), "empty")
        styles = document.pop("styles", None)
        self.styles: dict[str, Any] = styles if isinstance(styles, dict) else {}
        self.cells, self.solution, self.saved_rows = take_grids(document, notes)
        self.width, self.height = len(self.cells[0]), len(self.cells)
        self.alternatives: list[tuple[Alternative, ...]] = []
        self.saved: list[SavedCell] = []
        self._bars: list[tuple[Position, Side]] = []
        is_usual = (self.block, self.empty, diagramless) == ("#", "0", False)
        self._plain_letters = set(ascii_uppercase if is_usual else "")
        if self._solution_repeats_numbers():
            self.solution = [[None] * self.width] * self.height
        if diagramless and self._nulls_are_blocks():
            self.solution = [
                [self.block if raw is None else raw for raw in row] for row in self.solution
            ]

    def read(self) -> Grid:
        rows, columns = range(self.height), range(self.width)
        grid = tuple(tuple(self._cell(row, column) for column in columns) for row in rows)
        grid = add_bars(grid, self._bars)
        if self.diagramless:
            return numbered(grid, shows_blocks=self._has_block(self.cells, "cell"))
        return grid

    def _has_block(self, rows: Rows, key: str) -> bool:
        return any(
            (raw.get(key) if isinstance(raw, dict) else raw) == self.block for raw in chain(*rows)
        )

    def _nulls_are_blocks(self) -> bool:
        """A diagramless solution that has no other way to show its blocks."""
        is_solved = any(raw is not None for raw in chain(*self.solution))
        return is_solved and not (
            self._has_block(self.cells, "cell") or self._has_block(self.solution, "value")
        )

    def _solution_repeats_numbers(self) -> bool:
        """Crossword Compiler writes an unfilled grid's numbers where its letters would go."""
        return self.solution == self.cells and any(
            type(cell) is int and cell > 0 for row in self.cells for cell in row
        )

    def _cell(self, row: int, column: int) -> Cell:
        raw, answer = self.cells[row][column], self.solution[row][column]
        # Nearly every cell is a number, or none, and one capital.
        is_plain = type(raw) is int and type(answer) is str and answer in self._plain_letters
        if is_plain and self.saved_rows[row][column] is None:
            return plain_light(answer, str(raw or ""))
        fields = raw if isinstance(raw, dict) else {"cell": raw}
        label = fields.get("cell", self.empty)
        position = (row, column)
        if label is None:
            cell = Cell(CellType.VOID)
        elif label == self.block or _value(answer) == self.block:
            cell = Cell(CellType.BLOCK, diagramless=self.diagramless)
        else:
            cell = self._light(position, label, fields.get("value"), answer)
        if not cell.is_light and self._letters(fields.get("value"), position):
            self.notes.loss(Code.LETTERS, "text in a block was left out", cell_place(position))
        if isinstance(answer, dict) and answer.get("style") not in (None, {}, fields.get("style")):
            cell = replace(cell, solution_image=self._solution_image(answer["style"], position))
        return self._styled(cell, position, fields["style"]) if fields.get("style") else cell

    def _solution_image(self, style: Any, position: Position) -> str:
        found = self.styles.get(style) if isinstance(style, str) else style
        if not isinstance(found, dict) or found.keys() - {"imagebg", "image"}:
            message = "styles that show only with the solution were left out"
            self.notes.loss(Code.SOLUTION_STYLE, message, cell_place(position))
        if not isinstance(found, dict):
            return ""
        return self._image(found.get("imagebg") or found.get("image"), cell_place(position))

    def _light(self, position: Position, label: Any, given: Any, answer: Any) -> Cell:
        solution, *others = self._letters(answer, position) or [""]
        given = next(iter(self._letters(given, position)), "")
        self.alternatives += [(Alternative(position, other),) for other in others]
        if given and solution and given != solution:
            message = "a given letter that is not the cell's answer was left out"
            self.notes.loss(Code.GIVENS, message, cell_place(position))
        entry = self._letters(self.saved_rows[position[0]][position[1]], position)
        if entry and not given:
            self.saved.append(SavedCell(position, entry[0]))
        is_bare = label == self.empty or (label == 0 and type(label) is int)
        label = "" if is_bare else values.word(label, cell_place(position))
        return Cell(
            solution=solution or given,
            label=label,
            label_hidden=self.diagramless and bool(label),
            given=bool(given) and solution in ("", given),
            diagramless=self.diagramless,
        )

    def _letters(self, raw: Any, position: Position) -> list[str]:
        """Every answer that a cell allows, the main one first."""
        if raw is None:
            return []
        if isinstance(raw, dict) and "value" not in raw:
            raw = [each for key, each in raw.items() if key not in ("cell", "style")]
            if len(raw) > 1:
                message = "a cell's across and down letters differ; they became alternatives"
                self.notes.loss(Code.ALTERNATIVES, message, cell_place(position))
        raw = _value(raw)
        if isinstance(raw, list):
            return list(dict.fromkeys(x for each in raw for x in self._letters(each, position)))
        text = raw if isinstance(raw, str) else values.word(raw, cell_place(position))
        letters = "" if text in (self.empty, self.block) else capitals(text)
        return [letters] if letters else []

    def _styled(self, cell: Cell, position: Position, style: Any) -> Cell:
        place = cell_place(position)
        found = self.styles.get(style) if isinstance(style, str) else style
        if not isinstance(found, dict):
            self.notes.loss(Code.STYLE, f"the style {quote(style)} is not defined; left out", place)
            return cell
        style = {key: value for key, value in found.items() if value is not False}
        sides = values.word(style.pop("barred", ""), place).upper()
        self._bars += [(position, SIDES[side]) for side in sides if side in SIDES]
        colour = self._colour(style.pop("color", None), place)
        if not colour and style.get("highlight"):
            colour = SHADE
        text_colour = self._colour(style.pop("colortext", None), place)
        circle = style.get("shapebg") == "circle"
        marks = style.pop("mark") if isinstance(style.get("mark"), dict) else {}
        image = self._image(style.pop("imagebg", None) or style.pop("image", None), place)
        unread = {
            k: v for k, v in style.items() if k != "highlight" and (k, v) != ("shapebg", "circle")
        }
        if others := {corner: text for corner, text in marks.items() if corner not in CORNERS}:
            unread["mark"] = others
        return replace(
            cell,
            circle=circle,
            colour="" if colour == (WHITE if cell.is_light else BLACK) else colour,
            text_colour="" if text_colour == BLACK else text_colour,
            image=image,
            marks=tuple(
                Mark(corner, text)
                for key, corner in CORNERS.items()
                if (text := values.word(marks.get(key), place))
            ),
            extensions=values.extensions({"style": unread}, self.notes),
        )

    def _colour(self, raw: Any, place: Where) -> str:
        if type(raw) is int:
            return BLACK if raw == 0 else _PALETTE[(raw - 1) % len(_PALETTE)]
        text = values.word(raw, place)
        colour = parse_colour(
            f"#{text}" if re.fullmatch("[0-9a-fA-F]{3,8}", text) else text or WHITE
        )
        if colour is None:
            self.notes.loss(Code.COLOURS, f"{quote(text)} is not a colour; left out", place)
        return colour if text and colour else ""

    def _image(self, raw: Any, place: Where) -> str:
        link = values.scalar(raw, place)
        source = "".join(link.split()).replace("image/jpg", "image/jpeg", 1)
        if source and not EMBEDDED_IMAGE.fullmatch(source):
            return linked_picture(link, Purpose.CELL, self.notes, place)
        return source


def _value(raw: Any) -> Any:
    return raw.get("value") if isinstance(raw, dict) else raw
