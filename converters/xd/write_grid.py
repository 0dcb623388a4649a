"""Writes the grid, and the headers and sections that go with it."""

import string
from collections.abc import Callable, Iterator
from itertools import chain, count

from gridpress.converters.xd import BARS
from gridpress.converters.xd.markup import TITLE
from gridpress.model.codes import Code
from gridpress.model.colours import SHADE
from gridpress.model.grid import Cell, CellType, Position, bars_above_and_left, each_cell
from gridpress.model.notes import Notes, PuzzleError
from gridpress.model.places import cell_place
from gridpress.model.puzzle import Puzzle

_DARK = {CellType.BLOCK: "#", CellType.VOID: "_"}
_BAR_NAMES = {side: name for name, side in BARS.items()}


class GridWriter:
    def __init__(self, puzzle: Puzzle, notes: Notes) -> None:
        self.puzzle, self.notes = puzzle, notes
        cells = list(chain(*puzzle.grid))
        marked = {
            (cell.circle, cell.colour, cell.is_light and bool(cell.solution))
            for cell in cells
            if cell.circle or cell.colour
        }
        # Every xd reader knows lower-case cells, but not all know a Design section.
        self.special = (
            "circle"
            if marked == {(True, "", True)}
            else "shaded"
            if marked == {(False, SHADE, True)}
            else ""
        )
        self.answers = {at: self._answer(at, cell) for at, cell in each_cell(puzzle.grid)}
        for each in chain(*puzzle.alternatives):
            self.answers[each.cell] += f"/{self._answer(each.cell, Cell(solution=each.solution))}"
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

    def _answer(self, position: Position, cell: Cell) -> str:
        solution = cell.solution
        safe = (
            solution
            if len(solution) < 2
            else solution.replace(" ", "").replace("/", "⁄").replace(",", "‚")
        )
        if safe != solution:
            self.notes.loss(
                Code.LETTERS,
                f"{TITLE} cannot hold a space, comma or slash in a rebus; changed",
                cell_place(position),
            )
        return safe

    def _symbol(self, position: Position, cell: Cell) -> str:
        answer = self.answers[position]
        if not answer:
            return _DARK.get(cell.type, ".")
        is_special = bool(self.special and (cell.circle or cell.colour))
        symbol = answer.lower() if is_special else answer
        is_itself = (
            len(symbol) == 1
            and symbol.isalpha()
            and symbol.upper() == answer
            and symbol.islower() == is_special
        )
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
        if cell.colour and not self.special:
            yield f"background-light: {cell.colour}; background-dark: {cell.colour}"
        yield from (
            f"{_BAR_NAMES[side]}: true" for side in bars_above_and_left(self.puzzle.grid, position)
        )
