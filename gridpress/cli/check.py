"""`gridpress check`."""

from itertools import zip_longest
from pathlib import Path
from typing import Any

import click

from gridpress.cli import closing, shared
from gridpress.cli.flags import flags_for
from gridpress.cli.output import can_show, show, show_note
from gridpress.jobs.check import OPTIONS, Proof, check_files
from gridpress.jobs.report_file import report_file
from gridpress.library.comparison import Comparison
from gridpress.model.options import OptionSet
from gridpress.model.places import name_places
from gridpress.model.report import Report
from gridpress.renderers.kinds import RENDERED_KINDS, renderer_for
from gridpress.renderers.terminal import BOX_DRAWING, grid_lines


@click.command(cls=shared.Command)
@shared.inputs_argument
@shared.report_option
@flags_for(OPTIONS, own_help={"strict": "Fail a file for any warning or loss."})
def check(inputs: tuple[str, ...], report: Path | None, **keywords: Any) -> None:
    """Proof-read puzzles, and show each grid with its figures.

    It looks at enumerations, entries with no clue, clues with no entry, repeated answers and
    clues, shared stems, offensive answers, answers given away, cross-references, disconnected
    regions and symmetry. With a library, it lists the answers that are new, and warns of clues
    that have been used word for word.

    \b
    Examples:
      gridpress check draft.exolve --style british
      gridpress check draft.exolve --library library.db
      gridpress check puzzles/ --strict --report report.json
    """
    options, results = OptionSet.from_keywords(OPTIONS, keywords), []
    file = report_file(report, inputs, "", options)
    for proof in check_files(inputs, options):
        results.append(proof.result)
        _show(proof)
    closing.finish(Report(tuple(results)), file, "checked", are_notes_shown=True)


def _show(proof: Proof) -> None:
    name = proof.result.input
    for puzzle, comparison in zip_longest(proof.puzzles, proof.comparisons):
        show(": ".join(filter(None, (name, puzzle.title.line))), bold=True)
        for line in grid_lines(puzzle, is_ascii=not can_show(BOX_DRAWING)):
            show(line)
        if puzzle.kind in RENDERED_KINDS:
            show(renderer_for(puzzle.kind).figures(puzzle))
        if comparison:
            _show_comparison(comparison)
    if proof.approval:
        show(proof.approval)
    for note in proof.result.notes:
        show_note(note, name, is_result=bool(proof.puzzles))
    if proof.puzzles:
        if not proof.result.notes:
            show("No problems found.")
        show()


def _show_comparison(comparison: Comparison) -> None:
    answers, new, own_files = comparison
    if own_files:
        show(f"The library has this very puzzle, which was not counted: {name_places(own_files)}")
    if new:
        show(f"New answers ({len(new):,} of {len(answers):,}): {', '.join(new)}")
    elif answers:
        show("No new answers.")
