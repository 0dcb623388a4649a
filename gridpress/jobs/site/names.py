"""Gives each puzzle its address and its id. One that is published keeps those that it has."""

from collections.abc import Iterable
from itertools import chain

from gridpress.jobs.site.entries import Entry, Input
from gridpress.jobs.site.slugs import slug_choices
from gridpress.model.codes import Code
from gridpress.model.notes import Level, Note, quote
from gridpress.renderers.site.notice_pages import NOT_FOUND_PAGE
from gridpress.storage.site_record import Name

_RESERVED_SLUGS = ("index", "assets/icon-192", "assets/icon-512")
_NOT_FOUND_SLUG = NOT_FOUND_PAGE.removesuffix(".html")


class _Taken:
    def __init__(self, reserved: Iterable[str] = ()) -> None:
        self.names = set(reserved)

    def claim(self, choices: Iterable[str]) -> str:
        """The first that is free; empty if none is."""
        name = next((each for each in choices if each and each not in self.names), "")
        self.names.add(name)
        return name


def give_names(inputs: list[Input]) -> None:
    slugs, ids = _Taken(_RESERVED_SLUGS), _Taken()
    for page in (page for each in inputs if not each.entries for page in each.last_good):
        slugs.claim([page.name.slug])
        ids.claim([page.name.id])
    shown = [(each, entry) for each in inputs for entry in each.entries if not entry.embargo.page]
    held = [_held_name(entry) for _, entry in shown]
    held = [Name(slugs.claim([name.slug]), ids.claim([name.id])) for name in held]
    for (owner, entry), name in zip(shown, held, strict=True):
        relative = owner.source.relative
        choices = slug_choices(entry.wanted.slug, relative)
        # Only the settings can give a new puzzle the address of the page for missing ones.
        slug = name.slug or slugs.claim(
            each for each in choices if each != _NOT_FOUND_SLUG or owner.settings.slug
        )
        entry.name = Name(
            slug, name.id or ids.claim(chain([entry.wanted.id], slug_choices(slug, relative)))
        )
    slugs.names.add(_NOT_FOUND_SLUG)
    for owner, entry in shown:
        owner.notes += _clash(entry, slugs.names, ids.names)


def _held_name(entry: Entry) -> Name:
    """Its published slug and id. Either is empty if the setter has since asked for another."""
    page = entry.earlier
    if page is None:
        return Name("", "")
    keeps_slug = page.asked.slug == entry.asked.slug
    keeps_id = page.asked.id == entry.asked.id and (keeps_slug or bool(entry.asked.id))
    return Name(page.name.slug if keeps_slug else "", page.name.id if keeps_id else "")


def _clash(entry: Entry, slugs: set[str], ids: set[str]) -> list[Note]:
    """Said for as long as another page has the name."""
    assert entry.name
    clashes = (
        (Code.SAME_SLUG, "slug", entry.wanted.slug, entry.name.slug, slugs),
        (Code.SAME_ID, "id", entry.wanted.id, entry.name.id, ids),
    )
    for code, part, wanted, given, taken in clashes:
        if wanted != given and wanted in taken:
            message = (
                f'another page has the {part} {quote(wanted)}, so this one has "{given}"; '
                "give it its own in gridpress.toml"
            )
            return [Note(Level.WARNING, code, message)]
    return []
