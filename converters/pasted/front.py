"""The text that is in no clue: a title, a byline and a preamble above, and what a page adds."""

import re
from typing import Any

from gridpress.converters.common.dates_in_text import dates_in
from gridpress.converters.grid_search.plans import Size
from gridpress.converters.pasted.lines import Line, unwrapped
from gridpress.converters.sheet.front_matter import KEYS, read_front_matter
from gridpress.converters.sheet.table import Row
from gridpress.model.codes import Code
from gridpress.model.limits import check_size
from gridpress.model.notes import Notes, quote
from gridpress.model.places import line_place

_BYLINE = re.compile(r"(?i:(?:set |compiled |crossword )?by):? (.{1,80})")
# Not "Death by Chocolate".
_TITLE_AND_BYLINE = re.compile(r"(.{1,80}?)(?:,? (?i:set|compiled)|(?<=[0-9]),?) by (.{1,40})")
_SEPARATOR = re.compile(r",? [·•|–—-] |, ")
_WEEKDAY = re.compile(r"^(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun)[a-z]*,? ")
_COPYRIGHT = re.compile(r"(?i)©|copyright |\(c\) [0-9]")
_WORD = re.compile(r"[^\W\d]{2}|[^\x00-\u052f]")
_SENTENCE_END = tuple('.!?:"”)')
# A shorter line was not wrapped: it ended there.
_SHORTEST_WRAPPED = 40


def written_size(front: list[Line]) -> Size | None:
    """From a line such as "Size: 15x11"."""
    _, size = read_front_matter(_rows(_paragraphs(front)), "", Notes())
    check_size(*size)
    return size if size != (1, 1) else None


def read_fields(front: list[Line], strays: list[Line], notes: Notes) -> dict[str, Any]:
    texts: list[Line] = []
    left_out = [line for line in strays if not _COPYRIGHT.match(line.text)]
    for number, text in _paragraphs(front) + [x for x in strays if _COPYRIGHT.match(x.text)][:1]:
        if not _WORD.search(text):
            left_out.append(Line(number, text))
        elif byline := _BYLINE.fullmatch(text):
            author, date = _without_date(byline[1])
            texts += [Line(number, f"Author: {author}"), Line(number, date)]
        elif not texts and (both := _TITLE_AND_BYLINE.fullmatch(text)):
            texts += [Line(number, both[1].lstrip("# ")), Line(number, f"Author: {both[2]}")]
        elif texts and (date := _date_line(text)):
            texts.append(Line(number, date))
        else:
            is_copyright = _COPYRIGHT.match(text)
            texts.append(Line(number, f"Copyright: {text}" if is_copyright else text.lstrip("# ")))
    _note_left_out(sorted(left_out), notes)
    return read_front_matter(_rows(texts), "", notes)[0]


def _without_date(byline: str) -> tuple[str, str]:
    """The name in "Ada · 3 May 2026", and the date's field."""
    for separator in _SEPARATOR.finditer(byline):
        if date := _date_line(byline[separator.end() :]):
            return byline[: separator.start()], date
    return byline, ""


def _date_line(text: str) -> str:
    """As a field, if `text` is only a date, and has one meaning."""
    text = _WEEKDAY.sub("", text)
    for mention in dates_in(text):
        if mention.text == text and not text.isdecimal() and len(set(mention.readings)) == 1:
            return f"Date: {mention.readings[0]}"
    return ""


def _rows(lines: list[Line]) -> list[Row]:
    return [Row(line_place(number), [text]) for number, text in lines if text.strip()]


def _paragraphs(lines: list[Line]) -> list[Line]:
    """A long line that ends no sentence is joined to the next, unless it is the title."""
    groups: list[list[Line]] = []
    last = ""
    for line in lines:
        text = line.text.strip()
        is_field = text.partition(":")[0].lower() in KEYS or _BYLINE.fullmatch(text)
        is_wrapped = len(last) >= _SHORTEST_WRAPPED and not last.endswith(_SENTENCE_END)
        if text and is_wrapped and len(groups) > 1 and not is_field:
            groups[-1].append(line)
        elif text:
            groups.append([line])
        last = text
    return [Line(group[0].number, unwrapped("\n".join(x.text for x in group))) for group in groups]


def _note_left_out(lines: list[Line], notes: Notes) -> None:
    if worded := [line for line in lines if _WORD.search(line.text)]:
        message = f"text that is in no clue was left out, such as {quote(worded[0].text)}"
        notes.warn(Code.STRAY_TEXT, message, *(line_place(line.number) for line in worded))
    if others := [line_place(line.number) for line in lines if not _WORD.search(line.text)]:
        notes.warn(Code.STRAY_TEXT, "stray numbers and letters were left out", *others)
