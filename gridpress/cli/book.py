"""`gridpress book`."""

from pathlib import Path
from typing import Any

import click

from gridpress.cli import closing, shared
from gridpress.cli.flags import ANY_PATH, flags_for
from gridpress.cli.output import say
from gridpress.cli.progress import ProgressDisplay
from gridpress.jobs.book import OPTIONS, build_book
from gridpress.model.options import OptionSet
from gridpress.storage.sources import STANDARD_STREAM


@click.command(cls=shared.Command)
@shared.inputs_argument
@click.option(
    "-o", "--output", metavar="FILE.pdf", type=ANY_PATH, required=True, help="The book to write."
)
@shared.report_option
@flags_for(OPTIONS, without=["manuscript"])
def book(inputs: tuple[str, ...], output: str, report: Path | None, **keywords: Any) -> None:
    """Make one PDF of many puzzles, with a title page, contents and answer keys.

    --title and --author are the book's. The keys are at the back unless --solution says otherwise.

    \b
    Examples:
      gridpress book puzzles/ --title "Winter Words" -o winter.pdf
      gridpress book puzzles/ --paper 6x9in --print-on-demand --order date -o inside.pdf
    """
    options = OptionSet.from_keywords(OPTIONS, keywords)
    report_file = closing.report_file(report, inputs, output, options)
    with ProgressDisplay() as progress:
        results, pages = build_book(inputs, output, options, progress)
    if pages and output != STANDARD_STREAM:
        say(f"{output} has {pages} pages.")
    closing.finish(results, report_file, "in the book")
