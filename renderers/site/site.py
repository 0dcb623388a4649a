"""What every page needs to know of its site."""

import hashlib
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from gridpress.model.kinds import Kind
from gridpress.renderers.kinds import renderer_for
from gridpress.renderers.site.settings import Settings


class Site(NamedTuple):
    name: str
    settings: Settings
    assets: dict[str, str]
    """The path of the logo, and of the style and the script of each kind of page."""
    overrides: Path | None

    def for_kind(self, kind: Kind) -> "Site":
        """As the page of such a puzzle sees it, with its own stylesheet as the `style`."""
        return self._replace(assets=self.assets | {"style": self.assets[style_name(kind)]})

    def assets_of(self, kind: Kind) -> tuple[str, str]:
        """Those that only the pages of that kind load."""
        return self.assets[style_name(kind)], self.assets[renderer_for(kind).script_name]

    def address(self, path: str) -> str:
        """Absolute if the site knows where it is published, else from the site's top."""
        base = self.settings.base_url
        return (f"{base.rstrip('/')}/" if base else "") + quote(path)


def style_name(kind: Kind) -> str:
    return f"style-{kind}"


class Head(NamedTuple):
    title: str
    description: str
    address: str = ""
    image: str = ""


def content_hash(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:12]


def hashed_name(name: str, data: bytes) -> str:
    """An asset's path, which changes when it does."""
    stem, suffix = name.split(".")
    return f"assets/{stem}-{content_hash(data)}.{suffix}"


class BuiltPage(NamedTuple):
    data: bytes
    build: str
    """The hash that it carries, by which the service worker knows which build it is of."""


def with_build(page: str) -> BuiltPage:
    """The hash is added here and not by a template, so that a user's own `base.html` has it too."""
    build = content_hash(page.encode()) if "</head>" in page else ""
    stamped = page.replace("</head>", f'<meta name="build" content="{build}">\n</head>', 1)
    return BuiltPage(stamped.encode(), build)
