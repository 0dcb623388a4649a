"""The files that a site has whatever its puzzles: the index, the feed, the service worker."""

from collections import Counter
from typing import NamedTuple

from gridpress.model.notes import Note, PuzzleError
from gridpress.renderers.locale import Locale, load_locale
from gridpress.renderers.site import index_page, offline
from gridpress.renderers.site.endless import ENDLESS_PAGE, EndlessFiles
from gridpress.renderers.site.format import PLAYED_KINDS
from gridpress.renderers.site.listing import Listing, newest_first
from gridpress.renderers.site.notice_pages import NOT_FOUND_PAGE, not_found_page
from gridpress.renderers.site.site import BuiltPage, Site, content_hash
from gridpress.storage.site_folder import SiteFolder
from gridpress.storage.site_record import PublishedPage

_INDEX = "index.html"


class LivePage(NamedTuple):
    """A puzzle's page that the site lists."""

    record: PublishedPage
    size: int
    assets: tuple[str, ...] = ()
    """Of a page that was kept from an earlier build, those that it loads."""


class Shell:
    """One file that cannot be written stops no other, as the new pages depend on them."""

    def __init__(self, folder: SiteFolder, site: Site) -> None:
        self.folder, self.site = folder, site
        self.faults: dict[str, Note] = {}
        """By the name of the file."""
        self._offline: dict[str, str] = {}
        """The hash of each file that the service worker saves."""

    def put(
        self, assets: dict[str, bytes], live: list[LivePage], endless: EndlessFiles | None
    ) -> None:
        """The service worker is written last, so that it never names a file that is not there."""
        site, pages = self.site, {page.record.listing.path: page for page in live}
        listings = newest_first([page.record.listing for page in live])
        locale = _locale(site, listings, endless)
        absent_kinds = PLAYED_KINDS - {each.kind for each in listings}
        unused = {name for kind in absent_kinds for name in site.assets_of(kind)}
        assets = {name: data for name, data in assets.items() if name not in unused}
        assets |= {"manifest.webmanifest": offline.manifest(site, locale)}
        assets |= endless.assets if endless else {}
        for name, data in assets.items():
            if self._put(name, data) or self.folder.read(name):
                self._offline[name] = content_hash(data)
        for page in live:
            self._save_offline(page.assets)
        if endless:
            self._put_page(ENDLESS_PAGE, endless.page)
        self._put_page(_INDEX, index_page.index_page(listings, site, locale))
        self._offline |= {each.path: pages[each.path].record.build for each in listings}
        self._put("feed.xml", index_page.feed(listings, site, locale))
        if site.settings.base_url:
            self._put("sitemap.xml", index_page.sitemap(listings, site))
        has_own_404 = NOT_FOUND_PAGE not in pages and not self._put_not_found(locale)
        sizes = {each.path: pages[each.path].size for each in listings}
        worker = offline.service_worker(self._offline, sizes, site, locale, has_own_404=has_own_404)
        self._put("sw.js", worker)

    def _put(self, name: str, data: bytes) -> bool:
        try:
            self.folder.put({name: data})
        except PuzzleError as error:
            self.faults[name] = error.note
            self.folder.keep_earlier([name])
        return name not in self.faults

    def _put_page(self, name: str, page: BuiltPage) -> None:
        if self._put(name, page.data):
            self._offline[name] = page.build
        else:
            # The worker would refuse the whole build for a page that is of another.
            self._save_offline(self.folder.keep_assets_of(self.folder.read(name) or b""))

    def _put_not_found(self, locale: Locale) -> bool:
        """Unless the setter has one of their own there."""
        page = not_found_page(self.site, locale)
        if self.folder.has_users_own(NOT_FOUND_PAGE, page):
            return False
        return self._put(NOT_FOUND_PAGE, page)

    def _save_offline(self, earlier_assets: tuple[str, ...]) -> None:
        for name in earlier_assets:
            if name not in self._offline and (data := self.folder.read(name)) is not None:
                self._offline[name] = content_hash(data)


def _locale(site: Site, listings: list[Listing], endless: EndlessFiles | None) -> Locale:
    """Unless the settings say, the language that most of the puzzles are in."""
    languages = [each.language for each in listings] or [endless.language if endless else ""]
    commonest = Counter(languages).most_common(1)[0][0]
    return load_locale(site.settings.language or commonest, site.overrides)
