"""Reads where an arrowword's clues stand, from each one's `location`."""

from msgspec.structs import replace

from gridpress.converters.common.extensions import without_extensions
from gridpress.converters.ipuz import NAMESPACE, values
from gridpress.converters.ipuz.arrowword_answers import with_answers_found
from gridpress.model.clues import Clue, ClueRef
from gridpress.model.codes import Code
from gridpress.model.grid import is_block
from gridpress.model.kinds.arrowword import arrow_of, with_clues_housed
from gridpress.model.notes import Notes
from gridpress.model.puzzle import Puzzle
from gridpress.model.transforms import map_clues


def with_locations(puzzle: Puzzle, notes: Notes) -> Puzzle:
    """A clue that does not say where it stands goes in a block beside its answer."""
    # Writers count from 1 or from 0.
    located = max((_located(puzzle, base) for base in (1, 0)), key=_count_of_arrows)
    located = with_answers_found(located, notes)
    strays = [
        puzzle.clue_place(ref)
        for ref, clue in puzzle.each_clue()
        if "location" in clue.extensions.get(NAMESPACE, {}) and located.clue(ref).location is None
    ]
    if strays:
        message = 'a clue\'s "location" is not a block, so it was not used'
        notes.warn(Code.CLUE_LOCATION, message, *strays)
    return with_clues_housed(located)


def _located(puzzle: Puzzle, base: int) -> Puzzle:
    def locate(_ref: ClueRef, clue: Clue) -> Clue:
        path = values.path([clue.extensions.get(NAMESPACE, {}).get("location")], base)
        clue = replace(clue, extensions=without_extensions(clue.extensions, NAMESPACE, "location"))
        if not path or not is_block(puzzle.grid, path[0]):
            return clue
        return replace(clue, location=path[0])

    return map_clues(puzzle, locate)


def _count_of_arrows(puzzle: Puzzle) -> int:
    clues = with_answers_found(puzzle, Notes()).each_clue()
    return sum(arrow_of(clue) is not None for _, clue in clues)
