"""Draws a word search: its letters, and for the key a ring round each word or a band under it."""

from collections.abc import Iterator
from itertools import pairwise
from math import hypot

from gridpress.model.colours import BLACK, WHITE
from gridpress.model.grid import CellType, Position, each_cell
from gridpress.model.numbering import Path
from gridpress.model.puzzle import Puzzle
from gridpress.renderers.drawing.fills import Palette
from gridpress.renderers.drawing.svg import UNIT, Drawing, Look, Text, paths, text_width

_LETTER_SIZE = 28.5
# Rings on neighbouring diagonals just clear each other.
_RING_RADIUS, _LEFTOVER_RADIUS = 14, 15.5
_LEFTOVER_SHADE = "#d4d4d4"
# Of the words' letters to the grid's. Beyond it, rings cross in so many cells that they hide both.
_MOST_RINGED = 0.5
# From back to front, by the step along a word: a band's grey and its width. Each is darker and
# narrower than the one behind it, so both are seen where they cross, with no transparency.
_BANDS = {
    (0, 1): ("#e4e4e4", 30),
    (1, 0): ("#d2d2d2", 24),
    (1, 1): ("#bdbdbd", 18),
    (1, -1): ("#bdbdbd", 18),
}
_BAND_RIM = 3


def draw_wordsearch(puzzle: Puzzle, look: Look, *, is_solved: bool) -> Drawing:
    words = [clue.cells for _, clue in puzzle.each_clue() if clue.cells] if is_solved else []
    letters = {at: cell for at, cell in each_cell(puzzle.grid) if cell.solution}
    is_crowded = sum(map(len, words)) > _MOST_RINGED * len(letters)
    stretches = [each for cells in words for each in _stretches(cells)]
    leftovers = puzzle.message.cells if puzzle.message and is_solved else ()
    outline = f'stroke="{BLACK}" stroke-width="{max(look.line, 1.1):.3g}"'
    parts: list[str | Text] = [*_shading(puzzle, look), *_frame(puzzle, look)]
    if is_crowded:
        parts += _bands(stretches)
        parts += (_disc(at, f'fill="none" {outline}') for at in leftovers)
    else:
        parts += (_disc(at, f'fill="{_LEFTOVER_SHADE}"') for at in leftovers)
        rings = [_capsule(_centre(each[0]), _centre(each[-1])) for each in stretches]
        parts += paths(f'fill="none" {outline}', rings)
    parts += (_disc(at, f'fill="none" {outline}') for at, cell in letters.items() if cell.circle)
    usual, most = 1.0, 1.2
    if is_crowded:
        usual, most = 0.9, 1.1
    elif is_solved:
        # A ring has to go round its letters.
        usual, most = 0.78, 0.9
    scale = min(max(usual, look.least_letter_size / _LETTER_SIZE), most)
    for position, cell in letters.items():
        (x, y), size = _centre(position), scale * min(_LETTER_SIZE, 32 / text_width(cell.solution))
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


def _shading(puzzle: Puzzle, look: Look) -> Iterator[str]:
    cells = dict(each_cell(puzzle.grid))
    palette = Palette(cells.values(), saves_ink=look.saves_ink)
    for position, cell in cells.items():
        if cell.colour or cell.type is CellType.BLOCK:
            x, y = (each - UNIT / 2 for each in _centre(position))
            yield f'<path fill="{palette.fill(cell)}" d="M{x:g} {y:g}h40v40h-40z"/>'


def _disc(position: Position, paint: str) -> str:
    x, y = _centre(position)
    return f'<circle cx="{x:g}" cy="{y:g}" r="{_LEFTOVER_RADIUS}" {paint}/>'


def _stretches(cells: Path) -> list[Path]:
    """Its straight parts, as an ipuz file's words may turn corners."""
    steps = [(b[0] - a[0], b[1] - a[1]) for a, b in pairwise(cells)]
    turns = [n for n in range(1, len(steps)) if steps[n] != steps[n - 1]]
    return [cells[start : end + 1] for start, end in pairwise((0, *turns, len(steps)))]


def _bands(stretches: list[Path]) -> Iterator[str]:
    """One that runs on into another in the same line has a white rim, to show where it ends."""
    for step, (grey, width) in _BANDS.items():
        apart: list[str] = []
        overlapping: list[str] = []
        covered: set[Position] = set()
        for cells in sorted((s for s in stretches if _step(s) == step), key=len, reverse=True):
            line = "M{:g} {:g}L{:g} {:g}".format(*_centre(cells[0]), *_centre(cells[-1]))
            (apart if covered.isdisjoint(cells) else overlapping).append(line)
            covered.update(cells)
        yield from _strokes(apart, grey, width)
        for line in overlapping:
            yield from _strokes([line], WHITE, width + 2 * _BAND_RIM)
            yield from _strokes([line], grey, width)


def _strokes(lines: list[str], colour: str, width: float) -> Iterator[str]:
    stroke = f'stroke="{colour}" stroke-width="{width}" stroke-linecap="round"'
    return paths(f'fill="none" {stroke}', lines)


def _step(cells: Path) -> tuple[int, int]:
    """Of the two ways along a stretch, that which runs down, or else to the right."""
    (top, left), (bottom, right) = sorted((cells[0], cells[-1]))
    return (0, 1) if top == bottom else (1, (right > left) - (right < left))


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
