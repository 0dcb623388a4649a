"""The files that list a site's puzzles: the index, the feed and the sitemap."""

import uuid
from pathlib import PurePosixPath
from urllib.parse import quote

from msgspec.structs import asdict

from gridpress.renderers.kinds import renderer_for
from gridpress.renderers.locale import Locale
from gridpress.renderers.site.listing import Listing
from gridpress.renderers.site.site import BuiltPage, Head, Site, with_build
from gridpress.renderers.templating import render_template

FEED_LENGTH = 50


def index_page(listings: list[Listing], site: Site, locale: Locale) -> BuiltPage:
    cards = [
        {
            "id": each.id,
            "hasOwnId": each.path != f"{each.id}.html",
            "signature": each.signature,
            "path": quote(each.path),
            "title": each.title,
            "author": each.author,
            "date": str(each.date or ""),
            "collection": each.collection,
            "width": each.width,
            "pattern": each.pattern,
            "kind": each.kind.value,
            **renderer_for(each.kind).card,
            **({"thumbnail": asdict(each.thumbnail)} if each.thumbnail else {}),
            **({} if renderer_for(each.kind).has_size else {"isSizeless": True}),
        }
        for each in listings
    ]
    folders = {PurePosixPath(each.collection) for each in listings}
    collections = sorted({str(p) for folder in folders for p in (folder, *folder.parents)} - {"."})
    address, kinds = site.address(""), _kind_names(listings, locale)
    page = render_template(
        "site/index.html",
        site.overrides,
        site=site,
        head=Head(site.name, site.settings.description or site.name, address),
        root="",
        script="index",
        locale=locale,
        words=locale.page,
        listings=cards,
        sizes={
            each.size: each.size
            for each in sorted(listings, key=lambda each: (each.width * each.height, each.width))
            if renderer_for(each.kind).has_size
        },
        collections={name: name.replace("/", " / ") for name in collections},
        kinds=kinds,
        data={
            "root": "./",
            "locale": locale.code,
            "words": locale.script,
            "kinds": kinds,
            "listings": cards,
        },
    )
    return with_build(page)


def feed(listings: list[Listing], site: Site, locale: Locale) -> bytes:
    by_date = sorted(listings, key=lambda each: each.date or each.first_built, reverse=True)
    newest = by_date[:FEED_LENGTH]
    feed_id = uuid.uuid5(uuid.NAMESPACE_URL, site.settings.base_url or site.name)
    return render_template(
        "site/feed.xml",
        site.overrides,
        site=site,
        locale=locale,
        words=locale.page,
        feed_id=feed_id.urn,
        updated=max((each.date or each.first_built for each in newest), default="1970-01-01"),
        entries=[(each, uuid.uuid5(feed_id, each.id).urn) for each in newest],
        kinds=_kind_names(newest, locale),
        summaries={
            kind: locale.page[renderer_for(kind).description_key]
            for kind in {each.kind for each in newest}
        },
    ).encode()


def sitemap(listings: list[Listing], site: Site) -> bytes:
    return render_template(
        "site/sitemap.xml", site.overrides, site=site, listings=listings
    ).encode()


def _kind_names(listings: list[Listing], locale: Locale) -> dict[str, str]:
    kinds = sorted({each.kind for each in listings})
    return {kind.value: locale.page[renderer_for(kind).name_key] for kind in kinds}
