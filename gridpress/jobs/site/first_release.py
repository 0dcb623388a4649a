"""Works out the pages of a site whose record is of version 1, which lists only files."""

import datetime
import re
from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple
from urllib.parse import unquote

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from gridpress.jobs.site.entries import Entry, Input
from gridpress.jobs.site.slugs import slug_choices
from gridpress.model.kinds import Kind
from gridpress.model.likeness import Likeness
from gridpress.renderers.site.listing import Listing
from gridpress.storage.site_folder import SiteFolder
from gridpress.storage.site_record import Name, PublishedPage

_DATA = re.compile(rb'<script type="application/json" id="data">(.*?)</script>', re.DOTALL)
_BUILD = re.compile(rb'<meta name="build" content="(\w*)">')


class _Card(Struct, rename="camel"):
    id: str
    path: str
    title: str
    author: str
    date: str
    collection: str
    width: int
    pattern: str
    is_word_search: bool = False


class _Index(Struct):
    listings: list[_Card]


class _Guess(NamedTuple):
    """That a page was made from a puzzle, or from a file that cannot now be read."""

    slug: str
    owner: Input
    entry: Entry | None
    doubt: int


def pages_of_first_release(folder: SiteFolder, inputs: list[Input]) -> list[PublishedPage]:
    """Its index says what each page is. Which file that came from is told by its address."""
    files: dict[str, list[str]] = {}
    for name in folder.earlier_files:
        files.setdefault(name.rpartition(".")[0], []).append(name)
    recorded = {page.listing.path for page in folder.earlier_pages}
    listings = [each for each in _listings(folder) if each.path not in recorded]
    pages = {}
    for listing in listings:
        slug = listing.path.removesuffix(".html")
        pages[slug] = _page(listing, folder, tuple(files.get(slug, ())))
    ids, matched = {each.id for each in listings}, set()
    # Of equally likely files, the first had the plain name, as it had when the site was built.
    for guess in sorted(_guesses(inputs, pages), key=lambda each: (each.doubt, len(each.slug))):
        if not pages[guess.slug].source and id(guess.entry or guess.owner) not in matched:
            matched.add(id(guess.entry or guess.owner))
            pages[guess.slug] = _as_made_from(pages[guess.slug], guess.owner, guess.entry, ids)
    return list(pages.values())


def _guesses(inputs: list[Input], pages: dict[str, PublishedPage]) -> Iterator[_Guess]:
    for owner in inputs:
        entries: list[Entry | None] = [None] if owner.survey.errors else [*owner.entries]
        for entry in entries:
            choices = slug_choices(
                entry.wanted.slug if entry else owner.slug, owner.source.relative
            )
            for slug in takewhile(lambda each: each in pages or each == "index", choices):
                if slug in pages:
                    yield _Guess(slug, owner, entry, _doubt(entry, pages[slug].listing))


def _listings(folder: SiteFolder) -> list[Listing]:
    data = _DATA.search(folder.read("index.html") or b"")
    try:
        cards = msgspec.json.decode(data[1], type=_Index).listings if data else []
        return [
            Listing(
                id=card.id,
                path=unquote(card.path),
                title=card.title,
                author=card.author,
                date=datetime.date.fromisoformat(card.date) if card.date else None,
                collection=card.collection,
                width=card.width,
                height=len(card.pattern) // card.width,
                pattern=card.pattern,
                kind=Kind.WORDSEARCH if card.is_word_search else Kind.CROSSWORD,
                first_built=datetime.date.min,
            )
            for card in cards
        ]
    except (ValueError, ZeroDivisionError):
        return []


def _page(listing: Listing, folder: SiteFolder, files: tuple[str, ...]) -> PublishedPage:
    """Nothing says whether its solution was withheld, so it is taken to show it."""
    build = _BUILD.search(folder.read(listing.path) or b"")
    return PublishedPage(
        source="",
        number=1,
        asked=Name(listing.path.removesuffix(".html"), listing.id),
        listing=listing,
        build=build[1].decode() if build else "",
        files=files,
        is_withheld=False,
        likeness=Likeness(),
        file_date=listing.date,
    )


def _doubt(entry: Entry | None, listing: Listing) -> int:
    """0 if the title and the grid agree, 1 if nothing disagrees, and otherwise 2."""
    if entry is None:
        return 1
    title = entry.facts.title
    if entry.facts.pattern != listing.pattern or title not in ("", listing.title):
        return 2
    return 0 if title else 1


def _as_made_from(
    page: PublishedPage, owner: Input, entry: Entry | None, ids: set[str]
) -> PublishedPage:
    if entry is None:
        return replace(page, source=owner.key, asked=Name(owner.slug, page.name.id))
    # If no page has the id that it wants, the setter has changed it since.
    asked_id = entry.asked.id if entry.wanted.id in ids else page.name.id
    return replace(page, source=owner.key, number=entry.number, asked=Name(owner.slug, asked_id))
