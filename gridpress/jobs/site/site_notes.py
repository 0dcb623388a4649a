"""What a build says of the site as a whole."""

import datetime
import os
from collections.abc import Callable, Iterator

from gridpress.jobs.site.entries import Input
from gridpress.jobs.site.settings_search import FoundSettings
from gridpress.model.codes import Code
from gridpress.model.notes import Level, Note, Notes
from gridpress.model.places import Place
from gridpress.renderers.assets import TEMPLATES
from gridpress.renderers.locale import load_locale, warn_of_missing_labels
from gridpress.renderers.site.site import Site
from gridpress.storage.site_folder import ASSETS, SiteFolder
from gridpress.storage.site_record import RECORD_NAME, PublishedPage
from gridpress.storage.sources import StrPath

OnSiteNote = Callable[[Note], object]

_MOST_NAMED = 10


def opening_notes(found: FoundSettings, folder: SiteFolder, today: datetime.date) -> Iterator[Note]:
    message = f"settings: {found.main.source.name if found.main else 'the defaults'}"
    if not found.files:
        message += ", as no gridpress.toml was found"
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


def closing_notes(
    inputs: list[Input],
    live: list[PublishedPage],
    folder: SiteFolder,
    left: list[str],
    report: StrPath | None,
) -> Iterator[Note]:
    """`left` are the files that are no longer part of the site, but could not be removed."""
    for code, lead in ((Code.WITHHELD, "solutions withheld"), (Code.HELD_BACK, "held back")):
        names = [each.source.name for each in inputs if any(n.code is code for n in each.notes)]
        yield from listing_note(code, lead, names)
    yield from listing_note(Code.RELEASED, "solutions now published", _released(inputs, live))
    backups = [each.source.name for each in inputs if each.source.is_backup]
    yield from listing_note(Code.BACKUP, "skipped as backups", backups)
    yield from listing_note(Code.REMOVED, "removed", _worth_naming(folder.removed))
    lead = f"no longer part of the site, but left in {folder.path} because they were edited"
    yield from listing_note(Code.NOT_REMOVED, lead, left)
    lead = f"secret, but within {folder.path}, so a host would serve them whole"
    yield from listing_note(Code.EXPOSED, lead, _exposed(inputs, folder))
    # A report has the title and the digests of each puzzle, held back or not.
    is_any_held_back = any(note.code is Code.HELD_BACK for each in inputs for note in each.notes)
    if report and is_any_held_back and folder.holds(os.fspath(report)):
        message = f"{report} tells of held-back puzzles, and a host would serve it with the site"
        yield Note(Level.WARNING, Code.EXPOSED, message)


def language_notes(site: Site, live: list[PublishedPage]) -> Iterator[Note]:
    """One for each language that has no labels, however many pages are in it."""
    notes = Notes()
    for language in sorted({site.settings.language or page.listing.language for page in live}):
        warn_of_missing_labels(language, load_locale(language, site.overrides), notes)
    return iter(notes)


def template_notes(site: Site) -> Iterator[Note]:
    """On those that have the name of one of ours, but lie where it is not looked for."""
    if not site.overrides:
        return
    pages = (path.name for path in (TEMPLATES / "site").iterdir())
    moves = {name: f"site/{name}" for name in pages} | {"site/custom.css": "custom.css"}
    for wrong, right in sorted(moves.items()):
        if (site.overrides / wrong).is_file() and not (site.overrides / right).is_file():
            message = f"the template {wrong} is not used; move it to {right}"
            yield Note(Level.WARNING, Code.STRAY_TEMPLATE, message)


def listing_note(code: Code, lead: str, names: list[str]) -> Iterator[Note]:
    """Yields one note, unless there are no `names`. Its places list them all."""
    if names:
        rest = f", and {len(names) - _MOST_NAMED:,} more" if len(names) > _MOST_NAMED else ""
        message = f"{lead}: {', '.join(names[:_MOST_NAMED])}{rest}"
        yield Note(Level.WARNING, code, message, tuple(map(Place, names)))


def _released(inputs: list[Input], live: list[PublishedPage]) -> list[str]:
    """The sources of the pages that have a solution now, and had none in the last build."""
    with_solutions = {page.name for page in live if not page.is_withheld}
    return [
        each.source.name
        for each in inputs
        if any(
            e.earlier and e.earlier.is_withheld and e.name in with_solutions for e in each.entries
        )
    ]


def _worth_naming(removed: list[str]) -> list[str]:
    """Pages first, as the list may be cut short; and no stylesheet or script that was renewed."""
    pages = [name for name in removed if name.endswith(".html")]
    return pages + [n for n in removed if not (n.endswith(".html") or n.startswith(ASSETS))]


def _exposed(inputs: list[Input], folder: SiteFolder) -> list[str]:
    return [
        each.source.name
        for each in inputs
        if any(any(entry.embargo) for entry in each.entries) and folder.holds(each.source.location)
    ]
