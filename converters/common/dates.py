"""Dates as puzzle files spell them."""

import datetime
import re

from gridpress.model.codes import Code
from gridpress.model.notes import Notes, quote

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_YEAR_FIRST = re.compile(r"(\d{4})[-/.]?(\d\d?)[-/.]?(\d\d?)(?:[T ].*)?")
_YEAR_LAST = re.compile(r"(\d\d?)([-/.])(\d\d?)\2(\d{4})(?:[T ].*)?")
_MONTH_NAME = re.compile(rf"\b({'|'.join(_MONTHS)})[a-z]*", re.IGNORECASE)


def read_date(text: str, notes: Notes, *, month_first: bool = False) -> datetime.date | None:
    """The date in `text`. One that could be read two ways is left out, with a note."""
    text = text.strip()
    readings = _readings(text[:60], month_first)
    if len(readings) == 1:
        return readings[0]
    if text:
        fault = "could be day or month first" if readings else "was not understood"
        notes.loss(Code.DATE, f"the date {quote(text)} {fault}; write it as YYYY-MM-DD")
    return None


def _readings(text: str, month_first: bool) -> list[datetime.date]:
    if match := _YEAR_FIRST.fullmatch(text):
        return _valid((int(match[1]), int(match[2]), int(match[3])))
    if match := _YEAR_LAST.fullmatch(text):
        first, second, year = int(match[1]), int(match[3]), int(match[4])
        if match[2] == ".":
            return _valid((year, second, first))
        both = _valid((year, first, second), (year, second, first))
        return both[:1] if month_first else both
    month, numbers = _MONTH_NAME.search(text), sorted(map(int, re.findall(r"\d+", text)))
    if month and len(numbers) == 2 and numbers[1] > 999:
        return _valid((numbers[1], _MONTHS.index(month[1].lower()) + 1, numbers[0]))
    return []


def _valid(*candidates: tuple[int, int, int]) -> list[datetime.date]:
    found = []
    for year, month, day in dict.fromkeys(candidates):
        try:
            found.append(datetime.date(year, month, day))
        except (ValueError, OverflowError):
            continue
    return found
