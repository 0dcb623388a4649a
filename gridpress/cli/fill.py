"""`gridpress fill`."""

import sys
from pathlib import Path
from typing import Any

import click

from gridpress.cli import making, shared
from gridpress.cli.flags import ANY_PATH, flags_for
from gridpress.cli.progress import ProgressDisplay
from gridpress.jobs.making import fill as job
from gridpress.model.kinds import Kind
from gridpress.storage.sources import STANDARD_STREAM


@click.command(cls=shared.Command)
@click.argument("grid_file", metavar="GRID", type=ANY_PATH)
@click.argument("more_words", metavar="", type=ANY_PATH, nargs=-1)
@click.option(
    "--words",
    multiple=True,
    metavar="FILE...",
    type=ANY_PATH,
    help="Word lists or clue banks. [default: common English words]",
)
@shared.output_option
@shared.to_option
@flags_for((*job.OPTIONS, *making.SAVING_OPTIONS), unlisted=making.FOR_SOLVED_PUZZLES)
def fill(
    grid_file: str,
    more_words: tuple[str, ...],
    words: tuple[str, ...],
    output: str,
    to: str | None,
    **keywords: Any,
) -> None:
    """Fill a grid with words, keeping its letters and clues.

    GRID is any puzzle, or a text pattern with # for a block and . for an empty cell. To get a grid
    that is built around theme answers, use generate --include.

    \b
    Examples:
      gridpress fill pattern.txt -o filled.ipuz
      gridpress fill draft.exolve --words scored.dict clues.csv --min-score 50 -o filled.exolve
      gridpress fill filled.exolve --exclude ETUI --refill 17A -o better.exolve
    """
    if more_words and not words:
        raise click.UsageError("fill takes one grid; name word lists after --words")
    words += more_words
    options = making.parse_options(job.OPTIONS, keywords, output)
    delivery = making.Delivery(output, to, (grid_file, *words), Kind.CROSSWORD, options)
    is_piped = grid_file == STANDARD_STREAM
    grid = sys.stdin.buffer.read() if is_piped else grid_file
    with ProgressDisplay() as progress:
        puzzle = job.fill(grid, words, options, making.caller_for(options, progress))
    delivery.save({"filled" if is_piped else f"{Path(grid_file).stem}-filled": puzzle})
