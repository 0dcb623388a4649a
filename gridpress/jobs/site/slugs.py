"""Readable addresses, made from the paths of puzzles' files."""

import unicodedata
from collections.abc import Iterator
from itertools import count
from pathlib import PurePosixPath

_LONGEST_PART = 80


def slugify(path: str) -> str:
    """Lower-case words and hyphens in any script, with "/" between folders."""
    parts = [part for part in path.split("/") if part.strip(". ")]
    return "/".join(_slug(part) or "puzzle" for part in parts) or "puzzle"


def slug_choices(wanted: str, relative: PurePosixPath) -> Iterator[str]:
    """`wanted`, and then what to use if that is taken."""
    yield wanted
    wanted += f"-{_slug(relative.suffix) or 'puzzle'}"
    yield wanted
    yield from (f"{wanted}-{number}" for number in count(2))


def _slug(name: str) -> str:
    spaced = "".join(map(_in_a_slug, unicodedata.normalize("NFC", name.lower())))
    return "-".join(spaced.split())[:_LONGEST_PART]


def _in_a_slug(char: str) -> str:
    """A Latin letter loses its accent, an apostrophe is dropped, and any other sign is a space."""
    if char in "'’":
        return ""
    base = unicodedata.normalize("NFD", char)[0]
    if base.isascii():
        return base if base.isalnum() else " "
    return char if unicodedata.category(char)[0] in "LMN" else " "
