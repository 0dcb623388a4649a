"""Loads word lists and clue banks, keeping the index of a large one in the cache."""

import zlib
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path, PurePath
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from gridpress.converters.common.decoding import DecodingOptions
from gridpress.converters.common.input_file import InputFile
from gridpress.converters.sheet.format import ColumnOptions
from gridpress.generators import common_words
from gridpress.generators.lexicon import Lexicon, index_words
from gridpress.model.bank import Bank, Clued, Reading
from gridpress.model.codes import Code
from gridpress.model.limits import MAX_LIST_BYTES
from gridpress.model.notes import Note, Notes, PuzzleError, SetupError
from gridpress.model.options import OptionSet
from gridpress.storage.atomic import write_atomically
from gridpress.storage.cache import cache_folder, digest
from gridpress.storage.resume_cache import own_version
from gridpress.storage.sources import StrPath, find_sources, name_of, open_one

_SUFFIXES = (".csv", ".tsv", ".txt", ".dict", ".json", ".xlsx", ".docx")
_CACHE_LAYOUT = 2
_WORDS_WORTH_CACHING = 5000
_MOST_INDEXES_KEPT = 12

Clues = dict[str, list[Clued]]
_Files = list[tuple[str, bytes]]


class Index(NamedTuple):
    lexicon: Lexicon
    clues: Clues
    reading: Reading
    notes: list[Note]
    was_damaged: bool = False
    """The cache held a damaged copy, which this one replaces."""


def load_bank(inputs: Sequence[StrPath], bank: Bank, options: OptionSet) -> list[Note]:
    """Adds the files' answers to `bank`."""
    return _read(list(_files(inputs)), bank, options)


def load_answers(path: StrPath, options: OptionSet, notes: Notes) -> list[str]:
    """A list's answers as they are written, of which it may have none."""
    from gridpress.converters.bank import reader

    try:
        return reader.read_answers(open_one(path, options), notes)
    except PuzzleError as error:
        raise error.in_file(name_of(path)) from None


def load_index(inputs: Sequence[StrPath], language: str, options: OptionSet) -> Index:
    """With no inputs, that of the built-in list."""
    files = list(_files(inputs))
    sources = files or [("", path.read_bytes()) for path in common_words.source_files()]
    settings = (own_version(), language, options.of(ColumnOptions), options.of(DecodingOptions))
    key = (_CACHE_LAYOUT, settings, [(name, digest(data)) for name, data in sources])
    path = cache_folder() / "indexes" / digest(ascii(key).encode())
    was_damaged = False
    try:
        return _unpacked(path.read_bytes())
    except OSError:
        pass
    except (ValueError, msgspec.MsgspecError):
        was_damaged = True
    bank = Bank(language) if files else common_words.common_words()
    notes = _read(files, bank, options)
    index = Index(index_words(bank.scores), bank.clues, Reading.of(bank), notes, was_damaged)
    if len(bank.scores) >= _WORDS_WORTH_CACHING:
        with suppress(OSError, SetupError, PuzzleError):
            write_atomically(path, _packed(index))
            _forget_oldest(path.parent)
    return index


def _packed(index: Index) -> bytes:
    """With a checksum, as a changed letter would unpack without a fault."""
    lexicon = msgspec.Raw(index.lexicon.to_bytes())
    data = msgspec.msgpack.encode((lexicon, index.clues, index.reading, index.notes))
    return msgspec.msgpack.encode((zlib.crc32(data), msgspec.Raw(data)))


def _unpacked(stored: bytes) -> Index:
    checksum, data = msgspec.msgpack.decode(stored, type=tuple[int, msgspec.Raw])
    if zlib.crc32(data) != checksum:
        raise ValueError("wrong checksum")
    lexicon, clues, reading, notes = msgspec.msgpack.decode(
        data, type=tuple[msgspec.Raw, Clues, Reading, list[Note]]
    )
    return Index(Lexicon.from_bytes(lexicon), clues, reading, notes)


def _files(inputs: Sequence[StrPath]) -> Iterator[tuple[str, bytes]]:
    sources = [each for each in find_sources(inputs) if each.is_named or _is_list(each.relative)]
    if inputs and not sources:
        raise PuzzleError(f"holds no {', '.join(_SUFFIXES)} file").in_file(str(inputs[0]))
    for source in sources:
        try:
            data = source.load(MAX_LIST_BYTES)
            if len(data) > MAX_LIST_BYTES:
                limit = MAX_LIST_BYTES // 1_000_000
                raise PuzzleError(
                    f"larger than the limit of {limit} MB a word list", code=Code.LIMIT
                )
        except PuzzleError as error:
            raise error.in_file(source.name) from None
        yield source.name, data


def _is_list(path: PurePath) -> bool:
    return path.suffix.lower() in _SUFFIXES


def _read(files: _Files, bank: Bank, options: OptionSet) -> list[Note]:
    from gridpress.converters.bank import reader  # not needed when the index is cached

    all_notes = []
    for name, data in files:
        notes = Notes()
        try:
            reader.read(InputFile(data, options=options), bank, notes)
        except PuzzleError as error:
            raise error.in_file(name) from None
        shown = name.encode(errors="replace").decode()
        all_notes += [replace(note, message=f"{shown}: {note.message}") for note in notes]
    return all_notes


def _forget_oldest(folder: Path) -> None:
    for path in sorted(folder.iterdir(), key=lambda p: -p.stat().st_mtime)[_MOST_INDEXES_KEPT:]:
        path.unlink()
