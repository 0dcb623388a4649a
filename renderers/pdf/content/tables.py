"""Gives each table in a text a block of its own."""

from collections.abc import Iterator

from gridpress.model.text import Element, RichText
from gridpress.renderers.pdf.content.blocks import Block, TableCell
from gridpress.renderers.pdf.content.elements import split_at

# A wider table has no room for a letter in each column, and prints as a line a row.
_MOST_COLUMNS = 30


def with_tables_apart(block: Block) -> list[Block]:
    """The block's label and whatever is beside it stay with its first part."""
    if "<table" not in block.text:
        return [block]
    parts = []
    rest = block.role._replace(gap=0.35, aside_share=0)
    for element, text in split_at(block.text, ["table"]):
        rows = _rows(text) if element else []
        if rows:
            parts.append(Block(rest._replace(name="table", splits=False), table=rows))
        else:
            parts.append(Block(rest, text))
    if not parts or (parts[0].table and (block.label or block.aside or block.picture)):
        parts.insert(0, Block(rest))
    first, *others = parts
    role = first.role._replace(gap=block.role.gap) if first.table else block.role
    *leading, last = block._replace(role=role, text=first.text, table=first.table), *others
    if not block.role.splits:
        leading = [each._replace(role=each.role._replace(keeps_with_next=True)) for each in leading]
    return [*leading, last]


def _rows(table: RichText) -> list[list[TableCell]]:
    """Every row comes to the same number of columns."""
    rows: list[list[TableCell]] = []
    # By their first columns, the cells that reach below their own rows, and by how many.
    reaching: dict[int, tuple[TableCell, int]] = {}
    for element, row in split_at(table, ["tr"]):
        if element:
            rows.append(list(_cells(row, reaching)))
    width = max(map(_width, rows), default=0)
    if not 0 < width <= _MOST_COLUMNS:
        return []
    return [row + [TableCell()] * (width - _width(row)) for row in rows]


def _cells(row: RichText, reaching: dict[int, tuple[TableCell, int]]) -> Iterator[TableCell]:
    own = [(element, text) for element, text in split_at(row, ["td", "th"]) if element][::-1]
    column = 0
    while own or any(start >= column for start in reaching):
        cell, depth = TableCell(), 1
        if column in reaching:
            above, depth = reaching.pop(column)
            cell = TableCell(span=above.span, is_continued=True)
        elif own:
            element, text = own.pop()
            cell = TableCell(text, _span(element, "colspan"), element.tag == "th")
            depth = _span(element, "rowspan")
        if depth > 1:
            reaching[column] = cell, depth - 1
        column += cell.span
        yield cell


def _span(element: Element, name: str) -> int:
    value = element.attributes.get(name, "")[:3]
    return max(int(value), 1) if value.isdecimal() else 1


def _width(row: list[TableCell]) -> int:
    return sum(cell.span for cell in row)
