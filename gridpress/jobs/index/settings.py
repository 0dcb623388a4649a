"""Tells whether a file that has not changed would now be read in another way."""

from collections.abc import Sequence

from msgspec.structs import replace

from gridpress.jobs.corrections import load_corrections
from gridpress.model.options import OptionSet
from gridpress.model.summary import Summary
from gridpress.pipeline.edit import EditOptions, TidyOptions
from gridpress.storage.cache import digest
from gridpress.storage.resume_cache import options_digest
from gridpress.storage.sources import Source


class Settings:
    """A catalogue counts row by row, so that one correction has one file read again."""

    def __init__(self, options: OptionSet) -> None:
        tidying = options.of(TidyOptions)
        self._uses_names = tidying.tidy
        self._catalogue = load_corrections(tidying.metadata, options) if tidying.metadata else None
        # Without its letters, a puzzle has lost the fingerprint by which its row may be found.
        if not options.of(EditOptions).no_solution:
            options = options.with_group(replace(tidying, metadata=""))
        self._options = options_digest(options)

    def of(self, source: Source, puzzles: Sequence[Summary]) -> str:
        """A digest of all that its rows depend on, but for its content."""
        parts: list[object] = [self._options]
        if self._uses_names and puzzles:
            parts.append(str(source.relative))
        if self._catalogue:
            parts += (self._catalogue.said_of(source, each.fingerprint) for each in puzzles)
        return digest(ascii(parts).encode())
