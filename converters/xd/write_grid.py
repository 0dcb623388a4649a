"""Writes the grid, and the headers and sections that go with it."""

import string
from collections.abc import Callable, Iterator
from itertools import chain, count

from gridpress.converters.xd import BARS
from gridpress.converters.xd.markup import TITLE
from gridpress.converters.xd.rebuses import FRACTION
from gridpress.model.codes import Code
from gridpress.model.grid import Cell, CellType, Position, bars_above_and_left, each_cell
from gridpress.model.notes import Notes, PuzzleError
from gridpress.model.numbering import Path
from gridpress.model.places import cell_place
from gridpress.model.puzzle import Puzzle

_DARK = {CellType.BLOCK: "#", CellType.VOID: "_"}
_UNKNOWN = "?"
"""As in version 4. Version 3's "." is a block to most readers."""
_REBUS_LOOKALIKES = str.maketrans({" ": "", "/": "⁄", "|": "¦", ",": "‚"})
_BAR_NAMES = {side: name for name, side in BARS.items()}


class GridWriter:
    def __init__(self, puzzle: Puzzle, notes: Notes, *, headings: bool) -> None:
        self.puzzle, self.notes = puzzle, notes
        cells = list(chain(*puzzle.grid))
        self.is_barred = any(cell.bars for cell in cells)
        # With no Design section, a circle is a lower-case letter, so it needs a letter.
        circled = [cell for cell in cells if cell.circle]
        can_be_lower = circled and all(cell.solution for cell in circled)
        self.special = "circle" if can_be_lower and not headings else ""
        choices = {at: [cell.solution] for at, cell in each_cell(puzzle.grid)}
        for each in chain(*puzzle.alternatives):
            choices[each.cell].append(each.solution)
        self.answers = {at: self._joined(at, each) for at, each in choices.items()}
        if tied := [
            cell_place(each.cell)
            for group in puzzle.alternatives
            if len(group) > 1
            for each in group
        ]:
            notes.loss(
                Code.ALTERNATIVES,
                f"{TITLE} cannot tie alternative letters together; each is right by itself",
                *tied,
            )
        self._taken = {
            text for answer in self.answers.values() for text in (answer, answer.lower())
        }
        self._rebuses: dict[tuple[str, bool], str] = {}
        self.rows = self._rows(self._symbol)

    @property
    def rebus_header(self) -> str:
        return " ".join(f"{symbol}={answer}" for (answer, _), symbol in self._rebuses.items())

    def answer(self, cells: Path) -> str:
        return "".join(self.answers[position] or _UNKNOWN for position in cells)

    def start(self) -> list[str]:
        if not any(cell.given for cell in chain(*self.puzzle.grid)):
            return []
        return self._rows(lambda at, cell: self._symbol(at, cell) if cell.given else ".")

    def design(self) -> list[str]:
        styles = {at: "; ".join(self._style(at, cell)) for at, cell in each_cell(self.puzzle.grid)}
        distinct = list(dict.fromkeys(filter(None, styles.values())))
        if not distinct:
            return []
        names = dict(
            zip(distinct, chain(string.ascii_letters, map(chr, count(0x4E00))), strict=False)
        )
        rules = [f"{name} {{ {style} }}" for style, name in names.items()]
        rows = self._rows(lambda at, cell: names.get(styles[at], "." if cell.is_light else "#"))
        return ["<style>", *rules, "</style>", "", *rows]

    def _rows(self, symbol: Callable[[Position, Cell], str]) -> list[str]:
        return [
            "".join(symbol((r, c), cell) for c, cell in enumerate(row))
            for r, row in enumerate(self.puzzle.grid)
        ]

    def _joined(self, position: Position, choices: list[str]) -> str:
        """A cell's answers as the Rebus header takes them."""
        if len(choices) == 1 and (len(choices[0]) < 2 or FRACTION.fullmatch(choices[0])):
            return choices[0]
        safe = [each.translate(_REBUS_LOOKALIKES) for each in choices]
        if safe != choices:
            message = f"{TITLE} cannot hold a space, comma, slash or bar in a rebus; changed"
            self.notes.loss(Code.LETTERS, message, cell_place(position))
        return ("|" if FRACTION.fullmatch("/".join(safe)) else "/").join(safe)

    def _symbol(self, position: Position, cell: Cell) -> str:
        answer = self.answers[position]
        if not answer:
            return _DARK.get(cell.type, _UNKNOWN)
        is_special = bool(self.special and cell.circle)
        symbol = answer.lower() if is_special else answer
        # Puzzmo's parser takes no rebus in a barred grid, and counts cells in UTF-16.
        is_itself = (
            len(symbol) == 1
            and (symbol.isalpha() or (self.is_barred and symbol.isdigit()))
            and symbol <= "\uffff"
            and symbol.upper() == answer
            and symbol.islower() == is_special
        )
        # In the Indic and neighbouring scripts, letters side by side may join into one cell.
        if is_itself and not "\u0900" <= symbol < "\u1e00":
            return symbol
        if (answer, is_special) not in self._rebuses:
            self._rebuses[answer, is_special] = self._free_symbol(is_special)
        return self._rebuses[answer, is_special]

    def _free_symbol(self, is_special: bool) -> str:
        lower = (
            char
            for char in map(chr, chain(range(0x61, 0x7B), range(0xE0, 0x530)))
            if char.islower()
        )
        plain = chain(
            "1234567890@$%&*+", map(chr, range(0x2460, 0x2474)), map(chr, range(0x4E00, 0x9FA0))
        )
        symbol = next(
            (each for each in (lower if is_special else plain) if each not in self._taken), None
        )
        if symbol is None:
            raise PuzzleError(f"{TITLE} cannot hold this many different rebuses", code=Code.REFUSED)
        self._taken.add(symbol)
        return symbol

    def _style(self, position: Position, cell: Cell) -> Iterator[str]:
        if cell.circle and not self.special:
            yield "background: circle"
        if cell.colour:
            yield f"background-light: {cell.colour}; background-dark: {cell.colour}"
        yield from (
            f"{_BAR_NAMES[side]}: true" for side in bars_above_and_left(self.puzzle.grid, position)
        )
