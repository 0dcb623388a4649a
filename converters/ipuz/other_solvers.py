"""What other solvers need before they put our clues in the right cells."""

from itertools import chain
from typing import Any

from msgspec.structs import replace

from gridpress.converters.ipuz import NAMESPACE
from gridpress.model.clues import Direction
from gridpress.model.numbering import Path, runs
from gridpress.model.puzzle import Puzzle

FORKYZ_VERSION_KEY = "app.crossword.yourealwaysbe:ioversion"
FORKYZ_COUNTING_FROM_ONE = 2
"""The last version of Forkyz's own files whose cells count from 1, as the specification's do."""


def is_in_grid_order(puzzle: Puzzle) -> bool:
    """Where no clue has cells, the Nexus solver deals out the across and then the down lights."""
    lights: list[Path] = [
        *runs(puzzle.grid, Direction.ACROSS),
        *sorted(runs(puzzle.grid, Direction.DOWN)),
    ]
    dealt = chain(lights, [()] * sum(len(each.clues) for each in puzzle.clue_lists))
    return all(
        clue.cells == light or each.placeless
        for each in puzzle.clue_lists
        for clue, light in zip(each.clues, dealt, strict=False)
    )


def with_unplaced_lists_marked(puzzle: Puzzle) -> Puzzle:
    """If no clue has a place, as in a jigsaw, only the mark stops solvers dealing them out."""
    if any(clue.cells for each in puzzle.clue_lists for clue in each.clues):
        return puzzle
    return replace(puzzle, clue_lists=tuple(replace(e, placeless=True) for e in puzzle.clue_lists))


def forkyz_base(puzzle: Puzzle) -> dict[str, int]:
    """Forkyz counts cells from 0, unless one is in the last row or column or this key says not."""
    reaches_edge = any(
        row + 1 == puzzle.height or column + 1 == puzzle.width
        for _, clue in puzzle.each_clue()
        for row, column in clue.cells
    )
    if reaches_edge and FORKYZ_VERSION_KEY not in puzzle.extensions.get(NAMESPACE, {}):
        return {}
    return {FORKYZ_VERSION_KEY: FORKYZ_COUNTING_FROM_ONE}


def take_stated_base(document: dict[str, Any]) -> int | None:
    """What Forkyz's key says that cells count from, if it is there."""
    version = document.get(FORKYZ_VERSION_KEY)
    if type(version) is not int:
        return None
    if version == FORKYZ_COUNTING_FROM_ONE:
        del document[FORKYZ_VERSION_KEY]
    return 1 if version <= FORKYZ_COUNTING_FROM_ONE else 0
