"""What is settled in a pattern before its blocks are arranged."""

from collections.abc import Sequence
from random import Random

from gridpress.generators.pattern import Pattern
from gridpress.model.codes import Code
from gridpress.model.grid import Position
from gridpress.model.notes import PuzzleError, UsageError, quote
from gridpress.model.numbering import straight_path

_LONGEST_CENTRAL_ANSWER = 10


def frame(
    pattern: Pattern, theme: Sequence[str], longest: int, random: Random
) -> dict[Position, str]:
    """Fix the lattice, and the theme answers or the central cross. Returns the theme's letters."""
    if pattern.style.is_lattice:
        if not pattern.width % 2 == pattern.height % 2 == 1:
            raise UsageError("a British lattice needs an odd width and height")
        pattern.fix((c for c in pattern.cells if c[0] % 2 and c[1] % 2), as_blocks=True)
        pattern.fix((c for c in pattern.cells if not (c[0] % 2 or c[1] % 2)), as_blocks=False)
    if theme:
        return _place_theme(pattern, theme, random)
    if not pattern.style.is_symmetric:
        sides = (pattern.width, pattern.height)
        across, down = (
            min(side, longest, _LONGEST_CENTRAL_ANSWER, max(7, side - 4)) for side in sides
        )
        row, column = ((side - random.randint(0, 1)) // 2 for side in reversed(sides))
        _reserve(pattern, (row, (pattern.width - across) // 2), (0, 1), across)
        _reserve(pattern, ((pattern.height - down) // 2, column), (1, 0), down)
    return {}


def _reserve(pattern: Pattern, start: Position, step: Position, length: int) -> list[Position]:
    before, *cells, after = straight_path(
        (start[0] - step[0], start[1] - step[1]), step, length + 2
    )
    pattern.fix(cells, as_blocks=False)
    pattern.fix((before, after), as_blocks=True)
    return cells


def _place_theme(pattern: Pattern, theme: Sequence[str], random: Random) -> dict[Position, str]:
    """Across, on rows well apart, with answers of one length opposite each other."""
    groups: list[list[str]] = []
    for word in sorted(theme, key=len):
        if len(word) > pattern.width:
            raise PuzzleError(
                f"impossible: {quote(word)} is wider than the grid", code=Code.IMPOSSIBLE
            )
        is_twin = (
            pattern.style.is_symmetric and groups and list(map(len, groups[-1])) == [len(word)]
        )
        groups[-1:] = [[*groups[-1], word]] if is_twin else [*groups[-1:], [word]]
    rows = list(
        range(2, (pattern.height - 1) // 2 if pattern.style.is_symmetric else pattern.height - 1, 2)
    )
    lone = next((g for g in groups if len(g) == 1 and len(g[0]) % 2 == pattern.width % 2), None)
    middle = pattern.height // 2
    placings = []
    if lone and pattern.style.is_symmetric and pattern.height % 2 and not pattern.style.is_lattice:
        groups.remove(lone)
        rows = [row for row in rows if row < middle - 1]
        placings.append((lone, (middle, (pattern.width - len(lone[0])) // 2)))
    if len(groups) > len(rows):
        cause = f"impossible: the grid has no room for {len(theme)} theme answers of these lengths"
        raise PuzzleError(cause, code=Code.IMPOSSIBLE)
    for number, group in enumerate(groups):
        column = (pattern.width - len(group[0])) * ((number + random.randint(0, 1)) % 2)
        placings.append((group, (rows[number * len(rows) // len(groups)], column)))
    letters: dict[Position, str] = {}
    for group, start in placings:
        cells = _reserve(pattern, start, (0, 1), len(group[0]))
        opposite = [(pattern.height - 1 - r, pattern.width - 1 - c) for r, c in reversed(cells)]
        for word, path in zip(group, (cells, opposite), strict=False):
            letters.update(zip(path, word, strict=True))
        pattern.free_lengths.add(len(cells))
    return letters
