"""A site's folder, which keeps its own list of what gridpress put there."""

import datetime
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import Struct

from gridpress.storage.atomic import write_atomically
from gridpress.storage.cache import digest
from gridpress.storage.saving import check_replaceable
from gridpress.storage.written_files import WriteRecord

RECORD_NAME = ".gridpress-site"


class _Record(Struct):
    version: int = 1
    files: dict[str, str] = {}
    first_built: dict[str, datetime.date] = {}
    """By puzzle id, to date an undated puzzle in the feed."""


class SiteFolder:
    """The list travels with the site. The user's own record covers a build that was cut short."""

    def __init__(self, path: Path, written: WriteRecord, *, force: bool) -> None:
        self.path, self.written, self.force = path, written, force
        self._now = _Record()
        try:
            self._before = msgspec.json.decode((path / RECORD_NAME).read_bytes(), type=_Record)
        except (OSError, msgspec.MsgspecError):
            self._before = _Record()

    def has_written(self, path: Path, data: bytes) -> bool:
        name = path.relative_to(self.path).as_posix()
        return self._before.files.get(name) == digest(data) or self.written.has_written(path, data)

    def record(self, path: Path, data: bytes) -> None:
        self.written.record(path, data)

    def doubt_about(self, path: Path) -> str:
        if path.relative_to(self.path).as_posix() in self._before.files:
            return "it has been changed since gridpress wrote it"
        return self.written.doubt_about(path)

    def put(self, files: dict[str, bytes]) -> None:
        """Write those of `files` that changed, or none if one is in the way of another's."""
        changed = [
            n
            for n, data in files.items()
            if check_replaceable(self.path / n, data, self, force=self.force)
        ]
        for name in changed:
            self.record(self.path / name, files[name])
            write_atomically(self.path / name, files[name])
        self._now.files |= {name: digest(data) for name, data in files.items()}

    def first_built(self, puzzle_id: str, today: datetime.date) -> datetime.date:
        return self._now.first_built.setdefault(
            puzzle_id, self._before.first_built.get(puzzle_id, today)
        )

    def finish(self) -> None:
        """Remove what the last build made and this one did not, unless someone has edited it."""
        top = self.path.resolve()
        current = {name.casefold() for name in self._now.files}
        for name, known in self._before.files.items():
            path = (top / name).resolve() if name.casefold() not in current else top
            with suppress(OSError):
                if top in path.parents and digest(path.read_bytes()) == known:
                    path.unlink()
                    for folder in path.parents[: len(path.parents) - len(top.parents) - 1]:
                        folder.rmdir()
        if self._now != self._before:
            write_atomically(
                self.path / RECORD_NAME, msgspec.json.format(msgspec.json.encode(self._now))
            )
