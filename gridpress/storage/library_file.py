"""The file that `index` writes to, which is a library already or else holds nothing."""

import os
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from gridpress.library.database import connect, is_library, named_faults
from gridpress.library.writing import LibraryWriter
from gridpress.model.codes import Code
from gridpress.model.notes import PuzzleError, UsageError
from gridpress.storage.atomic import create_atomically, disk_fault
from gridpress.storage.sources import STANDARD_STREAM


def check_library_path(out: str) -> None:
    """Not even --force replaces another file, as `index` takes that to mean "read all again"."""
    path = Path(out)
    if out == STANDARD_STREAM or out.endswith(("/", os.sep)) or os.path.isdir(path):
        raise UsageError(f"a library is one file, such as library.db, and cannot be {out!r}")
    if not os.path.lexists(path) or is_library(path):
        return
    try:
        is_empty = path.is_file() and path.stat().st_size == 0
        if path.is_file():
            # A library that cannot be read must not be called something else.
            path.open("rb").close()
    except OSError as error:
        raise disk_fault(path, error) from None
    # Another run may have made it a library since the first look.
    if not is_empty and not is_library(path):
        cause = f"{path} is already there, and it is not a library; choose another -o"
        raise PuzzleError(cause, code=Code.EXISTS)


@contextmanager
def library_writer(path: Path) -> Iterator[LibraryWriter]:
    """Makes the library if it is not there."""
    if os.path.lexists(path) or not create_atomically(path, b""):
        check_library_path(str(path))
    with named_faults(path), closing(connect(path)) as connection:
        yield LibraryWriter(connection, path)
