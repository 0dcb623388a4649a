"""The public functions that keep a library and ask it things."""

import os
from pathlib import Path
from typing import TYPE_CHECKING, Unpack

from gridpress.api.calling import OnResult, Paths, gather, listed, reported
from gridpress.api.keywords import IndexKeywords, SearchKeywords, StatsKeywords
from gridpress.jobs import stats as stats_job
from gridpress.jobs.index import build as index_job
from gridpress.jobs.pool import Workers
from gridpress.jobs.report_file import report_file
from gridpress.library import search as searching
from gridpress.library.comparison import compare
from gridpress.library.search import QueryOptions, SearchResult
from gridpress.library.statistics import Statistics
from gridpress.model.notes import Notes
from gridpress.model.options import OptionSet
from gridpress.model.progress import OnProgress, no_progress
from gridpress.model.puzzle import Puzzle
from gridpress.model.report import Report
from gridpress.storage.sources import StrPath

if TYPE_CHECKING:
    from concurrent.futures import Executor


def index(
    inputs: Paths,
    output: StrPath,
    *,
    report: StrPath | None = None,
    jobs: int = 1,
    executor: "Executor | None" = None,
    on_result: OnResult = None,
    on_progress: OnProgress | None = None,
    **options: Unpack[IndexKeywords],
) -> Report:
    """Bring the library `output` up to date with files, folders and zips of puzzles."""
    chosen, workers = OptionSet.from_keywords(index_job.OPTIONS, options), Workers(jobs, executor)
    file = report_file(report, inputs := listed(inputs), output, chosen)
    results = index_job.index_files(
        inputs, os.fspath(output), chosen, workers, on_progress or no_progress
    )
    return gather(reported(results, file), on_result)


def search(
    library: StrPath, words: str = "", **options: Unpack[SearchKeywords]
) -> list[SearchResult]:
    """The uses whose clue has all the `words`, newest first. `limit=0` gives more than 50."""
    query = OptionSet.from_keywords([QueryOptions], options).of(QueryOptions)
    return list(searching.search(Path(library), words, query))


def stats(
    library: StrPath, output: StrPath | None = None, **options: Unpack[StatsKeywords]
) -> Statistics:
    """A library's totals. They are also written to `output`, a .html, .json or .txt file."""
    chosen = OptionSet.from_keywords(stats_job.OPTIONS, options)
    if output is None:
        return stats_job.count(Path(library), chosen)
    return stats_job.write_stats(Path(library), Path(output), None, chosen)


def new_answers(puzzle: Puzzle, library: StrPath) -> list[str]:
    """The answers of `puzzle` that no other puzzle in the library has."""
    return compare(puzzle, None, Path(library), Notes()).new_answers
