"""`gridpress bank`."""

from pathlib import Path
from typing import Any

import click

from gridpress.cli import shared
from gridpress.cli.flags import ANY_PATH, flags_for
from gridpress.cli.output import say, show_note
from gridpress.jobs.making.bank import OPTIONS, build_bank
from gridpress.jobs.making.words import Caller
from gridpress.model.options import OptionSet


@click.command(cls=shared.Command)
@click.argument("inputs", metavar="CLUES...", type=ANY_PATH, nargs=-1, required=True)
@click.option(
    "-o", "--output", metavar="FILE.json", type=ANY_PATH, required=True, help="The bank to write."
)
@flags_for(OPTIONS)
def bank(inputs: tuple[str, ...], output: str, **keywords: Any) -> None:
    """Merge clue sheets and word lists into one JSON bank, and count its answers by length.

    \b
    Example:
      gridpress bank clues/ --language it -o bank.json
    """
    options = OptionSet.from_keywords(OPTIONS, keywords)
    counts = build_bank(inputs, Path(output), options, Caller(show_note, on_information=say))
    click.echo(f"{'Letters':>7} {'Answers':>9}")
    for length, count in (*counts.items(), ("all", sum(counts.values()))):
        click.echo(f"{length:>7} {count:>9,}")
