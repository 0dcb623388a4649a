"""Writes the grid as an SVG file."""

from gridpress.model.notes import Notes
from gridpress.model.puzzle import Puzzle
from gridpress.renderers.drawing.letters import progress_letters, wanted_solution
from gridpress.renderers.drawing.svg import Look
from gridpress.renderers.kinds import renderer_for
from gridpress.renderers.print_options import PrintOptions

_CELL_IN_MM = 8


def write(puzzle: Puzzle, notes: Notes, options: PrintOptions) -> bytes:
    renderer = renderer_for(puzzle.kind)
    look = Look(saves_ink=options.ink_saver, marks_word_breaks=not options.no_word_breaks)
    if wanted_solution(puzzle, options.solution or "none", notes) == "none":
        letters = progress_letters(puzzle, options.show_progress, notes)
        drawing = renderer.draw(puzzle, look, letters)
    else:
        drawing = renderer.draw_key(puzzle, look)
    return f"{drawing.svg(_CELL_IN_MM)}\n".encode()
