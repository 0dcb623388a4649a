"""Readies a source's puzzles for a PDF that holds many."""

from gridpress.jobs.outcome import Outcome
from gridpress.model.notes import Notes
from gridpress.pipeline.edit import Edited
from gridpress.pipeline.fit import fit
from gridpress.renderers.pdf.content.book import Chapter
from gridpress.renderers.pdf.format import PDF


def chapters_of(outcome: Outcome, puzzles: list[Edited]) -> list[Chapter]:
    """Empty if the source fails."""
    with outcome.step() as notes:
        fitted = [fit(each, PDF, notes.about_puzzle(n)) for n, each in enumerate(puzzles)]
        outcome.check_strict(notes)
        return [Chapter(each, Notes().about_puzzle(n)) for n, each in enumerate(fitted)]
    return []
