"""`gridpress index`."""

from pathlib import Path
from typing import Any

import click

from gridpress.cli import closing, shared
from gridpress.cli.flags import ANY_PATH, flags_for
from gridpress.cli.output import say
from gridpress.cli.progress import ProgressDisplay
from gridpress.jobs.index.build import OPTIONS, index_files
from gridpress.jobs.pool import Workers
from gridpress.jobs.report_file import report_file
from gridpress.model.options import OptionSet
from gridpress.model.report import Report


@click.command(cls=shared.Command)
@shared.inputs_argument
@click.option(
    "-o",
    "--output",
    metavar="LIBRARY.db",
    type=ANY_PATH,
    required=True,
    help="The library to make, or to bring up to date.",
)
@shared.report_option
@shared.jobs_option
@flags_for(OPTIONS, unlisted=("no_solution", "clear_progress"))
def index(
    inputs: tuple[str, ...], output: str, report: Path | None, jobs: int, **keywords: Any
) -> None:
    """Keep the answers and clues of an archive in a library: one SQLite file.

    INPUT is a file, a folder or a zip. A second run reads only what has changed, and forgets the
    files that are gone. What other runs added stays.

    \b
    Examples:
      gridpress index archive/ -o library.db
      gridpress index more.zip -o library.db --report report.html
    """
    options = OptionSet.from_keywords(OPTIONS, keywords)
    file = report_file(report, inputs, output, options)
    with closing.interruptible(file) as results, ProgressDisplay() as progress:
        for result in index_files(inputs, output, options, Workers(jobs), progress):
            results.append(result)
    closing.finish(Report(tuple(results)), file, "indexed")
    if len(results) == 1:
        say(f"1 {results[0].reason or 'indexed'}")
