"""Finds every `gridpress.toml` that may speak of a build's puzzles."""

# ruff: noqa: PTH100, PTH113, PTH120, PTH208
# pathlib is several times slower, and cannot make a path absolute without following its links.

import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from gridpress.converters.common.input_file import InputFile
from gridpress.formats.registry import FORMATS
from gridpress.model.notes import PuzzleError, quote
from gridpress.model.schema import json_schema
from gridpress.renderers.site.settings import FILE_NAME, Settings
from gridpress.renderers.site.settings_reader import parse_settings
from gridpress.storage.sources import Source

DOWNLOADS = sorted(name for name, each in FORMATS.items() if each.is_download)
# In any case, which a setter's computer ignores and their host's may not. Notepad adds ".txt".
_SPELLINGS = (FILE_NAME, f"{FILE_NAME}.txt")


class SettingsFile(NamedTuple):
    source: Source
    settings: Settings
    is_main: bool
    is_at_hand: bool
    """Whether it was named, or is in an input, beside an input zip, or in the current folder.

    Its paths may then be those within the input, even where its own folder has such a file.
    """

    @property
    def folder(self) -> Path:
        return Path(self.source.location).parent

    def beside(self, name: str) -> str:
        """Where a path in these settings leads."""
        return os.path.normpath(self.folder / name)


class FoundSettings(NamedTuple):
    main: SettingsFile | None
    """The site's own."""
    others: list[SettingsFile]
    """These count only for what they say of their puzzles. The deepest come first."""

    @property
    def files(self) -> list[SettingsFile]:
        return [self.main, *self.others] if self.main else self.others


def find_settings(inputs: list[str], sources: list[Source], named: str) -> FoundSettings:
    """In the folder of each input and each source, in those above, and in the current one."""
    places = [Path(os.path.abspath(name)) for name in inputs]
    zipped = {
        Path(each.location).parent: each
        for each in sources
        if each.member and each.relative.name.lower() in _SPELLINGS
    }
    beside = {os.path.dirname(each) for source in sources for each in locations(source)}
    found: dict[Path, Source] = {}
    for folder in {Path.cwd()} | _with_parents([*places, *map(Path, beside)]):
        if folder in zipped:
            found[folder] = zipped[folder]
        elif path := _settings_in(folder):
            found[folder] = source_at(path)
    main = Source.named(named) if named else _main(found, places, sources)
    zips = {Path(os.path.abspath(path)) for path in {each.path for each in sources if each.member}}
    at_hand = {Path.cwd(), *places, *(each.parent for each in zips.intersection(places))}
    files = {}
    if main:
        is_at_hand = bool(named) or Path(main.location).parent in at_hand
        files[_identity(main)] = SettingsFile(main, _read(main), True, is_at_hand)
    for folder in sorted(found, key=lambda each: (-len(each.parts), each)):
        if _identity(source := found[folder]) not in files:
            files[_identity(source)] = SettingsFile(source, _read(source), False, folder in at_hand)
    listed = list(files.values())
    return FoundSettings(listed[0], listed[1:]) if main else FoundSettings(None, listed)


def without_settings(sources: list[Source], found: FoundSettings) -> list[Source]:
    """Less the settings, the logos and the templates, which a glob may well name."""
    files = {file.source.location for file in found.files}
    files |= {file.beside(file.settings.logo) for file in found.files if file.settings.logo}
    folders = tuple(
        file.beside(file.settings.templates) + os.sep
        for file in found.files
        if file.settings.templates
    )
    return [
        each
        for each in sources
        if each.relative.name != FILE_NAME
        and each.location not in files
        and (each.is_named or not each.location.startswith(folders))
    ]


def source_at(path: str | Path) -> Source:
    """Named as briefly as it can be from the current folder."""
    name = str(path)
    with suppress(ValueError):  # on another drive
        name = min(os.path.relpath(path), name, key=len)
    return Source.named(name)


def locations(source: Source) -> set[str]:
    """Where it was found, and where it really is if a link led there."""
    return {source.location, _identity(source)}


def settings_schema() -> dict[str, object]:
    schema = json_schema(Settings)
    schema["properties"]["downloads"]["items"] = {"enum": DOWNLOADS}
    return schema


def _main(found: dict[Path, Source], places: list[Path], sources: list[Source]) -> Source | None:
    """In an input, else beside the inputs, else here, else the nearest above them."""
    common = _common_folders(places)
    # A zip of a folder has everything one level down.
    in_zips = _common_folders([Path(each.location) for each in sources if each.member])
    if not all(each.member for each in sources):
        in_zips = []
    beside = common[:1] if not all(map(os.path.isdir, places)) else []
    within = [each for each in in_zips if not set(places).isdisjoint(each.parents)]
    above_any = [folder for place in places for folder in place.parents]
    choices = (*places, *within, *beside, Path.cwd(), *common, *above_any)
    return next((found[folder] for folder in choices if folder in found), None)


def _common_folders(paths: list[Path]) -> list[Path]:
    """Those that hold all of `paths`, the nearest first."""
    try:
        common = Path(os.path.commonpath([each.parent for each in paths]))
    except ValueError:
        return []
    return [common, *common.parents]


def _with_parents(folders: Iterable[Path]) -> set[Path]:
    found: set[Path] = set()
    for folder in folders:
        while folder not in found:
            found.add(folder)
            folder = folder.parent
    return found


def _identity(source: Source) -> str:
    return os.path.realpath(source.location)


def _settings_in(folder: Path) -> Path | None:
    names = [FILE_NAME]
    with suppress(OSError):
        names += sorted(name for name in os.listdir(folder) if name.lower() in _SPELLINGS)
    return next((folder / name for name in names if os.path.isfile(folder / name)), None)


def _read(source: Source) -> Settings:
    try:
        settings = parse_settings(InputFile(source.load()).text)
        for name in settings.downloads:
            if name not in DOWNLOADS:
                raise PuzzleError(
                    f"{quote(name)} is not one of {', '.join(DOWNLOADS)}", "downloads"
                )
    except PuzzleError as error:
        raise error.in_file(source.name) from None
    return settings
