"""`gridpress formats`."""

import click

from gridpress.formats.matrix import LEGEND, matrix
from gridpress.formats.table import FORMATS


@click.command()
@click.option("--markdown", is_flag=True, help="Print the matrix alone, as a Markdown table.")
def formats(markdown: bool) -> None:
    """List the formats, and what each can hold.

    \b
    Example:
      gridpress formats
    """
    header, *rows = matrix()
    if markdown:
        click.echo(
            "\n".join(f"| {' | '.join(row)} |" for row in (header, ["---"] * len(header), *rows))
        )
    else:
        uses = [
            [f.name, " ".join(f.suffixes), "read, write" if f.reader else "write"]
            for f in FORMATS.values()
        ]
        click.echo(f"{_columns(uses)}\n\n{_columns([header, *rows])}")
        click.echo("html holds what exolve does; a site, what standalone does.")
    click.echo("\n" + "; ".join(f"`{sign}` {meaning}" for sign, meaning in LEGEND.items()) + ".")


def _columns(rows: list[list[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)
