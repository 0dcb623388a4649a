"""Reads Across Lite text. puzpy's reader takes `<i>Jaws</i>` for a section, so this is our own."""

import re
from typing import NamedTuple

from gridpress.converters.common.choices import with_choices
from gridpress.converters.common.input_file import InputFile
from gridpress.converters.common.loose_markup import read_markup
from gridpress.converters.puz.assemble import clue_lists, with_first_letters
from gridpress.model.clues import Direction
from gridpress.model.grid import Cell, CellType, Grid
from gridpress.model.letters import capitals, graphemes
from gridpress.model.limits import check_size
from gridpress.model.notes import Notes, PuzzleError, quote
from gridpress.model.numbering import Light, standard_lights, with_labels
from gridpress.model.places import Place, Where, line_place
from gridpress.model.puzzle import Puzzle
from gridpress.model.text import RichText

_SECTION = re.compile(r"<(TITLE|AUTHOR|COPYRIGHT|SIZE|GRID|REBUS|ACROSS|DOWN|NOTEPAD)>", re.I)


class _Section(NamedTuple):
    line_number: int
    lines: list[str]

    def filled(self) -> list[tuple[Place, str]]:
        """Each line that has text, with its place."""
        numbered = enumerate(self.lines, self.line_number + 1)
        return [(line_place(number), line) for number, line in numbered if line]


def read(file: InputFile, notes: Notes) -> list[Puzzle]:
    sections = _sections(file.read_text(notes))
    for name in ("GRID", "ACROSS", "DOWN"):
        if name not in sections:
            raise PuzzleError(f"there is no <{name}> section; the file may be cut short")

    def text(name: str) -> RichText:
        section = sections.get(name, _Section(0, []))
        return read_markup("\n".join(section.lines), notes, line_place(section.line_number))

    grid = _grid(sections)
    diagramless = grid[0][0].diagramless
    lights = sorted(standard_lights(grid), key=lambda light: light.direction)
    clues = [
        clue
        for direction in (Direction.ACROSS, Direction.DOWN)
        for clue in _clues(sections[direction.upper()], direction, lights)
    ]
    puzzle = Puzzle(
        title=text("TITLE"),
        author=text("AUTHOR"),
        copyright=text("COPYRIGHT"),
        preamble=text("NOTEPAD"),
        grid=with_labels(grid, lights, hidden=diagramless),
        clue_lists=clue_lists(lights, clues, notes, diagramless=diagramless),
    )
    return [with_first_letters(with_choices(puzzle, notes))]


def _sections(text: str) -> dict[str, _Section]:
    sections: dict[str, _Section] = {}
    current = _Section(0, [])
    for number, line in enumerate(map(str.strip, text.split("\n")), 1):
        match = _SECTION.fullmatch(line)
        if match and match[1].upper() not in sections:
            current = sections[match[1].upper()] = _Section(number, [])
        else:
            current.lines.append(line)
    return sections


def _grid(sections: dict[str, _Section]) -> Grid:
    lines = [(place, "".join(line.split())) for place, line in sections["GRID"].filled()]
    width, height = _size(sections.get("SIZE"), [line for _, line in lines])
    if len(lines) != height:
        place = line_place(sections["GRID"].line_number)
        raise PuzzleError(f"the grid has {len(lines)} rows, but <SIZE> says {height}", place)
    rebuses, marks_circles = _rebuses(sections.get("REBUS", _Section(0, [])))
    diagramless = ":" not in rebuses and any(":" in line for _, line in lines)

    def cell(symbol: str) -> Cell:
        if symbol in ".:":
            return Cell(CellType.BLOCK, diagramless=diagramless)
        circle = marks_circles and symbol.islower()
        solution = capitals(rebuses.get(symbol, symbol))
        return Cell(solution=solution, circle=circle, diagramless=diagramless)

    rows = []
    for place, line in lines:
        symbols = graphemes(line)
        if len(symbols) != width:
            raise PuzzleError(f"this row has {len(symbols)} cells, not {width}", place)
        rows.append(tuple(map(cell, symbols)))
    return tuple(rows)


def _size(section: _Section | None, rows: list[str]) -> tuple[int, int]:
    place: Where = ""
    size = (len(graphemes(rows[0][:2000])) if rows else 0, len(rows))
    for place, line in section.filled()[:1] if section else ():
        match = re.fullmatch(r"(\d{1,9})\s*[xX×]\s*(\d{1,9})", line)
        if not match:
            raise PuzzleError(f"{quote(line)} is not a size such as 15x15", place)
        size = int(match[1]), int(match[2])
    check_size(*size, place)
    return size


def _rebuses(section: _Section) -> tuple[dict[str, str], bool]:
    """Each symbol's answer, and whether lower-case letters are circled."""
    answers, marks_circles = {}, False
    for place, line in section.filled():
        symbol, *fields = line.split(":")
        if not fields:
            marks_circles |= "MARK" in line.upper()
        elif len(symbol) == 1 and fields[0]:
            answers[symbol] = fields[0]
        else:
            raise PuzzleError(f"{quote(line)} is not a rebus such as 1:HEART:H", place)
    return answers, marks_circles


def _clues(section: _Section, direction: Direction, lights: list[Light]) -> list[str]:
    """A blank line is spacing if the clues add up without it, and an empty clue if not."""
    needed = sum(light.direction is direction for light in lights)
    filled = [line for line in section.lines if line]
    if len(filled) == needed:
        return filled
    if len(filled) < needed <= len(section.lines) and not any(section.lines[needed:]):
        return section.lines[:needed]
    raise PuzzleError(
        f"the grid needs {needed} {direction} clues, but there are {len(filled)}",
        line_place(section.line_number),
    )
