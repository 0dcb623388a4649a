"""A puzzle to bytes."""

from gridpress.converters.declaration import Format
from gridpress.formats.registry import WRITE_OPTIONS
from gridpress.model.codes import Code
from gridpress.model.notes import Notes, PuzzleError
from gridpress.model.options import Groups, OptionSet
from gridpress.pipeline.edit import Edited, EditOptions, LanguageOptions
from gridpress.pipeline.fit import fit, with_advice
from gridpress.pipeline.previous import with_previous

EDIT_AND_WRITE_OPTIONS: Groups = (EditOptions, LanguageOptions, *WRITE_OPTIONS)


def write(edited: Edited, target: Format, options: OptionSet, notes: Notes) -> bytes:
    """Fits the puzzle first, so a writer never meets what its format does not list."""
    assert target.write, f"{target.name} is only read"
    puzzle = fit(edited, target, notes)
    options = with_previous(options, puzzle, target, notes)
    try:
        return target.write(puzzle, notes, options)
    except PuzzleError as error:
        if error.code is Code.REFUSED:
            raise with_advice(error, edited, target) from None
        raise
