"""The letters that a codeword's solver strikes off."""

from string import ascii_uppercase

from gridpress.model.grid import each_cell
from gridpress.model.letters import without_accents
from gridpress.model.puzzle import Puzzle


def alphabet_of(puzzle: Puzzle) -> list[str]:
    """A to Z with any other Latin letters, so as not to tell which are unused.

    In another script it is the solution's letters, and so empty while those are withheld.
    """
    letters = {cell.solution for _, cell in each_cell(puzzle.grid) if cell.solution}
    if not letters or not letters.isdisjoint(ascii_uppercase):
        letters.update(ascii_uppercase)
    elif not puzzle.has_solution:
        return []
    return sorted(letters, key=lambda letter: (without_accents(letter), letter))
