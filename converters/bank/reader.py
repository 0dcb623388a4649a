"""Reads a word list, a clue sheet with no positions, a scored list, or a compact JSON bank."""

import re
from collections.abc import Iterator

import msgspec

from gridpress.converters.bank.adding import add_entries
from gridpress.converters.bank.columns import read_columns
from gridpress.converters.bank.header import Header, column_roles, find_header
from gridpress.converters.bank.layout import Entry, read_plain
from gridpress.converters.bank.remarks import Remarks
from gridpress.converters.bank.stored import StoredEntry
from gridpress.converters.bank.tables import read_tables
from gridpress.converters.bank.typed import bare_answer
from gridpress.converters.common.input_file import InputFile
from gridpress.converters.sheet.columns import Role, Roles, named_roles
from gridpress.converters.sheet.format import ColumnOptions
from gridpress.converters.sheet.table import Row, Table, note_quotes
from gridpress.model.bank import Bank, Use
from gridpress.model.codes import Code
from gridpress.model.linked_pictures import Embedded
from gridpress.model.notes import Notes, PuzzleError
from gridpress.model.text import tidy

_CLEAN_LINE = re.compile(r"^([A-Z]{2,200});(\d{1,6})$", re.MULTILINE)
_COMMENT = re.compile(r"\s*#(?!\d+[.):]?\s|N/A|[A-Z/0]+[!?])")


def read(file: InputFile, bank: Bank, notes: Notes) -> None:
    """Adds the file's answers to `bank`."""
    text = "" if file.is_zip else file.text.strip()
    scored = _CLEAN_LINE.findall(text)
    if scored and len(scored) == text.count("\n") + 1:
        for answer, score in scored:
            bank.scores[answer] = max(int(score), bank.scores.get(answer, 0))
        return
    remarks, added = Remarks(notes), 0
    for title, entries in _read_lists(file, bank.use, remarks):
        if not bank.scores and not bank.title:
            bank.title = tidy(title)
        added += add_entries(entries, bank, remarks)
    if not added:
        causes = [note.message for note in notes if note.code in (Code.DROPPED_ROW, Code.ENCODING)]
        advice = (
            [] if remarks.lacks_pictures else ["give a word a line, or answer and clue columns"]
        )
        raise PuzzleError("; ".join(["found no answers", *causes[:2], *advice]), code=Code.EMPTY)


def read_answers(file: InputFile, notes: Notes) -> list[str]:
    """As they are written, for a list of words to include or exclude."""
    lists = _read_lists(file, Use.WORDSEARCH, Remarks(notes))
    return [bare_answer(entry.answer)[0] for _, entries in lists for entry in entries]


def read_rows(file: InputFile, use: Use, notes: Notes) -> tuple[str, list[Entry]]:
    """The title and the entries as they are written, even those that no grid could hold."""
    lists = list(_read_lists(file, use, Remarks(notes)))
    title = next((tidy(each) for each, _ in lists), "")
    return title, [entry for _, entries in lists for entry in entries]


def _read_lists(file: InputFile, use: Use, remarks: Remarks) -> Iterator[tuple[str, list[Entry]]]:
    """The title and the entries, as they are written, of each sheet that the file has."""
    if not file.is_zip and re.match(r"\s*\[\s*(?:\[|\]\s*$)", file.text):
        yield "", list(_json_entries(file.read_text(remarks.notes)))
        return
    names = file.options.of(ColumnOptions).columns
    given = named_roles(names) if names else []
    if given and Role.ANSWER not in given:
        raise PuzzleError("must name an answer column and a clue column", "--columns")
    for table in read_tables(file, remarks.notes, has_named_columns=bool(given)):
        yield _read_table(table, use, given, remarks)


def _read_table(table: Table, use: Use, given: Roles, remarks: Remarks) -> tuple[str, list[Entry]]:
    header = find_header(table.rows)
    are_clues_first = (given or (header.roles if header else []))[:1] == [Role.CLUE]
    rows = [row for row in table.rows if not _is_comment(row, are_clues_first)]
    note_quotes(table, rows, remarks.notes)
    table, header = table._replace(rows=rows), find_header(rows)
    if header:
        return read_columns(table, Header(header.position, given) if given else header, remarks)
    if given and given not in ([Role.ANSWER, Role.CLUE], [Role.CLUE, Role.ANSWER]):
        return read_columns(table, Header(-1, given), remarks)
    return read_plain(table, use, given, remarks)


def _is_comment(row: Row, are_clues_first: bool) -> bool:
    if not _COMMENT.match(row.fields[0]) or column_roles(row.fields):
        return False
    is_entry = len(row.filled) > 1 and not row.fields[1].startswith(" ")
    return not (are_clues_first and is_entry)


def _json_entries(text: str) -> Iterator[Entry]:
    try:
        entries = msgspec.json.decode(text, type=list[StoredEntry])
    except msgspec.MsgspecError as error:
        raise PuzzleError(f'not a list of ["ANSWER", clue or [clues]]: {error}') from None
    for number, entry in enumerate(entries, 1):
        listed = entry.clues if isinstance(entry.clues, list) else [entry.clues]
        clues = [each for each in listed if isinstance(each, str) and each.strip()]
        pictured = [each for each in listed if not isinstance(each, str)]
        row = Entry(f"entry {number}", entry.answer, clues, entry.score)
        if clues or not pictured:
            yield row
        for each in pictured:
            picture = Embedded(each.picture, each.width, each.height)
            yield row._replace(clues=[each.text], pictures=[picture])
