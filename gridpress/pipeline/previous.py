"""Reads the puzzle that `--previous` names, whose key is printed under another."""

from pathlib import Path

from gridpress.converters.common.decoding import DecodingOptions
from gridpress.converters.common.input_file import InputFile
from gridpress.converters.declaration import Format
from gridpress.formats.registry import READ_OPTIONS
from gridpress.model.codes import Code
from gridpress.model.grid import each_cell
from gridpress.model.limits import MAX_FILE_BYTES
from gridpress.model.notes import Notes, PuzzleError, SetupError
from gridpress.model.options import Groups, OptionSet
from gridpress.model.puzzle import Puzzle
from gridpress.pipeline.assets import AssetOptions
from gridpress.pipeline.edit import EditOptions, edit
from gridpress.pipeline.fit import fit
from gridpress.pipeline.load import load, only_puzzle
from gridpress.renderers.drawing.letters import warn_of_gaps
from gridpress.renderers.print_options import PreviousPuzzle, PrintOptions


def with_previous(options: OptionSet, current: Puzzle, target: Format, notes: Notes) -> OptionSet:
    name = options.of(PrintOptions).previous
    if not name or PrintOptions not in target.write_options:
        return options
    try:
        previous = _read(Path(name), options, target)
    except OSError as error:
        raise SetupError(
            f"--previous: cannot read {name}: {(error.strerror or '').lower()}"
        ) from None
    except PuzzleError as error:
        raise SetupError(f"--previous: {error.in_file(name)}") from None
    warn_of_gaps(previous, f"the key from {name}", notes)
    if _letters(previous) == _letters(current):
        notes.warn(Code.DUPLICATE, f"the key from {name} is this puzzle's own")
    return options.with_group(PreviousPuzzle(previous))


def _read(path: Path, options: OptionSet, target: Format) -> Puzzle:
    """The edits are not for it, and what it loses is not missed in a key."""
    with path.open("rb") as file:
        data = file.read(MAX_FILE_BYTES + 1)
    groups: Groups = (DecodingOptions, AssetOptions, *READ_OPTIONS)
    own = OptionSet(*(options.of(group) for group in groups))
    puzzle = only_puzzle(load(InputFile(data, path.suffix, own), notes := Notes()).puzzles)
    if not puzzle.has_solution:
        locks = (note.message for note in notes if note.code is Code.LOCKED)
        raise PuzzleError(next(locks, "the puzzle has no solution to print"), code=Code.NO_SOLUTION)
    return fit(edit(puzzle, EditOptions()), target, Notes())


def _letters(puzzle: Puzzle) -> list[str]:
    return [cell.solution for _, cell in each_cell(puzzle.grid)]
