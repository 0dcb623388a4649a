"""Finds the answers of an arrowword's clues that say where they stand, but list no cells."""

from collections import defaultdict

from msgspec.structs import replace

from gridpress.model.clues import ClueRef
from gridpress.model.codes import Code
from gridpress.model.grid import Position
from gridpress.model.kinds.arrowword import Fit, blocks_beside
from gridpress.model.notes import Notes
from gridpress.model.numbering import STEPS, Light, Path, standard_lights
from gridpress.model.puzzle import Puzzle
from gridpress.model.transforms import map_clues

_Choices = dict[ClueRef, dict[Path, Fit]]


def with_answers_found(puzzle: Puzzle, notes: Notes) -> Puzzle:
    """A clue takes the only free light beside it, or else the one with the most usual arrow."""
    choices, found = _choices(puzzle), {}
    rivals: dict[Path, list[ClueRef]] = defaultdict(list)
    for ref, paths in choices.items():
        for path in paths:
            rivals[path].append(ref)

    def take(first: ClueRef) -> None:
        waiting = [first]
        while waiting:
            ref = waiting.pop()
            if paths := choices.pop(ref, None):
                path = min(paths, key=paths.__getitem__)
                # Two clues of one cell are listed as their answers come in the grid.
                if any(choices.get(other) == paths for other in rivals[path]):
                    path = min(paths)
                found[ref] = path
                for other in (each for each in rivals[path] if each in choices):
                    del choices[other][path]
                    if len(choices[other]) == 1:
                        waiting.append(other)

    for ref in [ref for ref, paths in choices.items() if len(paths) == 1]:
        take(ref)
    guessed = []
    for ref in sorted(choices, key=lambda ref: min(choices[ref].values(), default=Fit.STRAIGHT)):
        if choices.get(ref):
            guessed.append(puzzle.clue_place(ref))
            take(ref)
    if guessed:
        message = 'a clue has no "cells", and could lead to several answers; check its arrow'
        notes.warn(Code.CLUE_LOCATION, message, *guessed)
    return map_clues(puzzle, lambda ref, clue: replace(clue, cells=found.get(ref, clue.cells)))


def _choices(puzzle: Puzzle) -> _Choices:
    clued = {clue.cells for _, clue in puzzle.each_clue()}
    beside: dict[Position | None, list[tuple[Light, Fit]]] = defaultdict(list)
    for light in standard_lights(puzzle.grid):
        for block, fit in blocks_beside(puzzle, light.cells) if light.cells not in clued else ():
            beside[block].append((light, fit))
    choices: _Choices = {}
    for ref, clue in puzzle.each_clue():
        own = puzzle.clue_lists[ref.list_index]
        if not clue.cells and not own.placeless:
            choices[ref] = {
                light.cells: fit
                for light, fit in beside[clue.location]
                if own.direction is light.direction or own.direction not in STEPS
            }
    return choices
