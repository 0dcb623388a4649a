"""`gridpress wordsearch`."""

from functools import partial
from typing import Any

import click

from gridpress.cli import making, shared
from gridpress.cli.flags import ANY_PATH, flags_for
from gridpress.jobs.making import wordsearch as job
from gridpress.model.kinds import Kind

_FOR_CROSSWORDS = (
    *("manuscript", "word_bank", "no_word_breaks"),
    *("lock", "keep_punctuation", "exolve_url", "exolve_dir"),
)


@click.command(cls=shared.Command)
@click.argument("inputs", metavar="[WORDS]...", type=ANY_PATH, nargs=-1)
@shared.output_option
@shared.to_option
@shared.jobs_option
@flags_for(
    (*job.OPTIONS, *making.SAVING_OPTIONS), unlisted=(*making.FOR_SOLVED_PUZZLES, *_FOR_CROSSWORDS)
)
def wordsearch(
    inputs: tuple[str, ...], output: str, to: str | None, jobs: int, **keywords: Any
) -> None:
    """Make word searches, from your words or from common English ones.

    WORDS is a list with a word or a phrase on each line, or a clue sheet. To choose what the
    letters left over spell, give --message; with --final-word, gridpress chooses.

    \b
    Examples:
      gridpress wordsearch --size 15x15 --final-word -o search.pdf
      gridpress wordsearch spelling.csv --level easy --solution page -o week4.pdf
      gridpress wordsearch spelling.csv --count 30 --combine -o class.pdf
      gridpress wordsearch names.txt --shape heart --message "Be mine" -o card.pdf
    """
    options = making.parse_options(job.OPTIONS, keywords, output)
    make = partial(job.wordsearch, inputs, options, jobs)
    making.make_and_save(make, output, to, inputs, Kind.WORDSEARCH, options, jobs, "wordsearch")
