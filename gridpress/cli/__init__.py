"""The command line: one module a command."""

import click

from gridpress.cli.book import book
from gridpress.cli.check import check
from gridpress.cli.convert import convert
from gridpress.cli.formats import formats
from gridpress.cli.serve import serve
from gridpress.cli.site import site
from gridpress.version import __version__


@click.group(
    commands=[convert, check, formats, site, serve, book],
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(__version__, prog_name="gridpress")
def main() -> None:
    """The pandoc of crosswords: any puzzle file in; files, pages, PDFs and sites out.

    \b
    Examples:
      gridpress convert daily.puz -o daily.pdf
      gridpress convert archive/ --to json,html -o out/
      gridpress site puzzles/ -o public/
    """
