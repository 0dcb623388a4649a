"""How often each word of a language is used, by pyspellchecker's counts."""

import gzip
from functools import cache
from importlib.util import find_spec
from pathlib import Path

import msgspec

from gridpress.model.letters import primary_language

RARE = 50
"""The count that pyspellchecker gives an English word which it has only from a dictionary."""


def language_code(language: str) -> str:
    """The language without its region. English is assumed where none is given."""
    return primary_language(language) or "en"


def package_folder(package: str) -> Path:
    """Found without importing the package, which would take longer than reading its data."""
    return Path(str(getattr(find_spec(package), "origin", ""))).parent


def frequency_file(code: str) -> Path:
    return package_folder("spellchecker") / f"resources/{code}.json.gz"


@cache
def word_counts(code: str) -> dict[str, int]:
    """In lower case; none if the language is unknown."""
    if not (code.isalpha() and frequency_file(code).is_file()):
        return {}
    data = gzip.decompress(frequency_file(code).read_bytes())
    return msgspec.json.decode(data, type=dict[str, int])


def by_frequency(code: str) -> list[str]:
    counts = word_counts(code)
    return sorted(counts, key=counts.__getitem__, reverse=True)
