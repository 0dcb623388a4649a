"""The files that a site has whatever its puzzles: the index, the feed, the service worker."""

from collections import Counter
from typing import NamedTuple

from gridpress.renderers.locale import load_locale
from gridpress.renderers.site import index_page, offline
from gridpress.renderers.site.listing import newest_first
from gridpress.renderers.site.notice_pages import NOT_FOUND_PAGE, not_found_page
from gridpress.renderers.site.site import Site, content_hash
from gridpress.storage.site_folder import SiteFolder
from gridpress.storage.site_record import PublishedPage


class LivePage(NamedTuple):
    """A puzzle's page that the site lists."""

    record: PublishedPage
    size: int
    assets: tuple[str, ...] = ()
    """Of a page that was kept from an earlier build, those that it loads."""


def put_shell(
    folder: SiteFolder, site: Site, assets: dict[str, bytes], live: list[LivePage]
) -> None:
    """The service worker is written last, so that it never names a file that is not there yet."""
    pages = {page.record.listing.path: page for page in live}
    listings = newest_first([page.record.listing for page in live])
    languages = Counter(each.language for each in listings).most_common(1)
    locale = load_locale(
        site.settings.language or (languages[0][0] if languages else ""), site.overrides
    )
    shell = assets | {"manifest.webmanifest": offline.manifest(site, locale)}
    hashes = {path: content_hash(data) for path, data in shell.items()}
    for path in (path for page in live for path in page.assets if path not in hashes):
        if (data := folder.read(path)) is not None:
            hashes[path] = content_hash(data)
    shell["index.html"], hashes["index.html"] = index_page.index_page(listings, site, locale)
    hashes |= {each.path: pages[each.path].record.build for each in listings}
    shell["feed.xml"] = index_page.feed(listings, site, locale)
    if site.settings.base_url:
        shell["sitemap.xml"] = index_page.sitemap(listings, site)
    not_found = not_found_page(site, locale)
    has_own = NOT_FOUND_PAGE not in pages and folder.has_users_own(NOT_FOUND_PAGE, not_found)
    if NOT_FOUND_PAGE not in pages and not has_own:
        shell[NOT_FOUND_PAGE] = not_found
    sizes = {each.path: pages[each.path].size for each in listings}
    shell["sw.js"] = offline.service_worker(hashes, sizes, site, locale, has_own_404=has_own)
    folder.put(shell)
