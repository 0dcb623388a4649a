"""`gridpress convert`."""

from pathlib import Path
from typing import Any

import click

from gridpress.cli import closing, shared
from gridpress.cli.flags import flags_for
from gridpress.cli.progress import ProgressDisplay
from gridpress.jobs.convert import OPTIONS, Run, convert_files
from gridpress.jobs.pool import Workers
from gridpress.model.options import OptionSet
from gridpress.model.report import Report, Status
from gridpress.storage.destination import DestinationOptions


@click.command(cls=shared.Command)
@shared.inputs_argument
@shared.output_option
@shared.to_option
@shared.report_option
@shared.jobs_option
@flags_for(OPTIONS)
def convert(
    inputs: tuple[str, ...],
    output: str,
    to: str | None,
    report: Path | None,
    jobs: int,
    **keywords: Any,
) -> None:
    """Convert puzzles from one format to others.

    INPUT is a file, a folder, a zip, or - for standard input. Whatever a format cannot hold is
    reported as a loss. A second run redoes only what has changed.

    \b
    Examples:
      gridpress convert daily.puz -o daily.html
      gridpress convert daily.puz --solution page -o daily.pdf
      gridpress convert archive/ --to json,pdf -o out/ --report report.json
    """
    options = OptionSet.from_keywords(OPTIONS, keywords)
    closing.check_report_path(report, inputs)
    is_dry_run = options.of(DestinationOptions).dry_run
    with closing.interruptible(report) as results, ProgressDisplay() as progress:
        for result in convert_files(
            inputs, to or (), Run(output, options, Workers(jobs), progress)
        ):
            results.append(result)
            for path in result.outputs if is_dry_run and result.status is Status.OK else ():
                click.echo(click.format_filename(f"{result.input} -> {path}"))
    closing.finish(Report(tuple(results)), report, "to convert" if is_dry_run else "converted")
