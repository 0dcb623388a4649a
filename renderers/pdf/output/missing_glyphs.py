"""Says which characters print as boxes, and where they are."""

from collections.abc import Set

import msgspec

from gridpress.model.codes import Code
from gridpress.model.grid import each_cell
from gridpress.model.notes import Notes
from gridpress.model.places import Place, cell_place
from gridpress.model.puzzle import Puzzle


def warn_of_glyphs(missing: Set[str], notes: Notes, puzzle: Puzzle | None = None) -> None:
    if missing:
        message = "no font on this computer has these characters, so each prints as a box"
        names = (f"U+{ord(char):04X}" for char in sorted(missing))
        notes.warn(
            Code.MISSING_GLYPH, message, *names, *(_places(missing, puzzle) if puzzle else ())
        )


def characters_of(part: msgspec.Struct) -> set[str]:
    """Those of all the text in a puzzle, a clue or a cell."""
    return set(msgspec.json.encode(part, enc_hook=str).decode())


def _places(missing: Set[str], puzzle: Puzzle) -> list[Place]:
    clues = (ref for ref, clue in puzzle.each_clue() if missing & characters_of(clue))
    cells = (at for at, cell in each_cell(puzzle.grid) if missing & characters_of(cell))
    return [*map(puzzle.clue_place, clues), *map(cell_place, cells)]
