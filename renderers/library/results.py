"""A search's results as a table, CSV or JSON. No text in them can drive a terminal."""

import csv
import io
import json
from collections.abc import Iterator
from itertools import chain, islice, zip_longest

from gridpress.library.search import SearchResult
from gridpress.model.notes import printable
from gridpress.renderers.library.columns import GUTTER, aligned, shortened, widths_of, wrapped

_FIELDS = SearchResult.__struct_fields__
_ROWS_MEASURED = 1000
# In the order of the fields. Text that is longer pushes the rest of its own row along.
_GREATEST_WIDTHS = (25, 70, 10, 45, 35, 200)
_LEAST_WIDTHS = (10, 20, 10, 8, 8, 10)
# Of two columns that are as wide, the one with the greater weight is narrowed first.
_WEIGHTS_FOR_NARROWING = (1, 1, 0, 2, 2.5, 2)


def table_lines(results: Iterator[SearchResult], width: int | None) -> Iterator[str]:
    """To fit a terminal's `width`, answers and clues are wrapped and the rest is shortened."""
    rows = map(_printable_row, results)
    if not (first := list(islice(rows, _ROWS_MEASURED))):
        return
    heading = [each.capitalize() for each in _FIELDS]
    widths = list(map(min, widths_of([heading, *first]), _GREATEST_WIDTHS))
    if width is None:
        yield from (aligned(row, widths) for row in chain([heading], first, rows))
        return
    widths = _narrowed(widths, width - len(GUTTER) * (len(widths) - 1))
    for answer, clue, date, title, author, file in chain([heading], first, rows):
        columns = (
            wrapped(answer, widths[0]),
            wrapped(clue, widths[1]),
            [date],
            [shortened(title, widths[3])],
            [shortened(author, widths[4])],
            [shortened(file, widths[5], keeps_end=True)],
        )
        yield from (aligned(line, widths) for line in zip_longest(*columns, fillvalue=""))


def csv_lines(results: Iterator[SearchResult]) -> Iterator[str]:
    from gridpress.converters.sheet.table import as_text

    for row in chain([_FIELDS], map(_printable_row, results)):
        csv.writer(line := io.StringIO()).writerow(map(as_text, row))
        yield line.getvalue()


def json_lines(results: Iterator[SearchResult]) -> Iterator[str]:
    """A list of objects, with a line for each."""
    yield "["
    for number, each in enumerate(results):
        fields = dict(zip(_FIELDS, _row(each), strict=True))
        yield ",\n  " if number else "\n  "
        yield json_text(fields | {"date": fields["date"] or None})
    yield "\n]\n"


def json_text(value: object, indent: int | None = None) -> str:
    """Other scripts stay legible, unless there is a character that a terminal might act on."""
    text = json.dumps(value, ensure_ascii=False, indent=indent)
    line = text.replace("\n", "")
    return text if printable(line) == line else json.dumps(value, indent=indent)


def _row(each: SearchResult) -> tuple[str, ...]:
    return each.answer, each.clue, str(each.date or ""), each.title, each.author, each.file


def _printable_row(result: SearchResult) -> list[str]:
    return list(map(printable, _row(result)))


def _narrowed(widths: list[int], room: int) -> list[int]:
    widths = list(widths)
    while sum(widths) > room:
        spare = [n for n, least in enumerate(_LEAST_WIDTHS) if widths[n] > least]
        if not spare:
            break
        widths[max(spare, key=lambda n: widths[n] * _WEIGHTS_FOR_NARROWING[n])] -= 1
    return widths
