"""A library's statistics as tables for a terminal."""

from collections.abc import Iterator

from gridpress.library.statistics import Statistics
from gridpress.model.notes import printable
from gridpress.renderers.library import statistics_wording as wording
from gridpress.renderers.library.columns import GUTTER, padded, widths_of
from gridpress.renderers.library.statistics_wording import Ranking
from gridpress.renderers.terminal import counted

_WIDEST_NAME = 50


def statistics_lines(totals: Statistics, limit: int | None) -> Iterator[str]:
    yield (
        f"{counted(totals.puzzles, 'puzzle')} in {counted(totals.files, 'file')}, with "
        f"{counted(totals.entries, 'entry', 'entries')} and "
        f"{counted(totals.different_answers, 'different answer')}."
    )
    if remark := wording.copies_remark(totals):
        yield remark
    for ranking in (wording.years(totals), *wording.rankings(totals, limit)):
        if ranking.rows or ranking.remarks:
            yield ""
            yield from _table(ranking)
    for series in totals.series:
        yield ""
        yield printable(f"{wording.series_name(series)}: {wording.series_summary(series)}")
        yield from _table(wording.gaps(series, limit))
    if not totals.series:
        yield ""
        yield "There is no daily series to find gaps in."


def _table(ranking: Ranking) -> Iterator[str]:
    if ranking.rows:
        rows = [(ranking.label, ranking.unit)]
        rows += [(printable(name), f"{count:,}") for name, count in ranking.rows]
        names, counts = widths_of(rows)
        for name, count in rows:
            yield f"{padded(name, min(names, _WIDEST_NAME))}{GUTTER}{count:>{counts}}"
    yield from (f"({remark})" for remark in ranking.remarks)
