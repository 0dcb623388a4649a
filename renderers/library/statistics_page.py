"""A library's statistics as one page with charts, which needs no script and no other file."""

import datetime
import math
from typing import NamedTuple

from markupsafe import Markup

from gridpress.library.gaps import Series
from gridpress.library.statistics import Statistics
from gridpress.renderers.assets import asset
from gridpress.renderers.library import statistics_wording as wording
from gridpress.renderers.templating import render_template

_MOST_LINES_ACROSS_A_CHART = 4
_MOST_YEARS_LABELLED = 7
_MOST_YEARS_LABELLED_ON_A_WIDE_SCREEN = 15
_LONGEST_RUN_OF_EMPTY_YEARS = 10


class Column(NamedTuple):
    year: int | None
    """None stands for a long run of years with no puzzle."""
    puzzles: int
    is_labelled: bool


class Span(NamedTuple):
    """A gap's place along its series, in hundredths."""

    start: float
    width: float
    dates: str


def page(totals: Statistics, name: str, limit: int | None) -> str:
    most = max(totals.years.values(), default=1)
    step = _round_step(most / _MOST_LINES_ACROSS_A_CHART)
    top = step * math.ceil(most / step)
    columns = _columns(totals.years)
    return render_template(
        "library/statistics.html",
        name=name,
        totals=totals,
        copies=wording.copies_remark(totals),
        years=wording.years(totals),
        columns=columns,
        has_room_for_every_year=len(columns) <= _MOST_YEARS_LABELLED_ON_A_WIDE_SCREEN,
        top=top,
        levels=range(0, top + 1, step),
        rankings=wording.rankings(totals, limit),
        all_series=[
            (each, wording.series_summary(each), _spans(each), wording.gaps(each, limit))
            for each in totals.series
        ],
        style=Markup(asset("library/statistics.css")),
    )


def _round_step(least: float) -> int:
    """The smallest of 1, 2, 5, 10, 20 and so on that is no less."""
    power = 1
    while 5 * power < least:
        power *= 10
    return next(digit * power for digit in (1, 2, 5) if digit * power >= least)


def _columns(counts: dict[int, int]) -> list[Column]:
    """Years with no puzzle keep their room, but one stray date does not flatten the chart."""
    years: list[int | None] = []
    previous = None
    for year in counts:
        if previous is not None:
            empty = range(previous + 1, year)
            years += empty if len(empty) <= _LONGEST_RUN_OF_EMPTY_YEARS else [None]
        years.append(previous := year)
    step = _round_step(len(years) / _MOST_YEARS_LABELLED)
    columns, labelled = [], -step
    for index, each in enumerate(years):
        is_round = each is not None and each % step == 0
        is_stray = each is not None and None in years[max(index - 1, 0) : index + 2]
        is_labelled = (is_round or is_stray) and index - labelled >= step
        labelled = index if is_labelled else labelled
        columns.append(Column(each, counts.get(each or 0, 0), is_labelled))
    return columns


def _spans(series: Series) -> list[Span]:
    def share(first: datetime.date, last: datetime.date, extra: int) -> float:
        return round(100 * ((last - first).days + extra) / length, 3)

    length = (series.last - series.first).days + 1
    return [
        Span(share(series.first, x.first, 0), share(x.first, x.last, 1), wording.gap_dates(x))
        for x in series.gaps
    ]
