"""What the table and the page of a library's statistics both say."""

import calendar
from itertools import islice
from typing import NamedTuple

from gridpress.library.gaps import Gap, Series
from gridpress.library.statistics import Statistics
from gridpress.renderers.terminal import counted


class Ranking(NamedTuple):
    heading: str
    label: str
    """Of the column of names."""
    unit: str
    rows: list[tuple[str, int]]
    remarks: list[str]
    """On whatever the rows leave out."""


def copies_remark(totals: Statistics) -> str:
    if not totals.copies:
        return ""
    return f"Each puzzle counts once, which leaves out {counted(totals.copies, 'copy', 'copies')}."


def years(totals: Statistics) -> Ranking:
    rows = [(str(year), count) for year, count in totals.years.items()]
    remarks = [f"{counted(totals.undated, 'puzzle')} with no date"] if totals.undated else []
    return Ranking("Puzzles by year", "Year", "Puzzles", rows, remarks)


def rankings(totals: Statistics, limit: int | None) -> list[Ranking]:
    authors = _ranking("Authors", "Author", "Puzzles", totals.authors, limit)
    if totals.unsigned:
        authors.remarks.append(f"{counted(totals.unsigned, 'puzzle')} with no author")
    return [
        authors,
        _ranking("Commonest answers", "Answer", "Uses", totals.answers, limit),
        _ranking("Sizes", "Size", "Puzzles", totals.sizes, limit),
        _ranking("Formats", "Format", "Files", totals.formats, None),
    ]


def series_name(series: Series) -> str:
    return series.publisher or "No publisher"


def series_summary(series: Series) -> str:
    days_off = " and ".join(f"{calendar.day_name[day]}s" for day in series.days_off)
    span = f"Daily{f' except {days_off}' if days_off else ''}, {series.first} to {series.last}"
    if not series.gaps:
        return f"{span}, with no gaps."
    missing, gaps = counted(series.missing_days, "day"), counted(len(series.gaps), "gap")
    return f"{span}, with {missing} missing in {gaps}."


def gaps(series: Series, limit: int | None) -> Ranking:
    """The longest, in the order of their dates."""
    longest = sorted(series.gaps, key=lambda gap: -gap.days)[:limit]
    rows = [(gap_dates(gap), gap.days) for gap in sorted(longest, key=lambda gap: gap.first)]
    rest = len(series.gaps) - len(rows)
    remarks = [f"{counted(rest, 'more gap')}, none longer"] if rest else []
    return Ranking(series_name(series), "Missing", "Days", rows, remarks)


def gap_dates(gap: Gap) -> str:
    return str(gap.first) if gap.first == gap.last else f"{gap.first} to {gap.last}"


def _ranking(
    heading: str, label: str, unit: str, counts: dict[str, int], limit: int | None
) -> Ranking:
    rows = list(counts.items())[:limit]
    remarks = []
    if rest := list(islice(counts.values(), len(rows), None)):
        names = counted(len(rest), f"more {label.lower()}")
        remarks.append(f"{names}, with {counted(sum(rest), 'puzzle')}")
    return Ranking(heading, label, unit, rows, remarks)
