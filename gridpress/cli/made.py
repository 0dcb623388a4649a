"""What the commands that make puzzles share."""

import re
from collections.abc import Sequence
from pathlib import Path, PurePosixPath
from typing import Any

import click

from gridpress.api import to_bytes
from gridpress.batch.convert import Run, convert_sources
from gridpress.batch.destination import choose_targets
from gridpress.batch.report import Report
from gridpress.batch.sources import Source
from gridpress.batch.workers import Sharing, available_cores
from gridpress.cli import closing, shared
from gridpress.converters.common.decoding import decode_text
from gridpress.making import WordOptions
from gridpress.model.notes import UsageError
from gridpress.model.puzzle import Puzzle


def words_callback(
    _context: click.Context, _parameter: click.Parameter, values: Sequence[str]
) -> list[str]:
    texts = (
        decode_text(Path(each).read_bytes()) if Path(each).is_file() else each for each in values
    )
    lines = (line.partition(";")[0] for text in texts for line in text.split("\n"))
    return [word for line in lines for word in line.split(",")]


def size_callback(
    _context: click.Context, _parameter: click.Parameter, value: str | None
) -> tuple[int, int] | None:
    match = re.fullmatch(r"(\d{1,4})(?:[xX×](\d{1,4}))?", value or "")
    if value and not match:
        raise click.BadParameter("give a width and a height, such as 13x9")
    return match and (int(match[1]), int(match[2] or match[1]))


language_option = click.option(
    "--language", metavar="CODE", help="Of the words, which decides the accents that are letters."
)
word_options = shared.stacked(
    language_option,
    shared.columns_option,
    click.option("--seed", type=int, metavar="N", help="The same seed gives the same puzzle."),
    click.option(
        "--timeout",
        type=click.FloatRange(min=0, min_open=True),
        metavar="SECONDS",
        help="How long to search for one puzzle. [default: 60]",
    ),
    click.option("--min-score", type=int, metavar="N", help="Use no word that scores less."),
    click.option(
        "--exclude",
        multiple=True,
        metavar="WORDS|FILE",
        callback=words_callback,
        help="Words not to use, with commas between, or a file of them.",
    ),
)


def take_word_options(options: dict[str, Any]) -> Any:
    """Takes them out of `options`, which leaves those for writing."""
    return shared.given({name: options.pop(name) for name in WordOptions.__annotations__})


def check_output(
    output: str, to: str | None, inputs: Sequence[str], *, is_many: bool = False
) -> list[str]:
    """The formats' names. A mistake should not wait for the end of a long search."""
    if any(
        Path(each).resolve() == Path(output).resolve() and Path(each).is_file() for each in inputs
    ):
        raise UsageError(f"{output} is one of the inputs; choose another -o")
    return [target.name for target in choose_targets(to or (), output, is_many)]


def deliver(
    puzzles: dict[str, Puzzle], output: str, formats: list[str], options: dict[str, Any]
) -> None:
    """Write puzzles, by their names, just as `convert` would."""
    sources = [
        Source(name, PurePosixPath(f"{name}.json"), is_named=True, content=to_bytes(each, "json"))
        for name, each in puzzles.items()
    ]
    run = Run(
        output, formats, "json", shared.given(options), Sharing(available_cores()), lambda *_: None
    )
    closing.finish(Report(tuple(convert_sources(sources, run))), None, "made")
