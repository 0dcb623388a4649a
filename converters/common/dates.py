"""Dates as puzzle files spell them."""

import datetime
import re
from collections.abc import Iterable

from gridpress.model.codes import Code
from gridpress.model.notes import Note, Notes, quote
from gridpress.model.puzzle import Puzzle

MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
EPOCH = datetime.datetime(1970, 1, 1, tzinfo=datetime.UTC)
MILLISECONDS_A_DAY = 86_400_000
_YEAR_FIRST = re.compile(r"(\d{4})[-/.]?(\d\d?)[-/.]?(\d\d?)(?:[T ].*)?")
_YEAR_LAST = re.compile(r"(\d\d?)([-/.])(\d\d?)\2(\d{4})(?:[T ].*)?")
_MONTH_NAME = re.compile(rf"\b(?a:({'|'.join(MONTHS)}))[a-z]*", re.IGNORECASE)
_YEAR = re.compile(r"(?<!\d)(?:19|2\d)\d\d(?!\d)")
_TWO_DIGITS_EACH = re.compile(r"(?<!\d)(\d\d?)([-/.])(\d\d?)\2(\d\d?)(?!\d)")
_SHORT_YEAR_LAST = re.compile(r"\d.*\D(\d\d)\W*$")
_ZONE_NAME = re.compile(r"[A-Z][\w+-]{0,30}(?:/[A-Z][\w+-]{0,30}){0,2}", re.ASCII)
_FIRST_SHORT_YEAR_OF_THE_1900S = 69  # as POSIX has it
_LATEST = " (it may be as late as {})"
_LATEST_IN_A_NOTE = re.compile(r" \(it may be as late as (\d{4}-\d\d-\d\d)\)$")
# Exolve has no field for a date, so one that is not understood stays among its credits.
_DATE_CREDIT = re.compile(r"date\s*:(.*)", re.IGNORECASE)


def read_date(text: str, notes: Notes, *, month_first: bool = False) -> datetime.date | None:
    """The date in `text`. One that could be read two ways is left out, with a note."""
    text = text.strip()
    readings = _readings(text[:60], month_first)
    if len(readings) == 1:
        return readings[0]
    if text:
        fault = "could be day or month first" if readings else "was not understood"
        latest = _latest_reading(text)
        message = f"the date {quote(text)} {fault}; write it as YYYY-MM-DD"
        notes.loss(Code.DATE, message + (_LATEST.format(latest) if latest else ""))
    return None


def date_of_timestamp(milliseconds: float, zone: str, notes: Notes) -> datetime.date | None:
    """The day in `zone`, such as Europe/London, or in UTC if this computer has no such zone."""
    if not milliseconds:
        return None
    # Some scripts count in seconds, which as milliseconds would all fall early in 1970.
    is_seconds = abs(milliseconds) < 1e10 and milliseconds % MILLISECONDS_A_DAY
    try:
        elapsed = datetime.timedelta(seconds=milliseconds if is_seconds else milliseconds / 1000)
        return (EPOCH + elapsed).astimezone(_time_zone(zone, notes)).date()
    except (ValueError, OverflowError):
        return read_date(f"{milliseconds} ms", notes)


def _time_zone(name: str, notes: Notes) -> datetime.tzinfo:
    if name == "UTC" or not _ZONE_NAME.fullmatch(name):
        return datetime.UTC
    from zoneinfo import ZoneInfo

    try:
        return ZoneInfo(name)
    except (KeyError, ValueError, OSError):
        # Windows has no time zones that Python can read.
        cause = f"this computer does not know the time zone {quote(name)}"
        notes.warn(Code.DATE, f"{cause}, so the date may be a day out; run: pip install tzdata")
        return datetime.UTC


def read_compact_date(text: str, notes: Notes) -> datetime.date | None:
    """As `read_date`, where six digits are YYMMDD."""
    text = text.strip()
    if re.fullmatch("[0-9]{6}", text):
        text = f"{full_year(text[:2])}{text[2:]}"
    return read_date(text, notes, month_first=True)


def latest_unread_date(puzzle: Puzzle, notes: Iterable[Note]) -> datetime.date | None:
    """The last day that could be meant by a date that was left out when `puzzle` was read."""
    in_notes = (_LATEST_IN_A_NOTE.search(note.message) for note in notes if note.code is Code.DATE)
    in_credits = (_DATE_CREDIT.match(line.line) for line in puzzle.credits)
    days = (_latest_reading(match[1].strip()) for match in (*in_notes, *in_credits) if match)
    return max(filter(None, days), default=None)


def _latest_reading(text: str) -> datetime.date | None:
    """Where only a month or a year can be made out, its last day. None without a year."""
    text = text[:200]
    if readings := _readings(text, month_first=False):
        return max(readings)
    month = _MONTH_NAME.search(text)
    if years := _YEAR.findall(text):
        year = max(map(int, years))
    elif match := _TWO_DIGITS_EACH.search(text):
        first, second, year = int(match[1]), int(match[3]), full_year(match[4])
        return max(valid_dates((year, first, second), (year, second, first)), default=None)
    elif month and (match := _SHORT_YEAR_LAST.search(text)):
        year = full_year(match[1])
    else:
        return None
    number = MONTHS.index(month[1].lower()) + 1 if month else 12
    return max(valid_dates(*((year, number, day) for day in range(28, 32))))


def full_year(digits: str) -> int:
    return int(digits) + (1900 if int(digits) >= _FIRST_SHORT_YEAR_OF_THE_1900S else 2000)


def _readings(text: str, month_first: bool) -> list[datetime.date]:
    if match := _YEAR_FIRST.fullmatch(text):
        return valid_dates((int(match[1]), int(match[2]), int(match[3])))
    if match := _YEAR_LAST.fullmatch(text):
        first, second, year = int(match[1]), int(match[3]), int(match[4])
        if match[2] == ".":
            return valid_dates((year, second, first))
        both = valid_dates((year, first, second), (year, second, first))
        return both[:1] if month_first else both
    month, numbers = _MONTH_NAME.search(text), sorted(map(int, re.findall(r"\d+", text)))
    if month and len(numbers) == 2 and numbers[1] > 999:
        return valid_dates((numbers[1], MONTHS.index(month[1].lower()) + 1, numbers[0]))
    return []


def valid_dates(*candidates: tuple[int, int, int]) -> list[datetime.date]:
    found = []
    for year, month, day in dict.fromkeys(candidates):
        try:
            found.append(datetime.date(year, month, day))
        except (ValueError, OverflowError):
            continue
    return found
