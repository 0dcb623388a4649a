"""A list with no header, as people type one: titled, numbered, in columns or all on a line."""

import re
from collections.abc import Callable

from gridpress.converters.bank.layout import SCORE, filled
from gridpress.converters.sheet.table import Row
from gridpress.model.codes import Code
from gridpress.model.notes import Notes, quote

_HEADINGS = re.compile(
    "words?|word list|answers?|names?|vocabulary|spellings?|parol[ae]|wort|mot|palabra|слово"
)
_TITLE = re.compile(
    r":|\b(?:week|unit|lesson|list|chapter|grade|year|term) \d|\bspelling|\w .*\bwords$"
    r"|\b(?:my|word|vocabulary) list$|(?:\S+ ){5}",
    re.IGNORECASE,
)
_MARK = re.compile(r"(?:\d{1,4}(?:[.)]\s*|\s+)|[a-zA-Z]\)\s*|[•*–-]\s*)(?=\S)")
_BEFORE_A_CLUE = re.compile(r"\s[-–—=]\s|:\s")
_MOST_WORDS_IN_A_PHRASE = 3


def take_title(rows: list[Row], notes: Notes) -> tuple[str, list[Row]]:
    """And a heading such as "Words". Either could be one of the list, so a note says so."""
    title = ""
    if len(rows) > 1 and len(filled(rows[0])) == 1 and not _is_heading(rows[0]):
        first, *others = (filled(row)[0] for row in rows[:6])
        is_above_heading = _is_heading(rows[1]) and not others[0].islower()
        if is_above_heading or (_TITLE.search(first) and not any(map(_TITLE.search, others))):
            title = first.rstrip(":")
            notes.warn(Code.TITLE, f"{quote(title)} was taken as the title", rows[0].place)
            rows = rows[1:]
    if len(rows) > 1 and _is_heading(rows[0]):
        heading, following = filled(rows[0])[0], filled(rows[1])[0]
        if _case(heading) == _case(following) and not heading.istitle():
            message = f"{quote(heading)} was taken as a heading; move it down if it is a word"
            notes.warn(Code.HEADING, message, rows[0].place)
        rows = rows[1:]
    return title, rows


def tidied(rows: list[Row]) -> list[Row]:
    """Without numbers or bullets, and with "word - clue" in two fields."""
    if _most(rows, lambda row: _MARK.match(row.fields[0].strip())):
        rows = [_with_first(row, [_unmarked(row.fields[0].strip())]) for row in rows]
    if _most(rows, lambda row: _BEFORE_A_CLUE.search(row.fields[0][:40])):
        rows = [_with_first(row, _BEFORE_A_CLUE.split(row.fields[0], 1)) for row in rows]
    if len(rows) == len(rows[0].fields if rows else ()) == 1 and rows[0].fields[0].count(" ") > 3:
        rows = [rows[0]._replace(fields=rows[0].fields[0].split())]
    return list(filter(filled, rows))


def is_all_words(rows: list[Row], *, may_have_clues: bool) -> bool:
    """Whether every field is a word, as in "cat, dog, guinea pig", and none a clue or a score."""
    fields = [each for row in rows for each in filled(row)]
    if len(fields) == len(rows) or any(
        len(each.split()) > _MOST_WORDS_IN_A_PHRASE or SCORE.fullmatch(each) for each in fields
    ):
        return False
    is_alike = len(set(map(_case, fields))) == 1 and _most(rows, lambda r: " " not in filled(r)[-1])
    if may_have_clues:
        return len(rows) == 1 and len(fields) > 2
    return len(rows) == 1 or is_alike or _most(rows, lambda row: len(filled(row)) > 2)


def _is_heading(row: Row) -> bool:
    return len(filled(row)) < 3 and bool(_HEADINGS.fullmatch(filled(row)[0].rstrip(":").lower()))


def _case(text: str) -> tuple[bool, bool]:
    return text[0].isupper(), text.isupper()


def _most(rows: list[Row], test: Callable[[Row], object]) -> bool:
    return 2 * sum(1 for row in rows[:200] if test(row)) > len(rows[:200])


def _unmarked(text: str) -> str:
    mark = _MARK.match(text)
    return text[mark.end() :] if mark else text


def _with_first(row: Row, fields: list[str]) -> Row:
    return row._replace(fields=[*fields, *row.fields[1:]])
