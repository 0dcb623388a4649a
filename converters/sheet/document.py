"""A Word document as rows: one for each line of a paragraph, and for each row of a table.

python-docx's own `text` passes over tracked insertions, content controls and text boxes, so the
text is gathered from the elements.
"""

import io
import re
from collections.abc import Iterator
from itertools import count
from typing import Any

import docx
from docx.opc.exceptions import OpcError
from docx.oxml.ns import qn

from gridpress.converters.common.zips import ZIP_FAULTS
from gridpress.converters.sheet.table import Row, Table
from gridpress.model.notes import PuzzleError
from gridpress.model.places import Place, line_place

_TABLE, _ROW, _CELL = qn("w:tbl"), qn("w:tr"), qn("w:tc")
_PARAGRAPH, _RUN, _TEXT = qn("w:p"), qn("w:r"), qn("w:t")
_TEXT_BOX, _VALUE = qn("w:txbxContent"), qn("w:val")
_CHARACTERS = {qn("w:tab"): "\t", qn("w:br"): "\n", qn("w:cr"): "\n", qn("w:noBreakHyphen"): "-"}
_FALLBACK = "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback"
_NOT_SHOWN = {qn("w:del"), qn("w:moveFrom"), qn("w:rt"), _FALLBACK}
_HEADING_STYLE = re.compile(r"title|subtitle|heading \d", re.IGNORECASE)
_LIST_STYLE = re.compile(r"list (?:number|bullet).*", re.IGNORECASE)
_MOST_COLUMNS = 63
# A part that is missing or of the wrong type gives any of the last three. lxml's is a SyntaxError.
_FAULTS = (*ZIP_FAULTS, OpcError, SyntaxError, KeyError, AttributeError, TypeError)


def read_document(data: bytes) -> Table:
    try:
        document = docx.Document(io.BytesIO(data))
        styles = {style.style_id: style.name or "" for style in document.styles}
        rows = list(_Walk(styles).rows(document.element.body))
    except _FAULTS as error:
        raise PuzzleError(f"not a readable Word document: {error}") from None
    return Table([row for row in rows if row.filled], is_document=True)


class _Walk:
    """Numbers the lines and the tables as it meets them."""

    def __init__(self, styles: dict[str, str]) -> None:
        self._styles = styles
        self._lines, self._tables = count(1), count(1)

    def rows(self, parent: Any) -> Iterator[Row]:
        for block in _find(parent, _PARAGRAPH, _TABLE):
            yield from self._table(block) if block.tag == _TABLE else self._paragraph(block)

    def _paragraph(self, paragraph: Any) -> Iterator[Row]:
        style = self._styles.get(_setting(paragraph, "w:pPr", "w:pStyle"), "")
        numbering = _setting(paragraph, "w:pPr", "w:numPr", "w:numId")
        is_heading = bool(_HEADING_STYLE.fullmatch(style))
        is_listed = numbering not in ("", "0") or _LIST_STYLE.fullmatch(style)
        for line in _text(paragraph).split("\n"):
            number = next(self._lines)
            # Word's own numbers and bullets are not in the text.
            marked = f"• {line}" if is_listed and line.strip() and not is_heading else line
            yield Row(line_place(number), [marked], is_heading)
        for box in _find(paragraph, _TEXT_BOX):
            yield from self.rows(box)

    def _table(self, table: Any) -> Iterator[Row]:
        table_number = next(self._tables)
        for number, row in enumerate(_find(table, _ROW), 1):
            cells = list(_find(row, _CELL))
            if any(_is_layout(cell) for cell in cells):
                for cell in cells:
                    yield from self.rows(cell)
            else:
                place = Place(f"table {table_number}, row {number}", line=next(self._lines))
                yield Row(place, [field for cell in cells for field in _fields(cell)])


def _is_layout(cell: Any) -> bool:
    """Whether its table only arranges other things on the page."""
    return next(_find(cell, _TABLE, _TEXT_BOX), None) is not None


def _fields(cell: Any) -> list[str]:
    """A merged cell's text is in the first of its columns."""
    span = int(_setting(cell, "w:tcPr", "w:gridSpan") or 1)
    text = "\n".join(map(_text, _find(cell, _PARAGRAPH))).strip()
    return [text, *[""] * (min(span, _MOST_COLUMNS) - 1)]


def _text(paragraph: Any) -> str:
    return "".join(
        part.text or "" if part.tag == _TEXT else _CHARACTERS.get(part.tag, "")
        for run in _find(paragraph, _RUN)
        for part in run
    ).replace("\xa0", " ")


def _find(parent: Any, *tags: str) -> Iterator[Any]:
    """The outermost elements with one of these tags."""
    for child in parent:
        if child.tag in tags:
            yield child
        elif child.tag not in _NOT_SHOWN:
            yield from _find(child, *tags)


def _setting(element: Any, *path: str) -> str:
    found = element.find("/".join(map(qn, path)))
    return "" if found is None else str(found.get(_VALUE, ""))
