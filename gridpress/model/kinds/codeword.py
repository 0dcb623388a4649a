"""A codeword: each cell has a number for its letter, and the solver finds the code."""

from collections import defaultdict

from msgspec.structs import replace
from natsort import natsorted

from gridpress.model.codes import Code
from gridpress.model.fallbacks import add_to_preamble
from gridpress.model.grid import Position, each_cell
from gridpress.model.kinds import Kind, StandIn, Tradition, crossword
from gridpress.model.notes import Notes, quote
from gridpress.model.numbering import standard_lights
from gridpress.model.places import Place, cell_place
from gridpress.model.puzzle import Puzzle
from gridpress.model.ties import cells_by_label, check_ties


def key_cells(puzzle: Puzzle) -> dict[str, Position]:
    """Each number in order, with a cell that has it: a given one, if there is any."""
    cells = cells_by_label(puzzle)
    return {
        label: max(cells[label], key=lambda position: puzzle.cell(position).given)
        for label in natsorted(cells)
    }


def _as_crossword(puzzle: Puzzle) -> Puzzle:
    rule = "Each number stands for the same letter throughout."
    return add_to_preamble(replace(puzzle, kind=Kind.CROSSWORD), rule)


def _proof_read(puzzle: Puzzle, style: Tradition | None, notes: Notes) -> None:
    check_ties(puzzle, notes)
    _check_numbers(puzzle, notes)
    _check_words(puzzle, notes)
    crossword.proof_read_grid(puzzle, style, notes)
    crossword.proof_read_words(puzzle, _answers(puzzle), notes)


def _answers(puzzle: Puzzle) -> dict[Place, str]:
    """Those that are known whole."""
    spelt = {
        light.unnumbered_place: [puzzle.cell(position).solution for position in light.cells]
        for light in standard_lights(puzzle.grid)
    }
    return {place: "".join(letters) for place, letters in spelt.items() if all(letters)}


def _check_numbers(puzzle: Puzzle, notes: Notes) -> None:
    numbers: dict[str, dict[str, Position]] = defaultdict(dict)
    for position, cell in each_cell(puzzle.grid):
        if cell.label and cell.solution:
            numbers[cell.solution].setdefault(cell.label, position)
        elif cell.is_light and not (cell.label or cell.given):
            notes.warn(Code.CELL_NUMBERS, "a cell has no number", cell_place(position))
    for letter, cells in numbers.items():
        if len(cells) > 1:
            message = f"the letter {quote(letter)} has the numbers {' and '.join(cells)}"
            notes.warn(Code.CELL_NUMBERS, message, *map(cell_place, cells.values()))


def _check_words(puzzle: Puzzle, notes: Notes) -> None:
    places: dict[tuple[str, ...], list[Place]] = defaultdict(list)
    for light in standard_lights(puzzle.grid):
        numbers = tuple(puzzle.cell(position).label for position in light.cells)
        places[numbers].append(light.unnumbered_place)
    for numbers, found in places.items():
        if len(found) > 1 and all(numbers):
            notes.warn(Code.REPEATED_ANSWER, "a word is in the grid more than once", *found)


RULES = crossword.RULES._replace(
    noun="a codeword",
    plural="codewords",
    proof_read=_proof_read,
    catalogue_tags=("codeword",),
    stand_in=StandIn("it became a crossword, where every cell is filled by hand", _as_crossword),
    labels_tie_cells=True,
    can_be_refilled=False,
)
