"""`gridpress book`."""

from pathlib import Path
from typing import Any

import click

from gridpress.cli import closing, shared
from gridpress.cli.flags import ANY_PATH, flags_for
from gridpress.cli.output import say, show_note
from gridpress.cli.progress import ProgressDisplay
from gridpress.jobs.book.build import build_book
from gridpress.jobs.book.options import HELP_IN_A_BOOK, OPTIONS
from gridpress.jobs.book.outputs import Outputs
from gridpress.jobs.book.planning import plan_book
from gridpress.jobs.book.repeats import LEAST_LETTERS, Repeats
from gridpress.jobs.pool import Workers
from gridpress.jobs.report_file import report_file
from gridpress.model.codes import Code
from gridpress.model.notes import Level, Note
from gridpress.renderers.cover.geometry import Wrap
from gridpress.renderers.paper import INCH, MM
from gridpress.storage.sources import STANDARD_STREAM

_MOST_REPEATS_LISTED = 8


@click.command(cls=shared.Command)
@shared.inputs_argument
@click.option(
    "-o", "--output", metavar="FILE.pdf", type=ANY_PATH, required=True, help="The book to write."
)
@click.option("--cover", metavar="FILE.pdf", type=ANY_PATH, help="Write its wrap-round cover too.")
@shared.report_option
@shared.jobs_option
@flags_for(
    OPTIONS, without=["manuscript", "fit", "previous", "no_heading"], own_help=HELP_IN_A_BOOK
)
def book(
    inputs: tuple[str, ...],
    output: str,
    cover: str | None,
    report: Path | None,
    jobs: int,
    **keywords: Any,
) -> None:
    """Make one PDF of many puzzles, with a title page, contents and answer keys.

    INPUT is puzzles, or one .toml book file, whose settings the flags override. The keys are at the
    back unless --solution says otherwise.

    \b
    Examples:
      gridpress book puzzles/ --title "Winter Words" -o winter.pdf
      gridpress book puzzles/ --paper 6x9in --print-on-demand --order date -o inside.pdf
      gridpress book book.toml -o inside.pdf --cover cover.pdf
    """
    plan, outputs = plan_book(inputs, keywords), Outputs(output, cover)
    if report:
        outputs.refuse_as_cover(report, "the report")
    file = report_file(report, plan.inputs, output, plan.options)
    with ProgressDisplay() as progress:
        built = build_book(plan, outputs, Workers(jobs), progress)
    if built.pages and output != STANDARD_STREAM:
        say(f"{output} has {built.pages} pages.")
    if built.cover:
        say(f"{cover} is {_measurements(built.cover)}.")
    for note in built.notes:
        show_note(note, plan.book_file)
    _show_repeats(built.repeats, report)
    closing.finish(built.sources, file, "in the book", in_full=built.report)


def _measurements(wrap: Wrap) -> str:
    inches = f"{wrap.width / INCH:.3f} x {wrap.height / INCH:.3f} in"
    millimetres = f"{wrap.width / MM:.1f} x {wrap.height / MM:.1f} mm"
    spine = f"{wrap.spine_width / INCH:.3f} in ({wrap.spine_width / MM:.1f} mm)"
    return f"{inches} ({millimetres}) with its bleed, and its spine is {spine}"


def _show_repeats(repeats: Repeats, report: Path | None) -> None:
    for twin in repeats.twins[:_MOST_REPEATS_LISTED]:
        show_note(Note(Level.WARNING, Code.DUPLICATE, str(twin)))
    if more := repeats.twins[_MOST_REPEATS_LISTED:]:
        say(f"and {len(more):,} more like that")
    if count := len(repeats.answers):
        subject = "1 answer" if count == 1 else f"{count:,} answers"
        verb = "is" if count == 1 else "are"
        message = f"{subject} of {LEAST_LETTERS} letters or more {verb} in more than one puzzle"
        show_note(Note(Level.WARNING, Code.SHARED_ANSWER, message))
    for answer in repeats.answers[:_MOST_REPEATS_LISTED]:
        say(f"  {answer}")
    if max(map(len, repeats)) > _MOST_REPEATS_LISTED:
        where = f"{report} has" if report else "Add --report report.html for"
        say(f"{where} every repeat.")
