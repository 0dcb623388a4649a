"""Tells whether the files that an earlier build made of a source are those that this one would."""

import os
import sysconfig
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from gridpress.jobs.site.pages import Order, PageMaker
from gridpress.model.notes import Note
from gridpress.model.summary import Summary
from gridpress.renderers.site.listing import Listing
from gridpress.storage.cache import digest
from gridpress.storage.paths import real_path
from gridpress.storage.resume_cache import options_digest, stamp_of


class MadePage(Struct, frozen=True):
    listing: Listing
    build: str
    size: int
    digests: dict[str, str]
    """Of its files, by their paths."""


class Made(Struct, frozen=True):
    """What came of one order."""

    key: str
    notes: tuple[Note, ...]
    puzzles: tuple[Summary, ...]
    pages: tuple[MadePage, ...]


class OrderKeys:
    """Two orders with one key give the same bytes.

    Today's date is no part of it, as it only decides what the order asks for.
    """

    def __init__(self, maker: PageMaker, out: Path) -> None:
        site = maker.site
        shared = (
            options_digest(maker.options),
            # Installing or upgrading any library changes the folder that holds them.
            stamp_of(sysconfig.get_path("purelib")),
            site.name,
            site.assets,
            replace(site.settings, puzzles={}),
            list(_contents(site.overrides, out)) if site.overrides else None,
        )
        self._shared = digest(ascii(shared).encode())

    def of(self, order: Order) -> str:
        own = (self._shared, str(order.source.relative), *order[1:])
        return digest(ascii(own).encode())


def _contents(top: Path, out: Path) -> Iterator[tuple[str, str]]:
    """The path and the digest of each file that a template might include."""
    seen = {real_path(out)}
    for folder, folders, names in os.walk(top, followlinks=True):
        real = real_path(folder)
        if real in seen or real.name == ".git":
            folders.clear()
            continue
        seen.add(real)
        folders.sort()
        for path in (Path(folder, name) for name in sorted(names)):
            with suppress(OSError):
                if path.is_file():
                    yield str(path.relative_to(top)), digest(path.read_bytes())
