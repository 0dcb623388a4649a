"""Finds a date within a title or a file's name."""

import datetime
import re
from collections.abc import Iterator
from typing import NamedTuple

from gridpress.converters.common.dates import MONTHS, full_year, valid_dates

_MONTH = (
    r"(?<![a-z])(?P<month>(?a:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|"
    r"aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?))(?![a-z])"
)
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th)?"
_YEAR = r"(?P<year>(?:19|20)\d\d)(?!\d)"
_GAP = r"[\s,._-]{0,3}"
_WITH_A_MONTH_NAME = [
    re.compile(each, re.IGNORECASE)
    for each in (
        rf"{_MONTH}{_GAP}{_DAY}(?:[\s,._-]{{1,3}}|(?<=\d\d)){_YEAR}",
        rf"(?<![\d#]){_DAY}{_GAP}(?:of )?{_MONTH}{_GAP}{_YEAR}",
        rf"{_MONTH}(?P<day>\d\d)(?P<year>\d\d)(?!\d)",  # Jan0203, as newspapers name their files
    )
]
_THREE_NUMBERS = re.compile(
    r"(?<!\d)(?=(\d{4}|\d\d?)([-/._ ])(\d\d?)\2(\d{4}|\d\d?)(?!\d))", re.ASCII
)
_RUN_OF_DIGITS = re.compile(r"(?<!\d)(?:\d{8}|\d{6})(?!\d)", re.ASCII)
_WEEKDAY = re.compile(
    r"\b(?:(?a:mon|tues|wednes|thurs|fri|satur|sun)day\b|(?a:mon|tue|wed|thu|fri|sat|sun),)",
    re.IGNORECASE,
)
_WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
_YEARS = range(1900, 2100)
_LONGEST_TEXT = 300


class Mention(NamedTuple):
    text: str
    readings: list[datetime.date]
    has_whole_year: bool
    """If not, it may be a mere number, such as a puzzle's or a version's."""


def dates_in(text: str) -> Iterator[Mention]:
    """Whatever can be read as a date in some way, the clearest forms first."""
    return (each for each in _mentions(text[:_LONGEST_TEXT]) if each.readings)


def weekday_in(text: str) -> int | None:
    """From 0 for Monday."""
    found = _WEEKDAY.search(text[:_LONGEST_TEXT])
    return _WEEKDAYS.index(found[0][:3].lower()) if found else None


def _mentions(text: str) -> Iterator[Mention]:
    for found in (each for pattern in _WITH_A_MONTH_NAME for each in pattern.finditer(text)):
        month = MONTHS.index(found["month"][:3].lower()) + 1
        yield Mention(found[0], _dates((found["year"], str(month), found["day"])), True)
    for found in _THREE_NUMBERS.finditer(text):
        first, separator, second, third = found.groups()
        readings = _dates((first, second, third), (third, first, second), (third, second, first))
        written = separator.join((first, second, third))
        yield Mention(
            written, _by_whole_year(readings, first, third), 4 in (len(first), len(third))
        )
    for digits in _RUN_OF_DIGITS.findall(text):
        year_first = (digits[:-4], digits[-4:-2], digits[-2:])
        first, second, year = digits[:2], digits[2:4], digits[4:]
        readings = _dates(year_first, (year, first, second), (year, second, first))
        yield Mention(digits, readings, len(year) == 4)


def _by_whole_year(readings: list[datetime.date], *ends: str) -> list[datetime.date]:
    years = [int(each) for each in ends if len(each) == 4]
    return [each for each in readings if each.year in years or not years]


def _dates(*candidates: tuple[str, str, str]) -> list[datetime.date]:
    """Of these years, months and days, the ones that exist."""
    numbers = (
        (full_year(year) if len(year) == 2 else int(year), int(month), int(day))
        for year, month, day in candidates
    )
    return [each for each in valid_dates(*numbers) if each.year in _YEARS]
