"""The public functions that work on many files. A bad file fails, and the rest go on."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Unpack

from gridpress.api.calling import OnNote, OnResult, Paths, gather, listed, reported
from gridpress.api.keywords import BookKeywords, ConvertKeywords, SiteKeywords
from gridpress.jobs import convert as conversion
from gridpress.jobs.pool import Workers
from gridpress.jobs.report_file import report_file
from gridpress.model.options import OptionSet
from gridpress.model.progress import OnProgress, no_progress
from gridpress.model.report import FileResult, Report
from gridpress.storage.sources import StrPath

if TYPE_CHECKING:
    from concurrent.futures import Executor


def iter_convert(
    inputs: Paths,
    output: StrPath,
    *,
    to: str | Sequence[str] = (),
    report: StrPath | None = None,
    jobs: int = 1,
    executor: "Executor | None" = None,
    on_progress: OnProgress | None = None,
    **options: Unpack[ConvertKeywords],
) -> Iterator[FileResult]:
    """Convert files, folders and zips, yielding each result once its files are on disk.

    With an `executor`, `jobs` is how many workers it has; they must see the same disk.
    """
    chosen, workers = OptionSet.from_keywords(conversion.OPTIONS, options), Workers(jobs, executor)
    file = report_file(report, inputs := listed(inputs), output, chosen)
    own_files = [os.fspath(report)] if report else []
    run = conversion.Run(os.fspath(output), chosen, workers, on_progress or no_progress, own_files)
    return reported(conversion.convert_files(inputs, to, run), file)


def convert(
    inputs: Paths,
    output: StrPath,
    *,
    to: str | Sequence[str] = (),
    report: StrPath | None = None,
    jobs: int = 1,
    executor: "Executor | None" = None,
    on_result: OnResult = None,
    on_progress: OnProgress | None = None,
    **options: Unpack[ConvertKeywords],
) -> Report:
    """All of `iter_convert`, as the command does it."""
    results = iter_convert(
        inputs,
        output,
        to=to,
        report=report,
        jobs=jobs,
        executor=executor,
        on_progress=on_progress,
        **options,
    )
    return gather(results, on_result)


def build_site(
    inputs: Paths,
    output: StrPath,
    *,
    report: StrPath | None = None,
    jobs: int = 1,
    on_result: OnResult = None,
    on_progress: OnProgress | None = None,
    on_note: OnNote = None,
    **options: Unpack[SiteKeywords],
) -> Report:
    """Build the offline site of some puzzles in the folder `output`.

    `on_note` hears of the site as a whole: its settings, and what was withheld or removed.
    """
    from gridpress.jobs.site import build

    chosen, on_progress = (
        OptionSet.from_keywords(build.OPTIONS, options),
        on_progress or no_progress,
    )
    file = report_file(report, inputs := listed(inputs), output, chosen)
    results = build.build_site(inputs, Path(output), chosen, jobs, on_progress, on_note, report)
    return gather(reported(results, file), on_result)


def build_book(
    inputs: Paths,
    output: StrPath,
    *,
    cover: StrPath | None = None,
    report: StrPath | None = None,
    jobs: int = 1,
    on_progress: OnProgress | None = None,
    **options: Unpack[BookKeywords],
) -> Report:
    """Make one PDF of many puzzles, or of a book file, whose settings the keywords override.

    `cover` is where to write its wrap-round cover.
    """
    from gridpress.jobs.book import build, outputs, planning

    plan = planning.plan_book(listed(inputs), options)
    files = outputs.Outputs(os.fspath(output), None if cover is None else os.fspath(cover))
    if report:
        files.refuse_as_cover(Path(report), "the report")
    file = report_file(report, plan.inputs, output, plan.options)
    built = build.build_book(plan, files, Workers(jobs), on_progress or no_progress)
    if file:
        file.write(built.report)
    return built.report
