"""Loads word lists and clue banks, keeping the index of a large one in the cache."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec.structs import replace

from gridpress.converters.common.decoding import DecodingOptions
from gridpress.converters.common.input_file import InputFile
from gridpress.converters.sheet.format import ColumnOptions
from gridpress.generators import common_words
from gridpress.generators.lexicon import Lexicon, index_words
from gridpress.model.bank import Bank, Clued
from gridpress.model.codes import Code
from gridpress.model.limits import MAX_LIST_BYTES
from gridpress.model.notes import Note, Notes, PuzzleError, SetupError
from gridpress.model.options import OptionSet
from gridpress.storage.atomic import write_atomically
from gridpress.storage.cache import cache_folder, digest
from gridpress.storage.resume_cache import own_version
from gridpress.storage.sources import StrPath, find_sources

_SUFFIXES = (".csv", ".tsv", ".txt", ".dict", ".json", ".xlsx")
_WORDS_WORTH_CACHING = 5000
_MOST_INDEXES_KEPT = 12

Clues = dict[str, list[Clued]]
_Files = list[tuple[str, bytes]]


def load_bank(inputs: Sequence[StrPath], bank: Bank, options: OptionSet) -> list[Note]:
    """Adds the files' answers to `bank`."""
    return _read(list(_files(inputs)), bank, options)


def load_index(
    inputs: Sequence[StrPath], language: str, options: OptionSet
) -> tuple[Lexicon, Clues, str, list[Note]]:
    """With a short list's title. With no inputs, that of the built-in list."""
    files = list(_files(inputs))
    sources = files or [("", path.read_bytes()) for path in common_words.source_files()]
    settings = (own_version(), language, options.of(ColumnOptions), options.of(DecodingOptions))
    key = (settings, [(name, digest(data)) for name, data in sources])
    path = cache_folder() / "indexes" / digest(ascii(key).encode())
    with suppress(OSError, msgspec.MsgspecError):
        packed, clues, notes = msgspec.msgpack.decode(
            path.read_bytes(), type=tuple[msgspec.Raw, Clues, list[Note]]
        )
        return Lexicon.from_bytes(packed), clues, "", notes
    bank = Bank(language) if files else common_words.common_words()
    notes = _read(files, bank, options)
    lexicon = index_words(bank.scores)
    if len(bank.scores) >= _WORDS_WORTH_CACHING:
        with suppress(OSError, SetupError, PuzzleError):
            packed = msgspec.Raw(lexicon.to_bytes())
            write_atomically(path, msgspec.msgpack.encode((packed, bank.clues, notes)))
            _forget_oldest(path.parent)
        return lexicon, bank.clues, "", notes
    return lexicon, bank.clues, bank.title, notes


def _files(inputs: Sequence[StrPath]) -> Iterator[tuple[str, bytes]]:
    sources = [
        each
        for each in find_sources(inputs)
        if each.is_named or each.relative.suffix.lower() in _SUFFIXES
    ]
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
