"""Slips in a grid's shape."""

from collections import Counter
from itertools import groupby, pairwise

from gridpress.model.codes import Code
from gridpress.model.features import Feature
from gridpress.model.grid import Position, Side, each_cell
from gridpress.model.kinds import Tradition
from gridpress.model.notes import Notes
from gridpress.model.numbering import Light, Path, regions, standard_lights
from gridpress.model.places import cell_place
from gridpress.model.puzzle import Puzzle

_SHORTEST_WORD = 3
_MOST_BLOCKS_OUT_OF_PLACE = 4


def check_connection(puzzle: Puzzle, notes: Notes) -> None:
    if Feature.FREE_PATHS.places(puzzle):
        return
    # Doubled coordinates leave a gap between cells, which only an entry bridges.
    points = {(2 * r, 2 * c) for (r, c), cell in each_cell(puzzle.grid) if cell.is_light}
    for light in standard_lights(puzzle.grid):
        points.update((a[0] + b[0], a[1] + b[1]) for a, b in pairwise(light.cells))
    _, *others = regions(points)
    if corners := [cell_place((row // 2, column // 2)) for row, column in map(min, others)]:
        notes.warn(Code.DISCONNECTED, "part of the grid is cut off from the rest", *corners)


def check_numbers(puzzle: Puzzle, notes: Notes) -> None:
    """Readers number a grid, but a program that builds a puzzle may forget to."""
    if any(cell.label or cell.diagramless for _, cell in each_cell(puzzle.grid)):
        return
    if any(x.label.isdigit() and x.cells and not x.cells_hidden for _, x in puzzle.each_clue()):
        notes.warn(Code.CELL_NUMBERS, "the clues have numbers, but no cell of the grid has one")


def check_symmetry(puzzle: Puzzle, style: Tradition | None, notes: Notes) -> None:
    found = symmetries(puzzle)
    if not found or (style == "british" and "rotational" not in found):
        message = "the grid has no rotational symmetry" if found else "the grid has no symmetry"
        notes.warn(Code.SYMMETRY, message, *map(cell_place, _unmatched(puzzle)))


def symmetries(puzzle: Puzzle) -> list[str]:
    """The ways in which the blocks and bars map onto themselves."""
    bottom, right = 2 * puzzle.height - 2, 2 * puzzle.width - 2
    # On a lattice twice as fine as the grid, a bar is a point between its two cells.
    marks = {(2 * r, 2 * c) for (r, c), cell in each_cell(puzzle.grid) if not cell.is_light}
    for (row, column), cell in each_cell(puzzle.grid):
        for side, point in (
            (Side.RIGHT, (2 * row, 2 * column + 1)),
            (Side.BELOW, (2 * row + 1, 2 * column)),
        ):
            if cell.is_barred(side) and point[0] <= bottom and point[1] <= right:
                marks.add(point)
    images = {
        "rotational": {(bottom - r, right - c) for r, c in marks},
        "left-right": {(r, right - c) for r, c in marks},
        "top-bottom": {(bottom - r, c) for r, c in marks},
    }
    if bottom == right:
        images["diagonal"] = {(c, r) for r, c in marks}
        images["antidiagonal"] = {(right - c, right - r) for r, c in marks}
    return [name for name, image in images.items() if image == marks]


def _unmatched(puzzle: Puzzle) -> list[Position]:
    """The blocks with no opposite number, if they are few enough to be slips."""
    blocks = {at for at, cell in each_cell(puzzle.grid) if not cell.is_light}
    odd = sorted(
        at for at in blocks if (puzzle.height - 1 - at[0], puzzle.width - 1 - at[1]) not in blocks
    )
    return odd if len(odd) <= _MOST_BLOCKS_OUT_OF_PLACE else []


def check_style(lights: list[Light], style: Tradition, notes: Notes) -> None:
    if short := [light.place for light in lights if len(light.cells) < _SHORTEST_WORD]:
        notes.warn(Code.SHORT_WORD, f"an entry has fewer than {_SHORTEST_WORD} letters", *short)
    uses = Counter(position for light in lights for position in light.cells)
    if style == "american":
        if unchecked := sorted(position for position, count in uses.items() if count == 1):
            notes.warn(
                Code.UNCHECKED,
                "a letter is unchecked: it is in only one entry",
                *map(cell_place, unchecked),
            )
    elif weak := [light.place for light in lights if _is_under_checked(light.cells, uses)]:
        message = "an entry has three unchecked letters in a row, or too few checked ones"
        notes.warn(Code.UNCHECKED, message, *weak)


def _is_under_checked(cells: Path, uses: Counter[Position]) -> bool:
    """British grids check half of each word, rounded down."""
    is_checked = [uses[position] > 1 for position in cells]
    longest_gap = max(
        (len(list(run)) for checked, run in groupby(is_checked) if not checked), default=0
    )
    return longest_gap > 2 or sum(is_checked) < len(cells) // 2
