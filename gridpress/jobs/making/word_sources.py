"""Tells word lists, puzzles and libraries apart, and adds the words of them all to one bank."""

import re
from collections.abc import Iterable
from contextlib import closing
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from gridpress.converters.bank import reader
from gridpress.converters.common.decoding import DecodingOptions
from gridpress.converters.common.input_file import InputFile
from gridpress.converters.declaration import JSON_OBJECT
from gridpress.converters.pasted.format import PASTED
from gridpress.converters.sheet.format import ColumnOptions
from gridpress.formats.detect import detect
from gridpress.formats.registry import format_for_suffix
from gridpress.formats.unsupported import describe_unsupported
from gridpress.generators.budget import Budget
from gridpress.jobs.index.reading import FILES_WORTH_A_POOL, ReadFile, lost_file, read_file
from gridpress.jobs.pool import Workers, map_in_order
from gridpress.jobs.report_file import is_report
from gridpress.library.banking import AnswerTally, UsedPuzzle, puzzles_in
from gridpress.library.database import SQLITE_START, is_library
from gridpress.model.bank import Bank, Use
from gridpress.model.codes import Code
from gridpress.model.enumeration import punctuate
from gridpress.model.letters import graphemes
from gridpress.model.limits import MAX_FILE_BYTES, MAX_LIST_BYTES
from gridpress.model.notes import Level, Note, Notes, PuzzleError
from gridpress.model.options import OptionSet
from gridpress.model.places import name_places
from gridpress.pipeline.assets import AssetOptions, using_assets
from gridpress.storage.sources import Source, find_sources
from gridpress.storage.word_lists import LIST_SUFFIXES, NOTHING_TO_READ, load_list

# A larger table is a bank, and is not worth parsing twice to make sure.
_MOST_BYTES_IN_A_TABLE_OF_PUZZLES = 1_000_000
_ABOUT_THE_FOLDER = re.compile(r"read.?me|licen[cs]e|copying|changelog|sha\d+sums", re.IGNORECASE)
_NO_ANSWERS = "found no answers in a puzzle that is locked or has no solution"
# What a puzzle's reader has to say that bears on its words.
_DOUBTS_ABOUT_WORDS = (Code.ENCODING, Code.CHECKSUM, Code.SPREADSHEET, Code.DROPPED_ROW)


def add_words(
    sources: list[Source], bank: Bank, options: OptionSet, workers: Workers, watch: Budget
) -> list[Note]:
    """A file that is named has to be readable. One in a folder is left out, as a loss."""
    gathering = _Gathering(bank, options, watch)
    work = partial(_read_puzzles, _for_reading(options))
    with closing(map_in_order(work, sources, workers, FILES_WORTH_A_POOL, lost_file)) as results:
        for done, (source, read) in enumerate(zip(sources, results, strict=True), 1):
            if read:
                gathering.add_puzzles(source, read)
            elif source.is_named and is_library(source.path):
                gathering.add_library(source)
            else:
                gathering.lists.append(source)
            watch.check("Reading", done, len(sources))
    return gathering.finish(sources[0])


def answers_in(path: str, options: OptionSet, notes: Notes) -> list[str]:
    """To include or exclude: those of a library, of a puzzle or of a list, which may have none."""
    source = Source.named(path)
    if is_library(path):
        return _answers_of(puzzles_in(Path(path)))
    if read := _read_puzzles(_for_reading(options), source):
        if error := _error_of(read):
            raise error.in_file(path)
        if answers := _answers_of(map(UsedPuzzle.of, read.puzzles)):
            return answers
        raise PuzzleError(_NO_ANSWERS, code=Code.NO_SOLUTION).in_file(path)
    file = InputFile(load_list(source), options=options)
    try:
        if cause := _why_no_list(file):
            raise PuzzleError(cause, code=Code.NOT_A_PUZZLE)
        return reader.read_answers(file, notes)
    except PuzzleError as error:
        raise error.in_file(path) from None


def rows_in(source: Source, use: Use, notes: Notes) -> tuple[str, list[tuple[str, str]]]:
    """The title of a list or a puzzle, and each of its answers as it is written, with a clue."""
    try:
        if read := _read_puzzles(OptionSet(), source):
            if error := _error_of(read):
                raise error
            puzzles = list(map(UsedPuzzle.of, read.puzzles))
            rows = [
                (punctuate(graphemes(answer), enumeration), clue)
                for each in puzzles
                for answer, clue, enumeration, _ in each.entries
                if answer
            ]
            if not rows:
                raise PuzzleError(_NO_ANSWERS, code=Code.NO_SOLUTION)
            return puzzles[0].title, rows
        file = InputFile(load_list(source))
        if cause := _why_no_list(file):
            raise PuzzleError(cause, code=Code.NOT_A_PUZZLE)
        title, entries = reader.read_rows(file, use, notes)
    except PuzzleError as error:
        raise error.in_file(source.name) from None
    return title, [(each.answer, clue) for each in entries for clue in each.clues or [""]]


def answers_in_folder(path: str, options: OptionSet, notes: Notes) -> list[str]:
    """Those of its puzzles."""
    answers: list[str] = []
    for source in find_sources([path]):
        if read := _read_puzzles(_for_reading(options), source):
            answers += _answers_of(map(UsedPuzzle.of, read.puzzles))
            if error := _error_of(read):
                notes.warn(error.code, f"{_shown(source)}: left out: {error.note.message}")
    return list(dict.fromkeys(answers))


def _answers_of(puzzles: Iterable[UsedPuzzle]) -> list[str]:
    return list(dict.fromkeys(answer for each in puzzles for answer, *_ in each.entries if answer))


def _error_of(read: ReadFile) -> PuzzleError | None:
    errors = (each for each in read.outcome.notes if each.level is Level.ERROR)
    return next((PuzzleError(each.message, code=each.code) for each in errors), None)


def _for_reading(options: OptionSet) -> OptionSet:
    """The options for what is made, such as its title, are not for the puzzles that are read."""
    return OptionSet(
        options.of(ColumnOptions), options.of(DecodingOptions), options.of(AssetOptions)
    )


def _read_puzzles(options: OptionSet, source: Source) -> ReadFile | None:
    """None if it may be a word list or a library."""
    try:
        file = InputFile(source.load(), source.relative.suffix, options)
    except PuzzleError:
        return read_file(options, source) if _may_hold_words(source) else None
    if file.data.startswith(SQLITE_START):
        return None
    if len(file.data) > MAX_FILE_BYTES:
        is_puzzle = format_for_suffix(file.suffix) and file.suffix.lower() not in LIST_SUFFIXES
        return read_file(options, source) if is_puzzle else None
    found = detect(file)
    # A word list may have the headings Across and Down too.
    if found is None or found is PASTED:
        return read_file(options, source) if describe_unsupported(file) else None
    if ColumnOptions not in found.read_options:
        return read_file(options, source)
    # A table of answers and clues is a puzzle only if all of it reads as one.
    if len(file.data) > _MOST_BYTES_IN_A_TABLE_OF_PUZZLES:
        return None
    read = read_file(options, source)
    is_whole = all(note.code is not Code.SHEET for note in read.outcome.notes)
    return read if read.puzzles and is_whole else None


def _may_hold_words(source: Source) -> bool:
    """By its name. A folder that cannot be listed has no suffix."""
    suffix = source.relative.suffix.lower()
    return (
        source.is_named or suffix in ("", ".zip", *LIST_SUFFIXES) or bool(format_for_suffix(suffix))
    )


class _Gathering:
    def __init__(self, bank: Bank, options: OptionSet, watch: Budget) -> None:
        self.bank, self.options, self.watch = bank, options, watch
        self.tally = AnswerTally(bank)
        self.lists: list[Source] = []
        self._notes: list[Note] = []
        self._errors: list[PuzzleError] = []
        self._unsolved: list[str] = []
        self._has_loose_puzzles = False

    def add_puzzles(self, source: Source, read: ReadFile) -> None:
        if error := _error_of(read):
            self._leave_out(source, error)
            return
        notes = read.outcome.notes
        self._has_loose_puzzles |= bool(read.puzzles) and not source.is_named
        self._notes += [_about(source, each) for each in notes if each.code in _DOUBTS_ABOUT_WORDS]
        puzzles = list(map(UsedPuzzle.of, read.puzzles))
        for puzzle in puzzles:
            self.tally.add(puzzle)
        if puzzles and not any(answer for each in puzzles for answer, *_ in each.entries):
            self._unsolved.append(_shown(source))

    def add_library(self, source: Source) -> None:
        with closing(puzzles_in(Path(source.path))) as puzzles:
            for puzzle in puzzles:
                self.tally.add(puzzle)
                self.watch.check("Reading", 0, 0)

    def finish(self, first: Source) -> list[Note]:
        """The lists go in first, so that the first of them gives the title."""
        for source in self.lists:
            if source.is_named or self._is_list_by_name(source):
                self._add_list(source)
        self.tally.finish(notes := Notes())
        if self._unsolved:
            notes.warn(Code.NO_SOLUTION, f"{_NO_ANSWERS} ({name_places(self._unsolved)})")
        if not self.bank.scores:
            raise self._why_empty(first, notes)
        return [*self._notes, *notes]

    def _is_list_by_name(self, source: Source) -> bool:
        name = source.relative
        is_prose = self._has_loose_puzzles and _ABOUT_THE_FOLDER.fullmatch(name.stem)
        return name.suffix.lower() in LIST_SUFFIXES and not is_prose

    def _add_list(self, source: Source) -> None:
        file, notes = InputFile(load_list(source), options=self.options), Notes()
        if cause := _why_no_list(file):
            if source.is_named:
                raise PuzzleError(cause, code=Code.NOT_A_PUZZLE).in_file(source.name)
            return
        try:
            with using_assets(self.options, MAX_LIST_BYTES):
                reader.read(file, self.bank, notes)
        except PuzzleError as error:
            self._leave_out(source, error)
            return
        if self._has_loose_puzzles and not source.is_named:
            notes.warn(Code.MIXED_FOLDER, "is no puzzle, so it was read as a word list")
        self._notes += [_about(source, each) for each in notes]

    def _leave_out(self, source: Source, error: PuzzleError) -> None:
        is_empty = error.code is Code.EMPTY
        if source.is_named and not is_empty:
            raise error.in_file(source.name) from None
        self._errors.append(error.in_file(source.name))
        note = Note(Level.LOSS, error.code, f"left out: {error.note.message}")
        self._notes.append(_about(source, note))

    def _why_empty(self, first: Source, notes: Notes) -> PuzzleError:
        if self._errors:
            return self._errors[0]
        if causes := [note.message for note in notes]:
            return PuzzleError("; ".join(causes), code=Code.EMPTY)
        if first.is_named:
            return PuzzleError("found no answers", code=Code.EMPTY).in_file(first.name)
        return PuzzleError(NOTHING_TO_READ).in_file(str(Path(first.name).parent))


def _why_no_list(file: InputFile) -> str:
    """Empty unless it is plainly something else, whose text would make a bank of nonsense."""
    if file.data.startswith(SQLITE_START):
        return "a database, which is read only if it is a library in a file of its own"
    if is_report(file.data):
        return "a report that gridpress wrote, not a word list"
    if not file.is_zip and re.match(JSON_OBJECT + r'\s*["}]', file.text):
        return "JSON that is neither a puzzle nor a clue bank"
    return ""


def _shown(source: Source) -> str:
    return source.name.encode(errors="replace").decode()


def _about(source: Source, note: Note) -> Note:
    return replace(note, message=f"{_shown(source)}: {note.message}")
