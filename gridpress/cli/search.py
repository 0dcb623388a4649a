"""`gridpress search`."""

import shutil
import sys
from collections.abc import Iterator
from contextlib import closing
from itertools import chain, islice
from pathlib import Path
from typing import Any

import click
from msgspec.structs import replace

from gridpress.cli import shared
from gridpress.cli.flags import ANY_PATH, flags_for
from gridpress.cli.output import say
from gridpress.cli.streaming import stream
from gridpress.library import search as searching
from gridpress.library.search import QueryOptions, SearchResult
from gridpress.model.options import OptionSet
from gridpress.renderers.library.results import csv_lines, json_lines, table_lines

# What other programs take for a letter. "O.EO" finds OEO here, which must not pass unremarked.
_OTHER_WILDCARDS = frozenset("._%[")


@click.command(cls=shared.Command)
@click.argument("library", metavar="LIBRARY.db", type=ANY_PATH)
@click.argument("words", metavar="[WORDS]...", nargs=-1)
@flags_for((QueryOptions,))
@click.option(
    "--to",
    type=click.Choice(("table", "csv", "json"), case_sensitive=False),
    default="table",
    help="How to print them. [default: table]",
)
def search(library: str, words: tuple[str, ...], to: str, **keywords: Any) -> None:
    """List the uses of answers and clues in a library, newest first.

    A clue has to have all the WORDS, in any order. Case and accents do not count, and a sign
    counts as a space.

    \b
    Examples:
      gridpress search library.db --answer OREO
      gridpress search library.db river --answer '?H?NE' --since 2010-01-01
      gridpress search library.db --author araucaria --limit 0 --to csv
    """
    query = OptionSet.from_keywords([QueryOptions], keywords).of(QueryOptions)
    # One more than the limit tells whether any were left off.
    wider = replace(query, limit=query.limit + 1) if query.limit else query
    with closing(searching.search(Path(library), " ".join(words), wider)) as found:
        first = list(islice(found, 1))
        _print(islice(chain(first, found), min(query.limit, sys.maxsize) or None), to)
        if next(found, None):
            say(f"These are the newest {query.limit:,}; --limit 0 lists all.")
    if not first:
        is_one_word = len(words) == 1 and not query.answer
        advice = " WORDS are looked for in clues; --answer looks at answers." if is_one_word else ""
        say(f"Found nothing.{advice}")
    if _OTHER_WILDCARDS.intersection(query.answer or ""):
        say("In a pattern, only ? and * stand for unknown letters.")


def _print(results: Iterator[SearchResult], to: str) -> None:
    if to == "table":
        width = shutil.get_terminal_size().columns if sys.stdout.isatty() else None
        stream(f"{line}\n" for line in table_lines(results, width))
    else:
        stream(csv_lines(results) if to == "csv" else json_lines(results), is_data=True)
