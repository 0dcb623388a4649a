"""Cells with two right answers, in formats that have only rebuses to say so with."""

import re

from msgspec.structs import replace

from gridpress.model.codes import Code
from gridpress.model.grid import each_cell, update_cells
from gridpress.model.notes import Notes, quote
from gridpress.model.places import cell_place
from gridpress.model.puzzle import Alternative, Puzzle

CHOICE_OF_LETTERS = re.compile(r"[^\W\d_](?:/[^\W\d_])+")
"""A rebus such as C/B, which is how setters write a cell that has two right answers."""
_SLASH_BETWEEN_LETTERS = re.compile(r"[^\W\d_]/[^\W\d_]")


def with_choices(puzzle: Puzzle, notes: Notes) -> Puzzle:
    """C/B becomes a choice of letters, and AC/DC stays whole. Either is a guess, so it is told."""
    choices = {}
    for position, cell in each_cell(puzzle.grid):
        if CHOICE_OF_LETTERS.fullmatch(cell.solution):
            choices[position] = list(dict.fromkeys(cell.solution.split("/")))
            outcome = "was read as a choice, so any one of its letters is right"
        elif _SLASH_BETWEEN_LETTERS.search(cell.solution):
            outcome = "was kept as one answer; only single letters are read as a choice"
        else:
            continue
        notes.warn(Code.REBUS, f"the rebus {quote(cell.solution)} {outcome}", cell_place(position))
    if not choices:
        return puzzle
    others = ((Alternative(at, other),) for at, each in choices.items() for other in each[1:])
    return replace(
        puzzle,
        grid=update_cells(puzzle.grid, {at: {"solution": each[0]} for at, each in choices.items()}),
        alternatives=(*puzzle.alternatives, *others),
    )
