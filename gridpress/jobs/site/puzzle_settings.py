"""Works out which file each `[puzzles."PATH"]` table speaks of."""

import datetime
import os
from collections.abc import Iterator
from pathlib import Path

from gridpress.jobs.site.settings_search import FoundSettings, SettingsFile, locations, source_at
from gridpress.model.notes import PuzzleError
from gridpress.renderers.site.settings import PuzzleSettings
from gridpress.storage.paths import is_file
from gridpress.storage.sources import Source

Assigned = list[tuple[Source, PuzzleSettings]]


def assign_settings(
    found: FoundSettings, sources: list[Source], today: datetime.date, *, is_named: bool
) -> tuple[Assigned, Assigned]:
    """Each source with its settings; then the secret puzzles that are not among the sources.

    `is_named` is whether the user chose the site's settings. Others then only keep secrets.
    """
    paths = _Paths(sources)
    tables: dict[Source, list[PuzzleSettings]] = {each: [] for each in sources}
    outside: Assigned = []
    for file in found.files:
        for key, table in file.settings.puzzles.items():
            if is_named and not file.is_main:
                table = PuzzleSettings(date=table.date, solution=table.solution)
            meant = paths.meant_by(key, file)
            # A misspelt path here would publish a prize puzzle's solution.
            if not meant and (file.is_main or table.keeps_a_secret(today)):
                raise _no_such_path(key, file, sources)
            for source in meant:
                if source in tables:
                    tables[source].append(table)
                elif table.keeps_a_secret(today):
                    outside.append((source, table))
    return [(each, _merged(tables[each])) for each in sources], outside


class _Paths:
    def __init__(self, sources: list[Source]) -> None:
        self._by_location: dict[str, list[Source]] = {}
        self._by_relative: dict[str, list[Source]] = {}
        for source in sources:
            self._by_relative.setdefault(str(source.relative), []).append(source)
            for location in locations(source):
                self._by_location.setdefault(location, []).append(source)

    def meant_by(self, key: str, file: SettingsFile) -> list[Source]:
        """The path is from the settings' folder, or within the input, or from a folder between."""
        key = key if key in self._by_relative else key.replace("\\", "/")
        own = self._at(file.folder / key)
        if own and not file.is_at_hand:
            return own
        within = [each for each in self._by_relative.get(key, ()) if _may_speak_of(file, each)]
        return list(dict.fromkeys(own + within)) or list(dict.fromkeys(self._lower(key, file)))

    def _at(self, place: Path) -> list[Source]:
        path = os.path.normpath(place)
        if not is_file(path):
            return self._by_location.get(path, [])
        known = self._by_location.get(path) or self._by_location.get(os.path.realpath(path))
        return known or [source_at(path)]

    def _lower(self, key: str, file: SettingsFile) -> Iterator[Source]:
        """For paths within the usual input, when only a part of it is built, or another."""
        ending = os.sep + os.path.normpath(key)
        matches = [
            source
            for location, sources in self._by_location.items()
            if location.endswith(ending)
            for source in sources
            if _may_speak_of(file, source)
        ]
        yield from matches
        if not matches:
            for folder in sorted(file.folder.glob("*")):
                yield from self._at(folder / key)


def _may_speak_of(file: SettingsFile, source: Source) -> bool:
    """One input's settings say nothing of another input's file of the same name."""
    is_general = file.is_main or file.folder == Path.cwd()
    return is_general or any(Path(each).is_relative_to(file.folder) for each in locations(source))


def _merged(tables: list[PuzzleSettings]) -> PuzzleSettings:
    """The latest dates win, and for the rest the first table that says anything."""
    if len(tables) < 2:
        return tables[0] if tables else PuzzleSettings()
    return PuzzleSettings(
        id=next((each.id for each in tables if each.id), ""),
        slug=next((each.slug for each in tables if each.slug), ""),
        date=max((each.date for each in tables if each.date), default=None),
        solution=max(tables, key=lambda each: each.solution_day).solution,
        check=next((each.check for each in tables if each.check is not None), None),
        reveal=next((each.reveal for each in tables if each.reveal is not None), None),
    )


def _no_such_path(key: str, file: SettingsFile, sources: list[Source]) -> PuzzleError:
    cause = f'no input has the path "{key}", and there is no such file beside the settings'
    if unopened := next((each for each in sources if each.fault), None):
        cause += f"; it may be in {unopened.name}: {unopened.fault}"
    else:
        cause += "; correct the path, or remove its table"
    return PuzzleError(cause, "puzzles").in_file(file.source.name)
