"""Rows of text, and how a delimited file is split into them."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gridpress.model.codes import Code
from gridpress.model.limits import check_text_length
from gridpress.model.notes import Notes, PuzzleError
from gridpress.model.places import Where, line_place

SEPARATORS = ",;\t|"
PUNCTUATION = (",", ";")
"""The separators that people also write, with a space after them as no program does."""

_FORMULA_START = re.compile(r"'*[=+\-@]")
"""A spreadsheet would run a field that starts so, unless an apostrophe goes before it."""

CUT_SHORT = "\0"
"""Stands for a last field that has lost its end."""

_SEPARATOR_LINE = re.compile(r'"?sep=(.)"?[,;\t]*\n', re.IGNORECASE)
# Split by the wrong separator, a whole line is one field.
_LONGEST_LINE = 1_000_000


class Row(NamedTuple):
    place: Where
    fields: list[str]
    is_heading: bool = False
    """By its style in a document."""

    @property
    def filled(self) -> list[str]:
        return list(filter(None, map(str.strip, self.fields)))


class Table(NamedTuple):
    rows: list[Row]
    separator: str = ""
    stray_quotes: Sequence[Where] = ()
    """Rows with a quotation mark that would have swallowed the rows below."""
    is_document: bool = False


def declared_separator(text: str) -> tuple[str, str]:
    """That of Excel's `sep=` line, and the text with that line left blank."""
    declared = _SEPARATOR_LINE.match(text)
    return (declared[1], "\n" + text[declared.end() :]) if declared else ("", text)


def split_table(text: str, separator: str) -> Table:
    """Quotes hold a line break, unless each of the lines is a whole row by itself."""
    records = list(_records(text, separator))
    widths = Counter(len(row.fields) for row, _, _ in records)
    width = max(widths, key=lambda each: (widths[each], each), default=0)
    rows, stray_quotes = [], []
    for row, number, source in records:
        if "\n" in source and _are_rows(source, separator, width):
            stray_quotes.append(row.place)
            for offset, line in enumerate(source.split("\n")):
                rows += [own for own, _, _ in _records(f"{line}\n", separator, number + offset)]
        else:
            rows.append(row)
    return Table(rows, separator, stray_quotes)


def note_quotes(table: Table, body: Sequence[Row], notes: Notes) -> None:
    """Names the rows of `body` whose quotes may have been misread."""
    if table.stray_quotes:
        message = "a quotation mark is not closed on its line, and was taken as part of the text"
        notes.warn(Code.QUOTE, message, *table.stray_quotes)
    for row in body if table.separator else ():
        if any(table.separator in each.partition("\n")[2] for each in row.fields):
            message = "quotation marks join several lines into one row; remove them if they are"
            notes.warn(Code.QUOTE, f"{message} rows of their own", row.place)


def _records(text: str, separator: str, line: int = 1) -> Iterator[tuple[Row, int, str]]:
    """Each row, with its first line's number and its text.

    Unlike the csv module, this keeps the quotes of a field such as `"Hi" in Paris`.
    """
    mark = re.escape(separator)
    field = re.compile(rf'(?: *+"((?:[^"]++|"")*+)" *+|([^{mark}\n]*+))({mark}|\n|\Z)')
    fields: list[str] = []
    start = 0
    for match in field.finditer(text):
        fields.append(match[2] if match[1] is None else match[1].replace('""', '"'))
        if len(fields[-1]) > _LONGEST_LINE:
            check_text_length(len(fields[-1]), line_place(line))
        if match[3] == separator:
            continue
        source = text[start : match.start(3)]
        if not match[3] and _ends_inside_quotes(source, mark):
            fields[-1] = CUT_SHORT
        if any(map(str.strip, fields)):
            yield Row(line_place(line), fields), line, source
        line += source.count("\n") + 1
        fields, start = [], match.end()


def _ends_inside_quotes(last_line: str, mark: str) -> bool:
    return last_line.count('"') % 2 == 1 and bool(re.search(rf'(?:^|{mark})"[^"]*$', last_line))


def _are_rows(source: str, separator: str, width: int) -> bool:
    between_fields = re.compile(
        re.escape(separator) + ("(?! )" if separator in PUNCTUATION else "")
    )
    lines = filter(str.strip, source.split("\n"))
    return width > 1 and all(len(between_fields.findall(line)) + 1 >= width for line in lines)


def with_whole_clue(fields: list[str], index: int, separator: str) -> list[str]:
    """Joins up a clue at `index` that an unquoted ", " has split."""
    if separator not in PUNCTUATION or any(each[:1] == " " for each in fields[1 : index + 1]):
        return fields
    end = index + 1
    while end < len(fields) and fields[end].startswith(" ") and fields[end].strip():
        end += 1
    if end == index + 1:
        return fields
    return [*fields[:index], separator.join(fields[index:end]), *fields[end:]]


def clean(field: str, place: Where) -> str:
    """A field's own text, without the apostrophe that keeps it from being a formula."""
    if field == CUT_SHORT:
        raise PuzzleError("the file ends inside quotes; it may be cut short", place)
    field = field.strip()
    return field[1:] if field.startswith("'") and _FORMULA_START.match(field) else field


def as_text(field: str) -> str:
    """`field` in a form that no spreadsheet takes for a formula."""
    return f"'{field}" if _FORMULA_START.match(field) else field


def column_number(letters: str) -> int:
    """As a spreadsheet counts: A is 1, and AA is 27."""
    return sum((ord(char) - ord("A") + 1) * 26**n for n, char in enumerate(letters.upper()[::-1]))
