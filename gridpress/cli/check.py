"""`gridpress check`."""

from pathlib import Path
from typing import Any

import click

from gridpress.cli import closing, shared
from gridpress.cli.flags import flags_for
from gridpress.jobs.check import OPTIONS, Proof, check_files
from gridpress.model.options import OptionSet
from gridpress.model.report import Report
from gridpress.renderers.kinds import renderer_for
from gridpress.renderers.terminal import grid_lines


@click.command(cls=shared.Command)
@shared.inputs_argument
@shared.report_option
@flags_for(OPTIONS)
def check(inputs: tuple[str, ...], report: Path | None, **keywords: Any) -> None:
    """Proof-read puzzles, and show each grid with its figures.

    It looks at enumerations, unclued lights, clues without lights, repeated answers, answers
    given away, cross-references, disconnected regions and symmetry.

    \b
    Examples:
      gridpress check draft.exolve --style british
      gridpress check puzzles/ --strict --report report.json
    """
    options, results = OptionSet.from_keywords(OPTIONS, keywords), []
    closing.check_report_path(report, inputs)
    for proof in check_files(inputs, options):
        results.append(proof.result)
        if proof.puzzles:
            _show(proof)
        else:
            closing.show_notes(proof.result)
    closing.finish(Report(tuple(results)), report, "checked", are_notes_shown=True)


def _show(proof: Proof) -> None:
    name = click.format_filename(proof.result.input)
    for puzzle in proof.puzzles:
        click.secho(": ".join(filter(None, (name, puzzle.title.line))), bold=True)
        click.echo("\n".join((*grid_lines(puzzle), renderer_for(puzzle.kind).figures(puzzle))))
    if proof.approval:
        click.echo(proof.approval)
    closing.show_notes(proof.result, is_result=True)
    click.echo("" if proof.result.notes else "No problems found.\n")
