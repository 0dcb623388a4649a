"""What earlier runs did, so that this one redoes only what has changed."""

import os
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import msgspec
from msgspec import Struct

from gridpress.model.linked_pictures import PICTURE_SUFFIXES
from gridpress.model.notes import Note, PuzzleError
from gridpress.model.options import OptionSet
from gridpress.model.report import FileResult, SkipReason, Status
from gridpress.model.summary import Summary
from gridpress.pipeline.assets import AssetOptions
from gridpress.pipeline.edit import TidyOptions
from gridpress.storage.cache import digest
from gridpress.storage.paths import real_path
from gridpress.storage.sources import Source
from gridpress.storage.written_files import WrittenFiles
from gridpress.version import __version__


class _Record(Struct, array_like=True):
    settings: str
    """A digest of all that its results depend on, but for the source."""
    relative: bytes
    stamp: str
    content: str
    outputs: list[tuple[bytes, str]]
    """Each path within OUT, and its stamp."""
    notes: tuple[Note, ...]
    puzzles: tuple[Summary, ...]
    request: str = ""
    """A digest of the options that were given, but for those that tidy metadata."""


_decode = msgspec.msgpack.Decoder(_Record).decode


class ResumeCache:
    """Of one output folder or file. A record is made only once a source's files are whole."""

    def __init__(
        self, written: WrittenFiles, out: str, targets: tuple[str, ...], options: OptionSet
    ) -> None:
        self.written, self.out = written, out
        self._job = f"{real_path(out)}\0{targets}\0"
        self._folder = str(Path.cwd())
        self._settings, self._request = options_digest(options), _request_digest(options)

    def result(self, source: Source) -> FileResult | None:
        """What was said of `source` last time, if it and its results are as they were then."""
        record = self._record(source)
        if record is None or record.settings != self._settings:
            return None
        paths = [self._within_out(os.fsdecode(name)) for name, _ in record.outputs]
        is_current = (
            record.relative == os.fsencode(source.relative)
            and all(
                stamp_of(path) == each[1] for path, each in zip(paths, record.outputs, strict=True)
            )
            and (record.stamp == stamp_of(source.path) or record.content == content_of(source))
        )
        if not is_current:
            return None
        reason = SkipReason.UP_TO_DATE if paths else SkipReason.NOT_A_PUZZLE
        return FileResult(
            source.name, Status.SKIPPED, tuple(paths), record.notes, record.puzzles, reason
        )

    def earlier_outputs(self, source: Source) -> dict[str, bool]:
        """The files last made from `source`, with any options, and whether each is untouched."""
        record = self._record(source)
        if record is None:
            return {}
        stamps = ((self._within_out(os.fsdecode(name)), stamp) for name, stamp in record.outputs)
        return {path: stamp_of(path) == stamp for path, stamp in stamps}

    def superseded_outputs(self, source: Source, content: str, now: Sequence[Summary]) -> list[str]:
        """Those that are untouched, if its metadata has been corrected and all else is the same."""
        record = self._record(source)
        if record is None or set(record.puzzles) == set(now):
            return []
        asked = (self._request, content, os.fsencode(source.relative))
        if (record.request, record.content, record.relative) != asked:
            return []
        return [path for path, is_untouched in self.earlier_outputs(source).items() if is_untouched]

    def earlier_puzzles(self, source: Source) -> tuple[Summary, ...]:
        record = self._record(source)
        return record.puzzles if record else ()

    def remember(self, source: Source, stamp: str, content: str, result: FileResult) -> None:
        """`stamp` and `content` are the source's when it was read."""
        if not source.path:
            return
        names = (os.fsencode(path.removeprefix(self.out).lstrip("/\\")) for path in result.outputs)
        outputs = list(zip(names, map(stamp_of, result.outputs), strict=True))
        relative = os.fsencode(source.relative)
        record = _Record(
            self._settings,
            relative,
            stamp,
            content,
            outputs,
            result.notes,
            result.puzzles,
            self._request,
        )
        self.written.store(self._key(source), msgspec.msgpack.encode(record))

    def _record(self, source: Source) -> _Record | None:
        stored = source.path and self.written.recall(self._key(source))
        try:
            return _decode(stored) if stored else None
        except msgspec.MsgspecError:
            return None

    def _within_out(self, name: str) -> str:
        return os.path.join(self.out, name) if name else self.out

    def _key(self, source: Source) -> bytes:
        path = os.path.normpath(os.path.join(self._folder, source.path))
        return os.fsencode(f"{self._job}{path}\0{source.member}")


def options_digest(options: OptionSet) -> str:
    """Changes with gridpress itself, and with any option that changes results."""
    settings = sorted(
        (field.name, value, _tree_stamp(value) if field.option.path else [])
        for group in options
        for field, value in group.given()
        if field.option.changes_results and not isinstance(group, AssetOptions)
    )
    return digest(ascii((own_version(), settings, *assets_stamp(options))).encode())


def _request_digest(options: OptionSet) -> str:
    groups = (each for each in options if not isinstance(each, TidyOptions))
    given = (pair for group in groups for pair in group.given())
    settings = sorted((field.name, value) for field, value in given if field.option.changes_results)
    return digest(ascii(settings).encode())


def assets_stamp(options: OptionSet) -> list[str]:
    """Changes with any picture in the folder, and not with the results that may be there too."""
    top = options.of(AssetOptions).assets
    stamps = [top] if top else []
    for folder, folders, names in os.walk(top) if top else ():
        folders.sort()
        paths = [os.path.join(folder, each) for each in (*folders, *sorted(names))]
        stamps += (f"{each} {os.readlink(each)}" for each in paths if os.path.islink(each))
        stamps += (f"{x} {stamp_of(x)}" for x in paths if x.lower().endswith(PICTURE_SUFFIXES))
    return stamps


def stamp_of(path: str) -> str:
    """Changes whenever the file does. Only on Windows can setting its time back hide an edit."""
    try:
        status = os.stat(path)
    except OSError:
        return ""
    return f"{status.st_size} {status.st_mtime_ns} {status.st_ctime_ns}"


def content_of(source: Source) -> str:
    """Its digest; empty if it cannot be read."""
    try:
        return digest(source.load())
    except PuzzleError:
        return ""


def _tree_stamp(top: str) -> list[str]:
    paths = [top] if not os.path.isdir(top) else []
    for folder, folders, names in os.walk(top, followlinks=True):
        folders[:] = sorted(each for each in folders if each[0] not in "._")
        paths += (os.path.join(folder, name) for name in sorted(names))
    return list(map(stamp_of, paths))


@cache
def own_version() -> tuple[str, list[str]]:
    """A checkout changes without its version number."""
    package = Path(__file__).parents[1]
    is_checkout = (package.parent / "pyproject.toml").exists()
    return __version__, _tree_stamp(str(package if is_checkout else __file__))
