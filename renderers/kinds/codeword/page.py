"""What the template of a codeword's page takes."""

from typing import Any

from msgspec.structs import replace

from gridpress.model.clues import Clue, ClueList, Direction
from gridpress.model.kinds.codeword import key_cells
from gridpress.model.numbering import standard_lights
from gridpress.model.puzzle import Puzzle
from gridpress.model.text import RichText
from gridpress.model.ties import with_ties_filled
from gridpress.renderers.kinds.codeword.alphabet import alphabet_of
from gridpress.renderers.kinds.crossword import page as crossword
from gridpress.renderers.kinds.crossword.instructions import with_instructions
from gridpress.renderers.kinds.crossword.page_data import cell_indexes
from gridpress.renderers.locale import Locale


def page_values(puzzle: Puzzle, locale: Locale) -> dict[str, Any]:
    has_clues = any(clue.text for _, clue in puzzle.each_clue())
    puzzle = with_instructions(with_ties_filled(puzzle), locale)
    values = crossword.page_values(puzzle if has_clues else _with_words(puzzle, locale), locale)
    values["data"] |= {
        "key": cell_indexes(puzzle, key_cells(puzzle).values()),
        "alphabet": alphabet_of(puzzle),
    }
    return values | {"has_clues": has_clues}


def _with_words(puzzle: Puzzle, locale: Locale) -> Puzzle:
    """Its numbers are each word's clue, which Tab goes to and a screen reader says."""
    lights = standard_lights(puzzle.grid)

    def listed(direction: Direction) -> ClueList:
        paths = (light.cells for light in lights if light.direction is direction)
        clues = (
            Clue(text=RichText.from_plain(" ".join(puzzle.cell(at).label for at in p)), cells=p)
            for p in paths
        )
        return ClueList(RichText.from_plain(locale.script[direction]), direction, tuple(clues))

    return replace(puzzle, clue_lists=(listed(Direction.ACROSS), listed(Direction.DOWN)))
