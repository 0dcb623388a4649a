"""Puts text that keeps a page's columns side by side into reading order."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from typing import NamedTuple

from gridpress.converters.pasted.headings import heading_in
from gridpress.converters.pasted.lines import Line
from gridpress.converters.pasted.syntax import LABEL, NUMBERS

# Words with single spaces between, though a clue may stand a little apart from its number.
_NUMBER_APART = rf"{NUMBERS}[.),]?(?: {{2,5}}| {{6,10}}(?![a-z]))(?=[^\s0-9] ?\S)"
_PIECE = re.compile(rf"(?:{_NUMBER_APART})?\S++(?: \S++)*+")
_CELL = re.compile(rf"(?:{NUMBERS}[.)]?\t)?[^\t]++")
# Numbers are set flush right, so the clues of a column start this far apart.
_RAGGEDNESS = 8
# How far a wrapped line may start to the left of its column's first clue.
_DRIFT = 2
_WIDEST_INDENT = 12
# Where the columns' lines are not level, each takes rows that the others skip.
_MOST_STAGGERED = 2
_LEAST_SHARED_LINES = 3


class _Piece(NamedTuple):
    left: int
    line: Line

    @property
    def starts_something(self) -> bool:
        """As a heading or a clue does, but not the number in a grid's cell."""
        text = self.line.text
        label = LABEL.match(text)
        return bool(heading_in(text) or (label and label.end() < len(text)))


def in_reading_order(lines: list[Line]) -> list[Line]:
    return [line for page in _pages(lines) for line in _column_by_column(page)]


def _pages(lines: list[Line]) -> Iterator[list[Line]]:
    page: list[Line] = []
    for number, text in lines:
        if text.startswith("\f"):
            yield [*page, Line(number, "")]
            page = []
        page.append(Line(number, text.lstrip("\f").replace("\f", " ")))
    yield page


def _column_by_column(page: list[Line]) -> list[Line]:
    is_table = any(map(_is_head_of_table, page))
    rows = [_cells(line) if is_table else _pieces(line) for line in page]
    starts = [[piece for piece in row if piece.starts_something] for row in rows]
    edges = _left_edges([piece.left for row in starts for piece in row])
    pairs = zip(rows, starts, strict=True)
    shared = sum(1 for row, found in pairs if found and len(row) > 1)
    has_two_headings = any(sum(1 for p in row if heading_in(p.line.text)) > 1 for row in starts)
    if len(edges) < 2 or (shared < _LEAST_SHARED_LINES and not has_two_headings):
        return page
    first = next(index for index, found in enumerate(starts) if found)
    columns: list[list[Line]] = [[] for _ in edges]
    last_rows = [first] * len(edges)
    for index, row in enumerate(rows[first:], first):
        for left, line in row:
            column = max(bisect_right(edges, left + _DRIFT) - 1, 0)
            # A number that is in the grid would land in the middle of a clue.
            if line.text.isdecimal() and not (
                abs(left - edges[column]) <= _DRIFT and _has_text_beside(left, rows, index)
            ):
                continue
            skipped = rows[last_rows[column] + 1 : index]
            is_staggered = len(skipped) <= _MOST_STAGGERED and all(skipped)
            is_after_clue = any(last.text.endswith(")") for last in columns[column][-1:])
            if skipped and (is_after_clue or not is_staggered):
                columns[column].append(Line(line.number, ""))
            columns[column].append(line)
            last_rows[column] = index
    ended = ([*column, Line(page[-1].number, "")] for column in columns)
    return page[:first] + [line for column in ended for line in column]


def _has_text_beside(left: int, rows: list[list[_Piece]], index: int) -> bool:
    """As a clue's number has, though it may be a line too high or too low."""
    near = (piece for row in rows[max(index - 1, 0) : index + 2] for piece in row)
    return any(
        left < piece.left <= left + _WIDEST_INDENT
        and not (piece.starts_something or piece.line.text.isdecimal())
        for piece in near
    )


def _is_head_of_table(line: Line) -> bool:
    cells = [cell for cell in line.text.split("\t") if cell]
    return len(cells) == 2 and all(map(heading_in, cells))


def _cells(line: Line) -> list[_Piece]:
    """Of a table with Across on the left and Down on the right."""
    right_column = _RAGGEDNESS * 2  # any distance will do that makes it a column of its own
    found = _CELL.finditer(line.text)
    return [_Piece(right_column if m.start() else 0, Line(line.number, m[0])) for m in found]


def _pieces(line: Line) -> list[_Piece]:
    """Tabs say nothing of how far along a line its text is, so they count as spaces."""
    if "  " not in line.text:
        return [_Piece(0, line)] if line.text else []
    found = _PIECE.finditer(line.text.replace("\t", " "))
    return [_Piece(match.start(), Line(line.number, match[0])) for match in found]


def _left_edges(lefts: list[int]) -> list[int]:
    """Where each column starts. One start alone is more likely a number within a clue."""
    clusters: list[list[int]] = []
    for left in sorted(lefts):
        if not clusters or left - clusters[-1][-1] > _RAGGEDNESS:
            clusters.append([])
        clusters[-1].append(left)
    return [cluster[0] for cluster in clusters if len(cluster) > 1]
