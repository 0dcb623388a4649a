"""`gridpress generate`."""

import itertools
from collections.abc import Iterator
from pathlib import Path
from typing import Any, get_args

import click

from gridpress import making
from gridpress.cli import closing, made, shared
from gridpress.cli.printing import print_options
from gridpress.cli.progress import ProgressDisplay
from gridpress.generators.styles import StyleName
from gridpress.model.puzzle import Puzzle


@click.command(cls=shared.Command)
@click.argument("inputs", metavar="CLUES...", nargs=-1, required=True)
@shared.output_options
@click.option(
    "--style", type=click.Choice(get_args(StyleName)), help="[default: by the size of the bank]"
)
@click.option(
    "--size", metavar="WxH", callback=made.size_callback, help="Of the grid, such as 13x9."
)
@click.option(
    "--count", type=click.IntRange(min=1), default=1, metavar="N", help="How many to make."
)
@click.option(
    "--include",
    multiple=True,
    metavar="WORDS|FILE",
    callback=made.words_callback,
    help="Theme answers.",
)
@click.option(
    "--effort",
    type=click.FloatRange(0.1, 1000),
    default=1,
    metavar="N",
    help="Try this many times as hard for a tight grid. [default: 1]",
)
@made.word_options
@shared.jobs_option
@shared.safety_options
@shared.editing_options
@print_options
def generate(inputs: tuple[str, ...], output: str, count: int, **options: Any) -> None:
    """Make clued crosswords from a bank of answers and clues.

    \b
    Examples:
      gridpress generate spelling.csv --title "Week 4" --solution page -o week4.pdf
      gridpress generate clues/ --language it --style dense --size 13x9 --count 20 -o puzzles/
    """
    formats = made.check_output(output, options.pop("to"), inputs, is_many=count > 1)
    own = {name: options.pop(name) for name in ("style", "size", "include", "effort", "jobs")}
    own |= made.take_word_options(options)
    with ProgressDisplay() as progress:
        puzzles = making.generate(
            inputs, count=count, on_note=closing.show_note, on_progress=progress, **own
        )
    names = _names(puzzles, output, is_repeatable="seed" in own)
    made.deliver(dict(zip(names, puzzles, strict=True)), output, formats, options)


def _names(puzzles: list[Puzzle], output: str, *, is_repeatable: bool) -> Iterator[str]:
    """Puzzles made with no seed cannot be made again, so new ones are numbered after them."""
    taken = set() if is_repeatable else {path.stem for path in Path(output).glob("*")}
    numbers = itertools.count(1)
    for puzzle in puzzles:
        names = (f"{puzzle.width}x{puzzle.height}-{number:03}" for number in numbers)
        yield next(name for name in names if name not in taken)
