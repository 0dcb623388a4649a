"""What earlier builds learnt of each source and made from it, kept in the user's cache."""

import os
from pathlib import Path
from typing import Generic, TypeVar

import msgspec

from gridpress.storage.paths import real_path
from gridpress.storage.sources import Source
from gridpress.storage.written_files import WrittenFiles

Entry = TypeVar("Entry")

_VERSION = 1


class SiteCache(Generic[Entry]):
    """One entry of one type for each source of one site."""

    def __init__(self, written: WrittenFiles, out: Path, entry_type: type[Entry]) -> None:
        self._written, self._decode = written, msgspec.msgpack.Decoder(entry_type).decode
        self._lead = f"site {_VERSION}\0{real_path(out)}\0{entry_type.__name__}\0"

    def get(self, source: Source) -> Entry | None:
        try:
            return self._decode(self._written.recall(self._key(source)))
        except msgspec.MsgspecError:
            return None

    def put(self, source: Source, entry: Entry) -> None:
        try:
            data = msgspec.msgpack.encode(entry)
        except UnicodeEncodeError:
            # A note may name a file whose name is not valid Unicode. That source is done afresh.
            return
        self._written.store(self._key(source), data)

    def _key(self, source: Source) -> bytes:
        return os.fsencode(self._lead + source.location)
