"""The job of filling a given grid."""

from collections.abc import Sequence
from random import Random
from typing import Annotated

from msgspec.structs import replace

from gridpress.converters import pattern
from gridpress.converters.common.decoding import DecodingOptions
from gridpress.formats.detect import detect
from gridpress.generators.fill import fill_grid
from gridpress.generators.search import Method, Onward, Start, Strategy
from gridpress.jobs.making.words import (
    LIST_OPTIONS,
    Caller,
    SearchOptions,
    load_words,
)
from gridpress.model.notes import Notes, PuzzleError
from gridpress.model.options import Groups, Option, Options, OptionSet
from gridpress.model.puzzle import Puzzle
from gridpress.pipeline.assets import AssetOptions
from gridpress.pipeline.edit import LanguageOptions
from gridpress.pipeline.load import load, only_puzzle
from gridpress.storage.sources import StrPath, name_of, open_one


class FillOptions(Options, frozen=True):
    optimize: Annotated[
        float, Option("Spend this long raising the total score.", "SECONDS", least=0)
    ] = 0
    search: Annotated[Method, Option("Depth first, or best first.")] = "csp"
    start: Annotated[
        Start, Option("Begin at the slot with the fewest candidates, or the most crossings.")
    ] = "fewest"
    onward: Annotated[Onward, Option("Go on from anywhere, or from the word just placed.")] = (
        "anywhere"
    )


OPTIONS: Groups = (FillOptions, *LIST_OPTIONS, SearchOptions)


def fill(
    grid: Puzzle | StrPath | bytes, paths: Sequence[StrPath], options: OptionSet, caller: Caller
) -> Puzzle:
    own, notes = options.of(FillOptions), Notes()
    try:
        puzzle = grid if isinstance(grid, Puzzle) else _read_grid(grid, options, caller)
        puzzle = replace(puzzle, language=options.of(LanguageOptions).language or puzzle.language)
        puzzle = fill_grid(
            puzzle,
            load_words(paths, puzzle.language, options, caller),
            Random(options.of(SearchOptions).seed),
            caller.budget(options),
            notes,
            Strategy(own.search, own.start, own.onward),
            own.optimize,
        )
    except PuzzleError as error:
        raise error.in_file(error.file or name_of(grid)) from None
    caller.emit(notes)
    return puzzle


def _read_grid(source: StrPath | bytes, options: OptionSet, caller: Caller) -> Puzzle:
    """Of the options for reading, `columns` describes the word lists and not the grid."""
    for_reading = OptionSet(options.of(DecodingOptions), options.of(AssetOptions))
    file, notes = open_one(source, for_reading), Notes()
    if detect(file):
        puzzle = only_puzzle(load(file, notes).puzzles)
    else:
        puzzle = pattern.read(file.read_text(notes))
    caller.emit(notes)
    return puzzle
