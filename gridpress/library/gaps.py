"""Finds the days that a daily series lacks."""

import datetime
from collections import Counter
from collections.abc import Iterable
from itertools import pairwise

from msgspec import Struct

_FEWEST_DAYS_IN_A_SERIES = 3
# A weekday that has a puzzle less than a quarter as often as the commonest is a day off.
_RARITY_OF_A_DAY_OFF = 4


class Gap(Struct, frozen=True):
    """`days` counts those from `first` to `last` on which a puzzle was due."""

    first: datetime.date
    last: datetime.date
    days: int


class Series(Struct, frozen=True):
    """One publisher's daily puzzles. `days_off` are the weekdays that have none, from Monday, 0."""

    publisher: str
    first: datetime.date
    last: datetime.date
    days: int
    """On how many there is a puzzle."""
    days_off: tuple[int, ...]
    gaps: tuple[Gap, ...]

    @property
    def missing_days(self) -> int:
        return sum(gap.days for gap in self.gaps)


def daily_series(publisher: str, dates: Iterable[datetime.date]) -> Series | None:
    """None unless at least half of the dates follow straight on from the one before."""
    days = sorted(set(dates))
    steps = list(pairwise(days))
    breaks = [(before, after) for before, after in steps if (after - before).days > 1]
    if len(days) < _FEWEST_DAYS_IN_A_SERIES or 2 * len(breaks) > len(steps):
        return None
    by_weekday = Counter(each.weekday() for each in days)
    most = max(by_weekday.values())
    days_off = tuple(day for day in range(7) if _is_day_off(by_weekday[day], most))
    gaps = filter(None, (_gap(before, after, days_off) for before, after in breaks))
    return Series(publisher, days[0], days[-1], len(days), days_off, tuple(gaps))


def _is_day_off(count: int, most: int) -> bool:
    """It takes some weeks to tell a day off from a gap."""
    return most >= _RARITY_OF_A_DAY_OFF and count * _RARITY_OF_A_DAY_OFF < most


def _gap(before: datetime.date, after: datetime.date, days_off: tuple[int, ...]) -> Gap | None:
    between = map(datetime.date.fromordinal, range(before.toordinal() + 1, after.toordinal()))
    due = [each for each in between if each.weekday() not in days_off]
    return Gap(due[0], due[-1], len(due)) if due else None
