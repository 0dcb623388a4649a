"""The rows of a list with no header, each split into cells by its own separator."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple, TypeVar

from gridpress.converters.bank import typed
from gridpress.converters.sheet.table import PUNCTUATION, Row, clean, with_whole_clue
from gridpress.model.places import Where

_Item = TypeVar("_Item")
_LINES_SAMPLED = 500
_FEWEST_LINES_OF_A_LIST_IN_A_CELL = 3
_MARK_ALONE = re.compile(r"#?\(?\d{1,6}[.)]?|[a-zA-Z][.)]|o|[^\w\s]{1,2}")
_RULE = re.compile(r"[-–—=_*~|:.…+,;\s]*")
_GAP = re.compile(r"\t| {2,}")
_ITEM_NUMBER = re.compile(r"(?<!\S)(\d{1,3})[.)](?!\d)")


class Line(NamedTuple):
    place: Where
    text: str
    """All of it, less its number or bullet."""
    cells: list[str]
    mark: str = ""
    is_typed: bool = False
    """It came as one piece, and not as the cells of a table."""
    is_pair: bool = False
    is_heading: bool = False

    @property
    def is_split(self) -> bool:
        return len(self.cells) > 1


def most(items: Sequence[_Item], test: Callable[[_Item], object]) -> bool:
    sample = items[:_LINES_SAMPLED]
    return 2 * sum(1 for each in sample if test(each)) > len(sample)


def is_rule(row: Row) -> bool:
    """Whether it is only a line drawn across the page."""
    return _RULE.fullmatch("".join(row.fields)) is not None


def split_lines(rows: list[Row], separator: str) -> list[Line]:
    rows = [_rejoined(row, separator) for row in rows if not is_rule(row)]
    are_pairs_abreast = most(rows, _has_pairs_abreast)
    rows = [each for row in rows for each in _items(row, are_pairs_abreast)]
    are_all_marked = _are_all_marked(rows[:_LINES_SAMPLED])
    lines = [_without_mark(row, are_all_marked=are_all_marked) for row in rows]
    lines = [_split(line, typed.split_strongly) for line in lines]
    weakly = [_split(line, typed.split_weakly) for line in lines[:_LINES_SAMPLED]]
    # A third, not a half, as a short list may have as many headings as entries.
    if 3 * sum(line.is_split for line in weakly) > len(weakly):
        return [_split(line, typed.split_weakly) for line in lines]
    return lines


def _rejoined(row: Row, separator: str) -> Row:
    """Only the fields with text. Those that a typed ", " parted are one again."""
    fields = row.fields
    if separator in PUNCTUATION:
        for index in range(2):
            fields = with_whole_clue(fields, index, separator)
    return row._replace(fields=list(filter(None, (clean(each, row.place) for each in fields))))


def _has_pairs_abreast(row: Row) -> bool:
    pieces = _GAP.split("\t".join(row.fields))
    return len(pieces) > 1 and all(typed.has_pairs([each]) for each in pieces if each)


def _items(row: Row, are_pairs_abreast: bool) -> Iterator[Row]:
    """A page set in columns has several in a row, and a cell may hold a whole list."""
    text = "\t".join(row.fields)
    if row.fields[0].count("\n") + 1 >= _FEWEST_LINES_OF_A_LIST_IN_A_CELL:
        pieces = "\n".join(row.fields).split("\n")
    elif starts := _numbered_items(text):
        pieces = [text[start:end] for start, end in pairwise([*starts, len(text)])]
    elif are_pairs_abreast and _has_pairs_abreast(row):
        pieces = _GAP.split(text)
    else:
        yield row
        return
    yield from (row._replace(fields=[each.strip()]) for each in pieces if each.strip())


def _numbered_items(text: str) -> list[int]:
    """Where each starts, if there are several: as in "1. cat 2. dog 3. cow", or after wide gaps."""
    found = list(_ITEM_NUMBER.finditer(text)) if _ITEM_NUMBER.match(text) else []
    steps = [int(after[1]) - int(before[1]) for before, after in pairwise(found)]
    are_apart = all(text.endswith(("\t", "  "), 0, each.start()) for each in found[1:])
    are_items = min(steps, default=0) > 0 if are_apart else len(steps) > 1 and set(steps) == {1}
    return [each.start() for each in found] if are_items else []


def _are_all_marked(rows: list[Row]) -> bool:
    """Whether a bare number or letter marks the rows: it has a column, or it counts them."""
    marks = [_without_mark(row, are_all_marked=True).mark for row in rows]
    if not most(marks, bool):
        return False
    if most(rows, lambda row: _MARK_ALONE.fullmatch(row.fields[0])):
        return True
    counters = [re.sub(r"\W", "", mark).lower() for mark in marks if mark]
    return any(_follows(before, after) for before, after in pairwise(counters))


def _follows(before: str, after: str) -> bool:
    if before.isdecimal() and after.isdecimal():
        return int(after) == int(before) + 1
    if (before, after) in (("i", "ii"), ("o", "o")):
        return True
    return len(before) == len(after) == 1 and ord(after) == ord(before) + 1


def _without_mark(row: Row, *, are_all_marked: bool) -> Line:
    first, *others = row.fields
    if others and _MARK_ALONE.fullmatch(first) and (are_all_marked or not first.isalnum()):
        mark, (first, *others) = first, others
    else:
        bare = typed.unmarked(first, are_all_marked=are_all_marked)
        mark, first = first.removesuffix(bare), bare
    cells = [first, *filter(None, map(typed.after_separator, others))]
    text = " | ".join([first, *others])
    return Line(row.place, text, cells, mark, len(cells) == 1, False, row.is_heading)


def _split(line: Line, splitter: Callable[[str], typed.Split | None]) -> Line:
    if line.is_split or line.is_pair or line.text.isalpha():
        return line
    split = splitter(line.text)
    if split is None:
        return line
    cells = [split.answer, split.clue] if split.clue else [split.answer]
    return line._replace(cells=cells, is_pair=split.is_pair)
