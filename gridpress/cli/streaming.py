"""Prints a long result, whose text has been made safe for a terminal already."""

import sys
from collections.abc import Iterable
from contextlib import suppress
from itertools import islice

import click

from gridpress.model.notes import SetupError

_PIECES_AT_ONCE = 500


def stream(pieces: Iterable[str], *, is_data: bool = False) -> None:
    """Data is for other programs, so it is UTF-8 whatever the terminal's encoding is."""
    left = iter(pieces)
    while text := "".join(islice(left, _PIECES_AT_ONCE)):
        try:
            click.echo(text.encode("utf-8", "backslashreplace") if is_data else text, nl=False)
        except BrokenPipeError:
            raise  # its reader has seen enough, and click ends quietly
        except OSError as error:
            # Or Python would try again, and fail again, as it exits.
            with suppress(OSError):
                sys.stdout.close()
            cause = (error.strerror or str(error)).lower()
            raise SetupError(f"cannot write to standard output: {cause}") from None
