"""`gridpress formats`."""

import click

from gridpress.converters.declaration import Format
from gridpress.formats.matrix import LEGEND, matrix
from gridpress.formats.registry import FORMATS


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
            [each.name, " ".join(each.suffixes + each.read_only_suffixes), _uses(each)]
            for each in FORMATS.values()
        ]
        click.echo(f"{_columns(uses)}\n\n{_columns([header, *rows])}")
    click.echo("\n" + "; ".join(f"`{sign}` {meaning}" for sign, meaning in LEGEND.items()) + ".")


def _uses(format: Format) -> str:
    uses = (("read", format.read), ("write", format.write))
    return ", ".join(name for name, function in uses if function)


def _columns(rows: list[list[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)
