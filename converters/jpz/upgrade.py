"""Gives a JPZ puzzle its own kind, where stored JSON has it as a crossword."""

from msgspec.structs import replace

from gridpress.converters.common.extensions import without_extensions
from gridpress.converters.jpz import BODIES, NAMESPACE
from gridpress.model.codes import Code
from gridpress.model.kinds import Kind
from gridpress.model.notes import Notes
from gridpress.model.numbering import standard_lights
from gridpress.model.puzzle import Puzzle


def upgrade(puzzle: Puzzle, notes: Notes) -> Puzzle:
    """Stored JSON may have an acrostic, a codeword or an arrowword as a crossword."""
    if puzzle.kind is not Kind.CROSSWORD:
        return puzzle
    body = puzzle.extensions.get(NAMESPACE, {}).get("body")
    if isinstance(body, str) and body in BODIES:
        extensions = without_extensions(puzzle.extensions, NAMESPACE, "body")
        return replace(puzzle, kind=BODIES[body], extensions=extensions)
    return _as_arrowword(puzzle, notes) if _had_clues_in_cells(puzzle) else puzzle


def _had_clues_in_cells(puzzle: Puzzle) -> bool:
    """All that is left of those is one list, "Clues", of whole lights with no numbers."""
    if [(each.title, each.direction) for each in puzzle.clue_lists] != [("Clues", None)]:
        return False
    clues = puzzle.clue_lists[0].clues
    lights = {light.cells for light in standard_lights(puzzle.grid)}
    straight = sum(clue.cells in lights for clue in clues)
    return straight > len(clues) / 2 and not any(c.label or c.cells_hidden for c in clues)


def _as_arrowword(puzzle: Puzzle, notes: Notes) -> Puzzle:
    from gridpress.model.kinds.arrowword import listed_clues, with_clues_housed

    arrowword = with_clues_housed(replace(puzzle, kind=Kind.ARROWWORD))
    # Diagonal arrows cannot be worked out, and real puzzles have a few.
    if len(listed_clues(arrowword)) > len(puzzle.clue_lists[0].clues) / 10:
        return puzzle
    message = "the clues have no numbers, so this was read as an arrowword, each clue in a block"
    notes.warn(Code.CLUE_LOCATION, f"{message} beside its answer")
    return arrowword
