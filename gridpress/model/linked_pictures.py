"""How a reader, which does no I/O, gets a picture that its file only names.

Whoever calls the reader says where pictures come from, with `pictures_from`. That is kept in a
context variable, as a link may be in any text of any format.
"""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from enum import Enum, auto
from typing import NamedTuple

from gridpress.model.codes import Code
from gridpress.model.notes import Notes, quote
from gridpress.model.places import Where

# Those that cannot be read are here too, so that such a name is never printed as a clue.
PICTURE_SUFFIXES = (
    ".png", ".jpg", ".jpeg", ".jfif", ".gif", ".webp", ".bmp", ".tif", ".tiff",
    ".avif", ".heic", ".heif", ".svg",
)  # fmt: skip
_FILE_NAME = re.compile(r"[^\s\"“‘(*]\.\w+\Z")
_LONGEST_LINK = 2000


class Purpose(Enum):
    """What a picture is for, which decides its size."""

    TEXT = auto()
    CELL = auto()
    CLUE = auto()


class Embedded(NamedTuple):
    """A picture as a data: URL, and the size to show it at, in CSS pixels."""

    source: str
    width: int
    height: int


class NoPicture(ValueError):
    """Its text ends a sentence that begins 'the picture "cat.png"'."""


Finder = Callable[[str, Purpose], Embedded]
_finder: ContextVar[Finder | None] = ContextVar("finder", default=None)


@contextmanager
def pictures_from(finder: Finder | None) -> Iterator[None]:
    token = _finder.set(finder)
    try:
        yield
    finally:
        _finder.reset(token)


def has_assets() -> bool:
    return _finder.get() is not None


def is_picture_name(text: str) -> bool:
    """Whether it ends as "cat.png" does, and "Alternative to .png" does not."""
    if text.startswith(("http://", "https://")) and " " not in text:
        text = text.partition("?")[0]
    end = text[-6:].lower()
    return end.endswith(PICTURE_SUFFIXES) and _FILE_NAME.search(end) is not None


def find_picture(link: str, purpose: Purpose) -> Embedded:
    """Raises NoPicture."""
    finder = _finder.get()
    if finder is None:
        raise NoPicture("needs --assets, to name the folder that it is in")
    if len(link) > _LONGEST_LINK:
        raise NoPicture("has too long a name")
    return finder(link.strip(), purpose)


def linked_picture(link: str, purpose: Purpose, notes: Notes, place: Where) -> str:
    """As a data: URL; or empty, with a note."""
    if not link.strip() or link.lstrip().lower().startswith("data:"):
        message = "an image that is no embedded PNG, JPEG, GIF or WebP was left out"
    elif not has_assets():
        message = "a linked image was left out; name the folder that it is in with --assets"
    else:
        try:
            return find_picture(link, purpose).source
        except NoPicture as reason:
            message = f"{about_picture(link, reason)}; left out"
    notes.loss(Code.LINKED_IMAGE, message, place)
    return ""


def about_picture(link: str, reason: NoPicture) -> str:
    """A long address is told by its end."""
    shown = link if len(link) <= 40 else f"…{link[-39:]}"
    return f"the picture {quote(shown)} {reason}"
