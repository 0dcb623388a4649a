"""What a worker does with one source, for a library or for a bank."""

from typing import NamedTuple

from gridpress.jobs.outcome import Outcome, load_and_edit
from gridpress.library.records import PuzzleRecord, record_of
from gridpress.model.options import OptionSet
from gridpress.storage.resume_cache import stamp_of
from gridpress.storage.sources import Source

FILES_WORTH_A_POOL = 100


class ReadFile(NamedTuple):
    outcome: Outcome
    puzzles: list[PuzzleRecord]
    stamp: str = ""
    """The source's, from before it was read."""


def read_file(options: OptionSet, source: Source) -> ReadFile:
    stamp, records = stamp_of(source.path), []
    outcome, puzzles = load_and_edit(source, options)
    with outcome.step():
        records = [record_of(x.puzzle, outcome.puzzles[n]) for n, x in enumerate(puzzles)]
    return ReadFile(outcome, records, stamp)


def lost_file(source: Source) -> ReadFile:
    return ReadFile(Outcome.lost(source), [])
