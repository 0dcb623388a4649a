"""How a run ends: its notes, its report, a line of counts, and its exit code."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from gridpress.jobs.causes import causes
from gridpress.model.notes import Level, Note
from gridpress.model.report import FileResult, Report, Status
from gridpress.storage.saving import write_atomically
from gridpress.storage.sources import refuse_to_replace

INTERRUPTED = 130
_MOST_NOTES_LISTED = 20
_MOST_CAUSES_OF_A_LEVEL = 12
_COLOURS = {Level.WARNING: "cyan", Level.LOSS: "yellow", Level.ERROR: "red"}


def check_report_path(path: Path | None, inputs: tuple[str, ...]) -> None:
    if path:
        refuse_to_replace(path, inputs, "--report")


def show_notes(result: FileResult, *, is_result: bool = False) -> None:
    for note in result.notes:
        click.echo(f"{click.format_filename(result.input)}: {_styled(note)}", err=not is_result)


def show_note(note: Note, file: str = "") -> None:
    click.echo(
        f"{click.format_filename(file)}: {_styled(note)}" if file else _styled(note), err=True
    )


@contextmanager
def interruptible(report_path: Path | None) -> Iterator[list[FileResult]]:
    """A list to gather results in. On Ctrl-C they are still reported."""
    results: list[FileResult] = []
    try:
        yield results
    except KeyboardInterrupt:
        _show_all(Report(tuple(results)), report_path)
        _write_report(Report(tuple(results)), report_path)
        click.echo(f"Stopped after {len(results):,} files. Run it again to carry on.", err=True)
        raise SystemExit(INTERRUPTED) from None


def finish(
    report: Report, report_path: Path | None, done: str, *, are_notes_shown: bool = False
) -> None:
    """Exits with 1 if anything failed."""
    if not are_notes_shown:
        _show_all(report, report_path)
    _write_report(report, report_path)
    if not any(
        each.status is not Status.SKIPPED or each.notes or each.outputs for each in report.files
    ):
        raise click.ClickException("found no puzzles")
    counts = Counter(
        "up to date" if each.status is Status.SKIPPED and each.outputs else each.status.value
        for each in report.files
    )
    lossy = sum(result.has_losses and result.status is Status.OK for result in report.files)
    parts = [f"{counts['ok']:,} {done}" + (f" ({lossy:,} with losses)" if lossy else "")]
    parts += [f"{counts[k]:,} {k}" for k in ("up to date", "skipped", "failed") if counts[k]]
    if len(report.files) > 1:
        click.echo(", ".join(parts), err=True)
    if not report.ok:
        raise SystemExit(1)


def _styled(note: Note) -> str:
    message = click.format_filename(note.message)
    return f"{click.style(note.level, fg=_COLOURS[note.level])}: {message}"


def _show_all(report: Report, report_path: Path | None) -> None:
    if (
        len(report.files) == 1
        or sum(len(each.notes) for each in report.files) <= _MOST_NOTES_LISTED
    ):
        for result in report.files:
            show_notes(result)
        return
    found = causes(report.files)
    for level in (Level.WARNING, Level.LOSS, Level.ERROR):
        own = [each for each in found if each.example.level is level]
        for cause in own[:_MOST_CAUSES_OF_A_LEVEL]:
            count = f"{cause.files:>7,} {'file, ' if cause.files == 1 else 'files, such as '}"
            click.echo(f"{count}{click.format_filename(cause.file)}", err=True)
            click.echo(f"{'':8}{_styled(cause.example)}", err=True)
        if rest := own[_MOST_CAUSES_OF_A_LEVEL:]:
            click.echo(f"{'':8}and {len(rest)} rarer kinds of {level}", err=True)
    where = f"{report_path} has" if report_path else "Add --report report.html for"
    click.echo(f"{where} every file's notes.", err=True)


def _write_report(report: Report, path: Path | None) -> None:
    if path is None:
        return
    if path.suffix.lower() in (".csv", ".html", ".htm"):
        from gridpress.jobs import catalogue

        write = catalogue.to_csv if path.suffix.lower() == ".csv" else catalogue.to_html
        write_atomically(path, write(report))
    else:
        write_atomically(path, report.to_json())
