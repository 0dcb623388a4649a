"""The one way in which a draft gets another grid, so that all that hangs on the grid follows."""

from collections.abc import Collection, Iterable
from typing import Any

from msgspec.structs import replace

from gridpress.model.drafting import following
from gridpress.model.drafting.cross_references import with_references_renumbered
from gridpress.model.drafting.renumbering import Moves, Renumbered, renumbered, why_blocks_are_fixed
from gridpress.model.drafting.workings import with_workings, workings_of
from gridpress.model.grid import Grid, Position, contains, is_light
from gridpress.model.notes import PuzzleError
from gridpress.model.numbering import standard_lights
from gridpress.model.places import cell_place
from gridpress.model.puzzle import Puzzle

_MOST_CLUES_SET_ASIDE = 500


def with_grid(
    puzzle: Puzzle,
    grid: Grid,
    *,
    inked: Collection[Position] = (),
    pencilled: Collection[Position] = (),
) -> Puzzle:
    """`inked` and `pencilled` are the cells whose letters the user and a fill have just chosen."""
    before, workings = following.with_answers_noted(puzzle), workings_of(puzzle)
    grid, clue_lists, moves, orphans = _numbered(before, grid)
    after = replace(before, grid=grid, clue_lists=clue_lists, **_extras_within(before, grid))
    after, followed, spare = following.following_answers(after, [*workings.set_aside, *orphans])
    displaced = set(followed.values()) - followed.keys()
    moves = {old: followed.get(new, new) for old, new in moves.items() if new not in displaced}
    moves |= _recovered(before, after, moves)
    after = with_references_renumbered(before, after, moves)
    after = following.with_lengths(after, are_shown=following.shows_enumerations(puzzle))
    in_pencil = {*workings.pencilled, *pencilled}.difference(inked)
    set_aside = tuple(spare[-_MOST_CLUES_SET_ASIDE:])
    workings = replace(workings, pencilled=tuple(sorted(in_pencil)), set_aside=set_aside)
    return with_workings(after, workings.within(grid))


def check_cells(puzzle: Puzzle, cells: Iterable[Position]) -> None:
    for at in cells:
        if not contains(puzzle.grid, at):
            raise PuzzleError("is off the grid", cell_place(at))


def _numbered(puzzle: Puzzle, grid: Grid) -> Renumbered:
    def shape(grid: Grid) -> object:
        return standard_lights(grid), [[cell.is_light for cell in row] for row in grid]

    if shape(grid) == shape(puzzle.grid):
        return Renumbered(grid, puzzle.clue_lists, {x: x for x, _ in puzzle.each_clue()}, [])
    if reason := why_blocks_are_fixed(puzzle):
        raise PuzzleError(f"this grid's blocks and bars cannot change, as it has {reason}")
    return renumbered(puzzle, grid)


def _recovered(before: Puzzle, after: Puzzle, moves: Moves) -> Moves:
    """The clues that lost their lights, but found their answers elsewhere, known by their text."""
    lost = {clue.text: ref for ref, clue in before.each_clue() if clue.text and ref not in moves}
    known = set(moves.values())
    return {
        lost[x.text]: ref for ref, x in after.each_clue() if x.text in lost and ref not in known
    }


def _extras_within(puzzle: Puzzle, grid: Grid) -> dict[str, Any]:
    """The fields that name cells, less the cells that can no longer have them."""

    def is_unchanged(at: Position) -> bool:
        return contains(grid, at) and grid[at[0]][at[1]].solution == puzzle.cell(at).solution

    message = puzzle.message
    return {
        "saved": tuple(each for each in puzzle.saved if is_light(grid, each.cell)),
        "alternatives": tuple(
            group for group in puzzle.alternatives if all(is_unchanged(x.cell) for x in group)
        ),
        "ninas": tuple(
            replace(nina, cells=tuple(at for at in nina.cells if contains(grid, at)))
            for nina in puzzle.ninas
        ),
        "message": message if message and all(is_light(grid, x) for x in message.cells) else None,
    }
