"""`gridpress generate`."""

from functools import partial
from typing import Any

import click

from gridpress.cli import making, shared
from gridpress.cli.flags import ANY_PATH, flags_for
from gridpress.jobs.making import generate as job
from gridpress.jobs.making.planning import GenerateOptions
from gridpress.storage.paths import is_file


@click.command(cls=shared.Command)
@click.argument("inputs", metavar="[CLUES]...", type=ANY_PATH, nargs=-1)
@shared.output_option
@shared.to_option
@shared.jobs_option
@flags_for((*job.OPTIONS, *making.SAVING_OPTIONS), unlisted=making.FOR_SOLVED_PUZZLES)
def generate(
    inputs: tuple[str, ...], output: str, to: str | None, jobs: int, **keywords: Any
) -> None:
    """Make crosswords or codewords, from your words or from built-in ones.

    CLUES is a list of answers and their clues: a text file, a spreadsheet or a Word document. With
    none, it makes a quick crossword from the starter bank. With --count and --combine, it makes a
    class set: a different grid of the same words for each pupil.

    \b
    Examples:
      gridpress generate -o today.pdf
      gridpress generate --size 5x5 --count 7 -o minis/
      gridpress generate spelling.csv --title "Week 4" --solution page -o week4.pdf
      gridpress generate animals.csv --assets pictures/ --count 30 --combine -o class.pdf
      gridpress generate clues/ --language it --style dense --size 13x9 --count 20 -o puzzles/
      gridpress generate --style american --include theme.txt -o draft.exolve
      gridpress generate --style codeword --starters 3 -o codeword.pdf
    """
    options = making.parse_options(job.OPTIONS, keywords, output)
    kind = options.of(GenerateOptions).kind
    theme_lists = [each for each in keywords["include"] if is_file(each)]
    make = partial(job.generate, inputs, options, jobs, theme_lists=theme_lists)
    making.make_and_save(make, output, to, inputs, kind, options, jobs)
