"""Prints a long result, whose text has been made safe for a terminal already."""

from collections.abc import Iterable
from itertools import islice

import click

_PIECES_AT_ONCE = 500


def stream(pieces: Iterable[str], *, is_data: bool = False) -> None:
    """Data is for other programs, so it is UTF-8 whatever the terminal's encoding is."""
    left = iter(pieces)
    while text := "".join(islice(left, _PIECES_AT_ONCE)):
        click.echo(text.encode("utf-8", "backslashreplace") if is_data else text, nl=False)
