"""Remembers which files gridpress wrote and from what, so that it never replaces another's."""

import hashlib
import os
import sqlite3
import time
from pathlib import Path
from typing import Any, Protocol

CACHE_VARIABLE = "GRIDPRESS_CACHE"
_VALUES_IN_A_BATCH = 64


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:20]


class WriteRecord(Protocol):
    def has_written(self, path: Path, data: bytes) -> bool: ...

    def record(self, path: Path, data: bytes) -> None: ...


class WrittenFiles:
    """Kept in the user's cache, to leave output folders clean. Losing it only costs a --force."""

    def __init__(self) -> None:
        self._unstored: list[bytes] = []
        self._stored = time.monotonic()
        folder = cache_folder()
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

    def recall(self, key: bytes) -> bytes:
        rows = self._run("SELECT record FROM results WHERE key = ?", key)
        return bytes(rows[0][0]) if rows else b""

    def store(self, key: bytes, record: bytes) -> None:
        """Stored a batch at a time; losing the last one only means doing those files again."""
        self._unstored += (key, record)
        if len(self._unstored) >= _VALUES_IN_A_BATCH or time.monotonic() > self._stored + 1:
            self._flush()

    def close(self) -> None:
        self._flush()
        self._database.close()

    def _flush(self) -> None:
        if rows := ", ".join(["(?, ?)"] * (len(self._unstored) // 2)):
            self._run(f"INSERT OR REPLACE INTO results VALUES {rows}", *self._unstored)
        self._unstored, self._stored = [], time.monotonic()

    def _run(self, statement: str, *values: object) -> list[Any]:
        try:
            return self._database.execute(statement, values).fetchall()
        except sqlite3.Error:
            return []


def cache_folder() -> Path:
    if chosen := os.environ.get(CACHE_VARIABLE):
        return Path(chosen)
    from platformdirs import user_cache_path

    return user_cache_path("gridpress")


def _key(path: Path) -> bytes:
    return os.fsencode(os.path.abspath(path))


def _connect(location: Path | str) -> sqlite3.Connection:
    database = sqlite3.connect(location, isolation_level=None)
    database.executescript(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = OFF;"
        "CREATE TABLE IF NOT EXISTS written (path, digest, PRIMARY KEY (path, digest))"
        " WITHOUT ROWID;"
        "CREATE TABLE IF NOT EXISTS results (key PRIMARY KEY, record) WITHOUT ROWID"
    )
    return database
