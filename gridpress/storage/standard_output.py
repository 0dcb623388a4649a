"""Writes to standard output, which may be a file on a full disk."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from gridpress.model.notes import SetupError


@contextmanager
def writing_standard_output() -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:
        raise  # its reader has seen enough, and click ends quietly
    except OSError as error:
        # Or Python would try again, and fail again, as it exits.
        with suppress(OSError):
            sys.stdout.close()
        cause = (error.strerror or str(error)).lower()
        raise SetupError(f"cannot write to standard output: {cause}") from None


def write_standard_output(data: bytes) -> None:
    with writing_standard_output():
        sys.stdout.buffer.write(data)
        sys.stdout.buffer.flush()
