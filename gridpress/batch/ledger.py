"""Remembers which files gridpress wrote, so that it never replaces anyone else's."""

import hashlib
import os
import sqlite3
from pathlib import Path
from typing import Protocol

from platformdirs import user_cache_path

CACHE_VARIABLE = "GRIDPRESS_CACHE"


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:20]


class Ledger(Protocol):
    def has_written(self, path: Path, data: bytes) -> bool: ...

    def record(self, path: Path, data: bytes) -> None: ...


class UserLedger:
    """Kept in the user's cache, to leave output folders clean. Losing it only costs a --force."""

    def __init__(self) -> None:
        folder = Path(os.environ.get(CACHE_VARIABLE) or user_cache_path("gridpress"))
        try:
            folder.mkdir(parents=True, exist_ok=True)
            self._database = _connect(folder / "written.sqlite")
        except (OSError, sqlite3.Error):
            self._database = _connect(":memory:")

    def has_written(self, path: Path, data: bytes) -> bool:
        query = "SELECT 1 FROM written WHERE path = ? AND digest = ?"
        return bool(self._run(query, _key(path), digest(data)))

    def record(self, path: Path, data: bytes) -> None:
        self._run("INSERT OR IGNORE INTO written VALUES (?, ?)", _key(path), digest(data))

    def close(self) -> None:
        self._database.close()

    def _run(self, statement: str, *values: object) -> list[object]:
        try:
            return self._database.execute(statement, values).fetchall()
        except sqlite3.Error:
            return []


def _key(path: Path) -> bytes:
    return os.fsencode(os.path.abspath(path))  # noqa: PTH100


def _connect(location: Path | str) -> sqlite3.Connection:
    database = sqlite3.connect(location, isolation_level=None)
    database.executescript(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = OFF;"
        "CREATE TABLE IF NOT EXISTS written (path, digest, PRIMARY KEY (path, digest))"
        " WITHOUT ROWID"
    )
    return database
