"""`gridpress site`."""

from pathlib import Path
from typing import Any

import click

from gridpress.cli import closing, shared
from gridpress.cli.flags import flags_for
from gridpress.cli.output import say, show_note
from gridpress.cli.progress import ProgressDisplay
from gridpress.jobs.site.build import OPTIONS, build_site
from gridpress.model.codes import Code
from gridpress.model.notes import Level, Note
from gridpress.model.options import OptionSet
from gridpress.model.report import Report, Status

# Every build says these. Its other notes on the whole site are warnings.
_PLAIN_NEWS = (
    Code.SETTINGS,
    Code.WITHHELD,
    Code.HELD_BACK,
    Code.RELEASED,
    Code.BACKUP,
    Code.REMOVED,
)


@click.command(cls=shared.Command)
@shared.inputs_argument
@click.option(
    "-o",
    "--output",
    metavar="DIR",
    required=True,
    type=click.Path(file_okay=False),
    help="The folder to build in.",
)
@shared.report_option
@shared.jobs_option
@flags_for(OPTIONS)
def site(
    inputs: tuple[str, ...], output: str, report: Path | None, jobs: int, **keywords: Any
) -> None:
    """Build a static site where the puzzles play, offline too.

    \b
    Examples:
      gridpress site puzzles/ -o public/
      gridpress serve public/
    """
    options = OptionSet.from_keywords(OPTIONS, keywords)
    report_file = closing.report_file(report, inputs, output, options)
    notes: list[Note] = []
    results = Report(())
    try:
        with ProgressDisplay() as progress:
            built = build_site(inputs, Path(output), options, jobs, progress, notes.append)
            results = Report(tuple(built))
        notes += _report_exposure(report, Path(output), notes)
        closing.finish(results, report_file, "published")
    finally:
        for note in notes:
            if note.code in _PLAIN_NEWS:
                say(note.message[:1].upper() + note.message[1:])
            else:
                show_note(note)
        if results.count(Status.OK):
            say(f"The site is in {output}. To see it: gridpress serve {output}")


def _report_exposure(report: Path | None, out: Path, notes: list[Note]) -> list[Note]:
    """A report has the title and the digests of each puzzle, held back or not."""
    is_within = report is not None and report.resolve().is_relative_to(out.resolve())
    if not (is_within and any(note.code is Code.HELD_BACK for note in notes)):
        return []
    message = f"{report} tells of held-back puzzles, and a host would serve it with the site"
    return [Note(Level.WARNING, Code.EXPOSED, message)]
