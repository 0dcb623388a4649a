"""`gridpress bank`."""

from pathlib import Path
from typing import Any

import click

from gridpress.cli import shared
from gridpress.cli.flags import ANY_PATH, flags_for
from gridpress.cli.output import say, show_note
from gridpress.cli.progress import ProgressDisplay
from gridpress.jobs.making.bank import OPTIONS, build_bank
from gridpress.jobs.making.caller import Caller
from gridpress.model.options import OptionSet


@click.command(cls=shared.Command)
@click.argument("inputs", metavar="[CLUES]...", type=ANY_PATH, nargs=-1)
@click.option(
    "-o", "--output", metavar="FILE.json", type=ANY_PATH, required=True, help="The bank to write."
)
@shared.jobs_option
@flags_for(OPTIONS)
def bank(inputs: tuple[str, ...], output: str, jobs: int, **keywords: Any) -> None:
    """Make one JSON bank of clue sheets, word lists, puzzles and libraries.

    Answers from puzzles are scored by how often and how lately they were used. The bank's answers
    are counted by length. With no CLUES it writes the starter bank, to use beside your own.

    \b
    Examples:
      gridpress bank clues/ --language it -o bank.json
      gridpress bank library.db -o bank.json
    """
    options = OptionSet.from_keywords(OPTIONS, keywords)
    with ProgressDisplay() as progress:
        caller = Caller(show_note, progress, on_information=say, jobs=jobs)
        counts = build_bank(inputs, Path(output), options, caller)
    click.echo(f"{'Letters':>7} {'Answers':>9}")
    for length, count in (*counts.items(), ("all", sum(counts.values()))):
        click.echo(f"{length:>7} {count:>9,}")
