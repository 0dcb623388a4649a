"""Reads a clue sheet."""

from collections import Counter
from collections.abc import Sequence

from gridpress.converters.common.input_file import InputFile
from gridpress.converters.sheet.body import Sheet, entries_by_puzzle, has_hash, heading_in
from gridpress.converters.sheet.build import (
    add_pictures,
    build_clue_lists,
    build_grid,
    count_from_zero,
)
from gridpress.converters.sheet.columns import (
    PLACING,
    ROWS_SEARCHED_FOR_HEADER,
    Role,
    Roles,
    guess_roles,
    header_roles,
    named_roles,
)
from gridpress.converters.sheet.entries import SheetEntry
from gridpress.converters.sheet.front_matter import read_front_matter
from gridpress.converters.sheet.numbered import place_numbered
from gridpress.converters.sheet.office import read_office
from gridpress.converters.sheet.table import (
    SEPARATORS,
    Row,
    Table,
    declared_separator,
    note_quotes,
    split_table,
)
from gridpress.model.codes import Code
from gridpress.model.notes import THIS_FILE, NoSignOfAPuzzle, Notes, PuzzleError
from gridpress.model.puzzle import Puzzle
from gridpress.model.text import RichText, join

_SWAPPED = {Role.ROW: Role.COLUMN, Role.END_ROW: Role.END_COLUMN}
_SWAPPED |= {after: before for before, after in _SWAPPED.items()}
_HOW_TO_GENERATE = f"run: gridpress generate {THIS_FILE} -o puzzle.pdf"


def read(file: InputFile, notes: Notes, *, columns: Sequence[str] = ()) -> list[Puzzle]:
    """`columns` names each column's role, for a sheet whose header is not enough."""
    tables = [table for table in _tables(file, notes) if table.rows]
    given = named_roles(columns) if columns else None
    understood = list(filter(None, (_understand(table, given) for table in tables)))
    # Most documents are no puzzles, and one among a folder's files must not fail the run.
    is_document = file.suffix.lower() == ".docx" or any(each.is_document for each in tables)
    if is_document and not any(PLACING.intersection(sheet.roles) for sheet in understood):
        cause = "this document has no table of numbered or placed clues; if it is a word list, "
        raise NoSignOfAPuzzle(cause + _HOW_TO_GENERATE)
    if not understood:
        raise PuzzleError(
            "found no answer and clue columns; name every column in order, as in "
            "--columns number,direction,answer,clue",
            tables[0].rows[0].place if tables else "",
        )
    if understood[0].table.separator:
        understood = [
            max(understood, key=lambda s: (bool(s.header), sum(map(bool, s.roles)), len(s.body)))
        ]
    else:
        understood = [s for s in understood if PLACING.intersection(s.roles)] or understood[:1]
        if len(understood) < len(tables):
            notes.loss(Code.SHEET, "sheets of the workbook that hold no puzzle were left out")
    puzzles: list[Puzzle] = []
    for sheet in understood:
        puzzles += _puzzles(sheet, notes, len(puzzles), may_swap=not given and not sheet.header)
    return puzzles


def _tables(file: InputFile, notes: Notes) -> list[Table]:
    """Each sheet of a workbook, or a text file as each separator would split it."""
    if file.is_zip:
        return read_office(file.data)
    declared, text = declared_separator(file.read_text(notes))
    separators = declared or [each for each in SEPARATORS if each in text] or ","
    return [split_table(text, separator) for separator in separators]


def _understand(table: Table, given: Roles | None) -> Sheet | None:
    rows = table.rows
    for index, row in enumerate(rows[:ROWS_SEARCHED_FOR_HEADER]):
        if roles := header_roles(row.fields):
            return Sheet(rows[:index], row, given or roles, rows[index + 1 :], table)
    widths = Counter(len(row.filled) for row in rows)
    width = max(widths, key=lambda each: (each > 1, widths[each], each))
    full = [row for row in rows if len(row.filled) >= width]
    header = full[0] if _is_unknown_header(full) else None
    roles = given or (None if header else guess_roles([row for row in full if not has_hash(row)]))
    if roles is None or width < 2:
        return None
    first = rows.index(full[0])
    start = first + 1 if header else next((n for n in range(first) if heading_in(rows[n])), first)
    return Sheet(rows[: min(first, start)], header, roles, rows[start:], table)


def _is_unknown_header(rows: list[Row]) -> bool:
    """Every row of a puzzle has a number in it somewhere, and a header has none."""
    has_digits = [any(char.isdigit() for field in row.fields for char in field) for row in rows[:3]]
    return len(has_digits) > 1 and not has_digits[0] and all(has_digits[1:])


def _puzzles(sheet: Sheet, notes: Notes, first: int, *, may_swap: bool) -> list[Puzzle]:
    """`first` is how many puzzles come before these in the file."""
    if not PLACING.intersection(sheet.roles):
        raise _bank_error(sheet, "numbers or positions")
    note_quotes(sheet.table, sheet.body, notes)
    front = sheet.front[:-1] if sheet.front and heading_in(sheet.front[-1]) else sheet.front
    fields, size = read_front_matter(front, sheet.table.separator, notes)
    title = fields.pop("title")
    groups = entries_by_puzzle(sheet, notes)
    if not groups:
        raise PuzzleError("the sheet has a header, but no clues")
    is_directed = any(each.heading or each.cells for group in groups.values() for each in group)
    if not is_directed and Role.DIRECTION not in sheet.roles:
        raise _bank_error(sheet, "directions or positions")
    puzzles = []
    for index, (name, entries) in enumerate(groups.items(), first):
        own_notes = notes.about_puzzle(index)
        was_placed = _place(entries, own_notes)
        try:
            grid = build_grid(entries, size, own_notes)
        except PuzzleError:
            if not (may_swap and was_placed):
                raise
            # With no header, two numbers may be row and column, or x and y.
            swapped = [role and _SWAPPED.get(role, role) for role in sheet.roles]
            return _puzzles(sheet._replace(roles=swapped), notes, first, may_swap=False)
        add_pictures(entries, own_notes)
        puzzles.append(
            Puzzle(
                grid=grid,
                clue_lists=build_clue_lists(entries),
                title=join(": ", title, RichText.from_plain(name)),
                **fields,
            )
        )
    return puzzles


def _bank_error(sheet: Sheet, missing: str) -> PuzzleError:
    cause = (
        f"this is a clue bank: it has answers and clues, but no {missing}; "
        f"to make a crossword of it, {_HOW_TO_GENERATE}"
    )
    return NoSignOfAPuzzle(cause) if sheet.table.is_document else PuzzleError(cause, code=Code.BANK)


def _place(entries: list[SheetEntry], notes: Notes) -> bool:
    """Gives each entry its cells, counted from 0. Returns whether the sheet had them."""
    unplaced = [entry for entry in entries if not entry.cells]
    if len(unplaced) == len(entries):
        place_numbered(entries, notes)
    elif unplaced:
        raise PuzzleError("this row has no position, though others have", unplaced[0].place)
    else:
        count_from_zero(entries)
    return not unplaced
