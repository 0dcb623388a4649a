"""What is settled in a pattern before its blocks are arranged."""

from collections.abc import Sequence
from random import Random

from gridpress.generators.pattern import Pattern
from gridpress.generators.theme import ThemeLayout
from gridpress.model.grid import Position
from gridpress.model.numbering import straight_path

_LONGEST_CENTRAL_ANSWER = 10


def frame(
    pattern: Pattern, theme: Sequence[str], longest: int, tries: int, random: Random
) -> dict[Position, str] | None:
    """Fix the lattice, and the theme answers or the central cross.

    Returns the theme's letters, or None if this try found no place for them all.
    """
    if pattern.style.is_lattice:
        pattern.fix((c for c in pattern.cells if c[0] % 2 and c[1] % 2), as_blocks=True)
    if theme:
        layout = ThemeLayout(pattern, random, tries)
        if not layout.place_all(theme):
            return None
        pattern.fix(layout.lights, as_blocks=False)
        pattern.fix(layout.blocks, as_blocks=True)
        pattern.free_lengths.update(map(len, theme))
        return layout.letters
    if not pattern.style.is_symmetric:
        sides = (pattern.width, pattern.height)
        across, down = (
            min(side, longest, _LONGEST_CENTRAL_ANSWER, max(7, side - 4)) for side in sides
        )
        row, column = ((side - random.randint(0, 1)) // 2 for side in reversed(sides))
        _reserve(pattern, (row, (pattern.width - across) // 2), (0, 1), across)
        _reserve(pattern, ((pattern.height - down) // 2, column), (1, 0), down)
    return {}


def _reserve(pattern: Pattern, start: Position, step: Position, length: int) -> None:
    before, *cells, after = straight_path(
        (start[0] - step[0], start[1] - step[1]), step, length + 2
    )
    pattern.fix(cells, as_blocks=False)
    pattern.fix((before, after), as_blocks=True)
