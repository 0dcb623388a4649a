"""`gridpress convert`."""

from pathlib import Path
from typing import Any

import click

from gridpress import api
from gridpress.cli import shared
from gridpress.cli.printing import print_options
from gridpress.formats.table import WRITABLE


@click.command(cls=shared.Command)
@shared.inputs_argument
@click.option(
    "-o",
    "--output",
    metavar="OUT",
    required=True,
    help="A file, a folder/, or - for standard output.",
)
@click.option(
    "--to",
    metavar="F[,F...]",
    help=f"Formats to write: {', '.join(WRITABLE)}. [default: by OUT's suffix, else json]",
)
@shared.from_option
@shared.report_option
@shared.jobs_option
@shared.safety_options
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
    reported as a loss.

    \b
    Examples:
      gridpress convert daily.puz -o daily.html
      gridpress convert daily.puz --solution page -o daily.pdf
      gridpress convert archive/ --to json,pdf -o out/ --report report.json
    """
    shared.check_report_path(report, inputs)
    results = api.convert(
        inputs,
        output,
        on_result=shared.show_notes,
        **shared.given(options),
    )
    shared.finish(results, report, "converted")
