"""Where a library's files are, even once the library has been moved."""

import os
import sqlite3
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

_FILES_TRIED_IN_A_FOLDER = 20


class Location(NamedTuple):
    path: str
    """Absolute."""
    member: str = ""
    """Of a zip."""

    @staticmethod
    def of(
        path: str, member: str, real_folder: Callable[[str], str] = os.path.realpath
    ) -> "Location":
        """The same by whichever link its folder is reached."""
        folder, name = os.path.split(path)
        return Location(os.path.join(real_folder(folder), name), member)

    @property
    def name(self) -> str:
        path = short_path(self.path)
        return f"{path}/{self.member}" if self.member else path


def short_path(path: str) -> str:
    """From the current folder, if it is within that."""
    return path.removeprefix(os.path.join(os.getcwd(), ""))


def to_column(path: str) -> str | bytes:
    """A name that is not valid Unicode is kept as its bytes."""
    try:
        path.encode()
    except UnicodeEncodeError:
        return os.fsencode(path)
    return path


def folder_of(library: Path) -> str:
    return str(library.resolve().parent)


class Locations:
    """Paths are stored whole, which is right for a library that is moved by itself.

    If a folder's files now lie where they did from the library, the two were moved together.
    """

    def __init__(self, connection: sqlite3.Connection, library: Path) -> None:
        row = connection.execute("SELECT folder FROM library").fetchone()
        self._after = folder_of(library)
        self._before = os.fsdecode(row[0]) if row else self._after
        self._connection = connection
        self._came_along: dict[str | bytes, bool] = {}

    @property
    def has_moved(self) -> bool:
        """Whether the library has, since it was last written."""
        return self._before != self._after

    def present(self, stored: str | bytes, folder: str | bytes) -> str:
        """Where a stored path is now. `folder` is from the same row."""
        path = os.fsdecode(stored)
        return self._shifted(path) if self.has_moved and self._has_come_along(folder) else path

    def name(self, path: str | bytes, member: str, folder: str | bytes) -> str:
        return Location(self.present(path, folder), member).name

    def _has_come_along(self, folder: str | bytes) -> bool:
        if folder not in self._came_along:
            query = "SELECT path FROM files WHERE folder = ? AND format != '' LIMIT ?"
            rows = self._connection.execute(query, (folder, _FILES_TRIED_IN_A_FOLDER))
            paths = [os.fsdecode(path) for (path,) in rows]
            there = sum(os.path.exists(self._shifted(each)) for each in paths)
            self._came_along[folder] = there > 0 and there >= sum(map(os.path.exists, paths))
        return self._came_along[folder]

    def _shifted(self, path: str) -> str:
        try:
            return os.path.normpath(os.path.join(self._after, os.path.relpath(path, self._before)))
        except ValueError:  # on Windows, they are on different drives
            return path
