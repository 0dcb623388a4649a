"""Prints a long result, whose text has been made safe for a terminal already."""

from collections.abc import Iterable
from itertools import islice

import click

from gridpress.storage.standard_output import writing_standard_output

_PIECES_AT_ONCE = 500


def stream(pieces: Iterable[str], *, is_data: bool = False) -> None:
    """Data is for other programs, so it is UTF-8 whatever the terminal's encoding is."""
    left = iter(pieces)
    while text := "".join(islice(left, _PIECES_AT_ONCE)):
        with writing_standard_output():
            click.echo(text.encode("utf-8", "backslashreplace") if is_data else text, nl=False)
