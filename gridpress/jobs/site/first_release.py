"""Works out the pages of a site whose record is of version 1, which lists only files."""

import datetime
import re
from itertools import islice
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
_MOST_FILES_OF_ONE_NAME = 12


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


def pages_of_first_release(folder: SiteFolder, inputs: list[Input]) -> list[PublishedPage]:
    """Its index says what each page is. Which file that came from is told by its address."""
    files: dict[str, list[str]] = {}
    for name in folder.earlier_files:
        files.setdefault(name.rpartition(".")[0], []).append(name)
    recorded = {page.listing.path for page in folder.earlier_pages}
    listings = [each for each in _listings(folder) if each.path not in recorded]
    ids, paths = {each.id for each in listings}, {each.path for each in listings}
    candidates: dict[str, list[tuple[Input, Entry | None]]] = {}
    for owner in inputs:
        entries: list[Entry | None] = [None] if owner.survey.errors else [*owner.entries]
        for entry in entries:
            wanted = entry.wanted.slug if entry else owner.slug
            for slug in islice(
                slug_choices(wanted, owner.source.relative), _MOST_FILES_OF_ONE_NAME
            ):
                candidates.setdefault(slug, []).append((owner, entry))
                if f"{slug}.html" not in paths and slug != "index":
                    break
    pages, used = [], set()
    # A page such as "a-puz" names its file, and so leaves "a" for another.
    for listing in sorted(listings, key=lambda each: -len(each.path)):
        slug = listing.path.removesuffix(".html")
        page = _page(listing, folder, tuple(files.get(slug, ())))
        free = [pair for pair in candidates.get(slug, ()) if id(pair[1] or pair[0]) not in used]
        if free:
            owner, entry = max(free, key=lambda pair: _resemblance(pair[1], listing))
            used.add(id(entry or owner))
            page = _as_made_from(page, owner, entry, ids)
        pages.append(page)
    return pages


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


def _resemblance(entry: Entry | None, listing: Listing) -> float:
    """A file that cannot be read is likelier than a puzzle that differs."""
    if entry is None:
        return 1.5
    facts = entry.facts
    is_title_alike = not facts.title or facts.title == listing.title
    return sum((facts.pattern == listing.pattern, is_title_alike, facts.id == listing.id))


def _as_made_from(
    page: PublishedPage, owner: Input, entry: Entry | None, ids: set[str]
) -> PublishedPage:
    if entry is None:
        return replace(page, source=owner.key, asked=Name(owner.slug, page.name.id))
    # If no page has the id that it wants, the setter has changed it since.
    asked_id = entry.asked.id if entry.wanted.id in ids else page.name.id
    return replace(page, source=owner.key, number=entry.number, asked=Name(owner.slug, asked_id))
