"""Which letters a drawing of the grid shows."""

from msgspec.structs import replace

from gridpress.model.codes import Code
from gridpress.model.colours import tint
from gridpress.model.features import Feature
from gridpress.model.grid import Position, each_cell, update_cells
from gridpress.model.notes import Notes, PuzzleError
from gridpress.model.puzzle import Puzzle
from gridpress.model.transforms import with_diagram
from gridpress.renderers.print_options import Solution

_NINA_COLOUR, _NINA_STRENGTH = "#808080", 0.35


def wanted_solution(puzzle: Puzzle, asked: Solution, notes: Notes) -> Solution:
    if asked == "none":
        return asked
    if puzzle.has_solution:
        warn_of_gaps(puzzle, "the key", notes)
        return asked
    if asked == "only":
        raise PuzzleError("the puzzle has no solution to print", code=Code.NO_SOLUTION)
    notes.warn(Code.NO_SOLUTION, "the puzzle has no solution to print")
    return "none"


def warn_of_gaps(puzzle: Puzzle, name: str, notes: Notes) -> None:
    if gaps := Feature.PARTIAL_SOLUTION.places(puzzle):
        lights = sum(cell.is_light for _, cell in each_cell(puzzle.grid))
        message = f"{name} is incomplete: the file has no letter for {len(gaps)} of {lights} cells"
        notes.warn(Code.NO_SOLUTION, message)


def solution_letters(puzzle: Puzzle) -> dict[Position, str]:
    letters = {at: cell.solution for at, cell in each_cell(puzzle.grid) if cell.solution}
    for group in puzzle.alternatives:
        for alternative in group:
            letters[alternative.cell] += f"/{alternative.solution}"
    return letters


def progress_letters(puzzle: Puzzle, is_wanted: bool, notes: Notes) -> dict[Position, str]:
    if is_wanted:
        if pencilled := Feature.PENCIL.places(puzzle):
            notes.loss(Code.PENCIL, "pencilled letters are printed like the others", *pencilled)
        return {each.cell: each.entry for each in puzzle.saved}
    if puzzle.saved:
        notes.loss(Code.SAVED, "the solver's letters were left out; --show-progress prints them")
    return {}


def as_solved(puzzle: Puzzle) -> Puzzle:
    """`puzzle` with its blocks and its solution's pictures shown, and its ninas shaded."""
    pictures = {
        position: {"image": cell.solution_image}
        for position, cell in each_cell(puzzle.grid)
        if cell.solution_image
    }
    shading = {
        position: {"colour": tint(nina.colour or _NINA_COLOUR, _NINA_STRENGTH)}
        for nina in puzzle.ninas
        for position in nina.cells
        if puzzle.cell(position).is_light
    }
    grid = update_cells(update_cells(puzzle.grid, pictures), shading)
    return with_diagram(replace(puzzle, grid=grid))
