"""What makes a site an app: its manifest and its service worker."""

import json
import re
from itertools import accumulate

from gridpress.renderers.locale import Locale
from gridpress.renderers.site import bundle
from gridpress.renderers.site.notice_pages import NOT_FOUND_PAGE, for_the_worker
from gridpress.renderers.site.pictures import ICON_SIZES, PAPER
from gridpress.renderers.site.site import Site

_BUILD_SLOT = re.compile(r'JSON\.parse\("\{/\*.*?\*/\}"\)')


def manifest(site: Site, locale: Locale) -> bytes:
    icons = [
        {"src": f"assets/icon-{n}.png", "sizes": f"{n}x{n}", "type": "image/png"}
        for n in ICON_SIZES
    ]
    document = {
        "name": site.name,
        "short_name": site.name,
        "description": site.settings.description or site.name,
        "lang": locale.code,
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": PAPER,
        "theme_color": PAPER,
        "icons": [*icons, icons[-1] | {"purpose": "maskable"}],
    }
    return json.dumps(document, indent=2, ensure_ascii=False).encode()


def service_worker(
    hashes: dict[str, str],
    page_sizes: dict[str, int],
    site: Site,
    locale: Locale,
    *,
    has_own_404: bool,
) -> bytes:
    """`page_sizes` are those of the puzzles' pages, newest first; the oldest may have to wait."""
    limit = site.settings.offline_megabytes * 1_000_000
    totals = zip(page_sizes, accumulate(page_sizes.values()), strict=True)
    build = {
        "files": hashes,
        "optional": [path for path, total in totals if total > limit],
        "offlinePage": for_the_worker("offline.html", site, locale),
        "notFoundPage": for_the_worker(NOT_FOUND_PAGE, site, locale),
        "hasOwn404": has_own_404,
    }
    return _BUILD_SLOT.sub(
        lambda _: json.dumps(build, indent=0), bundle.script("worker/sw.js")
    ).encode()
