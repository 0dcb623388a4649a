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
    def plain(char: str) -> str:
        base = unicodedata.normalize("NFD", char)[0]
        if base.isascii():
            return base if base.isalnum() else "" if base == "'" else " "
        return char if unicodedata.category(char)[0] in "LMN" else "" if char == "’" else " "

    return "-".join("".join(map(plain, unicodedata.normalize("NFC", name.lower()))).split())[
        :_LONGEST_PART
    ]
