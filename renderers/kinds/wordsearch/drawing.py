"""Draws a word search: its letters, and for the key a ring round each word."""

from collections.abc import Iterator
from itertools import pairwise
from math import hypot

from gridpress.model.colours import BLACK
from gridpress.model.grid import CellType, Position, each_cell
from gridpress.model.numbering import Path
from gridpress.model.puzzle import Puzzle
from gridpress.renderers.drawing.svg import UNIT, Drawing, Look, Text, text_width

_LETTER_SIZE = 28.5
# Rings on neighbouring diagonals just clear each other.
_RING_RADIUS, _LEFTOVER_RADIUS = 14, 15.5
_LEFTOVER_SHADE = "#d4d4d4"


def draw_wordsearch(puzzle: Puzzle, look: Look, *, is_solved: bool) -> Drawing:
    parts: list[str | Text] = [*_shading(puzzle, is_solved), *_frame(puzzle, look)]
    if is_solved:
        rings = "".join(_ring(clue.cells) for _, clue in puzzle.each_clue() if clue.cells)
        width = max(look.line, 1.1)
        parts.append(f'<path fill="none" stroke="{BLACK}" stroke-width="{width:.3g}" d="{rings}"/>')
    for position, cell in each_cell(puzzle.grid):
        if cell.solution:
            (x, y), size = _centre(position), min(_LETTER_SIZE, 32 / text_width(cell.solution))
            size *= 0.78 if is_solved else 1
            ink = cell.text_colour or BLACK
            parts.append(Text(x, y + 0.33 * size, size, ink, cell.solution, "middle"))
    return Drawing(puzzle.width, puzzle.height, parts)


def _centre(position: Position) -> tuple[float, float]:
    return (position[1] + 0.5) * UNIT, (position[0] + 0.5) * UNIT


def _frame(puzzle: Puzzle, look: Look) -> Iterator[str]:
    """A shaped grid needs none."""
    if all(cell.type is not CellType.VOID for _, cell in each_cell(puzzle.grid)):
        box = f'x="-1" y="-1" width="{puzzle.width * UNIT + 2}" height="{puzzle.height * UNIT + 2}"'
        stroke = f'stroke="{BLACK}" stroke-width="{max(look.line, 1.3):.3g}"'
        yield f'<rect {box} rx="9" fill="none" {stroke}/>'


def _shading(puzzle: Puzzle, is_solved: bool) -> Iterator[str]:
    leftovers = set(puzzle.message.cells if puzzle.message and is_solved else ())
    for position, cell in each_cell(puzzle.grid):
        x, y = _centre(position)
        if colour := cell.colour or (BLACK if cell.type is CellType.BLOCK else ""):
            yield f'<path fill="{colour}" d="M{x - UNIT / 2:g} {y - UNIT / 2:g}h40v40h-40z"/>'
        disc = f'<circle cx="{x:g}" cy="{y:g}" r="{_LEFTOVER_RADIUS}"'
        if position in leftovers:
            yield f'{disc} fill="{_LEFTOVER_SHADE}"/>'
        if cell.circle:
            yield f'{disc} fill="none" stroke="{BLACK}"/>'


def _ring(cells: Path) -> str:
    """One for each straight stretch, as an ipuz file's words may turn corners."""
    steps = [(b[0] - a[0], b[1] - a[1]) for a, b in pairwise(cells)]
    turns = [n for n in range(1, len(steps)) if steps[n] != steps[n - 1]]
    ends = [_centre(cells[n]) for n in (0, *turns, -1)]
    return "".join(map(_capsule, ends, ends[1:]))


def _capsule(start: tuple[float, float], end: tuple[float, float]) -> str:
    across, down = end[0] - start[0], end[1] - start[1]
    scale = _RING_RADIUS / (hypot(across, down) or 1)
    x, y = (-down * scale, across * scale) if across or down else (0, _RING_RADIUS)
    arc = f"A{_RING_RADIUS} {_RING_RADIUS} 0 0 0 "
    return (
        f"M{start[0] + x:.1f} {start[1] + y:.1f}L{end[0] + x:.1f} {end[1] + y:.1f}"
        f"{arc}{end[0] - x:.1f} {end[1] - y:.1f}L{start[0] - x:.1f} {start[1] - y:.1f}"
        f"{arc}{start[0] + x:.1f} {start[1] + y:.1f}z"
    )
