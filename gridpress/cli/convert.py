"""`gridpress convert`."""

from pathlib import Path
from typing import Any

import click

from gridpress.cli import closing, shared
from gridpress.cli.flags import flags_for
from gridpress.cli.output import show
from gridpress.cli.progress import ProgressDisplay
from gridpress.jobs.combine import CombineOptions
from gridpress.jobs.convert import OPTIONS, Run, combine_files, convert_files
from gridpress.jobs.pool import Workers
from gridpress.jobs.report_file import report_file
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
      gridpress convert week/ --combine -o week.pdf
    """
    options = OptionSet.from_keywords(OPTIONS, keywords)
    file = report_file(report, inputs, output, options)
    if options.of(CombineOptions).combine:
        with ProgressDisplay() as progress:
            combined = combine_files(
                inputs, to or (), Run(output, options, Workers(jobs), progress)
            )
        closing.say_pages(output, combined.pages)
        closing.finish(combined.report, file, "combined")
        return
    is_dry_run = options.of(DestinationOptions).dry_run
    with closing.interruptible(file) as results, ProgressDisplay() as progress:
        run = Run(output, options, Workers(jobs), progress, [str(report)] if report else [])
        for result in convert_files(inputs, to or (), run):
            results.append(result)
            for path in result.outputs if is_dry_run and result.status is Status.OK else ():
                show(f"{result.input} -> {path}")
    closing.finish(Report(tuple(results)), file, "to convert" if is_dry_run else "converted")
