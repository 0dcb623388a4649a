"""Decides what becomes of each puzzle, before anything in the site's folder is touched."""

from typing import NamedTuple

from gridpress.jobs.site.embargoes import Embargoes
from gridpress.jobs.site.entries import Input
from gridpress.jobs.site.first_release import pages_of_first_release
from gridpress.jobs.site.matching import match_earlier_pages
from gridpress.jobs.site.names import give_names
from gridpress.jobs.site.survey import Facts
from gridpress.model.codes import Code
from gridpress.model.likeness import Likeness
from gridpress.model.notes import Level, Note
from gridpress.renderers.site.settings import PuzzleSettings
from gridpress.storage.site_folder import SiteFolder
from gridpress.storage.site_record import PublishedPage


class Forbidden(NamedTuple):
    """A page of the last build that shows what is now a secret."""

    page: PublishedPage
    owner: Input | None


def plan(
    inputs: list[Input], outside: list[Input], folder: SiteFolder, embargoes: Embargoes
) -> list[Forbidden]:
    """Fills in each input's entries. `outside` are secret puzzles that this build leaves out."""
    pages = folder.earlier_pages
    if folder.record_version == 1:
        pages = pages + pages_of_first_release(folder, inputs)
    gone = match_earlier_pages(inputs, pages)
    secret_looks = _add_secrets([*inputs, *outside], embargoes)

    def is_forbidden(page: PublishedPage, settings: PuzzleSettings) -> bool:
        # Without a likeness on record, only the grid's shape and the title can tell a copy.
        looks = {(page.listing.pattern, title) for title in (page.listing.title, "")}
        if page.likeness == Likeness() and looks & secret_looks:
            return True
        return embargoes.of(_facts_of(page), settings, page).forbids(page)

    forbidden = [Forbidden(page, None) for page in gone if is_forbidden(page, PuzzleSettings())]
    for each in inputs:
        earlier = [(page, is_forbidden(page, each.settings)) for page in each.last_good]
        for entry in each.entries:
            entry.embargo = embargoes.of(entry.facts, each.settings, entry.earlier)
            if page := entry.earlier:
                earlier.append((page, entry.embargo.forbids(page)))
        each.last_good = [page for page, must_go in earlier if not must_go]
        forbidden += [Forbidden(page, each) for page, must_go in earlier if must_go]
        each.notes += _embargo_notes(each)
    give_names(inputs)
    return forbidden


def _add_secrets(inputs: list[Input], embargoes: Embargoes) -> set[tuple[str, str]]:
    """Returns the grid's shape and the title of each."""
    looks = set()
    for each in inputs:
        known = (*each.survey.puzzles, *each.survey.last_good, *map(_facts_of, each.last_good))
        for facts in known:
            if embargoes.add(each.source.name, facts, each.settings):
                looks.add((facts.pattern, facts.title))
        if not each.entries and not each.source.is_backup:
            is_secret = embargoes.add_unreadable(each.source.name, each.settings)
            each.is_expected = is_secret or bool(each.last_good)
    for facts in (facts for each in inputs for facts in each.survey.puzzles):
        embargoes.add_letters(facts.likeness)
    return looks


def _facts_of(page: PublishedPage) -> Facts:
    title, pattern = page.listing.title, page.listing.pattern
    return Facts(title=title, pattern=pattern, likeness=page.likeness, date=page.file_date)


def _embargo_notes(owner: Input) -> list[Note]:
    notes = []
    for entry in owner.entries:
        which = f"puzzle {entry.number}: " if len(owner.entries) > 1 else ""
        if hold := entry.embargo.page:
            notes.append(Note(Level.WARNING, Code.HELD_BACK, f"{which}held back{hold}"))
        elif hold := entry.embargo.solution:
            message = f"{which}the solution is withheld{hold}"
            notes.append(Note(Level.WARNING, Code.WITHHELD, message))
    return notes
