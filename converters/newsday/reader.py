"""Reads Newsday and pzzl text: a heading, the grid and the clues in order, a line to each."""

import re
from typing import NamedTuple

from msgspec.structs import replace

from gridpress.converters.common.assembly import assemble
from gridpress.converters.common.cells import light
from gridpress.converters.common.clue_collector import ClueCollector, labels_in_order
from gridpress.converters.common.dates import read_compact_date
from gridpress.converters.common.input_file import InputFile
from gridpress.converters.common.loose_markup import read_markup
from gridpress.model.clues import Direction
from gridpress.model.codes import Code
from gridpress.model.colours import SHADE
from gridpress.model.grid import BLOCK, VOID, Cell, Grid
from gridpress.model.limits import check_size, split_lines
from gridpress.model.notes import Notes, PuzzleError
from gridpress.model.places import line_place
from gridpress.model.puzzle import Puzzle

# % circles the next cell, ^ shades it, and commas join the letters of a rebus.
_CELL = re.compile(r"([%^]{0,2})(.(?:,.)*+)")
_NUMBER = re.compile("[0-9]{1,4}")
_NOTEPAD = re.compile("<NOTEPAD>(.*?)(?:</NOTEPAD>|$)", re.IGNORECASE)


class _Line(NamedTuple):
    number: int
    text: str


def read(file: InputFile, notes: Notes) -> list[Puzzle]:
    numbered = enumerate(split_lines(file.read_text(notes)), 1)
    lines = [_Line(number, text.strip()) for number, text in numbered if text.strip()]
    start = _start_of_sizes(lines)
    width, height, across, down = (int(line.text) for line in lines[start : start + 4])
    check_size(width, height, line_place(lines[start].number))
    body = lines[start + 4 :]
    if len(body) < height + across + down:
        wanted = f"{height} rows and {across + down} clues"
        raise PuzzleError(f"{len(body)} lines are too few for {wanted}; the file may be cut short")
    grid = _grid(body[:height], width)
    clues, rest = ClueCollector(notes, read_markup), body[height:]
    for direction, count in ((Direction.ACROSS, across), (Direction.DOWN, down)):
        for label, line in zip(labels_in_order(grid, direction, count), rest, strict=False):
            clues.add(direction, label, line.text)
        rest = rest[count:]
    if rest:
        message = "lines after the last clue were left out; the clues may be out of step"
        notes.loss(Code.STRAY_TEXT, message, *(line_place(line.number) for line in rest))
    title, byline = _title_and_byline(lines[1], lines[2:start])
    puzzle = assemble(
        grid,
        clues.lists,
        notes,
        title=read_markup(_NOTEPAD.sub("", title), notes, "title"),
        author=read_markup(_NOTEPAD.sub("", byline), notes, "author"),
        preamble=read_markup("\n".join(_NOTEPAD.findall(f"{title}\n{byline}")), notes, "preamble"),
        date=read_compact_date(lines[1].text, notes),
    )
    return [puzzle]


def _start_of_sizes(lines: list[_Line]) -> int:
    """After a word and the date come the title and the byline, but either may be blank."""
    for start in (4, 3, 2):
        if sum(1 for line in lines[start : start + 4] if _NUMBER.fullmatch(line.text)) == 4:
            return start
    cause = "not Newsday or pzzl text: no width, height and counts of clues follow the byline"
    raise PuzzleError(cause)


def _title_and_byline(date: _Line, lines: list[_Line]) -> tuple[str, str]:
    texts = [line.text for line in lines]
    if len(lines) == 1 and lines[0].number > date.number + 2:
        texts.insert(0, "")
    title, byline, *_ = (*texts, "", "")
    return title, byline


def _grid(lines: list[_Line], width: int) -> Grid:
    """Full stops pad a grid out to a size that the publisher's player takes."""
    rows = [[_cell(*match) for match in _CELL.findall(line.text)] for line in lines]
    for line, row in zip(lines, rows, strict=True):
        if len(row) > width:
            row[:] = [cell for cell in row if cell is not VOID]
        if len(row) != width and any(cell is not VOID for cell in row):
            cause = f"has {len(row)} cells, but the grid is {width} wide"
            raise PuzzleError(cause, line_place(line.number))
    rows = [row for row in rows if any(cell is not VOID for cell in row)]
    columns = [each for each in zip(*rows, strict=True) if any(cell is not VOID for cell in each)]
    check_size(len(columns), len(rows))
    return tuple(zip(*columns, strict=True))


def _cell(marks: str, letters: str) -> Cell:
    if letters in ("#", "."):
        return BLOCK if letters == "#" else VOID
    return replace(light(letters[::2]), circle="%" in marks, colour=SHADE if "^" in marks else "")
