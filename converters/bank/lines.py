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
_MOST_WORDS_IN_A_PHRASE = 3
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
    is_weakly_split: bool = False

    @property
    def is_split(self) -> bool:
        return len(self.cells) > 1


def most(items: Sequence[_Item], test: Callable[[_Item], object]) -> bool:
    sample = items[:_LINES_SAMPLED]
    return 2 * sum(1 for each in sample if test(each)) > len(sample)


def is_phrase(text: str) -> bool:
    return len(text.split()) <= _MOST_WORDS_IN_A_PHRASE


def take_turns(lines: list[Line]) -> bool:
    """Whether each word has its clue, which is mostly a sentence, on the line below it."""
    answers, clues = lines[::2], lines[1::2]
    if len(answers) != len(clues) or len(clues) < 2:
        return False
    return most(clues, lambda clue: not is_phrase(clue.text)) and all(
        is_phrase(answer.text)
        and not answer.is_split
        and clue.is_typed
        and not clue.mark
        and (len(clue.text) > len(answer.text) or not is_phrase(clue.text))
        for answer, clue in zip(answers, clues, strict=True)
    )


def is_rule(row: Row) -> bool:
    """Whether it is only a line drawn across the page."""
    return _RULE.fullmatch("".join(row.fields)) is not None


def split_lines(rows: list[Row], separator: str) -> list[Line]:
    rows = [_rejoined(row, separator) for row in rows if not is_rule(row)]
    are_pairs_abreast = most(rows, _has_pairs_abreast)
    rows = [each for row in rows for each in _items(row, are_pairs_abreast)]
    are_all_marked = _are_all_marked(rows[:_LINES_SAMPLED])
    lines = [_without_mark(row, are_all_marked=are_all_marked) for row in rows]
    strongly = [_split(line, typed.split_strongly) for line in lines]
    sample = list(map(_split_weakly, strongly[:_LINES_SAMPLED]))
    if _a_third(sample, lambda line: line.is_weakly_split):
        # The list's own separator is a weak one, so a dash or a colon after it is part of a clue.
        pairs = zip(lines, strongly, strict=True)
        strongly = [
            whole if typed.holds_a_clue(split.cells[0]) else split for whole, split in pairs
        ]
    if _a_third(sample, lambda line: line.is_split):
        return list(map(_split_weakly, strongly))
    return strongly


def _a_third(lines: list[Line], test: Callable[[Line], bool]) -> bool:
    """More than a third, not a half, as a short list may have as many headings as entries."""
    return 3 * sum(map(test, lines)) > len(lines)


def _split_weakly(line: Line) -> Line:
    split = _split(line, typed.split_weakly)
    return split._replace(is_weakly_split=True) if split.is_split and not line.is_split else split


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
    lines = "\n".join(row.fields).split("\n")
    is_list = row.fields[0].count("\n") + 1 >= _FEWEST_LINES_OF_A_LIST_IN_A_CELL
    if is_list or ("\n" in text and all(typed.has_pairs([each]) for each in lines if each)):
        pieces = lines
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
