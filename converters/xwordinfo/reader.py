"""Reads XWord Info JSON. Its text is HTML."""

import re
from itertools import zip_longest
from typing import Any

from msgspec import field
from msgspec.structs import replace

from gridpress.converters.common.assembly import assemble, diagramless
from gridpress.converters.common.cells import at_indexes, in_rows, inside, light, set_at
from gridpress.converters.common.clue_collector import ClueCollector
from gridpress.converters.common.dates import read_date
from gridpress.converters.common.drafts import DraftList
from gridpress.converters.common.json_shapes import Shape, as_extensions, shaped
from gridpress.converters.xwordinfo import BLOCK_SIGN, NAMESPACE, TEXTS
from gridpress.model.codes import Code
from gridpress.model.colours import SHADE
from gridpress.model.features import Feature
from gridpress.model.grid import BLOCK, Grid, Side, add_bars
from gridpress.model.notes import Notes, PuzzleError, quote
from gridpress.model.numbering import STEPS
from gridpress.model.puzzle import Puzzle
from gridpress.model.text import RichText

_CLUE = re.compile(r"\s*(\w{1,9})\.\s?(.*)", re.DOTALL)


class _Size(Shape):
    rows: int
    cols: int


class _Lists(Shape):
    across: list[str] = field(default_factory=list)
    down: list[str] = field(default_factory=list)


class _Document(Shape):
    REPEATS = ("dow",)

    size: _Size
    grid: list[str | None]
    clues: _Lists
    answers: _Lists = field(default_factory=_Lists)
    gridnums: list[int | None] = field(default_factory=list)
    circles: list[int | bool | None] = field(default_factory=list)
    shadecircles: bool = False
    rbars: list[int] = field(default_factory=list)
    bbars: list[int] = field(default_factory=list)
    type: str = ""
    uniclue: bool = False
    date: str = ""
    title: str = ""
    author: str = ""
    editor: str = ""
    copyright: str = ""
    publisher: str = ""
    notepad: str = ""
    jnotes: str = ""


def read(raw: dict[str, Any], notes: Notes) -> Puzzle:
    document, rest = shaped(raw, _Document, notes)
    is_diagramless = document.type.lower() == "diagramless"
    if document.type and not is_diagramless:
        rest["type"] = document.type
    own = as_extensions(NAMESPACE, rest, notes).get(NAMESPACE, {})
    if document.uniclue:
        own["uniclue"] = True
    lists = _clue_lists(document, notes)
    texts: dict[str, Any] = {
        name: RichText.from_html(getattr(document, key), notes, name) for key, name in TEXTS.items()
    }
    puzzle = assemble(
        _grid(document, lists),
        lists,
        notes,
        **texts,
        date=read_date(document.date, notes, month_first=True),
        extensions={NAMESPACE: own} if own else {},
    )
    if any(clue.answer for each in puzzle.clue_lists for clue in each.clues):
        puzzle = replace(puzzle, extensions={NAMESPACE: own | {Feature.ANSWERS.origin_key: True}})
    return diagramless(puzzle) if is_diagramless else puzzle


def _clue_lists(document: _Document, notes: Notes) -> list[DraftList]:
    clues = ClueCollector(notes)
    for direction in STEPS:
        lines, answers = getattr(document.clues, direction), getattr(document.answers, direction)
        if answers and len(answers) != len(lines):
            message = f"there are {len(answers)} answers for {len(lines)} clues; they were left out"
            notes.loss(Code.ANSWERS, message, f"answers.{direction}")
            answers = []
        for line, answer in zip_longest(lines, answers, fillvalue=""):
            match = _CLUE.fullmatch(line)
            if match is None:
                cause = f'{quote(line)} does not start with its number, as in "1. "'
                raise PuzzleError(cause, f"clues.{direction}")
            clues.add(direction, match[1], match[2], answer=answer)
    return clues.lists


def _grid(document: _Document, lists: list[DraftList]) -> Grid:
    for name in ("gridnums", "circles"):
        if (count := len(getattr(document, name))) not in (0, len(document.grid)):
            raise PuzzleError(f"has {count} items, but the grid has {len(document.grid)}", name)
    stops = _full_stops(document, lists)
    cells = [
        BLOCK
        if letters == BLOCK_SIGN and index not in stops
        else light(letters or "", str(number or ""))
        for index, (letters, number) in enumerate(zip_longest(document.grid, document.gridnums))
    ]
    grid = in_rows(cells, document.size.cols, document.size.rows, "grid")
    marked = at_indexes(grid, (n for n, mark in enumerate(document.circles) if mark), "circles")
    look: dict[str, Any] = {"colour": SHADE} if document.shadecircles else {"circle": True}
    grid = set_at(grid, marked, **look)
    for name, side in (("rbars", Side.RIGHT), ("bbars", Side.BELOW)):
        numbers = getattr(document, name)
        if len(numbers) % 2:
            raise PuzzleError("needs a row and a column for each bar", name)
        barred = inside(grid, zip(numbers[::2], numbers[1::2], strict=True), name)
        grid = add_bars(grid, ((position, side) for position in barred))
    return grid


def _full_stops(document: _Document, lists: list[DraftList]) -> set[int]:
    """Where the block's sign is a letter, which only an answer such as DR.NO can show."""
    found: set[int] = set()
    starts = {str(number): index for index, number in enumerate(document.gridnums) if number}
    for each in lists:
        step = 1 if each.direction == "across" else max(1, document.size.cols)
        for clue in (draft.clue for draft in each.drafts if BLOCK_SIGN in draft.clue.answer):
            start = starts.get(clue.label, len(document.grid))
            indexes = range(start, len(document.grid), step)[: len(clue.answer)]
            if [document.grid[index] for index in indexes] == list(clue.answer):
                found.update(indexes)
    return found
