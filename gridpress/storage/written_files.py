"""Remembers which files gridpress wrote and from what, so that it never replaces another's."""

import os
import time
from pathlib import Path
from typing import NamedTuple, Protocol

from gridpress.storage.cache import Database, digest

_VALUES_IN_A_BATCH = 64
# `written` is the first release's table, which has no origins. It is still read.
_SCHEMA = """
CREATE TABLE IF NOT EXISTS files (path, digest, source, content, PRIMARY KEY (path, digest))
    WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS written (path, digest, PRIMARY KEY (path, digest)) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS results (key PRIMARY KEY, record) WITHOUT ROWID;
"""


class Origin(NamedTuple):
    """What a result was made from. Either field is empty if it is not known."""

    source: bytes = b""
    """Where the source lies."""
    content: str = ""
    """Its digest."""

    def is_same_as(self, other: "Origin") -> bool:
        """A source is still itself once it has been edited, or once it has been moved."""
        return any(own and own == theirs for own, theirs in zip(self, other, strict=True))


NO_ORIGIN = Origin()


class WriteRecord(Protocol):
    def has_written(self, path: Path, data: bytes) -> bool: ...

    def record(self, path: Path, data: bytes) -> None: ...

    def doubt_about(self, path: Path) -> str: ...


class WrittenFiles:
    """Kept in the user's cache, to leave output folders clean. Losing it only costs a --force."""

    def __init__(self) -> None:
        self._database = Database("written.sqlite", _SCHEMA)
        self._unstored: list[bytes] = []
        self._stored = time.monotonic()

    def origin_of(self, path: Path, data: bytes) -> Origin | None:
        """None unless gridpress wrote these very bytes there."""
        rows = self._database.run(
            "SELECT source, content FROM files WHERE path = ?1 AND digest = ?2 "
            "UNION ALL SELECT x'', '' FROM written WHERE path = ?1 AND digest = ?2",
            _key(path),
            digest(data),
        )
        return Origin(*rows[0]) if rows else None

    def has_written(self, path: Path, data: bytes) -> bool:
        return self.origin_of(path, data) is not None

    def has_ever_written(self, path: Path) -> bool:
        query = "SELECT 1 FROM files WHERE path = ?1 UNION SELECT 1 FROM written WHERE path = ?1"
        return bool(self._database.run(query, _key(path)))

    def doubt_about(self, path: Path) -> str:
        """Why the file that is there cannot be taken for ours, claiming no more than is known."""
        if self.has_ever_written(path):
            return "it has been changed since gridpress wrote it"
        if trouble := self._database.trouble:
            return f"gridpress cannot tell whose it is, as its cache {trouble}"
        return "gridpress has no record of writing it"

    def record(self, path: Path, data: bytes, origin: Origin = NO_ORIGIN) -> None:
        statement = "INSERT OR REPLACE INTO files VALUES (?, ?, ?, ?)"
        self._database.run(statement, _key(path), digest(data), *origin)

    def recall(self, key: bytes) -> bytes:
        rows = self._database.run("SELECT record FROM results WHERE key = ?", key)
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
            self._database.run(f"INSERT OR REPLACE INTO results VALUES {rows}", *self._unstored)
        self._unstored, self._stored = [], time.monotonic()


def _key(path: Path) -> bytes:
    return os.fsencode(os.path.abspath(path))
