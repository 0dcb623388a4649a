"""What the public functions' arguments have in common."""

import os
import warnings
from collections.abc import Callable, Iterable, Iterator

from gridpress.jobs.report_file import ReportFile
from gridpress.model.notes import Note, PuzzleWarning, printable
from gridpress.model.report import FileResult, Report
from gridpress.storage.sources import StrPath

Paths = StrPath | Iterable[StrPath]
OnNote = Callable[[Note], object] | None
OnResult = Callable[[FileResult], object] | None


def listed(inputs: Paths) -> list[StrPath]:
    return [inputs] if isinstance(inputs, str | os.PathLike) else list(inputs)


def emit_notes(notes: Iterable[Note], on_note: OnNote, file: str = "") -> None:
    """To `on_note`, or else as warnings, which name the `file`."""
    for note in notes:
        if on_note:
            on_note(note)
        else:
            message = f"{printable(file)}: {note}" if file else str(note)
            warnings.warn(PuzzleWarning(message), stacklevel=3)


def reported(results: Iterable[FileResult], file: ReportFile | None) -> Iterator[FileResult]:
    """The same results. After the last, they are written to the `file`."""
    files = []
    for result in results:
        if file:
            files.append(result)
        yield result
    if file:
        file.write(Report(tuple(files)))


def gather(results: Iterable[FileResult], on_result: OnResult) -> Report:
    files = []
    for result in results:
        files.append(result)
        if on_result:
            on_result(result)
    return Report(tuple(files))
