"""Shares a column's width among a table's columns, and breaks its cells into lines. All in ems."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

from gridpress.renderers.pdf.content.blocks import Style, TableCell
from gridpress.renderers.pdf.layout.lines import (
    Line,
    Word,
    line_height,
    measure,
    with_images_within,
    wrap,
)
from gridpress.renderers.pdf.layout.metrics import Metrics
from gridpress.renderers.pdf.layout.runs import runs_of

_PADDING_BESIDE, PADDING_ABOVE = 0.45, 0.2
_MOST_SHARE_IN_PADDING = 0.3
_TALLEST_IMAGE = 5
_UNLIMITED = 10_000
_ROUNDING = 1.01


class MeasuredCell(NamedTuple):
    cell: TableCell
    words: list[Word]
    first_column: int

    @property
    def columns(self) -> slice:
        return slice(self.first_column, self.first_column + self.cell.span)


Row = Sequence[MeasuredCell]


class TableLine(NamedTuple):
    """One line of every cell in a row, so that a very tall row can be split like other text."""

    row: Row
    lines: Sequence[Line]
    starts_row: bool

    def height(self, leading: float) -> float:
        padding = 2 * PADDING_ABOVE if self.starts_row else 0
        return padding + max(line_height(line, leading) for line in self.lines)


class Measures(NamedTuple):
    widths: Sequence[float]
    padding: float


def measure_table(table: Sequence[Sequence[TableCell]], metrics: Metrics) -> list[Row]:
    rows: list[Row] = []
    for cells in table:
        texts = [runs_of(cell.text, Style(bold=cell.is_heading)) for cell in cells]
        row, column = [], 0
        for cell, words in zip(cells, measure(texts, metrics), strict=True):
            row.append(MeasuredCell(cell, with_images_within(words, _TALLEST_IMAGE), column))
            column += cell.span
        rows.append(row)
    return rows


def share_width(rows: Sequence[Row], room: float, metrics: Metrics) -> Measures:
    """As a browser does: each column gets its longest word, and then a share of what it lacks."""
    count = rows[0][-1].columns.stop
    padding = min(_PADDING_BESIDE, _MOST_SHARE_IN_PADDING * room / count / 2)
    least, most = [1 + 2 * padding] * count, [1 + 2 * padding] * count
    for each in sorted((cell for row in rows for cell in row), key=lambda each: each.cell.span):
        lines = wrap(each.words, _UNLIMITED, _UNLIMITED, metrics)
        longest_word = max((word.width for word in each.words), default=0)
        longest_line = max((sum(word.advance for word in line) for line in lines), default=0)
        _widen(least, each.columns, _ROUNDING * longest_word + 2 * padding)
        _widen(most, each.columns, _ROUNDING * longest_line + 2 * padding)
    if sum(most) <= room:
        return Measures(most, padding)
    if sum(least) >= room:
        # Words have to be broken, so the longest give way first.
        least, most = [min(each, room / count) for each in least], least
    share = (room - sum(least)) / (sum(most) - sum(least) or 1)
    return Measures([a + share * (b - a) for a, b in zip(least, most, strict=True)], padding)


def _widen(widths: list[float], columns: slice, needed: float) -> None:
    spanned = widths[columns]
    extra = max(needed - sum(spanned), 0) / len(spanned)
    widths[columns] = [each + extra for each in spanned]


def table_lines(rows: Sequence[Row], measures: Measures, metrics: Metrics) -> Iterator[TableLine]:
    for row in rows:
        rooms = [sum(measures.widths[each.columns]) - 2 * measures.padding for each in row]
        cells = (
            wrap(each.words, room, room, metrics) or [()]
            for each, room in zip(row, rooms, strict=True)
        )
        for number, lines in enumerate(zip_longest(*cells, fillvalue=())):
            yield TableLine(row, lines, starts_row=not number)
