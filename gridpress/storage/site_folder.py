"""A site's folder, in which gridpress replaces and removes only what it put there."""

import datetime
import os
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path

from gridpress.model.codes import Code
from gridpress.model.notes import PuzzleError
from gridpress.storage.atomic import remove_temporary_files, write_atomically
from gridpress.storage.cache import digest
from gridpress.storage.paths import real_path
from gridpress.storage.saving import check_replaceable
from gridpress.storage.site_record import (
    VERSION,
    Journal,
    PublishedPage,
    Record,
    UsedSettings,
    read_record,
    write_record,
)
from gridpress.storage.written_files import WriteRecord

ASSETS = "assets/"


class SiteFolder:
    """Its record travels with it. The user's own list of written files covers a lost record."""

    def __init__(self, path: Path, written: WriteRecord, *, force: bool) -> None:
        self.path, self.written, self.force = path, written, force
        self._top = real_path(path)
        self._journal, self._now = Journal(path), Record(VERSION)
        record, self._unfinished = read_record(path), self._journal.read()
        self.is_record_damaged = record is None
        self.record_version = record.version if record else VERSION
        self._known: dict[str, list[str]] = {}
        """The digests that each file may have, as a build may have stopped before writing it."""
        self._first_built: dict[str, datetime.date] = {}
        self.earlier_settings: list[UsedSettings] = []
        for each in filter(None, (record, *self._unfinished)):
            for name, known in each.files.items():
                self._known.setdefault(name, []).append(known)
            self._first_built |= each.first_built
            self.earlier_settings = each.settings or self.earlier_settings
        pages = {page.listing.path: page for each in self._unfinished for page in each.pages}
        for page in record.pages if record else ():
            pages.setdefault(page.listing.path, page)
        self.earlier_pages = list(pages.values())
        """Those of an unfinished build come first."""
        self._removed: set[str] = set()
        self._sources: set[str] = set()

    @property
    def earlier_files(self) -> Iterable[str]:
        return self._known.keys()

    def holds(self, path: str) -> bool:
        return self._name_of(path) is not None

    def owns(self, path: str) -> bool:
        """Whether it is the folder itself, or a file that a build put there.

        The first release could list a source as its own download, so its list is no proof.
        """
        name = self._name_of(path)
        return name == "." or (name in self._known and self.record_version > 1)

    def protect(self, paths: Iterable[str]) -> None:
        """A puzzle's own file is never replaced or removed, even if gridpress made it."""
        self._sources = set(filter(None, map(self._name_of, paths)))
        for name in self._sources:
            self._known.pop(name, None)

    def _name_of(self, path: str) -> str | None:
        real = real_path(path)
        return real.relative_to(self._top).as_posix() if real.is_relative_to(self._top) else None

    def has_written(self, path: Path, data: bytes) -> bool:
        """Git may have changed the line ends, which is no edit of the user's."""
        known = self._known.get(path.relative_to(self.path).as_posix(), ())
        return any(
            digest(each) in known or self.written.has_written(path, each)
            for each in (data, data.replace(b"\r\n", b"\n"))
        )

    def record(self, path: Path, data: bytes) -> None:
        self.written.record(path, data)

    def doubt_about(self, path: Path) -> str:
        if path.relative_to(self.path).as_posix() in self._known:
            return "it has been changed since gridpress wrote it"
        return self.written.doubt_about(path)

    def read(self, name: str) -> bytes | None:
        try:
            with open(os.path.join(self.path, name), "rb") as file:
                return file.read()
        except (OSError, ValueError):
            return None

    def is_intact(self, digests: Mapping[str, str]) -> bool:
        return all(digest(self.read(name) or b"") == known for name, known in digests.items())

    def has_users_own(self, name: str, ours: bytes) -> bool:
        """Whether the name is that of a file which no build made."""
        present = None if name in self._known else self.read(name)
        return bool(present and present != ours and not self.has_written(self.path / name, present))

    def put(self, files: Mapping[str, bytes]) -> dict[str, str]:
        """Write those of `files` that changed, or none if one is in the way of another's.

        Returns their digests.
        """
        for name in self._sources.intersection(files):
            cause = f"the site would replace {self.path / name}; give it a folder of its own"
            raise PuzzleError(cause, code=Code.EXISTS)
        digests = {name: digest(data) for name, data in files.items()}
        changed = [
            name
            for name, data in files.items()
            if check_replaceable(self.path / name, data, self, force=self.force)
        ]
        if changed:
            self._journal.add(Record(VERSION, {name: digests[name] for name in changed}))
        for name in changed:
            self.record(self.path / name, files[name])
            write_atomically(self.path / name, files[name])
        self.keep(digests)
        return digests

    def keep(self, digests: Mapping[str, str]) -> None:
        """Count files that are already there as part of this build."""
        self._now.files.update(digests)

    def keep_earlier(self, names: Iterable[str]) -> None:
        for name in names:
            if name in self._known and (data := self.read(name)) is not None:
                known = self._known[name]
                self._now.files.setdefault(
                    name, digest(data) if digest(data) in known else known[-1]
                )

    def keep_assets_of(self, page: bytes) -> tuple[str, ...]:
        """A page of an earlier build may have a stylesheet and a script of its own."""
        assets = tuple(n for n in self._known if n.startswith(ASSETS) and n.encode() in page)
        self.keep_earlier(assets)
        return assets

    def note_settings(self, settings: list[UsedSettings]) -> None:
        self._now.settings = settings

    def remember(self, pages: list[PublishedPage]) -> None:
        """So that pages just written keep their names, even if the build goes no further."""
        days = {page.listing.id: self._now.first_built[page.listing.id] for page in pages}
        self._journal.add(Record(VERSION, {}, days, pages, self._now.settings))

    def first_built(self, puzzle_id: str, today: datetime.date) -> datetime.date:
        """Never a day that is still to come, whatever day a preview was built for."""
        first = min(self._first_built.get(puzzle_id, today), datetime.date.today())
        return min(self._now.first_built.setdefault(puzzle_id, first), today)

    def remove(self, names: Iterable[str], *, even_if_edited: bool = False) -> list[str]:
        """Returns those that are still there."""
        top, left = self._top, []
        for name in names:
            data = None if name in self._sources else self.read(name)
            if data is None or top not in (path := real_path(top / name)).parents:
                continue
            with suppress(OSError):
                if even_if_edited or self.has_written(self.path / name, data):
                    path.unlink()
                    self._removed.add(name)
                    _remove_empty_folders(path.parent, top)
            if path.exists():
                left.append(name)
        return left

    def finish(self, pages: list[PublishedPage]) -> list[str]:
        """Remove what earlier builds made and this one did not. Returns what has to stay.

        An edited file stays in the record too, so that every build can tell of it.
        """
        self._clear_up_after_unfinished()
        current = {name.casefold() for name in self._now.files}
        left = self.remove(name for name in self._known if name.casefold() not in current)
        self.keep_earlier(left)
        self._now.files, self._now.pages = dict(sorted(self._now.files.items())), pages
        write_record(self.path, self._now)
        self._journal.remove()
        return left

    def _clear_up_after_unfinished(self) -> None:
        for folder in {(self._top / n).parent for each in self._unfinished for n in each.files}:
            if self.holds(str(folder)):
                remove_temporary_files(folder)
                with suppress(OSError):
                    _remove_empty_folders(real_path(folder), self._top)

    @property
    def removed(self) -> list[str]:
        """The files that this build took away and has not made again."""
        return sorted(self._removed - self._now.files.keys())


def _remove_empty_folders(folder: Path, top: Path) -> None:
    """Raises at the first that is not empty."""
    while top in folder.parents:
        folder.rmdir()
        folder = folder.parent
