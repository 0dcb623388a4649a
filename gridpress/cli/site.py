"""`gridpress site`."""

from pathlib import Path
from typing import Any

import click

from gridpress.cli import closing, shared
from gridpress.cli.flags import flags_for
from gridpress.cli.output import say, show_note
from gridpress.cli.progress import ProgressDisplay
from gridpress.jobs.report_file import report_file
from gridpress.jobs.site.build import OPTIONS, build_site
from gridpress.model.codes import Code
from gridpress.model.notes import Note
from gridpress.model.options import OptionSet
from gridpress.model.report import Report, Status

# Every build says these. Its other notes on the whole site are warnings.
_PLAIN_NEWS = (
    Code.SETTINGS,
    Code.ENDLESS,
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
    metavar="FOLDER",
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

    The site's name, its colours and its prize puzzles are set in a gridpress.toml among the
    puzzles. This one keeps a solution back until the first build on or after a day:

    \b
      name = "Tern's Puzzles"
      downloads = ["pdf", "puz"]
      [puzzles."prize.exolve"]
      solution = 2027-01-15

    \b
    Examples:
      gridpress site puzzles/ -o public/
      gridpress serve public/
    """
    options = OptionSet.from_keywords(OPTIONS, keywords)
    file = report_file(report, inputs, output, options)
    notes: list[Note] = []
    results = Report(())
    try:
        with ProgressDisplay() as progress:
            built = build_site(inputs, Path(output), options, jobs, progress, notes.append, report)
            results = Report(tuple(built))
        closing.finish(results, file, "published")
    finally:
        for note in notes:
            if note.code in _PLAIN_NEWS:
                say(note.message[:1].upper() + note.message[1:])
            else:
                show_note(note)
        if results.count(Status.OK):
            say(f"The site is in {output}. To see it: gridpress serve {output}")
