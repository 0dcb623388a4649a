"""An arrowword: each clue stands in a block, and an arrow leads from there to its answer."""

from collections import defaultdict
from collections.abc import Iterable
from enum import IntEnum, auto
from typing import NamedTuple

from msgspec.structs import replace

from gridpress.model.clues import DEFAULT_TITLES, Clue, ClueList, ClueRef, Direction
from gridpress.model.codes import Code
from gridpress.model.grid import (
    Corner,
    Mark,
    Position,
    each_cell,
    is_block,
    update_cells,
)
from gridpress.model.kinds import Kind, StandIn, Tradition, crossword
from gridpress.model.notes import Notes
from gridpress.model.numbering import Path
from gridpress.model.places import cell_place
from gridpress.model.puzzle import Puzzle
from gridpress.model.text import RichText
from gridpress.model.transforms import map_clues

MOST_CLUES_IN_A_CELL = 2
_OTHER_CLUES = RichText("Clues")


class Arrow(NamedTuple):
    """Steps, as rows and columns. It is bent if they differ."""

    entering: Position
    """From the clue's cell to the answer's first."""
    running: Position
    """From there along the answer."""

    @property
    def direction(self) -> Direction | None:
        rows, columns = self.running
        if rows and columns:
            return None
        return Direction.DOWN if rows else Direction.ACROSS


class Fit(IntEnum):
    """Of a block to a clue, in the order in which solvers expect them."""

    STRAIGHT = auto()
    BENT = auto()
    BACKWARDS = auto()


def arrow_of(clue: Clue) -> Arrow | None:
    """None unless the clue has a cell, and that touches its answer's first."""
    if clue.location is None or not clue.cells or clue.cells_hidden:
        return None
    entering = _step(clue.location, clue.cells[0])
    if max(map(abs, entering)) != 1:
        return None
    rows, columns = _step(*clue.cells[:2]) if len(clue.cells) > 1 else entering
    running = (max(-1, min(rows, 1)), max(-1, min(columns, 1)))
    return Arrow(entering, running if any(running) else entering)


def clue_cells(puzzle: Puzzle) -> dict[Position, list[ClueRef]]:
    """The clues of each cell from top to bottom, each as near as may be to its arrow."""
    found = defaultdict(list)
    for ref, clue in puzzle.each_clue():
        if clue.location is not None and (arrow := arrow_of(clue)):
            found[clue.location].append((arrow, ref))
    return {position: [ref for _, ref in sorted(each)] for position, each in found.items()}


def listed_clues(puzzle: Puzzle) -> list[ClueRef]:
    """Those that no arrow joins to an answer, and that so have to be listed."""
    return [ref for ref, clue in puzzle.each_clue() if not arrow_of(clue) and clue.text]


def with_clues_housed(puzzle: Puzzle) -> Puzzle:
    """Gives each clue that has no cell a block beside its answer's start, if one has room."""
    taken = defaultdict(int, {at: len(refs) for at, refs in clue_cells(puzzle).items()})
    choices = {
        ref: blocks_beside(puzzle, clue.cells)
        for ref, clue in puzzle.each_clue()
        if clue.location is None and clue.cells and clue.text
    }
    chosen: dict[ClueRef, Position] = {}
    for wanted in Fit:
        for ref in sorted(choices.keys() - chosen.keys(), key=lambda r: (len(choices[r]), r)):
            free = (
                b for b, fit in choices[ref] if fit is wanted and taken[b] < MOST_CLUES_IN_A_CELL
            )
            if (block := next(free, None)) is not None:
                chosen[ref] = block
                taken[block] += 1
    return map_clues(puzzle, lambda ref, c: replace(c, location=chosen.get(ref, c.location)))


def direction_of(clue: Clue) -> Direction | None:
    """The way in which its answer starts."""
    if len(clue.cells) > 1:
        step = _step(*clue.cells[:2])
        return Arrow(step, step).direction
    arrow = arrow_of(clue)
    return arrow.direction if arrow else None


def title_for(direction: Direction | None) -> RichText:
    return DEFAULT_TITLES[direction] if direction else _OTHER_CLUES


def numbered(puzzle: Puzzle, refs: Iterable[ClueRef]) -> Puzzle:
    """`puzzle` with a number on each of these clues, and in the first cell of its answer."""
    starts = {ref: puzzle.clue(ref).cells[0] for ref in refs if puzzle.clue(ref).cells}
    if not starts:
        return puzzle
    labels = {start: str(number) for number, start in enumerate(sorted(set(starts.values())), 1)}
    own = {(clue.cells[0], clue.label) for _, clue in puzzle.each_clue() if clue.cells}
    changes: dict[Position, dict[str, object]] = {}
    for position, cell in each_cell(puzzle.grid):
        # A label that is no clue's number, such as one for a hidden word, moves out of the way.
        is_kept = cell.label and (position, cell.label) not in own
        marks = (*cell.marks, Mark(Corner.BOTTOM_RIGHT, cell.label)) if is_kept else cell.marks
        changes[position] = {"label": labels.get(position, ""), "marks": marks}
    puzzle = replace(puzzle, grid=update_cells(puzzle.grid, changes))
    return map_clues(
        puzzle, lambda ref, c: replace(c, label=labels[starts[ref]]) if ref in starts else c
    )


def as_crossword(puzzle: Puzzle) -> Puzzle:
    """Numbered in the usual way, with its clues under Across and Down."""
    puzzle = numbered(puzzle, (ref for ref, _ in puzzle.each_clue()))
    lists: dict[Direction | None, list[ClueRef]] = {Direction.ACROSS: [], Direction.DOWN: []}
    for ref, clue in sorted(puzzle.each_clue(), key=lambda each: each[1].cells[:1]):
        lists.setdefault(direction_of(clue), []).append(ref)
    filled = {direction: refs for direction, refs in lists.items() if refs}
    moved = {
        old: ClueRef(i, j) for i, refs in enumerate(filled.values()) for j, old in enumerate(refs)
    }

    def listed(ref: ClueRef) -> Clue:
        clue = puzzle.clue(ref)
        continuations = tuple(moved[each] for each in clue.continuations)
        return replace(clue, location=None, continuations=continuations)

    clue_lists = tuple(
        ClueList(title_for(direction), direction, tuple(map(listed, refs)))
        for direction, refs in filled.items()
    )
    return replace(puzzle, kind=Kind.CROSSWORD, clue_lists=clue_lists)


def _step(start: Position, end: Position) -> Position:
    return end[0] - start[0], end[1] - start[1]


def _fit_of(arrow: Arrow) -> Fit:
    if arrow.entering == arrow.running:
        return Fit.STRAIGHT
    return Fit.BENT if min(arrow.entering) >= 0 else Fit.BACKWARDS


def blocks_beside(puzzle: Puzzle, answer: Path) -> list[tuple[Position, Fit]]:
    """Those that could hold its clue."""
    row, column = answer[0]
    beside = ((row, column - 1), (row - 1, column), (row, column + 1), (row + 1, column))
    return [
        (block, _fit_of(arrow))
        for block in beside
        if is_block(puzzle.grid, block)
        if (arrow := arrow_of(Clue(cells=answer, location=block)))
    ]


def _proof_read(puzzle: Puzzle, _style: Tradition | None, notes: Notes) -> None:
    from gridpress.model.proofreading import grid_checks  # no conversion needs them

    if listed := listed_clues(puzzle):
        message = "a clue has no cell beside the start of its answer"
        notes.warn(Code.CLUE_LOCATION, message, *map(puzzle.clue_place, listed))
    for position, refs in clue_cells(puzzle).items():
        if len(refs) > MOST_CLUES_IN_A_CELL:
            message = f"a cell holds more than {MOST_CLUES_IN_A_CELL} clues"
            notes.warn(Code.CLUE_LOCATION, message, cell_place(position))
    crossword.proof_read_clues(puzzle, notes)
    grid_checks.check_connection(puzzle, notes)


RULES = crossword.RULES._replace(
    noun="an arrowword",
    plural="arrowwords",
    proof_read=_proof_read,
    catalogue_tags=("arrowword",),
    stand_in=StandIn(
        "it became a crossword, with its clues numbered and listed", as_crossword, Code.ARROWS
    ),
    has_clues_in_cells=True,
)
