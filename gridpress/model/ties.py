"""Tied cells: in a codeword or an acrostic, those with one label hold one letter."""

from collections import defaultdict

from msgspec.structs import replace

from gridpress.model.codes import Code
from gridpress.model.grid import Position, each_cell, update_cells
from gridpress.model.notes import Notes, quote
from gridpress.model.places import cell_place
from gridpress.model.puzzle import Puzzle


def cells_by_label(puzzle: Puzzle) -> dict[str, list[Position]]:
    """Each label's lights, in reading order."""
    found = defaultdict(list)
    for position, cell in each_cell(puzzle.grid):
        if cell.is_light and cell.label:
            found[cell.label].append(position)
    return dict(found)


def tied_cells(puzzle: Puzzle) -> list[list[Position]]:
    """Where a faulty file gives one label two letters they are kept apart, so it can be solved."""
    ties: list[list[Position]] = []
    for cells in cells_by_label(puzzle).values():
        by_letter = _by_letter(puzzle, cells)
        ties += by_letter.values() if len(by_letter.keys() - {""}) > 1 else [cells]
    return ties


def with_ties_filled(puzzle: Puzzle) -> Puzzle:
    """`puzzle` with a letter that is known or given in one cell known or given in all its tie."""
    changes = {}
    for tie in tied_cells(puzzle):
        cells = list(map(puzzle.cell, tie))
        fields = {
            "solution": max(cell.solution for cell in cells),
            "given": any(cell.given for cell in cells),
        }
        changes.update(dict.fromkeys(tie, fields))
    return replace(puzzle, grid=update_cells(puzzle.grid, changes))


def check_ties(puzzle: Puzzle, notes: Notes) -> None:
    for label, cells in cells_by_label(puzzle).items():
        by_letter = _by_letter(puzzle, cells)
        by_letter.pop("", None)
        if len(by_letter) > 1:
            letters = " and ".join(map(quote, by_letter))
            places = (cell_place(each[0]) for each in by_letter.values())
            notes.warn(Code.CELL_NUMBERS, f"the number {label} stands for both {letters}", *places)


def _by_letter(puzzle: Puzzle, cells: list[Position]) -> dict[str, list[Position]]:
    found = defaultdict(list)
    for position in cells:
        found[puzzle.cell(position).solution].append(position)
    return found
