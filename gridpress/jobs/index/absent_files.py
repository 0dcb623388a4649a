"""Of a library's files that a run did not come across, tells which are gone for good."""

import os
import zipfile
from collections import defaultdict
from collections.abc import Collection, Mapping
from typing import NamedTuple

from gridpress.converters.common.zips import ZIP_FAULTS
from gridpress.library.locations import Location
from gridpress.library.writing import StoredFile


class Absences(NamedTuple):
    gone: list[Location]
    missing_folders: dict[str, list[Location]]
    """Input folders that are not there, perhaps only for now, as on a drive that is unplugged."""


def find_absences(
    stored: Mapping[Location, StoredFile], seen: Collection[Location], inputs: Collection[str]
) -> Absences:
    """`inputs` are this run's folders. A folder that is not there has gone if it lay within one
    of them, or if most of its puzzles have turned up elsewhere."""
    members = _ZipMembers()
    by_folder = defaultdict(list)
    for location, file in stored.items():
        if location not in seen and _is_absent(location, members):
            by_folder[file.folder].append(location)
    digests = {stored[each].digest for each in seen if each in stored}
    absences = Absences([], {})
    for folder, locations in by_folder.items():
        puzzles = [each for each in locations if stored[each].format]
        has_moved = 2 * sum(stored[each].digest in digests for each in puzzles) > len(puzzles)
        is_within_input = any(folder.startswith(os.path.join(each, "")) for each in inputs)
        if os.path.isdir(folder) or has_moved or is_within_input or not puzzles:
            absences.gone.extend(locations)
        else:
            absences.missing_folders[folder] = locations
    return absences


class _ZipMembers(dict[str, frozenset[str] | None]):
    """By a zip's path; None for one that cannot be read."""

    def __missing__(self, path: str) -> frozenset[str] | None:
        try:
            with zipfile.ZipFile(path) as archive:
                self[path] = frozenset(archive.namelist())
        except ZIP_FAULTS:
            self[path] = None
        return self[path]


def _is_absent(location: Location, members: _ZipMembers) -> bool:
    """A file that only cannot be looked at is not."""
    try:
        os.stat(location.path)
    except (FileNotFoundError, NotADirectoryError):
        return True
    except OSError:
        return False
    if not os.path.isfile(location.path):
        return True
    names = members[location.path] if location.member else None
    return names is not None and location.member not in names
