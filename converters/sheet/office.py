"""An Excel workbook or a Word document, as rows of text."""

import io
import re
import zipfile
from collections.abc import Iterator

from gridpress.converters.common.zips import ZIP_FAULTS
from gridpress.converters.sheet.table import Row, Table, column_number
from gridpress.model.codes import Code
from gridpress.model.limits import check_file_size
from gridpress.model.notes import PuzzleError, quote
from gridpress.model.places import Place

_MAX_WORKBOOK_CELLS = 2_000_000
_CELL_REFERENCE = re.compile(rb'<(?:\w+:)?c [^<>]*?r="([A-Z]{1,3})([0-9]{1,7})"')


def read_office(data: bytes) -> list[Table]:
    """A table for each sheet of a workbook, or one for the whole of a document."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            members = archive.infolist()
    except ZIP_FAULTS as error:
        raise PuzzleError(f"not a readable workbook or Word document: {error}") from None
    check_file_size(sum(member.file_size for member in members))
    if any(member.filename.startswith("word/") for member in members):
        from gridpress.converters.sheet.document import read_document  # python-docx is slow to load

        return [read_document(data)]
    return list(_sheets(data))


def _sheets(data: bytes) -> Iterator[Table]:
    from python_calamine import CalamineError, CalamineWorkbook

    try:
        _check_extent(data)
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
        sheets = [
            workbook.get_sheet_by_name(name, load_merged_cells=False)
            for name in workbook.sheet_names
        ]
        contents = [(sheet.name, sheet.to_python(skip_empty_area=False)) for sheet in sheets]
    except PuzzleError:
        raise
    except (CalamineError, *ZIP_FAULTS) as error:
        raise PuzzleError(f"not a readable workbook: {error}") from None
    for name, lines in contents:
        sheet = f"sheet {quote(name)}, " if len(contents) > 1 else ""
        rows = [
            Row(Place(f"{sheet}row {number}", line=number), list(map(_text, line)))
            for number, line in enumerate(lines, 1)
        ]
        yield Table([row for row in rows if any(map(str.strip, row.fields))])


def _check_extent(data: bytes) -> None:
    """One far-flung cell would make the library lay out every cell up to it."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        for name in filter(re.compile(r"xl/worksheets/[^/]+$").match, archive.namelist()):
            references = _CELL_REFERENCE.findall(archive.read(name))
            names = {letters for letters, _ in references}
            columns = max((column_number(each.decode()) for each in names), default=0)
            rows = max((int(row) for _, row in references), default=0)
            if columns * rows > _MAX_WORKBOOK_CELLS:
                raise PuzzleError("a sheet is far too large for a list of clues", code=Code.LIMIT)


def _text(value: object) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    return str(int(value)) if isinstance(value, float) and value.is_integer() else str(value)
