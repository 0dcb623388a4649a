"""Counts what a library holds."""

import datetime
import sqlite3
from collections import Counter, defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, NamedTuple

from msgspec import Struct

from gridpress.library.database import open_library, stored_date
from gridpress.library.gaps import Series, daily_series
from gridpress.model.options import Option, Options

# A copy's entries are not counted.
_COUNTED = "puzzle_id IN (SELECT id FROM distinct_puzzles)"


class StatisticsOptions(Options, frozen=True):
    limit: Annotated[
        int,
        Option("How many rows to list in each table; 0 lists all. [default: 20]", "N", least=0),
    ] = 20


class Statistics(Struct, frozen=True):
    """Totals of puzzles, each counted once however many files have it. The largest come first."""

    puzzles: int
    files: int
    copies: int
    """How many more puzzles the files hold, which repeat those counted."""
    undated: int
    unsigned: int
    """Puzzles that name no author."""
    entries: int
    different_answers: int
    years: dict[int, int]
    """In order."""
    authors: dict[str, int]
    sizes: dict[str, int]
    formats: dict[str, int]
    """Of files, so copies count."""
    answers: dict[str, int]
    """The commonest, with how often each is used."""
    series: tuple[Series, ...]


class _Puzzle(NamedTuple):
    date: datetime.date | None
    author: str
    publisher: str
    size: str


def statistics(library: Path, most_answers: int) -> Statistics:
    """`most_answers` is 0 for all of them."""
    with open_library(library) as connection:
        query = "SELECT date, author, publisher, width || 'x' || height FROM distinct_puzzles"
        puzzles = [_Puzzle(stored_date(date), *rest) for date, *rest in connection.execute(query)]
        rows = connection.execute("SELECT format FROM files WHERE format != ''")
        formats = _totals(name for (name,) in rows)
        (all_puzzles,) = connection.execute("SELECT count(*) FROM puzzles").fetchone()
        (entries,) = connection.execute(f"SELECT count(*) FROM entries WHERE {_COUNTED}").fetchone()
        uses = _uses_of_answers(connection)
        commonest = list(uses)[: most_answers or None]
        answers = {_spelling(connection, key): uses[key] for key in commonest}
    years = Counter(each.date.year for each in puzzles if each.date)
    authors = _totals(each.author for each in puzzles if each.author)
    return Statistics(
        puzzles=len(puzzles),
        files=sum(formats.values()),
        copies=all_puzzles - len(puzzles),
        undated=len(puzzles) - years.total(),
        unsigned=len(puzzles) - sum(authors.values()),
        entries=entries,
        different_answers=len(uses),
        years=dict(sorted(years.items())),
        authors=authors,
        sizes=_totals(each.size for each in puzzles),
        formats=formats,
        answers=answers,
        series=_series(puzzles),
    )


def _totals(names: Iterable[str]) -> dict[str, int]:
    return dict(Counter(sorted(names)).most_common())


def _uses_of_answers(connection: sqlite3.Connection) -> dict[str, int]:
    query = f"""
        SELECT answer_key, count(*) AS uses FROM entries WHERE answer_key > '' AND +{_COUNTED}
        GROUP BY answer_key ORDER BY uses DESC, answer_key
    """  # the + has SQLite go through the index of answers, which is grouped already
    return dict(connection.execute(query))


def _spelling(connection: sqlite3.Connection, key: str) -> str:
    """With the accents that its first grid gives it."""
    query = "SELECT answer FROM entries WHERE answer_key = ? LIMIT 1"
    return str(connection.execute(query, (key,)).fetchone()[0])


def _series(puzzles: Iterable[_Puzzle]) -> tuple[Series, ...]:
    dates = defaultdict(list)
    for each in puzzles:
        if each.date:
            dates[each.publisher].append(each.date)
    found = filter(None, (daily_series(name, dates[name]) for name in sorted(dates)))
    return tuple(sorted(found, key=lambda each: -each.days))
