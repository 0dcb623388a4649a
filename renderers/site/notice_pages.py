"""The pages that are shown in place of another, at whatever address was asked for.

As no relative link can work there, each has its styles within it.
"""

from gridpress.renderers.locale import Locale
from gridpress.renderers.site.site import Site
from gridpress.renderers.site.theme import accent_in_the_dark, accent_on_paper
from gridpress.renderers.templating import render_template

NOT_FOUND_PAGE = "404.html"

# The service worker knows where the site is, and fills these in.
_INDEX_SLOT, _ROOT_SLOT = "{index}", "{root}"
_MOST_FOLDERS_UP = 10


def not_found_page(site: Site, locale: Locale) -> bytes:
    """For the host to serve.

    A site does not know its own path, and may forbid inline script. So the page asks each folder
    above it for the site's script, and the one that loads mends the link to the index.
    """
    roots = ["../" * depth for depth in range(_MOST_FOLDERS_UP + 1)]
    index = site.address("index.html") if site.settings.base_url else "/"
    return _render(f"site/{NOT_FOUND_PAGE}", site, locale, index, roots).encode()


def for_the_worker(name: str, site: Site, locale: Locale) -> str:
    return _render(f"site/{name}", site, locale, _INDEX_SLOT, [_ROOT_SLOT])


def _render(template: str, site: Site, locale: Locale, index: str, roots: list[str]) -> str:
    colours = site.settings.colours
    return render_template(
        template,
        site.overrides,
        site=site,
        locale=locale,
        words=locale.page,
        index=index,
        roots=roots,
        accents=(accent_on_paper(colours), accent_in_the_dark(colours)),
    )
