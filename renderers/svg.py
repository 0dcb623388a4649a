"""The grid alone, for page-layout programs."""

from typing import Unpack

from gridpress.model.notes import Notes
from gridpress.model.puzzle import Puzzle
from gridpress.renderers import grid_letters
from gridpress.renderers.grid_geometry import Geometry
from gridpress.renderers.grid_svg import PADDING, UNIT, Look, draw_grid
from gridpress.renderers.print_options import GridOptions

_CELL_MM = 8


def write(puzzle: Puzzle, notes: Notes, **options: Unpack[GridOptions]) -> bytes:
    if grid_letters.wanted_solution(puzzle, options.get("solution", "none"), notes) == "none":
        letters = grid_letters.progress_letters(puzzle, options.get("show_progress", False), notes)
    else:
        puzzle = grid_letters.as_solved(puzzle)
        letters = grid_letters.solution_letters(puzzle)
    geometry = Geometry.of(puzzle)
    width, height = ((n + 2 * PADDING / UNIT) * _CELL_MM for n in (geometry.width, geometry.height))
    svg = str(draw_grid(puzzle, letters, Look(saves_ink=options.get("ink_saver", False))))
    return (
        svg.replace("<svg", f'<svg width="{width:g}mm" height="{height:g}mm"', 1) + "\n"
    ).encode()
