"""The folder that picture clues and linked images come from. Nothing outside it is read."""

import os
import re
import unicodedata
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Annotated
from urllib.parse import unquote

from gridpress.model.limits import MAX_FILE_BYTES
from gridpress.model.linked_pictures import (
    PICTURE_SUFFIXES,
    Embedded,
    NoPicture,
    Purpose,
    pictures_from,
)
from gridpress.model.notes import UsageError, quote
from gridpress.model.options import Option, Options, OptionSet, Section

_WEB_ADDRESS = re.compile(r"(?:https?:)?//[^/?#]*(?P<path>[^?#]*)", re.IGNORECASE)
_ABSOLUTE = re.compile(r"[/\\]|~[/\\]|[a-z]:|[a-z][a-z0-9+.-]*:[/\\]|file:", re.IGNORECASE)


class AssetOptions(Options, frozen=True):
    section = Section.READING

    assets: Annotated[
        str,
        Option("The only folder that picture clues and linked images come from.", path="folder"),
    ] = ""


def using_assets(options: OptionSet, limit: int = MAX_FILE_BYTES) -> AbstractContextManager[None]:
    """For reading one file, which has that `limit` on its size."""
    folder = options.of(AssetOptions).assets
    return pictures_from(AssetFolder(folder, limit).find if folder else None)


class AssetFolder:
    def __init__(self, folder: str, limit: int) -> None:
        self.name, self.top = folder, Path(os.path.realpath(folder))
        if not os.path.isdir(self.top):  # noqa: PTH112 (pathlib's may raise)
            raise UsageError(f"--assets should be a folder, but {folder} is not one")
        # A short file can link a picture many times, and what is made of it has to be read again.
        self._limit = self._room = limit * 3 // 4
        self._listings: dict[Path, dict[str, list[str]]] = {}

    def find(self, link: str, purpose: Purpose) -> Embedded:
        from gridpress.pipeline.pictures import embed  # brings in Pillow

        picture = embed(self._path(link), purpose)
        if len(picture.source) > self._room:
            raise NoPicture(f"would take the file's pictures past {self._limit // 1_000_000} MB")
        self._room -= len(picture.source)
        return picture

    def _path(self, link: str) -> Path:
        for parts in self._readings(link):
            if path := self._file(parts):
                return path
        raise NoPicture(f"is not in {self.name}")

    def _readings(self, link: str) -> list[list[str]]:
        """The paths within the folder that a link may mean, the likeliest first."""
        if address := _WEB_ADDRESS.match(link):
            return [[unquote(address["path"].rpartition("/")[2])]]
        readings = []
        for text in dict.fromkeys((link, unquote(re.split("[?#]", link)[0]))):
            parts = [each for each in re.split(r"[/\\]", text) if each not in ("", ".")]
            if _ABSOLUTE.match(text) or ".." in parts:
                raise NoPicture(f"is not named from within {self.name}; give only its name there")
            readings.append(parts)
            if parts and _folded(parts[0]) == _folded(Path(self.name).name or self.top.name):
                readings.append(parts[1:])
        return list(filter(None, readings))

    def _file(self, parts: list[str]) -> Path | None:
        """Only names that a folder lists are ever joined to its path."""
        folder = self.top
        for part in parts[:-1]:
            if not (name := _only(self._listing(folder).get(_folded(part), []), part)):
                return None
            folder = self._inside(folder / name)
        listing, wanted = self._listing(folder), _folded(parts[-1])
        # Windows hides a file's suffix, so people leave it out.
        endings = ("",) if wanted.endswith(PICTURE_SUFFIXES) else PICTURE_SUFFIXES
        names = sorted(name for each in endings for name in listing.get(wanted + each, []))
        name = _only(names, parts[-1])
        return self._inside(folder / name) if name else None

    def _inside(self, path: Path) -> Path:
        real = Path(os.path.realpath(path))
        if not real.is_relative_to(self.top):
            raise NoPicture(f"is a link that leads out of {self.name}")
        return real

    def _listing(self, folder: Path) -> dict[str, list[str]]:
        if folder not in self._listings:
            listing: dict[str, list[str]] = {}
            try:
                for each in sorted(folder.iterdir()) if folder.is_dir() else ():
                    listing.setdefault(_folded(each.name), []).append(each.name)
            except OSError as error:
                raise NoPicture(f"cannot be looked for: {(error.strerror or '').lower()}") from None
            self._listings[folder] = listing
        return self._listings[folder]


def _only(names: list[str], wanted: str) -> str:
    """Of the names that differ from the wanted one only in case, in form or by a suffix."""
    exact = [each for each in names if unicodedata.normalize("NFC", each) == wanted]
    if len(names) > 1 and not exact:
        raise NoPicture(f"may be {quote(names[0])} or {quote(names[1])}")
    return next(iter(exact or names), "")


def _folded(name: str) -> str:
    """macOS keeps accents apart from their letters, and a reader makes any spaces one."""
    return " ".join(unicodedata.normalize("NFC", name).casefold().split())
