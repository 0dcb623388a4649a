"""What a build says of the site as a whole."""

import datetime
from collections.abc import Callable, Iterator

from gridpress.jobs.site.entries import Input
from gridpress.jobs.site.settings_search import FoundSettings
from gridpress.model.codes import Code
from gridpress.model.notes import Level, Note
from gridpress.model.places import Place
from gridpress.storage.site_folder import SiteFolder
from gridpress.storage.site_record import RECORD_NAME

OnSiteNote = Callable[[Note], object]

_MOST_NAMED = 10


def opening_notes(found: FoundSettings, folder: SiteFolder, today: datetime.date) -> Iterator[Note]:
    main = found.main.source.name if found.main else "the defaults, as no gridpress.toml was found"
    if found.others and not found.main:
        main = "the defaults"
    message = f"settings: {main}"
    if others := [each.source.name for each in found.others if each.settings.puzzles]:
        message += f"; and for their puzzles, {', '.join(others)}"
    places = tuple(Place(each.source.name) for each in found.files)
    yield Note(Level.WARNING, Code.SETTINGS, message, places)
    if today > datetime.date.today():
        message = f"this is the site as it will be on {today}; build it again before you publish it"
        yield Note(Level.WARNING, Code.PREVIEW, message)
    if folder.is_record_damaged:
        message = (
            f"{folder.path / RECORD_NAME} cannot be read, so the pages of puzzles that have been "
            "deleted or held back since the last build are not removed"
        )
        yield Note(Level.WARNING, Code.SITE_RECORD, message)


def closing_notes(inputs: list[Input], folder: SiteFolder, left: list[str]) -> Iterator[Note]:
    for code, lead in ((Code.WITHHELD, "solutions withheld"), (Code.HELD_BACK, "held back")):
        names = [each.source.name for each in inputs if any(n.code is code for n in each.notes)]
        yield from listing_note(code, lead, names)
    backups = [each.source.name for each in inputs if each.source.is_backup]
    yield from listing_note(Code.BACKUP, "skipped as backups", backups)
    # Pages first, as they matter most and the list may be cut short.
    removed = sorted(folder.removed, key=lambda name: not name.endswith(".html"))
    yield from listing_note(Code.REMOVED, "removed", removed)
    lead = f"no longer part of the site, but left in {folder.path} because they were edited"
    yield from listing_note(Code.NOT_REMOVED, lead, left)


def listing_note(code: Code, lead: str, names: list[str]) -> Iterator[Note]:
    """None if there are no `names`. Its places are all of them, however many it spells out."""
    if names:
        rest = f", and {len(names) - _MOST_NAMED:,} more" if len(names) > _MOST_NAMED else ""
        message = f"{lead}: {', '.join(names[:_MOST_NAMED])}{rest}"
        yield Note(Level.WARNING, code, message, tuple(map(Place, names)))
