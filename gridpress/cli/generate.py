"""`gridpress generate`."""

from typing import Any

import click

from gridpress.cli import making, shared
from gridpress.cli.flags import ANY_PATH, flags_for
from gridpress.jobs.making import generate as job
from gridpress.model.kinds import Kind


@click.command(cls=shared.Command)
@click.argument("inputs", metavar="CLUES...", type=ANY_PATH, nargs=-1, required=True)
@shared.output_option
@shared.to_option
@shared.jobs_option
@flags_for((*job.OPTIONS, *making.SAVING_OPTIONS))
def generate(
    inputs: tuple[str, ...], output: str, to: str | None, jobs: int, **keywords: Any
) -> None:
    """Make clued crosswords from a bank of answers and clues.

    \b
    Examples:
      gridpress generate spelling.csv --title "Week 4" --solution page -o week4.pdf
      gridpress generate clues/ --language it --style dense --size 13x9 --count 20 -o puzzles/
    """
    options = making.parse_options(job.OPTIONS, keywords, output)
    delivery = making.Delivery(output, to, inputs, Kind.CROSSWORD, options)
    delivery.save_series(lambda caller: job.generate(inputs, options, jobs, caller))
