"""A column of dates, as a spreadsheet has saved them in its own country's order."""

import datetime
import re
from collections.abc import Iterable

from gridpress.converters.common.dates import full_year, valid_dates
from gridpress.converters.common.dates_in_text import dates_in

_YEAR_LAST = re.compile(r"(\d\d?)([-/.])(\d\d?)\2(\d{4}|\d\d)(?: .*)?", re.ASCII)
_MONTHS_IN_A_YEAR = 12


class DateColumn:
    """One 25/1/2003 shows that all of its dates have the day first."""

    def __init__(self, cells: Iterable[str]) -> None:
        found = list(filter(None, map(_YEAR_LAST.fullmatch, cells)))
        has_day_first = any(int(each[1]) > _MONTHS_IN_A_YEAR or each[2] == "." for each in found)
        has_day_second = any(int(each[3]) > _MONTHS_IN_A_YEAR for each in found)
        self._may_be_day_first = has_day_first or not has_day_second
        self._may_be_month_first = has_day_second or not has_day_first

    def readings(self, cell: str) -> list[datetime.date]:
        found = _YEAR_LAST.fullmatch(cell)
        if found is None:
            return next((each.readings for each in dates_in(cell) if each.has_whole_year), [])
        first, second = int(found[1]), int(found[3])
        year = int(found[4]) if len(found[4]) == 4 else full_year(found[4])
        day_first = [(year, second, first)] if self._may_be_day_first else []
        month_first = [(year, first, second)] if self._may_be_month_first else []
        return valid_dates(*day_first, *month_first)
