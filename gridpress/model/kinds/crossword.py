"""A crossword: the solver has the clues and their places, and finds the letters."""

from collections.abc import Mapping
from itertools import chain

from msgspec.structs import replace

from gridpress.model.entries import Entries
from gridpress.model.features import Feature
from gridpress.model.grid import is_freeform
from gridpress.model.kinds import KindRules, Tradition
from gridpress.model.notes import Notes
from gridpress.model.numbering import Light, standard_lights
from gridpress.model.places import Place
from gridpress.model.puzzle import Puzzle
from gridpress.model.transforms import map_cells

# These need no symmetry, and allow words of two letters and unchecked ones.
_STYLES_WITH_NO_RULES = ("dense", "freeform")


def _has_solution(puzzle: Puzzle) -> bool:
    return any(cell.solution and not cell.given for cell in chain(*puzzle.grid))


def _without_solution(puzzle: Puzzle) -> Puzzle:
    return map_cells(puzzle, lambda cell: cell if cell.given else replace(cell, solution=""))


def proof_read_clues(puzzle: Puzzle, notes: Notes) -> None:
    from gridpress.model.proofreading import clue_checks  # no conversion needs them

    clue_checks.check_enumerations(puzzle, notes)
    clue_checks.check_missing_enumerations(puzzle, notes)
    clue_checks.check_coverage(puzzle, _lights(puzzle), notes)
    clue_checks.check_answers(puzzle, notes)
    clue_checks.check_repeated_clues(puzzle, notes)
    clue_checks.check_references(puzzle, notes)
    entries = Entries(puzzle)
    answers = {puzzle.clue_place(ref): entries.grid_answer(ref) for ref in entries.heads()}
    proof_read_words(puzzle, {place: each for place, each in answers.items() if each}, notes)


def proof_read_words(puzzle: Puzzle, written: Mapping[Place, str], notes: Notes) -> None:
    from gridpress.model.bank import fold
    from gridpress.model.proofreading import word_checks

    answers = {place: fold(answer, puzzle.language) for place, answer in written.items()}
    word_checks.check_stems(answers, puzzle.language, notes)
    word_checks.check_offence(answers, puzzle.language, notes)


def proof_read_grid(puzzle: Puzzle, style: Tradition | None, notes: Notes) -> None:
    from gridpress.model.proofreading import grid_checks

    if puzzle.layers == 1 and not Feature.SHAPES.places(puzzle):
        grid_checks.check_connection(puzzle, notes)
        is_free = style in _STYLES_WITH_NO_RULES if style else is_freeform([*chain(*puzzle.grid)])
        if not is_free:
            grid_checks.check_symmetry(puzzle, style, notes)
    if style and style not in _STYLES_WITH_NO_RULES:
        grid_checks.check_style(_lights(puzzle), style, notes)


def _proof_read(puzzle: Puzzle, style: Tradition | None, notes: Notes) -> None:
    from gridpress.model.proofreading import grid_checks

    grid_checks.check_numbers(puzzle, notes)
    proof_read_clues(puzzle, notes)
    proof_read_grid(puzzle, style, notes)


def _lights(puzzle: Puzzle) -> list[Light]:
    return standard_lights(puzzle.grid) if puzzle.layers == 1 else []


RULES = KindRules(
    "a crossword", "crosswords", _has_solution, _without_solution, _proof_read, can_be_refilled=True
)
