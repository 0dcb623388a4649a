"""Reads the sections that list cells: colours, ninas, word breaks, alternatives and the like."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from gridpress.converters.exolve import COLOUR_OPACITY
from gridpress.converters.exolve.extras import CellExtras, PuzzleExtras, load, store
from gridpress.converters.exolve.lights import Ends
from gridpress.converters.exolve.notation import is_cell_name, parse_cell
from gridpress.converters.exolve.sections import Line, Spec
from gridpress.model.codes import Code
from gridpress.model.colours import WHITE, parse_colour, tint
from gridpress.model.grid import Grid, Position, Side, WordBreak, is_light, update_cells
from gridpress.model.letters import capitals
from gridpress.model.notes import Notes, PuzzleError, quote
from gridpress.model.numbering import Path
from gridpress.model.puzzle import Alternative, Nina
from gridpress.model.validation import CLASS_NAME

WORD_BREAK_SECTIONS = {
    "force-bar-right": WordBreak(Side.RIGHT),
    "force-hyphen-right": WordBreak(Side.RIGHT, hyphen=True),
    "force-bar-below": WordBreak(Side.BELOW),
    "force-hyphen-below": WordBreak(Side.BELOW, hyphen=True),
}


class _Listed(NamedTuple):
    cells: list[Position]
    colour_name: str
    others: list[str]


class CellLists:
    def __init__(self, spec: Spec, cells_named: Callable[[str], Path], notes: Notes) -> None:
        self.spec, self.cells_named, self.notes = spec, cells_named, notes

    def decorate(self, grid: Grid, extras: PuzzleExtras) -> Grid:
        """`grid` with its colours, forced word breaks and cells that take no rebus."""
        changes: dict[Position, dict[str, Any]] = defaultdict(dict)
        for line in self.spec.heads("colour"):
            listed = self._parse(line)
            self._note_unknown(listed.others if listed.colour_name else [line.text], line)
            colour = tint(parse_colour(listed.colour_name) or WHITE, COLOUR_OPACITY)
            for position in listed.cells if colour != WHITE else ():
                if is_light(grid, position):
                    changes[position]["colour"] = colour
                    extras.colour_names[colour] = listed.colour_name
                else:
                    self.notes.loss(Code.COLOURS, "a colour on a block was left out", line.place)
        for name, word_break in WORD_BREAK_SECTIONS.items():
            for position in dict.fromkeys(self._cells(name)):
                fields = changes[position]
                fields["word_breaks"] = (*fields.get("word_breaks", ()), word_break)
        for row, column in self._cells("no-rebus"):
            own = load(grid[row][column].extensions, CellExtras)
            own.no_rebus = True
            changes[row, column]["extensions"] = store(own)
        return update_cells(grid, changes)

    def ninas(self) -> Iterator[Nina]:
        for line in self.spec.heads("nina"):
            listed = self._parse(line)
            classes = [n for n in listed.others if CLASS_NAME.fullmatch(n) and not is_cell_name(n)]
            self._note_unknown([name for name in listed.others if name not in classes], line)
            if listed.cells or classes:
                yield Nina(
                    tuple(listed.cells), tuple(classes), parse_colour(listed.colour_name) or ""
                )

    def _cells(self, section: str) -> Iterator[Position]:
        for line in self.spec.heads(section):
            listed = self._parse(line)
            self._note_unknown(listed.others, line)
            yield from listed.cells

    def _parse(self, line: Line) -> _Listed:
        cells: list[Position] = []
        colour_name, others = "", []
        for word in line.text.split():
            if found := self.cells_named(word):
                cells += found
            elif not colour_name and parse_colour(word):
                colour_name = word
            else:
                others.append(word)
        return _Listed(cells, colour_name, others)

    def _note_unknown(self, words: list[str], line: Line) -> None:
        for word in words[:1]:
            message = f"{quote(word)} names no cell, entry or colour of this grid; left out"
            self.notes.loss(Code.UNKNOWN_CELL, message, line.place)


def read_reversals(spec: Spec, grid: Grid) -> dict[Ends, Line]:
    reversals = {}
    for line in spec.heads("reversals"):
        for word in line.text.split():
            first, _, last = word.partition("-")
            start, end = parse_cell(first, grid), parse_cell(last, grid)
            if start is None or end is None:
                raise PuzzleError(
                    f"{quote(word)} is not two cells of the grid, as in a5-e5", line.place
                )
            reversals[start, end] = line
    return reversals


def read_alternatives(spec: Spec, grid: Grid) -> Iterator[tuple[Alternative, ...]]:
    def alternative(word: str, line: Line) -> Alternative:
        name, _, letter = word.partition(":")
        position = parse_cell(name, grid)
        if position is None or not capitals(letter) or not grid[position[0]][position[1]].solution:
            cause = f"{quote(word)} is not a solved cell and another letter for it, as in c5:Z"
            raise PuzzleError(cause, line.place)
        return Alternative(position, capitals(letter))

    for line in spec.heads("alternatives"):
        if line.text:
            yield tuple(alternative(word, line) for word in line.text.split())
