"""A list's file as rows. Text is a table if it has a header, or one separator on most lines."""

import re
from collections import Counter

from gridpress.converters.bank import typed
from gridpress.converters.bank.header import find_header
from gridpress.converters.common.input_file import InputFile
from gridpress.converters.sheet.office import read_office
from gridpress.converters.sheet.table import SEPARATORS, Row, Table, declared_separator, split_table
from gridpress.model.notes import Notes, PuzzleError
from gridpress.model.places import line_place

_CHARACTERS_SAMPLED = 20_000
_FIRST_FIELD = re.compile(
    r'(?: *"(?:[^"]|"")*+"|(?P<bare>(?:[^,;|\t]|[,;] |(?<=\d),(?=\d{3}\b))*+))'
    r"(?P<separator>[,;|\t])"
)
_ONE_QUOTED_FIELD = re.compile(r'"((?:[^"]|"")*+)"[,;\s]*')
_OTHER_FILES = {
    b"\xd0\xcf\x11\xe0": "an old or password-protected Word or Excel file",
    b"{\\rtf": "rich text",
    b"%PDF-": "a PDF",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
}


def read_tables(file: InputFile, notes: Notes, *, has_named_columns: bool) -> list[Table]:
    """One for each sheet of a workbook. A typed line is a row of one field."""
    if file.is_zip:
        return read_office(file.data)
    for signature, what in _OTHER_FILES.items():
        if file.data.startswith(signature):
            raise PuzzleError(f"this is {what}; save the list as .docx, .xlsx, .csv or plain text")
    declared, text = declared_separator(file.read_text(notes))
    sample = text[:_CHARACTERS_SAMPLED]
    separator = declared or _separator_of_header(sample) or _usual_separator(sample)
    if not separator and has_named_columns and not typed.has_pairs(sample.split("\n")):
        separator = max(SEPARATORS, key=sample.count)
    if separator:
        return [split_table(text, separator)]
    lines = enumerate(map(_unquoted, text.split("\n")), 1)
    return [Table([Row(line_place(n), [line]) for n, line in lines if line.strip()])]


def _separator_of_header(sample: str) -> str:
    present = (each for each in SEPARATORS if each in sample)
    return next((each for each in present if find_header(split_table(sample, each).rows)), "")


def _usual_separator(sample: str) -> str:
    lines = [line for line in sample.split("\n") if line.strip() and not line.startswith("#")]
    votes = Counter(map(_first_separator, lines))
    return next((each for each, count in votes.items() if 2 * count > len(lines)), "")


def _first_separator(line: str) -> str:
    """Empty if the line has none, or has a dash or the like before it."""
    found = _FIRST_FIELD.match(line)
    if found is None:
        return ""
    is_typed = line[found.end() :].strip(",;|\t ") and typed.has_pairs([found["bare"] or ""])
    return "" if is_typed else found["separator"]


def _unquoted(line: str) -> str:
    """As it was typed, if a spreadsheet has saved it."""
    quoted = _ONE_QUOTED_FIELD.fullmatch(line)
    return quoted[1].replace('""', '"') if quoted else line
