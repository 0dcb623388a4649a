"""Keeps the studio to the current folder. Every name that its page sends passes through here."""

import os
from collections.abc import Iterator, Sequence
from itertools import count
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from gridpress.model.codes import Code
from gridpress.model.notes import PuzzleError
from gridpress.storage.atomic import create_atomically, disk_fault
from gridpress.storage.paths import real_path
from gridpress.storage.saving import present_content
from gridpress.storage.site_record import JOURNAL_NAME, RECORD_NAME
from gridpress.storage.sources import STANDARD_STREAM, Source, find_sources, is_hidden

MOST_FILES_LISTED = 50_000
_REMOVED = ".removed"
_OUTSIDE = "is outside the studio's folder"


class Listing(NamedTuple):
    sources: list[Source]
    """Each is named from the current folder, and is `relative` to the one that was listed."""
    links_out: list[str]
    """Those that lead out of the current folder, and were not followed."""
    is_whole: bool


def is_inside(path: str | Path) -> bool:
    return real_path(path).is_relative_to(os.path.realpath(os.curdir))


def inside(name: str) -> Path:
    """A name as listings give it, with `/` between its parts. The file need not be there."""
    path = Path(name)
    if "\0" in name or name == STANDARD_STREAM:
        cause = "cannot be the name of a file here"
    elif path.anchor or os.pardir in path.parts or not is_inside(path):
        cause = _OUTSIDE
    elif any(map(is_hidden, path.parts)):
        cause = "is hidden, so the studio leaves it alone"
    else:
        return path
    raise PuzzleError(cause, code=Code.UNREADABLE).in_file(name)


def existing_file(name: str) -> str:
    """For a job, which would follow the links in a folder, and expand a missing name as a glob."""
    if not os.path.isfile(inside(name)):
        raise PuzzleError("no such file", code=Code.UNREADABLE).in_file(name)
    return name


def whole_folder(name: str) -> str:
    """For a job that finds a folder's files for itself."""
    if links := list_folder(name).links_out:
        cause = "is a link that leads out of the studio's folder; move it, or use the command line"
        raise PuzzleError(cause, code=Code.UNREADABLE).in_file(links[0])
    return str(inside(name))


def list_folder(name: str) -> Listing:
    """Its files at any depth, and those in its zips, but not those of a site that was built."""
    top, sources, links_out = inside(name), list[Source](), list[str]()
    if not os.path.isdir(top):
        raise PuzzleError("no such folder", code=Code.UNREADABLE).in_file(name)
    for path in _walk(top):
        if len(sources) >= MOST_FILES_LISTED:
            return Listing(sources, links_out, is_whole=False)
        if path.is_symlink() and not is_inside(path):
            links_out.append(path.as_posix())
        elif path.is_file():
            sources += _sources_in(path, PurePosixPath(path.relative_to(top).as_posix()))
    return Listing(sources, links_out, is_whole=True)


def sources_named(names: Sequence[str]) -> list[Source]:
    """Those that a listing gave these names. One that has gone fails when it is loaded."""
    found: dict[str, Source] = {}
    for name in names:
        if name not in found:
            path = Path(name)
            file = next((each for each in (path, *path.parents) if os.path.isfile(each)), path)
            found |= {x.name: x for x in _sources_in(inside(str(file)), PurePosixPath(file.name))}
    return [
        found.get(name) or Source(name, PurePosixPath(name), fault="no such file") for name in names
    ]


def keep(name: str, data: bytes) -> str:
    """Saves a file without replacing another, and returns its name. A copy is not kept twice."""
    return next(
        path.as_posix()
        for path in _numbered(name, Path(name).suffix)
        if create_atomically(path, data) or present_content(path) == data
    )


def create(name: str, suffix: str, data: bytes) -> str:
    """As `keep`, but the file is always a new one. Any number goes before the whole `suffix`."""
    paths = _numbered(name + suffix, suffix)
    return next(path.as_posix() for path in paths if create_atomically(path, data))


def remove(name: str) -> str:
    """Moves a file to a hidden folder beside it, and returns where it then is."""
    path = Path(existing_file(name))
    folder = path.parent / _REMOVED
    if not is_inside(folder):
        raise PuzzleError(_OUTSIDE).in_file(str(folder))
    try:
        folder.mkdir(exist_ok=True)
        places = (folder / each.name for each in _numbered(name, path.suffix))
        return path.rename(next(x for x in places if not os.path.lexists(x))).as_posix()
    except OSError as error:
        raise disk_fault(path, error) from None


def _numbered(name: str, suffix: str) -> Iterator[Path]:
    path = inside(name)
    if not path.name:
        raise PuzzleError("a file needs a name", code=Code.UNWRITABLE)
    yield path
    for number in count(2):
        yield inside(str(path.with_name(f"{path.name.removesuffix(suffix)}-{number}{suffix}")))


def _walk(top: Path) -> Iterator[Path]:
    """Files, and links to folders."""
    for folder, folders, files in os.walk(top):
        folders[:] = sorted(x for x in folders if not (is_hidden(x) or is_site(Path(folder, x))))
        links = (each for each in folders if os.path.islink(os.path.join(folder, each)))
        yield from (Path(folder, each) for each in sorted([*files, *links]) if not is_hidden(each))


def is_site(folder: Path) -> bool:
    """Or the start of one, whose build was cancelled."""
    return any(os.path.isfile(folder / name) for name in (RECORD_NAME, JOURNAL_NAME))


def _sources_in(path: Path, relative: PurePosixPath) -> list[Source]:
    name = path.as_posix()
    members = find_sources([name]) if path.suffix.lower() == ".zip" and path.is_file() else []
    if members and not members[0].is_named:
        return [x._replace(relative=relative.with_suffix("") / x.relative) for x in members]
    return [Source(name, relative, name)]
