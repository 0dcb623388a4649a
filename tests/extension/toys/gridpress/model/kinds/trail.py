"""A toy kind: the first row is shown, and the solver finds the others."""

from msgspec.structs import replace

from gridpress.model.codes import Code
from gridpress.model.grid import map_grid
from gridpress.model.kinds import KindRules


def _without_solution(puzzle):
    def blank(position, cell):
        return replace(cell, solution="") if position[0] else cell

    return replace(puzzle, grid=map_grid(puzzle.grid, blank))


def _proof_read(puzzle, _style, notes):
    if puzzle.height < 3:
        notes.warn(Code.SHORT_WORD, "the trail is short")


RULES = KindRules(
    "a trail",
    "trails",
    has_solution=lambda puzzle: any(cell.solution for cell in puzzle.grid[-1]),
    without_solution=_without_solution,
    proof_read=_proof_read,
)
