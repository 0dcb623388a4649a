"""Writes a placed clue sheet."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import chain

from gridpress.converters.common.clue_text import with_enumeration
from gridpress.converters.common.conventional import move_to_preamble
from gridpress.converters.common.decoding import DecodingOptions
from gridpress.converters.common.input_file import InputFile
from gridpress.converters.sheet import reader
from gridpress.converters.sheet.columns import Role
from gridpress.converters.sheet.entries import UNKNOWN
from gridpress.converters.sheet.front_matter import TEXT_FIELDS
from gridpress.converters.sheet.table import as_text
from gridpress.model.clues import Clue, direction_named
from gridpress.model.codes import Code
from gridpress.model.grid import each_cell
from gridpress.model.notes import Notes
from gridpress.model.numbering import STEPS, Path, standard_lights, straight_path
from gridpress.model.options import OptionSet
from gridpress.model.places import cell_place
from gridpress.model.puzzle import Puzzle

TITLE = "a clue sheet"
_ALWAYS = (Role.NUMBER, Role.DIRECTION, Role.ROW, Role.COLUMN, Role.ANSWER, Role.CLUE)
_AS_WRITTEN = OptionSet(DecodingOptions(encoding="utf-8-sig"))
_BRACKETS = str.maketrans("[]", "()")


def write(puzzle: Puzzle, notes: Notes, *, separator: str = ",") -> bytes:
    unplaced = [ref for ref, clue in puzzle.each_clue() if not clue.cells]
    puzzle = move_to_preamble(puzzle, unplaced, TITLE, notes)
    listed = [
        (each.title.line or "Other", c) for each in puzzle.clue_lists for c in each.clues if c.cells
    ]
    rows = [
        _row(puzzle, *each)
        for each in (*listed, *_unclued(puzzle, [clue.cells for _, clue in listed]))
    ]
    hints = max(len(hints) for _, hints in rows)
    roles = [
        *_ALWAYS,
        *(r for r in (Role.ANNOTATION, Role.CELLS) if any(row[r] for row, _ in rows)),
    ]
    table: list[list[str]] = [*_front_matter(puzzle), [*roles, *[Role.HINT] * hints]]
    table += [
        [*(row[role] for role in roles), *own, *[""] * (hints - len(own))] for row, own in rows
    ]
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(
        [as_text(field) for field in row] for row in table
    )
    # Excel takes a file for UTF-8 only by its byte order mark.
    data = text.getvalue().encode("utf-8-sig")
    _note_differences(puzzle, reader.read(InputFile(data, options=_AS_WRITTEN), Notes())[0], notes)
    return data


def _front_matter(puzzle: Puzzle) -> list[list[str]]:
    fields = {name: getattr(puzzle, name).plain for name in TEXT_FIELDS}
    fields |= {
        "date": str(puzzle.date or ""),
        "language": puzzle.language,
        "url": puzzle.url,
        "id": puzzle.id,
    }
    edges = (puzzle.grid[-1], [row[-1] for row in puzzle.grid])
    if not all(any(cell.is_light for cell in edge) for edge in edges):
        fields["size"] = f"{puzzle.width}x{puzzle.height}"
    return [[f"{name.capitalize()}:", value] for name, value in fields.items() if value]


def _unclued(puzzle: Puzzle, paths: list[Path]) -> Iterator[tuple[str, Clue]]:
    """Rows with no clue, for the cells that would otherwise come back as blocks."""
    covered = set(chain(*paths))
    runs = [(light.direction.title(), light.cells) for light in standard_lights(puzzle.grid)]
    singles = [("Across", (at,)) for at, cell in each_cell(puzzle.grid) if cell.is_light]
    for heading, cells in (*runs, *singles):
        if not covered.issuperset(cells):
            covered.update(cells)
            yield heading, Clue(puzzle.cell(cells[0]).label, cells=cells)


def _row(puzzle: Puzzle, heading: str, clue: Clue) -> tuple[dict[Role, str], list[str]]:
    direction, start = direction_named(heading), clue.cells[0]
    is_straight = direction and clue.cells == straight_path(
        start, STEPS[direction], len(clue.cells)
    )
    values = {
        Role.NUMBER: clue.label.lstrip("#"),
        Role.DIRECTION: heading.lower() if heading in ("Across", "Down") else heading,
        Role.ROW: str(start[0] + 1),
        Role.COLUMN: str(start[1] + 1),
        Role.ANSWER: "".join(_letters(puzzle.cell(position).solution) for position in clue.cells),
        # In a column of its own, a spreadsheet would take 4-3 for a date and (5) for minus five.
        Role.CLUE: with_enumeration(clue.text.plain, clue.enumeration),
        Role.ANNOTATION: clue.annotation.plain,
        Role.CELLS: "" if is_straight else " ".join(f"r{r + 1}c{c + 1}" for r, c in clue.cells),
    }
    return values, [hint.plain for hint in clue.hints]


def _letters(solution: str) -> str:
    """Only a Latin, Greek or Cyrillic letter, or a digit, is written without brackets."""
    if not solution:
        return UNKNOWN
    if re.fullmatch(r"[^\W_]", solution) and solution < "\u0530":
        return solution
    return f"[{solution.translate(_BRACKETS)}]"


def _note_differences(puzzle: Puzzle, back: Puzzle, notes: Notes) -> None:
    """A sheet implies its bars, labels and lists, so see what a reader makes of them."""
    pairs = [(at, cell, back.cell(at)) for at, cell in each_cell(puzzle.grid)]
    for code, field, message in (
        (Code.BARS, "bars", "has bars only where answers touch, so some were changed"),
        (Code.LABELS, "label", "has labels only where clues start, so some were changed"),
        (Code.LETTERS, "solution", "cannot hold square brackets as letters; they became round"),
    ):
        if places := [
            cell_place(at) for at, a, b in pairs if getattr(a, field) != getattr(b, field)
        ]:
            notes.loss(code, f"{TITLE} {message}", *places)

    def outline(each: Puzzle) -> list[tuple[str, str, Path]]:
        return [
            (group.title.plain, c.label, c.cells)
            for group in each.clue_lists
            for c in group.clues
            if c.cells and (c.text or c.enumeration)
        ]

    if sorted(outline(puzzle)) != sorted(outline(back)):
        notes.loss(
            Code.LIST_TITLES, f"{TITLE} cannot keep these clues' headings and labels as they are"
        )
