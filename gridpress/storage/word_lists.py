"""Loads word lists and clue banks, keeping the index of a large one in the cache."""

import os
from collections.abc import Callable, Sequence
from pathlib import Path

import msgspec
from msgspec.structs import replace

from gridpress.converters.common.decoding import DecodingOptions
from gridpress.converters.sheet.format import ColumnOptions
from gridpress.generators.index import WORDS_WORTH_CACHING, Index
from gridpress.library.database import is_library
from gridpress.model.bank import Bank
from gridpress.model.codes import Code
from gridpress.model.limits import MAX_LIST_BYTES
from gridpress.model.notes import Note, PuzzleError
from gridpress.model.options import OptionSet
from gridpress.model.words.frequencies import frequency_file
from gridpress.storage.cache import cache_folder, digest, keep_in_cache
from gridpress.storage.resume_cache import assets_stamp, own_version, stamp_of
from gridpress.storage.sources import Source, StrPath, find_sources

LIST_SUFFIXES = (".csv", ".tsv", ".txt", ".dict", ".json", ".xlsx", ".docx")
NOTHING_TO_READ = f"holds no puzzle and no {', '.join(LIST_SUFFIXES)} file"
_CACHE_LAYOUT = 5
_MOST_INDEXES_KEPT = 12

_loaded: dict[Path, Index] = {}
"""The one index that stays in memory, for a caller that asks again and again."""


def find_word_sources(inputs: Sequence[StrPath]) -> list[Source]:
    """A pipe can be read only once, so what it holds is kept."""
    sources = find_sources(inputs)
    if inputs and not sources:
        raise PuzzleError(NOTHING_TO_READ).in_file(str(inputs[0]))
    return [
        each._replace(path="", content=load_list(each)) if _is_pipe(each) else each
        for each in sources
    ]


def load_list(source: Source) -> bytes:
    try:
        data = source.load(MAX_LIST_BYTES)
        if len(data) > MAX_LIST_BYTES:
            limit = MAX_LIST_BYTES // 1_000_000
            raise PuzzleError(f"larger than the limit of {limit} MB a word list", code=Code.LIMIT)
    except PuzzleError as error:
        raise error.in_file(source.name) from None
    return data


def load_index(
    sources: list[Source],
    language: str,
    options: OptionSet,
    read: Callable[[], tuple[Bank, list[Note]]],
    built_in: str = "",
    *,
    stays_loaded: bool = False,
) -> Index:
    """That of the sources, or else of the list named `built_in`. `read` is called if need be."""
    versions = [(each.name, each.is_named, _version(each)) for each in sources]
    counts = stamp_of(str(frequency_file("en")))
    settings = (own_version(), language, options.of(ColumnOptions), options.of(DecodingOptions))
    key = (_CACHE_LAYOUT, settings, versions, built_in, counts, assets_stamp(options))
    path = cache_folder() / "indexes" / digest(ascii(key).encode())
    if not stays_loaded:
        return _cached_index(path, language, read)
    if path not in _loaded:
        _loaded.clear()
        _loaded[path] = _cached_index(path, language, read)
    return _loaded[path]


def _cached_index(path: Path, language: str, read: Callable[[], tuple[Bank, list[Note]]]) -> Index:
    was_damaged = False
    try:
        return Index.from_bytes(path.read_bytes())
    except OSError:
        pass
    except (ValueError, msgspec.MsgspecError):
        was_damaged = True
    index = Index.of(*read(), language)
    if index.reading.count >= WORDS_WORTH_CACHING:
        keep_in_cache(path, index.to_bytes(), _MOST_INDEXES_KEPT)
    return replace(index, was_damaged=was_damaged)


def _is_pipe(source: Source) -> bool:
    return source.is_named and os.path.exists(source.path) and not os.path.isfile(source.path)


def _version(source: Source) -> str:
    """Changes when the source does. A folder or a library would take too long to digest."""
    if source.is_named and not is_library(source.path):
        return digest(load_list(source))
    return stamp_of(source.path)
