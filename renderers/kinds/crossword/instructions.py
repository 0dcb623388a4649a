"""How to solve a kind that is less well known than the crossword."""

from msgspec.structs import replace

from gridpress.model.puzzle import Puzzle
from gridpress.renderers.locale import Locale


def with_instructions(puzzle: Puzzle, locale: Locale) -> Puzzle:
    """Its kind's own, unless the setter wrote a preamble."""
    return replace(puzzle, preamble=puzzle.preamble or locale.text(f"{puzzle.kind}_rules"))
