"""Takes one source through the pipeline, turning whatever goes wrong into a note."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated

from msgspec import Struct

from gridpress.converters.common.input_file import InputFile
from gridpress.formats.registry import format_for_suffix
from gridpress.jobs.report_file import is_report
from gridpress.model.codes import Code
from gridpress.model.fingerprint import fingerprint
from gridpress.model.limits import MAX_FILE_BYTES
from gridpress.model.notes import (
    Level,
    NoSignOfAPuzzle,
    Note,
    Notes,
    PuzzleError,
    SetupError,
    UsageError,
    has_loss,
)
from gridpress.model.options import Option, Options, OptionSet, Section
from gridpress.model.puzzle import Puzzle
from gridpress.model.report import FileResult, SkipReason, Status
from gridpress.model.summary import Summary, summarise
from gridpress.pipeline.edit import Edited, EditOptions, LanguageOptions, TidyOptions, edit
from gridpress.pipeline.load import Loaded, load
from gridpress.storage.cache import digest
from gridpress.storage.sources import Source


class Strictness(Options, frozen=True):
    section = Section.FILES

    strict: Annotated[bool, Option("Fail a file if anything in it would be lost.")] = False


def strict_refusal() -> PuzzleError:
    return PuzzleError("not written, because --strict allows no loss", code=Code.STRICT)


class Outcome(Struct):
    """What there is to say of one source so far."""

    source: Source
    strict: bool = False
    notes: list[Note] = []
    skip_reason: SkipReason | None = None
    puzzles: tuple[Summary, ...] = ()
    content: str = ""
    """The digest of what was read, or the fingerprint of a puzzle that was made."""
    format: str = ""
    """The name of the format that it was read as."""

    @staticmethod
    def lost(source: Source) -> "Outcome":
        message = "the process working on it crashed, or was stopped for taking too long"
        return Outcome(source, notes=[Note(Level.ERROR, Code.WORKER_LOST, message)])

    @property
    def has_failed(self) -> bool:
        return any(note.level is Level.ERROR for note in self.notes)

    @contextmanager
    def step(self) -> Iterator[Notes]:
        """Collects a step's notes. If it raises, the file has failed, but the run goes on."""
        notes = Notes()
        try:
            yield notes
        except PuzzleError as error:
            if isinstance(error, NoSignOfAPuzzle) and not self.source.is_named:
                self.skip_reason = SkipReason.NOT_A_PUZZLE
            else:
                self.add(error.in_file(self.source.name).note)
        except (SetupError, UsageError, BrokenPipeError):
            raise
        except Exception as error:
            message = f"a fault in gridpress, please report it ({type(error).__name__}: {error})"
            self.add(Note(Level.ERROR, Code.INTERNAL, message))
        else:
            self.add(*notes)

    def load(self, options: OptionSet) -> Loaded | None:
        """None if the source failed, or is not a puzzle."""
        source, suffix = self.source, self.source.relative.suffix
        with self.step() as notes:
            data = source.load()
            self.content = digest(data)
            if len(data) > MAX_FILE_BYTES and not (source.is_named or format_for_suffix(suffix)):
                raise NoSignOfAPuzzle("too large to be a puzzle")
            if is_report(data):
                raise NoSignOfAPuzzle("a report that gridpress wrote, not a puzzle")
            loaded = load(InputFile(data, suffix, options), notes)
            self.format = loaded.format.name
            self.check_strict(notes)
            return loaded
        return None

    def check_strict(self, notes: Notes) -> None:
        if self.strict and has_loss(notes):
            self.add(*notes)
            raise strict_refusal()

    def add(self, *notes: Note) -> None:
        self.notes += [note for note in notes if note not in self.notes]

    def result(self, outputs: tuple[str, ...] = ()) -> FileResult:
        status, reason = Status.OK, None
        if self.has_failed:
            status = Status.FAILED
        elif self.skip_reason:
            status, reason = Status.SKIPPED, self.skip_reason
        notes = tuple(self.notes)
        return FileResult(self.source.name, status, outputs, notes, self.puzzles, reason)


def load_and_edit(source: Source, options: OptionSet) -> tuple[Outcome, list[Edited]]:
    """The source's puzzles, ready to be fitted; none if it failed or is not a puzzle."""
    outcome = Outcome(source, options.of(Strictness).strict)
    if source.puzzle:
        puzzles, outcome.content = [source.puzzle], fingerprint(source.puzzle)
    else:
        loaded = outcome.load(options)
        puzzles = loaded.puzzles if loaded else []
    with outcome.step() as notes:
        tidied = [_tidied(p, source, options, notes.about_puzzle(n)) for n, p in enumerate(puzzles)]
        edits, language = options.of(EditOptions), options.of(LanguageOptions).language
        edited = [edit(each, edits, language) for each in tidied]
        outcome.puzzles = tuple(summarise(*each) for each in edited)
        return outcome, edited
    return outcome, []


def _tidied(puzzle: Puzzle, source: Source, options: OptionSet, notes: Notes) -> Puzzle:
    """The catalogue goes first, as --tidy only fills in what is then missing."""
    own = options.of(TidyOptions)
    if own.metadata:
        from gridpress.jobs.corrections import load_corrections  # brings in the sheet reader

        puzzle = load_corrections(own.metadata, options).apply(puzzle, source, notes)
    if own.tidy:
        from gridpress.pipeline.tidy import tidy  # has many patterns to compile

        puzzle = tidy(puzzle, source.relative, notes)
    return puzzle
