"""Loads word lists and clue banks, keeping the index of a large one in the cache."""

import os
import zlib
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import msgspec

from gridpress.converters.common.decoding import DecodingOptions
from gridpress.converters.sheet.format import ColumnOptions
from gridpress.generators import common_words
from gridpress.generators.lexicon import Lexicon, index_words
from gridpress.library.database import is_library
from gridpress.model.bank import Bank, Clued, Reading
from gridpress.model.codes import Code
from gridpress.model.limits import MAX_LIST_BYTES
from gridpress.model.notes import Note, PuzzleError, SetupError
from gridpress.model.options import OptionSet
from gridpress.storage.atomic import write_atomically
from gridpress.storage.cache import cache_folder, digest
from gridpress.storage.resume_cache import assets_stamp, own_version, stamp_of
from gridpress.storage.sources import Source, StrPath, find_sources

LIST_SUFFIXES = (".csv", ".tsv", ".txt", ".dict", ".json", ".xlsx", ".docx")
NOTHING_TO_READ = f"holds no puzzle and no {', '.join(LIST_SUFFIXES)} file"
_CACHE_LAYOUT = 4
_WORDS_WORTH_CACHING = 5000
_MOST_INDEXES_KEPT = 12

Clues = dict[str, list[Clued]]


class Index(NamedTuple):
    lexicon: Lexicon
    clues: Clues
    spellings: dict[str, str]
    reading: Reading
    notes: list[Note]
    was_damaged: bool = False
    """The cache held a damaged copy, which this one replaces."""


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
    sources: list[Source], language: str, options: OptionSet, read: Callable[[Bank], list[Note]]
) -> Index:
    """With no sources, that of the built-in list. `read` adds them to a bank, if need be."""
    versions = [(each.name, each.is_named, _version(each)) for each in sources]
    built_in = [] if sources else [digest(x.read_bytes()) for x in common_words.source_files()]
    settings = (own_version(), language, options.of(ColumnOptions), options.of(DecodingOptions))
    key = (_CACHE_LAYOUT, settings, versions, built_in, assets_stamp(options))
    path = cache_folder() / "indexes" / digest(ascii(key).encode())
    was_damaged = False
    try:
        return _unpacked(path.read_bytes())
    except OSError:
        pass
    except (ValueError, msgspec.MsgspecError):
        was_damaged = True
    bank = Bank(language) if sources else common_words.common_words()
    notes = read(bank)
    lexicon = index_words(bank.scores)
    index = Index(lexicon, bank.clues, bank.spellings, Reading.of(bank), notes, was_damaged)
    if len(bank.scores) >= _WORDS_WORTH_CACHING:
        with suppress(OSError, SetupError, PuzzleError):
            write_atomically(path, _packed(index))
            _forget_oldest(path.parent)
    return index


def _packed(index: Index) -> bytes:
    """With a checksum, as a changed letter would unpack without a fault."""
    lexicon = msgspec.Raw(index.lexicon.to_bytes())
    data = msgspec.msgpack.encode(
        (lexicon, index.clues, index.spellings, index.reading, index.notes)
    )
    return msgspec.msgpack.encode((zlib.crc32(data), msgspec.Raw(data)))


def _unpacked(stored: bytes) -> Index:
    checksum, data = msgspec.msgpack.decode(stored, type=tuple[int, msgspec.Raw])
    if zlib.crc32(data) != checksum:
        raise ValueError("wrong checksum")
    lexicon, clues, spellings, reading, notes = msgspec.msgpack.decode(
        data, type=tuple[msgspec.Raw, Clues, dict[str, str], Reading, list[Note]]
    )
    return Index(Lexicon.from_bytes(lexicon), clues, spellings, reading, notes)


def _is_pipe(source: Source) -> bool:
    return source.is_named and os.path.exists(source.path) and not os.path.isfile(source.path)


def _version(source: Source) -> str:
    """Changes when the source does. A folder or a library would take too long to digest."""
    if source.is_named and not is_library(source.path):
        return digest(load_list(source))
    return stamp_of(source.path)


def _forget_oldest(folder: Path) -> None:
    for path in sorted(folder.iterdir(), key=lambda p: -p.stat().st_mtime)[_MOST_INDEXES_KEPT:]:
        path.unlink()
