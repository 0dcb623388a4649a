"""Reads a clue sheet."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gridpress.converters.common.input_file import InputFile
from gridpress.converters.sheet.build import build_clue_lists, build_grid, count_from_zero
from gridpress.converters.sheet.columns import (
    ROWS_SEARCHED_FOR_HEADER,
    Role,
    Roles,
    guess_roles,
    header_roles,
    named_roles,
)
from gridpress.converters.sheet.entries import SheetEntry, parse_entry
from gridpress.converters.sheet.front_matter import read_front_matter
from gridpress.converters.sheet.numbered import place_numbered
from gridpress.converters.sheet.table import Row, Table, clean, read_tables
from gridpress.model.clues import direction_named
from gridpress.model.codes import Code
from gridpress.model.notes import THIS_FILE, Notes, PuzzleError, quote
from gridpress.model.places import Where
from gridpress.model.puzzle import Puzzle

_SWAPPED = {Role.ROW: Role.COLUMN, Role.END_ROW: Role.END_COLUMN}
_SWAPPED |= {after: before for before, after in _SWAPPED.items()}
_PLACING = {Role.NUMBER, Role.ROW, Role.COLUMN, Role.START, Role.CELLS}


class _Sheet(NamedTuple):
    front: list[Row]
    header: Row | None
    roles: Roles
    body: list[Row]
    separator: str


def read(file: InputFile, notes: Notes, *, columns: Sequence[str] = ()) -> list[Puzzle]:
    """`columns` names each column's role, for a sheet whose header is not enough."""
    tables = [table for table in read_tables(file, notes) if table.rows]
    given = named_roles(columns) if columns else None
    sheets = [_understand(table, given) for table in tables]
    understood = [sheet for sheet in sheets if sheet]
    if not understood:
        raise PuzzleError(
            "found no answer and clue columns; name every column in order, as in "
            "--columns number,direction,answer,clue",
            tables[0].rows[0].place if tables else "",
        )
    if understood[0].separator:
        understood = [
            max(understood, key=lambda s: (bool(s.header), sum(map(bool, s.roles)), len(s.body)))
        ]
    else:
        understood = [s for s in understood if _PLACING.intersection(s.roles)] or understood[:1]
        if len(understood) < len(tables):
            notes.loss(Code.SHEET, "sheets of the workbook that hold no puzzle were left out")
    return [_puzzle(sheet, notes, may_swap=not given and not sheet.header) for sheet in understood]


def _understand(table: Table, given: Roles | None) -> _Sheet | None:
    rows = table.rows
    for index, row in enumerate(rows[:ROWS_SEARCHED_FOR_HEADER]):
        if roles := header_roles(row.fields):
            return _Sheet(rows[:index], row, given or roles, rows[index + 1 :], table.separator)
    widths = Counter(sum(1 for field in row.fields if field.strip()) for row in rows)
    width = max(widths, key=lambda each: (each > 1, widths[each], each))
    full = [row for row in rows if sum(1 for field in row.fields if field.strip()) >= width]
    header = full[0] if _is_unknown_header(full) else None
    roles = given or (
        None if header else guess_roles([row for row in full if not _is_comment(row)])
    )
    if roles is None or width < 2:
        return None
    first = rows.index(full[0])
    start = first + 1 if header else next((n for n in range(first) if _heading(rows[n])), first)
    return _Sheet(rows[: min(first, start)], header, roles, rows[start:], table.separator)


def _is_unknown_header(rows: list[Row]) -> bool:
    """Every row of a puzzle has a number in it somewhere, and a header has none."""
    has_digits = [any(char.isdigit() for field in row.fields for char in field) for row in rows[:3]]
    return len(has_digits) > 1 and not has_digits[0] and all(has_digits[1:])


def _is_comment(row: Row) -> bool:
    return re.match(r"\s*#(?![A-Z/0]+[!?]|N/A)", row.fields[0]) is not None


def _heading(row: Row) -> str:
    """The direction, if the row holds nothing else."""
    filled = [field.strip() for field in row.fields if field.strip()]
    return (
        filled[0] if len(filled) == 1 and len(filled[0]) > 1 and direction_named(filled[0]) else ""
    )


def _puzzle(sheet: _Sheet, notes: Notes, *, may_swap: bool) -> Puzzle:
    if not _PLACING.intersection(sheet.roles):
        raise PuzzleError(
            "this is a clue bank: it has answers and clues, but no numbers or positions; "
            f"to make a crossword of it, run: gridpress generate {THIS_FILE} -o puzzle.pdf",
            code=Code.BANK,
        )
    fields, size = read_front_matter(sheet.front, sheet.separator, notes)
    entries = list(_entries(sheet, notes))
    if not entries:
        raise PuzzleError("the sheet has a header, but no clues")
    unplaced = [entry for entry in entries if not entry.cells]
    if len(unplaced) == len(entries):
        place_numbered(entries, notes)
    elif unplaced:
        raise PuzzleError("this row has no position, though others have", unplaced[0].place)
    else:
        count_from_zero(entries)
    try:
        grid = build_grid(entries, size, notes)
    except PuzzleError:
        if not may_swap or unplaced:
            raise
        # With no header, two numbers may be row and column, or x and y.
        swapped = [role and _SWAPPED.get(role, role) for role in sheet.roles]
        return _puzzle(sheet._replace(roles=swapped), notes, may_swap=False)
    return Puzzle(grid=grid, clue_lists=build_clue_lists(entries), **fields)


def _entries(sheet: _Sheet, notes: Notes) -> Iterator[SheetEntry]:
    heading = next(filter(None, map(_heading, sheet.front[-1:])), "")
    seen = set()
    for row in sheet.body:
        if _heading(row) or _is_comment(row) or header_roles(row.fields):
            heading = _heading(row) or heading
            continue
        fields = [clean(field, row.place) for field in _aligned(row, sheet, notes)]
        filled = list(filter(None, fields))
        if (
            len(filled) == 1
            and not filled[0][0].isdigit()
            and sheet.roles[fields.index(filled[0])] is not Role.ANSWER
        ):
            notes.loss(Code.STRAY_TEXT, "a row with no answer was left out", row.place)
        elif tuple(fields) in seen:
            notes.warn(Code.DUPLICATE, "a row that repeats an earlier one was left out", row.place)
        else:
            seen.add(tuple(fields))
            yield _entry(fields, sheet, heading, row.place, notes)


def _aligned(row: Row, sheet: _Sheet, notes: Notes) -> list[str]:
    """The row's fields, one a column. A clue in the last column may have unquoted separators."""
    count = (
        max(
            n
            for n, role in enumerate(sheet.roles)
            if role or (sheet.header and "".join(sheet.header.fields[n : n + 1]).strip())
        )
        + 1
    )
    fields = list(row.fields)
    clean(fields[-1], row.place)
    while len(fields) > count and not fields[-1].strip():
        fields.pop()
    if len(fields) <= count:
        return fields
    if sheet.roles[count - 1] is not Role.CLUE or not sheet.separator:
        cause = f"this row has {len(fields)} fields, not {count}; quote any that holds a separator"
        raise PuzzleError(cause, row.place)
    notes.warn(
        Code.SEPARATOR, "a row has extra fields, which were taken as part of its clue", row.place
    )
    return [*fields[: count - 1], sheet.separator.join(fields[count - 1 :])]


def _entry(
    fields: list[str], sheet: _Sheet, heading: str, place: Where, notes: Notes
) -> SheetEntry:
    values, hints = {}, []
    for index, (role, field) in enumerate(zip(sheet.roles, fields, strict=False)):
        if role is Role.HINT and field:
            hints.append(field)
        elif role:
            values[role] = field
        elif field and sheet.header:
            name = "".join(sheet.header.fields[index : index + 1]).strip() or index + 1
            notes.loss(Code.COLUMN, f"the column {quote(name)} was not understood; left out")
    if Role.CLUE not in values or Role.ANSWER not in values:
        raise PuzzleError(
            f"this row has {len(fields)} fields, not {len(sheet.roles)}; the file may be cut short",
            place,
        )
    return parse_entry(values, hints, heading, place)
