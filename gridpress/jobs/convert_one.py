"""What a worker does with one source: a single parse, then every target."""

from typing import NamedTuple

from gridpress.formats.registry import FORMATS
from gridpress.jobs.outcome import Outcome, load_and_edit
from gridpress.model.options import OptionSet
from gridpress.pipeline.write import write
from gridpress.storage.output_folder import Output
from gridpress.storage.resume_cache import stamp_of
from gridpress.storage.sources import Source


class Converted(NamedTuple):
    outcome: Outcome
    outputs: list[Output]
    stamp: str = ""
    """The source's, from before it was read."""


def convert_one(targets: tuple[str, ...], options: OptionSet, source: Source) -> Converted:
    """`targets` are names, since a declaration's functions cannot be sent to another process."""
    stamp, outputs = stamp_of(source.path), []
    outcome, puzzles = load_and_edit(source, options)
    for name in targets:
        with outcome.step() as notes:
            results = [
                write(each, FORMATS[name], options, notes.about_puzzle(index))
                for index, each in enumerate(puzzles)
            ]
            outcome.check_strict(notes)
            outputs += [
                Output(index + 1, outcome.puzzles[index], name, data)
                for index, data in enumerate(results)
            ]
    return Converted(outcome, outputs, stamp)


def lost_conversion(source: Source) -> Converted:
    return Converted(Outcome.lost(source), [])
