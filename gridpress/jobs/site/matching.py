"""Finds, for each puzzle, the page that the last build made of it."""

from collections.abc import Callable, Hashable
from typing import NamedTuple

from gridpress.jobs.site.entries import Entry, Input
from gridpress.storage.site_record import PublishedPage


class _Signs(NamedTuple):
    source: str
    number: int
    slug: str
    clues: str
    title: str


def match_earlier_pages(inputs: list[Input], pages: list[PublishedPage]) -> list[PublishedPage]:
    """By the surest signs first. Returns the pages whose puzzles are gone.

    A source that has no puzzles now gets its pages as its `last_good`.
    """
    entries = [entry for each in inputs for entry in each.entries]
    empty = {each.key: each for each in inputs if not each.entries and not each.source.is_backup}
    failed = {each.slug: each for each in inputs if each.survey.errors}
    unopened = [each for each in inputs if each.survey.errors and each.is_unopened]
    # A file may hold several puzzles, and a glob may find several files of one name.
    pages = _pair(entries, pages, lambda signs: signs)
    pages = _pair(entries, pages, lambda signs: signs.clues and (signs.source, signs.clues))
    pages = _pair(entries, pages, lambda signs: signs.title and (signs.source, signs.title))
    pages = _keep(pages, lambda page: empty.get(page.source))
    pages = _pair(entries, pages, lambda signs: (signs.source, signs.number))
    # The file may have been converted to another format, or renamed.
    pages = _pair(entries, pages, lambda signs: signs.clues and (signs.slug, signs.clues))
    pages = _keep(pages, lambda page: failed.get(page.asked.slug))
    pages = _pair(entries, pages, lambda signs: signs.clues)
    return _keep(pages, lambda page: next((e for e in unopened if e.may_hold(page)), None))


def _pair(
    entries: list[Entry], pages: list[PublishedPage], key: Callable[[_Signs], Hashable]
) -> list[PublishedPage]:
    """Pairs those whose keys are equal and not empty. Returns the other pages."""
    waiting: dict[Hashable, list[Entry]] = {}
    for entry in reversed(entries) if pages else ():
        if entry.earlier is None:
            clues, title = entry.facts.likeness.clues, entry.facts.title
            signs = _Signs(entry.source, entry.number, entry.asked.slug, clues, title)
            waiting.setdefault(key(signs), []).append(entry)
    left = []
    for page in pages:
        clues, title = page.likeness.clues, page.listing.title
        own = key(_Signs(page.source, page.number, page.asked.slug, clues, title))
        if own and waiting.get(own):
            waiting[own].pop().earlier = page
        else:
            left.append(page)
    return left


def _keep(
    pages: list[PublishedPage], owner_of: Callable[[PublishedPage], Input | None]
) -> list[PublishedPage]:
    left = []
    for page in pages:
        if owner := owner_of(page):
            owner.last_good.append(page)
        else:
            left.append(page)
    return left
