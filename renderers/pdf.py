"""A puzzle as a sheet to print."""

from gridpress.model.entries import Entries
from gridpress.model.notes import Notes, UsageError
from gridpress.model.puzzle import Puzzle
from gridpress.model.transforms import with_diagram
from gridpress.renderers.grid_geometry import Geometry
from gridpress.renderers.grid_svg import draw_grid, solution_letters
from gridpress.renderers.templating import render_template
from gridpress.renderers.weasy import to_pdf

_LARGEST_CELL_MM = 11
_LARGEST_GRID_MM = 170
_USUAL_GRID_MM = 120
_SMALLEST_CELL_MM = 6.5


def write(puzzle: Puzzle, notes: Notes, *, paper: str = "A4", solution: str = "none") -> bytes:
    if paper.lower() not in ("a4", "letter"):
        raise UsageError(f"{paper!r} is not a paper size; choose A4 or Letter")
    has_key = solution == "page" and puzzle.has_solution
    if solution == "page" and not has_key:
        notes.warn("no-solution", "the puzzle has no solution to print")
    geometry = Geometry.of(puzzle)
    side = max(geometry.width, geometry.height)
    cell = min(
        _LARGEST_CELL_MM, max(_USUAL_GRID_MM / side, _SMALLEST_CELL_MM), _LARGEST_GRID_MM / side
    )
    html = render_template(
        "print/sheet.html",
        puzzle=puzzle,
        entries=Entries(puzzle),
        paper=paper,
        grid=draw_grid(puzzle),
        grid_mm=(geometry.width * cell, geometry.height * cell),
        key=draw_grid(with_diagram(puzzle), solution_letters(puzzle)) if has_key else None,
    )
    return to_pdf(html)
