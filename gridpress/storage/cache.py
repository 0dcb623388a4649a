"""The user's cache, which only ever saves work: a run carries on without it."""

import hashlib
import os
import sqlite3
import warnings
from contextlib import suppress
from pathlib import Path
from typing import Any

from gridpress.model.notes import PuzzleError, PuzzleWarning, SetupError, printable
from gridpress.storage.atomic import write_atomically

CACHE_VARIABLE = "GRIDPRESS_CACHE"
# Another run holds the lock for a millisecond at a time. Anything longer is not one of ours.
_SECONDS_TO_WAIT_FOR_A_LOCK = 1


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:20]


def cache_folder() -> Path:
    if chosen := os.environ.get(CACHE_VARIABLE):
        return Path(chosen)
    from platformdirs import user_cache_path

    return user_cache_path("gridpress")


def keep_in_cache(path: Path, data: bytes, most_files: int) -> None:
    """If it can. The oldest files in its folder make way."""
    with suppress(OSError, SetupError, PuzzleError):
        write_atomically(path, data)
        for old in sorted(path.parent.iterdir(), key=lambda x: -x.stat().st_mtime)[most_files:]:
            old.unlink()


class Database:
    """A damaged file is made afresh, and one that cannot be used is passed by, with a warning."""

    def __init__(self, name: str, schema: str) -> None:
        self.path, self._schema = cache_folder() / name, schema
        self.trouble = ""
        """What went wrong with it in this run, such as "was damaged"."""
        self._connection = sqlite3.connect(":memory:")
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self._open(self.path)
        except (OSError, sqlite3.Error) as error:
            self._recover(error)

    def run(self, statement: str, *values: object) -> list[Any]:
        try:
            return self._connection.execute(statement, values).fetchall()
        except sqlite3.Error as error:
            self._recover(error)
        return self._connection.execute(statement, values).fetchall()

    def close(self) -> None:
        self._connection.close()

    def _open(self, location: Path | str) -> None:
        self._connection.close()
        self._connection = sqlite3.connect(
            location, timeout=_SECONDS_TO_WAIT_FOR_A_LOCK, isolation_level=None
        )
        self._connection.executescript(
            f"PRAGMA journal_mode = WAL; PRAGMA synchronous = OFF; {self._schema}"
        )

    def _recover(self, error: Exception) -> None:
        name = getattr(error, "sqlite_errorname", "")
        is_damaged = name.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB", "SQLITE_ERROR"))
        if is_damaged and not self.trouble and self._rebuild():
            self.trouble, outcome = "was damaged", "it has been started afresh"
        else:
            is_locked = name.startswith(("SQLITE_BUSY", "SQLITE_LOCKED"))
            reason = getattr(error, "strerror", None) or str(error)
            self.trouble = "is locked" if is_locked else f"cannot be used ({reason.lower()})"
            outcome = "this run does without it"
            self._open(":memory:")
        message = printable(f"the cache {self.path} {self.trouble}; {outcome}")
        warnings.warn(PuzzleWarning(message), stacklevel=1)

    def _rebuild(self) -> bool:
        self._connection.close()
        try:
            for ending in ("", "-wal", "-shm"):
                Path(f"{self.path}{ending}").unlink(missing_ok=True)
            self._open(self.path)
        except (OSError, sqlite3.Error):
            return False
        return True
