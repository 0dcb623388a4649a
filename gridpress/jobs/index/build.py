"""The indexing job: reads what has changed into a library, and forgets what is gone."""

import os
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing
from functools import cache, partial
from pathlib import Path
from typing import Annotated

from gridpress.jobs.absolute_paths import with_absolute_paths
from gridpress.jobs.duplicates import flag_duplicates
from gridpress.jobs.index.absent_files import find_absences
from gridpress.jobs.index.reading import FILES_WORTH_A_POOL, ReadFile, lost_file, read_file
from gridpress.jobs.index.settings import Settings
from gridpress.jobs.outcome import Strictness
from gridpress.jobs.pool import Workers, map_in_order
from gridpress.library.locations import Location, short_path
from gridpress.library.records import FileRecord
from gridpress.library.writing import LibraryWriter, StoredFile
from gridpress.model.codes import Code
from gridpress.model.notes import Level, Note, UsageError
from gridpress.model.options import Groups, Option, Options, OptionSet
from gridpress.model.progress import OnProgress
from gridpress.model.report import FileResult, SkipReason, Status
from gridpress.pipeline.edit import EditOptions, TidyOptions
from gridpress.pipeline.load import LOAD_OPTIONS
from gridpress.storage.library_file import check_library_path, library_writer
from gridpress.storage.resume_cache import content_of, stamp_of
from gridpress.storage.saving import Overwriting
from gridpress.storage.sources import STANDARD_STREAM, Source, StrPath, expand_globs, find_sources


class IndexOptions(Options, frozen=True):
    forget_missing: Annotated[
        bool,
        Option("Also forget whole folders that are no longer there.", changes_results=False),
    ] = False


OPTIONS: Groups = (Strictness, Overwriting, IndexOptions, *LOAD_OPTIONS, TidyOptions, EditOptions)

# A batch is one transaction. It is short, so that workers are not kept waiting, nor other runs.
_MOST_ENTRIES_IN_A_BATCH = 15_000
_MOST_SECONDS_IN_A_BATCH = 1
_FILES_FORGOTTEN_AT_ONCE = 200
_FILES_WORTH_A_NEW_ANSWER_INDEX = 500


def index_files(
    inputs: Sequence[StrPath], out: str, options: OptionSet, workers: Workers, progress: OnProgress
) -> Iterator[FileResult]:
    """Yields each source's result once it is in the library, and then those of absent files."""
    if STANDARD_STREAM in inputs:
        raise UsageError("a library records where each puzzle is, so it cannot take standard input")
    check_library_path(out)
    with ExitStack() as stack:
        indexing = _Indexing(inputs, out, options, stack)
        for done, result in enumerate(flag_duplicates(indexing.results(workers)), 1):
            progress("Indexing", done, len(indexing.sources))
            yield result
        yield from indexing.finish()


class _Indexing:
    def __init__(
        self, inputs: Sequence[StrPath], out: str, options: OptionSet, stack: ExitStack
    ) -> None:
        self.out, self.options, self._stack = out, options, stack
        self.settings = Settings(options)
        self.sources, self.folders = _find(inputs, [out, f"{out}-journal", *options.paths()])
        self.input_folders = [os.path.realpath(x) for x in expand_globs(inputs) if os.path.isdir(x)]
        self._library: LibraryWriter | None = None
        self.stored = self.library.files() if os.path.exists(out) else {}

    @property
    def library(self) -> LibraryWriter:
        """Opened when it is first needed, so that a run that finds no puzzle makes no file."""
        if self._library is None:
            self._library = self._stack.enter_context(library_writer(Path(self.out)))
        return self._library

    def results(self, workers: Workers) -> Iterator[FileResult]:
        known = self._up_to_date() if self.stored else {}
        wanted = [source for at, source in self.sources.items() if at not in known]
        options = self.options
        if workers.executor:
            wanted, options = with_absolute_paths(wanted, options)
        if self.stored and len(wanted) >= _FILES_WORTH_A_NEW_ANSWER_INDEX:
            self.library.drop_answer_index()
        work, batch = partial(read_file, options), _Batch()
        with closing(map_in_order(work, wanted, workers, FILES_WORTH_A_POOL, lost_file)) as read:
            for location in self.sources:
                batch.results.append(known.get(location) or self._add(location, next(read), batch))
                if batch.is_full and (self._library or batch.has_puzzles):
                    yield from self._store(batch)
                    batch = _Batch()
        yield from self._store(batch)

    def finish(self) -> Iterator[FileResult]:
        if self._library is None:
            return
        stored = self.library.files()
        gone, missing = find_absences(stored, self.sources, self.input_folders)
        if self.options.of(IndexOptions).forget_missing:
            gone, missing = [*gone, *(x for each in missing.values() for x in each)], {}
        for start in range(0, len(gone), _FILES_FORGOTTEN_AT_ONCE):
            some = gone[start : start + _FILES_FORGOTTEN_AT_ONCE]
            self.library.forget(some)
            for each in (each for each in some if stored[each].format):
                yield FileResult(each.name, Status.SKIPPED, reason=SkipReason.FORGOTTEN)
        self.library.create_answer_index()
        for folder in missing:
            message = (
                "the folder is not there, but its puzzles were kept; --forget-missing forgets them"
            )
            notes = (Note(Level.WARNING, Code.MISSING_FOLDER, message),)
            yield FileResult(short_path(folder), Status.SKIPPED, (), notes, (), SkipReason.MISSING)

    def _up_to_date(self) -> dict[Location, FileResult]:
        """What was said last time of each file that has not changed since."""
        if self.options.of(Overwriting).force:
            return {}
        known, restamped = {}, {}
        for location, findings in self.library.findings().items():
            notes, puzzles = findings.notes, findings.puzzles
            source, file = self.sources.get(location), self.stored.get(location)
            # A file that the user names has to be a puzzle, so it is read again to say why not.
            if not source or not file or (source.is_named and not puzzles):
                continue
            if file.settings != self.settings.of(source, puzzles):
                continue
            now = file._replace(stamp=stamp_of(source.path), folder=self.folders[location])
            if now.stamp != file.stamp and not _has_same_content(source, file):
                continue
            if now != file:
                restamped[location] = now
            outputs = (self.out,) if puzzles else ()
            reason = SkipReason.UP_TO_DATE if puzzles else SkipReason.NOT_A_PUZZLE
            known[location] = FileResult(
                source.name, Status.SKIPPED, outputs, notes, puzzles, reason
            )
        self.library.restamp(restamped)
        return known

    def _add(self, location: Location, read: ReadFile, batch: "_Batch") -> FileResult:
        """Of a file that fails, the library keeps what it had, and the next run tries again."""
        outcome = read.outcome
        if outcome.has_failed:
            if location in self.stored and self.stored[location].format:
                message = "the library keeps what it read from this file before"
                outcome.add(Note(Level.WARNING, Code.EARLIER_READING, message))
            return outcome.result()
        batch.add(
            FileRecord(
                location,
                self.folders[location],
                outcome.format if read.puzzles else "",
                read.stamp,
                outcome.content,
                self.settings.of(outcome.source, outcome.puzzles),
                tuple(outcome.notes),
                read.puzzles,
            )
        )
        return outcome.result((self.out,) if read.puzzles else ())

    def _store(self, batch: "_Batch") -> list[FileResult]:
        if batch.has_puzzles or (self._library and batch.files):
            self.library.store(batch.files)
        return batch.results


class _Batch:
    def __init__(self) -> None:
        self.files: list[FileRecord] = []
        self.results: list[FileResult] = []
        self.has_puzzles = False
        self._entries, self._started = 0, time.monotonic()

    def add(self, file: FileRecord) -> None:
        self.files.append(file)
        self.has_puzzles |= bool(file.puzzles)
        self._entries += sum(len(each.entries) for each in file.puzzles)

    @property
    def is_full(self) -> bool:
        is_old = time.monotonic() - self._started > _MOST_SECONDS_IN_A_BATCH
        return is_old or self._entries >= _MOST_ENTRIES_IN_A_BATCH


def _find(
    inputs: Sequence[StrPath], left_out: Sequence[str]
) -> tuple[dict[Location, Source], dict[Location, str]]:
    """Each file once, however many inputs lead to it, and the input folder that it is under."""
    own_files = set(map(os.path.realpath, left_out))
    sources, folders = {}, {}
    real_folder = cache(os.path.realpath)
    for name in expand_globs(inputs):
        folder = real_folder(name) if os.path.isdir(name) else ""
        for source in find_sources([name]):
            location = Location.of(source.path or source.name, source.member, real_folder)
            if location.path not in own_files and location not in sources:
                sources[location] = source
                folders[location] = folder or os.path.dirname(location.path)
    return sources, folders


def _has_same_content(source: Source, file: StoredFile) -> bool:
    return bool(file.digest) and content_of(source) == file.digest
