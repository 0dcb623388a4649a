"""A spreadsheet or a delimited text file, as rows of text."""

import io
import re
import zipfile
from collections.abc import Iterator
from typing import NamedTuple

from gridpress.converters.common.input_file import InputFile
from gridpress.converters.common.zips import ZIP_FAULTS
from gridpress.model.codes import Code
from gridpress.model.limits import check_file_size, check_text_length
from gridpress.model.notes import Notes, PuzzleError
from gridpress.model.places import Place, Where, line_place

SEPARATORS = ",;\t|"
_FORMULA_START = re.compile(r"'*[=+\-@]")
"""A spreadsheet would run a field that starts so, unless an apostrophe goes before it."""

CUT_SHORT = "\0"
"""Stands for a last field that has lost its end."""

_SEPARATOR_LINE = re.compile(r'"?sep=(.)"?[,;\t]*\n', re.IGNORECASE)
_MAX_WORKBOOK_CELLS = 2_000_000
# Split by the wrong separator, a whole line is one field.
_LONGEST_LINE = 1_000_000
_CELL_REFERENCE = re.compile(rb'<(?:\w+:)?c [^<>]*?r="([A-Z]{1,3})([0-9]{1,7})"')


class Row(NamedTuple):
    place: Where
    fields: list[str]


class Table(NamedTuple):
    rows: list[Row]
    separator: str = ""


def read_tables(file: InputFile, notes: Notes) -> Iterator[Table]:
    """Each sheet of a workbook, or a text file as each separator would split it."""
    if file.is_zip:
        yield from _sheets(file.data)
        return
    text = file.read_text(notes)
    declared = _SEPARATOR_LINE.match(text)
    separators = declared[1] if declared else [each for each in SEPARATORS if each in text] or ","
    text = "\n" + text[declared.end() :] if declared else text
    for separator in separators:
        yield Table(list(_split(text, separator)), separator)


def _split(text: str, separator: str) -> Iterator[Row]:
    """Unlike the csv module, this keeps the quotes of a field such as `"Hi" in Paris`."""
    mark = re.escape(separator)
    field = re.compile(rf'(?: *+"((?:[^"]++|"")*+)" *+|([^{mark}\n]*+))({mark}|\n|\Z)')
    fields: list[str] = []
    line, start = 1, 0
    for match in field.finditer(text):
        fields.append(match[2] if match[1] is None else match[1].replace('""', '"'))
        if len(fields[-1]) > _LONGEST_LINE:
            check_text_length(len(fields[-1]), line_place(line))
        if match[3] == separator:
            continue
        if not match[3] and _ends_inside_quotes(text[start:], mark):
            fields[-1] = CUT_SHORT
        if any(each.strip() for each in fields):
            yield Row(line_place(line), fields)
        line += text.count("\n", start, match.end())
        fields, start = [], match.end()


def _ends_inside_quotes(last_line: str, mark: str) -> bool:
    return last_line.count('"') % 2 == 1 and bool(re.search(rf'(?:^|{mark})"[^"]*$', last_line))


def clean(field: str, place: Where) -> str:
    """A field's own text, without the apostrophe that keeps it from being a formula."""
    if field == CUT_SHORT:
        raise PuzzleError("the file ends inside quotes; it may be cut short", place)
    field = field.strip()
    return field[1:] if field.startswith("'") and _FORMULA_START.match(field) else field


def _sheets(data: bytes) -> Iterator[Table]:
    from python_calamine import CalamineError, CalamineWorkbook

    try:
        _check_workbook(data)
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
        sheets = [workbook.get_sheet_by_name(name) for name in workbook.sheet_names]
        contents = [(sheet.name, sheet.to_python(skip_empty_area=False)) for sheet in sheets]
    except PuzzleError:
        raise
    except (CalamineError, *ZIP_FAULTS) as error:
        raise PuzzleError(f"not a readable workbook: {error}") from None
    for name, lines in contents:
        sheet = f'sheet "{name}", ' if len(contents) > 1 else ""
        rows = [
            Row(Place(f"{sheet}row {number}", line=number), list(map(_text, line)))
            for number, line in enumerate(lines, 1)
        ]
        yield Table([row for row in rows if any(map(str.strip, row.fields))])


def _check_workbook(data: bytes) -> None:
    """One far-flung cell would make the library lay out every cell up to it."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        check_file_size(sum(member.file_size for member in archive.infolist()))
        for name in filter(re.compile(r"xl/worksheets/[^/]+$").match, archive.namelist()):
            references = _CELL_REFERENCE.findall(archive.read(name))
            columns = max((26 ** len(letters) for letters, _ in references), default=0)
            if columns * max((int(row) for _, row in references), default=0) > _MAX_WORKBOOK_CELLS:
                raise PuzzleError("a sheet is far too large for a list of clues", code=Code.LIMIT)


def _text(value: object) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    return str(int(value)) if isinstance(value, float) and value.is_integer() else str(value)


def as_text(field: str) -> str:
    """`field` in a form that no spreadsheet takes for a formula."""
    return f"'{field}" if _FORMULA_START.match(field) else field
