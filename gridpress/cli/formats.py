"""`gridpress formats`."""

import click

from gridpress.cli import shared
from gridpress.cli.output import show
from gridpress.converters.declaration import Format
from gridpress.formats.matrix import LEGEND, matrix
from gridpress.formats.registry import FORMATS


@click.command(cls=shared.Command)
@click.option("--markdown", is_flag=True, help="Print the matrix alone, as a Markdown table.")
def formats(markdown: bool) -> None:
    """List the formats, and what each can hold.

    \b
    Example:
      gridpress formats
    """
    header, *rows = matrix()
    if markdown:
        lines = [f"| {' | '.join(row)} |" for row in (header, ["---"] * len(header), *rows)]
    else:
        uses = [
            [each.name, " ".join(each.suffixes + each.read_only_suffixes), _uses(each)]
            for each in FORMATS.values()
        ]
        lines = [*_columns(uses), "", *_columns([header, *rows])]
    legend = "; ".join(f"`{sign}` {meaning}" for sign, meaning in LEGEND.items())
    for line in (*lines, "", f"{legend}."):
        show(line)


def _uses(format: Format) -> str:
    uses = (("read", format.read), ("write", format.write))
    return ", ".join(name for name, function in uses if function)


def _columns(rows: list[list[str]]) -> list[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]
