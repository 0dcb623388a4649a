"""`gridpress convert`."""

from pathlib import Path
from typing import Any

import click

from gridpress import api
from gridpress.batch.report import Report, Status
from gridpress.cli import closing, shared
from gridpress.cli.printing import print_options
from gridpress.cli.progress import ProgressDisplay


@click.command(cls=shared.Command)
@shared.inputs_argument
@shared.output_options
@shared.from_option
@shared.report_option
@shared.jobs_option
@shared.safety_options
@click.option("--dry-run", is_flag=True, help="Say what would be written and lost; write nothing.")
@click.option(
    "--name",
    metavar="TEMPLATE",
    help="Name results from metadata, such as '{date}-{author}-{title}'.",
)
@click.option(
    "--skip-duplicates", is_flag=True, help="Convert only the richest copy of each puzzle."
)
@shared.reading_options
@shared.editing_options
@click.option(
    "--lock",
    metavar="[KEY]",
    callback=shared.key_callback,
    help="puz: scramble the solution, picking a key if none is given.",
)
@click.option(
    "--exolve-url", metavar="URL", help="html: the folder address that the page loads Exolve from."
)
@click.option(
    "--exolve-dir",
    type=click.Path(exists=True, file_okay=False),
    help="html: put this copy of Exolve inside the page.",
)
@print_options
@click.option("--manuscript", is_flag=True, help="Print the filled grid, then clues with answers.")
def convert(inputs: tuple[str, ...], output: str, report: Path | None, **options: Any) -> None:
    """Convert puzzles from one format to others.

    INPUT is a file, a folder, a zip, or - for standard input. Whatever a format cannot hold is
    reported as a loss. A second run redoes only what has changed.

    \b
    Examples:
      gridpress convert daily.puz -o daily.html
      gridpress convert daily.puz --solution page -o daily.pdf
      gridpress convert archive/ --to json,pdf -o out/ --report report.json
    """
    closing.check_report_path(report, inputs)
    is_dry_run = options["dry_run"]
    with closing.interruptible(report) as results, ProgressDisplay() as progress:
        for result in api.iter_convert(
            inputs, output, on_progress=progress, **shared.given(options)
        ):
            results.append(result)
            for path in result.outputs if is_dry_run and result.status is Status.OK else ():
                click.echo(click.format_filename(f"{result.input} -> {path}"))
    closing.finish(Report(tuple(results)), report, "to convert" if is_dry_run else "converted")
