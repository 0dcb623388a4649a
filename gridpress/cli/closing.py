"""How a run ends: its notes, its report, a line of counts, and its exit code."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from gridpress.cli.output import say, show_note
from gridpress.jobs.causes import causes
from gridpress.jobs.report_file import ReportFile
from gridpress.model.codes import Code
from gridpress.model.notes import Level, PuzzleError
from gridpress.model.report import FileResult, Report, SkipReason, Status
from gridpress.storage.sources import STANDARD_STREAM

INTERRUPTED = 130
_MOST_NOTES_LISTED = 20
_MOST_CAUSES_OF_A_LEVEL = 12
_PLURALS = {
    SkipReason.DUPLICATE: "duplicates",
    SkipReason.EARLIER_RESULT: "earlier results",
    SkipReason.BACKUP: "backups",
}


@contextmanager
def interruptible(file: ReportFile | None) -> Iterator[list[FileResult]]:
    """A list to gather results in. On Ctrl-C they are still reported."""
    results: list[FileResult] = []
    try:
        yield results
    except KeyboardInterrupt:
        _show_all(Report(tuple(results)), file)
        if file:
            file.write(Report(tuple(results)))
        say(f"Stopped after {len(results):,} files. Run it again to carry on.")
        raise SystemExit(INTERRUPTED) from None


def finish(
    report: Report,
    file: ReportFile | None,
    done: str,
    *,
    are_notes_shown: bool = False,
    in_full: Report | None = None,
) -> None:
    """Exits with 1 if anything failed. `in_full` is for the file, if that gets more."""
    if not are_notes_shown:
        _show_all(report, file)
    if file:
        file.write(in_full or report)
    no_input = (SkipReason.NOT_A_PUZZLE, SkipReason.EARLIER_RESULT, SkipReason.BACKUP)
    if all(each.reason in no_input for each in report.files):
        raise PuzzleError("found no puzzles", code=Code.EMPTY)
    if len(report.files) > 1:
        say(", ".join(_counts(report, done)))
    if not report.ok:
        raise SystemExit(1)


def say_pages(out: str, pages: int) -> None:
    if pages and out != STANDARD_STREAM:
        say(f"{out} has {pages:,} {'page' if pages == 1 else 'pages'}.")


def _counts(report: Report, done: str) -> Iterator[str]:
    lossy = sum(result.has_losses and result.status is Status.OK for result in report.files)
    yield f"{report.count(Status.OK):,} {done}" + (f" ({lossy:,} with losses)" if lossy else "")
    reasons = Counter(each.reason for each in report.files)
    for reason in filter(reasons.get, SkipReason):
        count = reasons[reason]
        yield f"{count:,} {_PLURALS.get(reason, reason) if count > 1 else reason}"
    if failed := report.count(Status.FAILED):
        yield f"{failed:,} failed"


def _show_all(report: Report, file: ReportFile | None) -> None:
    note_count = sum(len(each.notes) for each in report.files)
    if len(report.files) == 1 or note_count <= _MOST_NOTES_LISTED:
        for result in report.files:
            for note in result.notes:
                show_note(note, result.input)
        return
    found = causes(report.files)
    for level in (Level.WARNING, Level.LOSS, Level.ERROR):
        own = [each for each in found if each.example.level is level]
        for cause in own[:_MOST_CAUSES_OF_A_LEVEL]:
            lead = "file," if cause.files == 1 else "files have a note like this one on"
            say(f"{cause.files:>7,} {lead} {cause.file}")
            show_note(cause.example, indent=8)
        if rest := own[_MOST_CAUSES_OF_A_LEVEL:]:
            say(f"{'':8}and {len(rest)} rarer kinds of {level}")
    where = f"{file.path} has" if file else "Add --report report.html for"
    say(f"{where} every file's notes.")
