"""Finds the input files: in folders, in zips, by glob, or on standard input."""

import glob
import os
import re
import sys
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from gridpress.converters.common.input_file import InputFile
from gridpress.converters.common.zips import ZIP_FAULTS, ZIP_SIGNATURES
from gridpress.formats.detect import zipped_format
from gridpress.formats.registry import format_for_suffix
from gridpress.model.codes import Code
from gridpress.model.limits import MAX_FILE_BYTES
from gridpress.model.notes import PuzzleError, UsageError
from gridpress.model.options import OptionSet
from gridpress.model.puzzle import Puzzle
from gridpress.storage.archives import open_archive
from gridpress.storage.paths import is_dir, is_file, real_path

STANDARD_STREAM = "-"
StrPath = str | os.PathLike[str]

# As left by Emacs, Vim, nano, Notepad++, Kate, patch, Git's merge tools and others.
_BACKUP_NAME = re.compile(
    r"#.*#|.*~|.*\.(?:bak|backup|bck|old|orig|rej|save|sw[op]|tmp)(?:\.?\d+)?", re.IGNORECASE
)


class Source(NamedTuple):
    name: str
    """As the user would type it."""
    relative: PurePosixPath
    """Its place in the tree that the output mirrors."""
    path: str = ""
    member: str = ""
    is_named: bool = False
    """Whether the user asked for this very file, which must then be a puzzle."""
    content: bytes = b""
    fault: str = ""
    puzzle: Puzzle | None = None
    """One that has just been made, and so has no file to read."""

    @staticmethod
    def named(path: str) -> "Source":
        """The one file that the user asked for."""
        return Source(path, PurePosixPath(Path(path).name), path, is_named=True)

    @property
    def is_backup(self) -> bool:
        """Whether it is named as an editor's backup is."""
        return _BACKUP_NAME.fullmatch(self.relative.name) is not None

    @property
    def location(self) -> str:
        """Its absolute path, in which a zip counts as a folder."""
        member = self.member.replace("\\", "/").lstrip("/")
        return os.path.abspath(os.path.join(self.path or self.name, member))

    def load(self, limit: int = MAX_FILE_BYTES) -> bytes:
        """At most one byte more than the limit, which is enough to refuse it by."""
        if self.fault:
            raise PuzzleError(self.fault, code=Code.UNREADABLE)
        if not self.path:
            return self.content
        try:
            with (
                open_archive(self.path).open(self.member)
                if self.member
                else Path(self.path).open("rb") as file
            ):
                # Asking for the whole limit would allocate it, however small the file.
                size = 0 if self.member else os.fstat(file.fileno()).st_size
                return file.read(-1 if 0 < size <= limit else limit + 1)
        except OSError as error:
            raise PuzzleError(_reason(error), code=Code.UNREADABLE) from None
        except ZIP_FAULTS as error:
            raise PuzzleError(f"cannot be unpacked: {error}", code=Code.UNREADABLE) from None


def name_of(source: object) -> str:
    """For messages; empty if it is not a path."""
    return os.fspath(source) if isinstance(source, str | os.PathLike) else ""


def open_one(source: StrPath | bytes, options: OptionSet, limit: int = MAX_FILE_BYTES) -> InputFile:
    if isinstance(source, bytes):
        return InputFile(source, options=options)
    if not isinstance(source, str | os.PathLike):
        raise UsageError(f"give a path or bytes, not a {type(source).__name__}")
    name = name_of(source)
    try:
        return InputFile(
            Source(name, PurePosixPath(), name).load(limit), Path(name).suffix, options
        )
    except PuzzleError as error:
        raise error.in_file(name) from None


def refuse_to_replace(out: StrPath, inputs: Iterable[StrPath], flag: str = "-o") -> None:
    named = (each for each in inputs if os.path.isfile(each))
    if os.path.isfile(out) and any(os.path.samefile(out, each) for each in named):
        raise UsageError(f"{out} is one of the inputs; choose another {flag}")


def find_sources(inputs: Sequence[StrPath], leave_out: Path | None = None) -> list[Source]:
    """One folder's tree is mirrored as it is; among several inputs each keeps its name."""
    names = expand_globs(inputs)
    sources: list[Source] = []
    for name in names:
        own_name = PurePosixPath(Path(os.path.abspath(name)).name)
        if name == STANDARD_STREAM:
            content = sys.stdin.buffer.read(MAX_FILE_BYTES + 1)
            sources.append(Source(name, PurePosixPath("puzzle"), is_named=True, content=content))
        elif is_dir(name):
            under = own_name if len(names) > 1 else PurePosixPath()
            seen = {real_path(leave_out)} if leave_out else set()
            sources += _in_folder(name, under, seen | {real_path(name)})
        elif _is_archive(name):
            sources += _in_archive(name, PurePosixPath(own_name.stem if len(names) > 1 else ""))
        else:
            sources.append(Source(name, own_name, name, is_named=True))
    return sources


def expand_globs(inputs: Sequence[StrPath]) -> list[str]:
    """Windows shells leave globs to the program."""
    return list(dict.fromkeys(match for each in inputs for match in _expand(os.fspath(each))))


def _expand(name: str) -> list[str]:
    if not any(char in name for char in "*?[") or os.path.lexists(name):
        return [name]
    return sorted(glob.glob(name, recursive=True)) or [name]


def _in_folder(folder: str, under: PurePosixPath, seen: set[Path]) -> Iterator[Source]:
    try:
        with os.scandir(folder) as listing:
            entries = sorted(listing, key=lambda entry: entry.name)
    except OSError as error:
        yield Source(folder, under, fault=_reason(error))
        return
    for entry in (each for each in entries if not is_hidden(each.name)):
        relative = under / entry.name
        if os.path.isdir(entry.path):
            if (real := real_path(entry.path)) not in seen:
                seen.add(real)
                yield from _in_folder(entry.path, relative, seen)
        elif not os.path.exists(entry.path):
            yield Source(entry.path, relative, fault="a link to a file that is not there")
        elif not os.path.isfile(entry.path):
            continue
        elif entry.name.lower().endswith(".zip") and _is_archive(entry.path):
            yield from _in_archive(entry.path, relative.with_suffix(""))
        else:
            yield Source(entry.path, relative, entry.path)


def _is_archive(path: str) -> bool:
    if format_for_suffix(Path(path).suffix) or not is_file(path):
        return False
    try:
        with Path(path).open("rb") as file:
            return file.read(4) in ZIP_SIGNATURES and not zipped_format(open_archive(path))
    except ZIP_FAULTS:
        return path.lower().endswith(".zip")


def _in_archive(path: str, under: PurePosixPath) -> Iterator[Source]:
    try:
        members = open_archive(path).namelist()
    except ZIP_FAULTS:
        yield Source(path, under, fault="not a readable zip; it may be cut short")
        return
    for member in sorted(set(members)):
        # Without "..", drives and roots, no member can land outside the output folder.
        parts = [
            part.replace(":", "_")
            for part in member.replace("\\", "/").split("/")
            if part.strip(". ")
        ]
        if parts and not member.endswith("/") and not any(map(is_hidden, parts)):
            yield Source(f"{path}/{member}", under.joinpath(*parts), path, member)


def is_hidden(name: str) -> bool:
    """Word and Excel keep a `~$` file beside one that is open."""
    return name.startswith((".", "~$")) or name == "__MACOSX"


def _reason(error: OSError) -> str:
    return (error.strerror or str(error)).lower()
