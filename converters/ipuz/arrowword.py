"""Reads where an arrowword's clues stand, from each one's `location`."""

from msgspec.structs import replace

from gridpress.converters.common.extensions import without_extensions
from gridpress.converters.ipuz import NAMESPACE, values
from gridpress.model.clues import Clue, ClueRef
from gridpress.model.codes import Code
from gridpress.model.grid import CellType, Position, contains
from gridpress.model.kinds.arrowword import arrow_of, with_clues_housed
from gridpress.model.notes import Notes
from gridpress.model.numbering import STEPS, standard_lights
from gridpress.model.puzzle import Puzzle
from gridpress.model.transforms import map_clues


def with_locations(puzzle: Puzzle, notes: Notes) -> Puzzle:
    """A clue that does not say where it stands goes in a block beside its answer."""
    # Writers count from 1 or from 0.
    located = max((_located(puzzle, base) for base in (1, 0)), key=_count_of_arrows)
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
    lights = {(each.cells[0], each.direction): each.cells for each in standard_lights(puzzle.grid)}

    def locate(ref: ClueRef, clue: Clue) -> Clue:
        path = values.path([clue.extensions.get(NAMESPACE, {}).get("location")], base)
        clue = replace(clue, extensions=without_extensions(clue.extensions, NAMESPACE, "location"))
        if not path or not _is_block(puzzle, path[0]):
            return clue
        (row, column), own = path[0], puzzle.clue_lists[ref.list_index]
        if not clue.cells and own.direction in STEPS and not own.placeless:
            rows, columns = STEPS[own.direction]
            straight_on = lights.get(((row + rows, column + columns), own.direction), ())
            clue = replace(clue, cells=straight_on)
        return replace(clue, location=(row, column))

    return map_clues(puzzle, locate)


def _is_block(puzzle: Puzzle, position: Position) -> bool:
    return contains(puzzle.grid, position) and puzzle.cell(position).type is CellType.BLOCK


def _count_of_arrows(puzzle: Puzzle) -> int:
    return sum(arrow_of(clue) is not None for _, clue in puzzle.each_clue())
