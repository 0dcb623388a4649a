"""Opens a library's file, and turns whatever SQLite objects to into an error that names it."""

import datetime
import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from gridpress.library.schema import APPLICATION_ID, VERSION
from gridpress.model.codes import Code
from gridpress.model.notes import PuzzleError, SetupError

SQLITE_START = b"SQLite format 3\0"
_APPLICATION_ID_OFFSET = 68
_SECONDS_TO_WAIT_FOR_OTHERS = 60
# SQLite's own waiting is deaf to Ctrl-C, so it is done a little at a time.
_SECONDS_IN_ONE_WAIT = 0.2
_KIBIBYTES_OF_CACHE = 32_000
_DAMAGE = ("SQLITE_CORRUPT", "SQLITE_NOTADB", "SQLITE_ERROR", "SQLITE_CONSTRAINT")


def is_library(path: str | Path) -> bool:
    """Whether it begins as a library of any version does."""
    try:
        return os.path.isfile(path) and _has_our_header(Path(path))
    except OSError:
        return False


def _has_our_header(path: Path) -> bool:
    with path.open("rb") as file:
        header = file.read(_APPLICATION_ID_OFFSET + 4)
    return header.startswith(SQLITE_START) and (
        int.from_bytes(header[_APPLICATION_ID_OFFSET:]) == APPLICATION_ID
    )


@contextmanager
def open_library(path: Path) -> Iterator[sqlite3.Connection]:
    """To read it, as it is at this moment however long that takes."""
    try:
        if not _has_our_header(path):
            raise _error(path, "not a library; gridpress index makes one")
    except OSError as error:
        cause = (error.strerror or str(error)).lower()
        raise PuzzleError(cause, code=Code.UNREADABLE).in_file(str(path)) from None
    with named_faults(path), closing(connect(path)) as connection:
        connection.execute("PRAGMA query_only = ON")
        connection.execute("BEGIN")
        check_version(connection, path)
        yield connection


def check_library(path: Path) -> None:
    """Raises now, and not after some work, if it cannot be read."""
    with open_library(path) as connection:
        connection.execute("SELECT 1 FROM files")


def connect(path: Path) -> sqlite3.Connection:
    """Even a reader asks to write, as it may have to undo the last step of a run that was killed.

    SQLite opens a file that is write-protected for reading alone.
    """
    connection = sqlite3.connect(
        f"{sqlite_uri(path.absolute())}?mode=rw",
        uri=True,
        timeout=_SECONDS_IN_ONE_WAIT,
        isolation_level=None,
    )
    try:
        when_unlocked(connection, f"PRAGMA cache_size = -{_KIBIBYTES_OF_CACHE}")
    except BaseException:
        connection.close()
        raise
    return connection


def sqlite_uri(path: Path) -> str:
    """SQLite refuses file://server/share, so a Windows network drive's server goes in the path."""
    uri = path.as_uri()
    return uri if uri.startswith("file:///") else uri.replace("file://", "file:////", 1)


def check_version(connection: sqlite3.Connection, path: Path) -> None:
    (version,) = when_unlocked(connection, "PRAGMA user_version").fetchone()
    if version > VERSION:
        cause = (
            f"this library is of version {version}, and this gridpress knows only up to version "
            f"{VERSION}; upgrade gridpress"
        )
        raise _error(path, cause)


def when_unlocked(
    connection: sqlite3.Connection, statement: str, *values: object
) -> sqlite3.Cursor:
    """Runs a statement that takes a lock, once no other program is in the way."""
    deadline = time.monotonic() + _SECONDS_TO_WAIT_FOR_OTHERS
    while True:
        try:
            return connection.execute(statement, values)
        except sqlite3.OperationalError as error:
            if not _name_of(error).startswith("SQLITE_BUSY") or time.monotonic() > deadline:
                raise


@contextmanager
def named_faults(path: Path) -> Iterator[None]:
    try:
        yield
    except sqlite3.DatabaseError as error:
        name = _name_of(error)
        if name.startswith(("SQLITE_BUSY", "SQLITE_LOCKED")):
            raise SetupError(f"{path} is in use by another program; try again later") from None
        if name.startswith("SQLITE_READONLY"):
            raise SetupError(f"cannot write {path}: it or its folder is read-only") from None
        if "no such module" in str(error):
            raise SetupError("a library needs SQLite with FTS5, which this Python lacks") from None
        if not name or name.startswith(_DAMAGE):
            # Found while a puzzle is checked, it is told under the puzzle's name.
            cause = f"the library is damaged ({error}); delete {path}, and index the puzzles again"
            raise _error(path, cause) from None
        raise SetupError(f"cannot use {path}: {error}") from None


def stored_date(text: str | None) -> datetime.date | None:
    try:
        return datetime.date.fromisoformat(text) if text else None
    except (TypeError, ValueError):
        raise sqlite3.DataError(f"{text!r} is no date") from None


def _name_of(error: sqlite3.Error) -> str:
    """Empty for a fault in the data that Python found, not SQLite."""
    return getattr(error, "sqlite_errorname", "")


def _error(path: Path, cause: str) -> PuzzleError:
    return PuzzleError(cause, code=Code.LIBRARY).in_file(str(path))
