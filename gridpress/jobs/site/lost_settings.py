"""Stops a build that lacks the settings by which the last one kept a secret."""

import datetime
from collections import Counter
from pathlib import Path

from gridpress.jobs.site.settings_search import FoundSettings
from gridpress.model.codes import Code
from gridpress.model.notes import PuzzleError, printable
from gridpress.storage.site_folder import SiteFolder
from gridpress.storage.site_record import UsedSettings


def check_settings(found: FoundSettings, folder: SiteFolder, today: datetime.date) -> None:
    """Raises if some are lost, and otherwise puts these on record for the next build."""
    # A preview of a later day ends no secret.
    used = _used(found, min(today, datetime.date.today()))
    if not folder.force and (name := _lost(folder.earlier_settings, used)):
        cause = (
            f"its last build kept a puzzle or a solution secret by the settings in {name}, which "
            "this one lacks; put them back or name them with --settings, or add --force to "
            "publish without them"
        )
        raise PuzzleError(cause, code=Code.SETTINGS).in_file(str(folder.path))
    folder.note_settings(used)


def _used(found: FoundSettings, today: datetime.date) -> list[UsedSettings]:
    """Those that speak of no puzzle count too, as the setter may just have ended a secret."""
    return sorted(
        UsedSettings(
            printable(Path(file.source.location).name),
            any(table.keeps_a_secret(today) for table in file.settings.puzzles.values()),
        )
        for file in found.files
    )


def _lost(earlier: list[UsedSettings], now: list[UsedSettings]) -> str:
    """A file that was only renamed or moved still keeps its secrets, and so is not missed."""
    keepers = [each.name for each in earlier if each.keeps_a_secret]
    if sum(each.keeps_a_secret for each in now) >= len(keepers):
        return ""
    gone = Counter(each.name for each in earlier) - Counter(each.name for each in now)
    return next((name for name in keepers if name in gone), "")
