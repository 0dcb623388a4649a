"""`gridpress stats`."""

from pathlib import Path
from typing import Any

import click

from gridpress.cli import shared
from gridpress.cli.flags import ANY_PATH, flags_for
from gridpress.cli.streaming import stream
from gridpress.jobs import stats as job
from gridpress.model.options import OptionSet
from gridpress.storage.sources import STANDARD_STREAM


@click.command(cls=shared.Command)
@click.argument("library", metavar="LIBRARY.db", type=ANY_PATH)
@click.option(
    "-o",
    "--output",
    metavar="FILE",
    type=ANY_PATH,
    default=STANDARD_STREAM,
    help="A file to write, such as stats.html. [default: standard output]",
)
@click.option(
    "--to",
    type=click.Choice(job.FORMATS, case_sensitive=False),
    help="The format to write. [default: by FILE's suffix, else table]",
)
@flags_for(job.OPTIONS)
def stats(library: str, output: str, to: str | None, **keywords: Any) -> None:
    """Count a library's puzzles by year, author, size and format.

    It also lists the commonest answers, and the days that a daily series lacks.

    \b
    Examples:
      gridpress stats library.db
      gridpress stats library.db -o stats.html
    """
    options, path = OptionSet.from_keywords(job.OPTIONS, keywords), Path(library)
    if output == STANDARD_STREAM:
        text = job.render(job.count(path, options), path, to or "table", options)
        stream([text], is_data=to in ("html", "json"))
    else:
        job.write_stats(path, Path(output), to, options)
