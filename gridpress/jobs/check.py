"""The proof-reading job."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Annotated, NamedTuple

from gridpress.jobs.outcome import Outcome, Strictness
from gridpress.jobs.word_rules import DupeOptions, OffenceOptions
from gridpress.library.comparison import Comparison, compare
from gridpress.library.database import check_library
from gridpress.library.locations import Location
from gridpress.model.codes import Code
from gridpress.model.kinds import Tradition
from gridpress.model.notes import Level, Note, Notes
from gridpress.model.options import Groups, Option, Options, OptionSet
from gridpress.model.puzzle import Puzzle
from gridpress.model.report import FileResult
from gridpress.pipeline.load import LOAD_OPTIONS
from gridpress.storage.saving import Overwriting
from gridpress.storage.sources import Source, StrPath, find_sources


class CheckOptions(Options, frozen=True):
    style: Annotated[Tradition | None, Option("Hold the grid to this style's rules.")] = None
    library: Annotated[
        str,
        Option(
            "List the answers that this library lacks, and the clues it has.",
            "LIBRARY.db",
            path="file",
        ),
    ] = ""


OPTIONS: Groups = (
    CheckOptions,
    OffenceOptions,
    DupeOptions,
    Strictness,
    Overwriting,
    *LOAD_OPTIONS,
)


class Proof(NamedTuple):
    result: FileResult
    puzzles: list[Puzzle]
    approval: str
    """What another program says of the file, if its format has one and that accepts it."""
    comparisons: Sequence[Comparison] = ()
    """With the library, of each puzzle."""


def proof_read(
    puzzle: Puzzle, options: OptionSet, notes: Notes, file: Location | None = None
) -> Comparison | None:
    """Returns how it compares with the library, if there is one."""
    own = options.of(CheckOptions)
    puzzle.kind.rules.proof_read(puzzle, own.style, notes)
    if options.of(OffenceOptions).allow_offensive:
        notes.discard(Code.OFFENSIVE)
    if options.of(DupeOptions).allow_shared_stems:
        notes.discard(Code.SHARED_STEM)
    return compare(puzzle, file, Path(own.library), notes) if own.library else None


def check_files(inputs: Sequence[StrPath], options: OptionSet) -> Iterator[Proof]:
    if library := options.of(CheckOptions).library:
        check_library(Path(library))
    return (_check(source, options) for source in find_sources(inputs))


def _check(source: Source, options: OptionSet) -> Proof:
    outcome, approval = Outcome(source), ""
    loaded = outcome.load(options)
    if loaded is None:
        return Proof(outcome.result(), [], "")
    comparisons, file = [], Location.of(source.path, source.member) if source.path else None
    with outcome.step() as notes:
        for index, puzzle in enumerate(loaded.puzzles):
            if comparison := proof_read(puzzle, options, notes.about_puzzle(index), file):
                comparisons.append(comparison)
        if loaded.format.second_opinion:
            approval = loaded.format.second_opinion(loaded.file, notes)
    if options.of(Strictness).strict and outcome.notes and not outcome.has_failed:
        outcome.add(Note(Level.ERROR, Code.STRICT, "failed, because --strict allows no warning"))
    return Proof(outcome.result(), loaded.puzzles, approval, comparisons)
