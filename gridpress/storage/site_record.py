"""`.gridpress-site`: what gridpress has put in a site's folder.

The file is published with the site, so it holds nothing of a solution that is withheld or of a
puzzle that is held back, not even a digest that a guess could be tried against.
"""

import datetime
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import Struct

from gridpress.model.likeness import Likeness
from gridpress.model.notes import PuzzleError
from gridpress.renderers.site.listing import Listing
from gridpress.storage.atomic import disk_fault, write_atomically

RECORD_NAME = ".gridpress-site"
JOURNAL_NAME = ".gridpress-site-unfinished"
VERSION = 2


class Name(Struct, frozen=True):
    slug: str
    id: str


class PublishedPage(Struct, frozen=True, kw_only=True):
    """Enough to know a page's puzzle again, and to list the page while its file is broken."""

    source: str
    """A digest of the file's path within the input, as a file's name may give a theme away."""
    number: int
    """From 1, for a file that holds several puzzles."""
    asked: Name
    """What the file and the settings called it, before clashes were settled."""
    listing: Listing
    build: str
    files: tuple[str, ...]
    is_withheld: bool
    likeness: Likeness
    file_date: datetime.date | None

    @property
    def name(self) -> Name:
        return Name(self.listing.path.removesuffix(".html"), self.listing.id)


class UsedSettings(Struct, frozen=True, order=True):
    """A settings file that a build went by."""

    name: str
    """Without its folder, which differs from one checkout to the next."""
    keeps_a_secret: bool


class _Versioned(Struct):
    version: int = 1


class Record(_Versioned):
    files: dict[str, str] = {}
    """The digest of each, by its path."""
    first_built: dict[str, datetime.date] = {}
    """By puzzle id, to date an undated puzzle in the feed."""
    pages: list[PublishedPage] = []
    """Version 1 has none."""
    settings: list[UsedSettings] = []


def read_record(folder: Path) -> Record | None:
    """An empty one if there is none, and None if it is damaged."""
    try:
        data = (folder / RECORD_NAME).read_bytes()
        if msgspec.json.decode(data, type=_Versioned).version > VERSION:
            cause = "this site was built by a newer gridpress; upgrade it"
            raise PuzzleError(cause).in_file(str(folder / RECORD_NAME))
        return msgspec.json.decode(data, type=Record)
    except (FileNotFoundError, NotADirectoryError):
        return Record(VERSION)
    except (OSError, UnicodeError, msgspec.MsgspecError):
        return None


def write_record(folder: Path, record: Record) -> None:
    data, path = msgspec.json.format(msgspec.json.encode(record)), folder / RECORD_NAME
    with suppress(OSError):
        if path.read_bytes() == data:
            return
    write_atomically(path, data)


class Journal:
    """What a build has done so far, as one record a line. It is removed when the build ends."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / JOURNAL_NAME

    def read(self) -> list[Record]:
        """Those of builds that were cut short. A line that was itself cut short is passed over."""
        records = []
        with suppress(OSError):
            for line in self.path.read_bytes().splitlines():
                with suppress(UnicodeError, msgspec.MsgspecError):
                    records.append(msgspec.json.decode(line, type=Record))
        return records

    def add(self, record: Record) -> None:
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with self.path.open("ab") as file:
                # The line end comes first, to close any line that was cut short.
                file.write(b"\n" + msgspec.json.encode(record))
        except OSError as error:
            raise disk_fault(self.path, error) from None

    def remove(self) -> None:
        self.path.unlink(missing_ok=True)
