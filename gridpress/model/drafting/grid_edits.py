"""Edits to a draft's cells."""

from collections.abc import Iterable, Mapping
from typing import Annotated, Any, Literal

from msgspec import Meta
from msgspec.structs import replace

from gridpress.model.bank import fold
from gridpress.model.clues import Clue, ClueRef, Direction
from gridpress.model.drafting.changing import check_cells, with_grid
from gridpress.model.drafting.cross_references import with_references_renumbered
from gridpress.model.drafting.edit import Edit
from gridpress.model.drafting.renumbering import renumbered, why_blocks_are_fixed
from gridpress.model.drafting.symmetry import Bar, Symmetry, twin_bars, twin_cells
from gridpress.model.drafting.workings import workings_of
from gridpress.model.entries import Entries
from gridpress.model.grid import (
    Cell,
    CellType,
    Grid,
    Position,
    Side,
    contains,
    map_grid,
    update_cells,
)
from gridpress.model.letters import capitals, graphemes
from gridpress.model.limits import check_size
from gridpress.model.notes import PuzzleError
from gridpress.model.puzzle import Puzzle
from gridpress.model.transforms import map_clues

Cells = Annotated[tuple[Position, ...], Meta(min_length=1)]


class Write(Edit, frozen=True):
    """Blocks are passed over. Empty text erases."""

    cells: Cells
    text: Annotated[str, Meta(max_length=100)]

    def apply(self, puzzle: Puzzle) -> Puzzle:
        letters = _as_in_a_cell(self.text, puzzle.language)
        lights = _lights(puzzle, self.cells)
        grid = with_letters(puzzle.grid, dict.fromkeys(lights, letters))
        return with_grid(puzzle, grid, inked=lights)


class AcceptFill(Edit, frozen=True):
    letters: tuple[tuple[Position, str], ...]

    def apply(self, puzzle: Puzzle) -> Puzzle:
        given = dict(self.letters)
        letters = {at: capitals(given[at]) for at in _lights(puzzle, given)}
        changed = [at for at in letters if letters[at] != puzzle.cell(at).solution]
        return with_grid(puzzle, with_letters(puzzle.grid, letters), pencilled=changed)


class ClearFill(Edit, frozen=True):
    def apply(self, puzzle: Puzzle) -> Puzzle:
        pencilled = workings_of(puzzle).pencilled
        return with_grid(puzzle, with_letters(puzzle.grid, dict.fromkeys(pencilled, "")))


class ToggleInk(Edit, frozen=True):
    """Between letters that are the user's and letters that a fill may change."""

    cells: Cells

    def apply(self, puzzle: Puzzle) -> Puzzle:
        if set(workings_of(puzzle).pencilled).isdisjoint(self.cells):
            return with_grid(puzzle, puzzle.grid, pencilled=self.cells)
        return with_grid(puzzle, puzzle.grid, inked=self.cells)


class ToggleBlocks(Edit, frozen=True):
    cells: Cells
    symmetry: Symmetry

    def apply(self, puzzle: Puzzle) -> Puzzle:
        are_blocks = bool(_lights(puzzle, self.cells))
        cells = twin_cells(puzzle.grid, self.cells, self.symmetry)
        return with_grid(puzzle, with_blocks(puzzle.grid, cells, are_blocks=are_blocks))


class ToggleBars(Edit, frozen=True):
    """The grid's edge takes none."""

    cells: Cells
    side: Literal["right", "below"]
    symmetry: Symmetry

    def apply(self, puzzle: Puzzle) -> Puzzle:
        check_cells(puzzle, self.cells)
        side = Side(self.side)
        own = [(at, side) for at in self.cells if is_inner(puzzle.grid, (at, side))]
        are_bars = not all(side in puzzle.cell(at).bars for at, _ in own)
        bars = twin_bars(puzzle.grid, own, self.symmetry)
        return with_grid(puzzle, with_bars(puzzle.grid, bars, are_bars=are_bars))


class ToggleCircles(Edit, frozen=True):
    cells: Cells

    def apply(self, puzzle: Puzzle) -> Puzzle:
        return _toggled(puzzle, self.cells, "circle", True)


class ToggleShading(Edit, frozen=True):
    cells: Cells
    colour: str

    def apply(self, puzzle: Puzzle) -> Puzzle:
        return _toggled(puzzle, self.cells, "colour", self.colour)


class Resize(Edit, frozen=True):
    """The top left corner stays where it is."""

    width: int
    height: int

    def apply(self, puzzle: Puzzle) -> Puzzle:
        check_size(self.width, self.height)
        larger = ((Cell(),) * self.width,) * self.height
        grid = map_grid(
            larger, lambda at, new: puzzle.cell(at) if contains(puzzle.grid, at) else new
        )
        return with_grid(puzzle, grid)


class SetReadingOrder(Edit, frozen=True):
    """The grid stays as it is, and is numbered from the other side."""

    is_right_to_left: bool

    def apply(self, puzzle: Puzzle) -> Puzzle:
        if self.is_right_to_left == Entries(puzzle).right_to_left:
            return puzzle
        if reason := why_blocks_are_fixed(puzzle):
            raise PuzzleError(f"this grid cannot be numbered afresh, as it has {reason}")

        def turned(ref: ClueRef, clue: Clue) -> Clue:
            is_across = puzzle.clue_lists[ref.list_index].direction is Direction.ACROSS
            return replace(clue, cells=clue.cells[::-1]) if is_across else clue

        grid, clue_lists, moves, _ = renumbered(map_clues(puzzle, turned), puzzle.grid)
        after = replace(puzzle, grid=grid, clue_lists=clue_lists)
        return with_references_renumbered(puzzle, after, moves)


def with_letters(grid: Grid, letters: Mapping[Position, str]) -> Grid:
    erased = {"solution": "", "given": False}
    changes = {at: {"solution": text} if text else erased for at, text in letters.items()}
    return update_cells(grid, dict(changes))


def with_blocks(grid: Grid, cells: Iterable[Position], *, are_blocks: bool) -> Grid:
    """A cell that changes keeps only its bars."""
    changing = {at for at in cells if grid[at[0]][at[1]].is_light == are_blocks}
    new = Cell(CellType.BLOCK) if are_blocks else Cell()
    return map_grid(grid, lambda at, old: replace(new, bars=old.bars) if at in changing else old)


def with_bars(grid: Grid, bars: Iterable[Bar], *, are_bars: bool) -> Grid:
    sides: dict[Position, set[Side]] = {}
    for (row, column), side in bars:
        own = sides.setdefault((row, column), set(grid[row][column].bars))
        if are_bars:
            own.add(side)
        else:
            own.discard(side)
    changes = {at: {"bars": tuple(s for s in Side if s in own)} for at, own in sides.items()}
    return update_cells(grid, changes)


def is_inner(grid: Grid, bar: Bar) -> bool:
    (row, column), side = bar
    beyond = (row + 1, column) if side is Side.BELOW else (row, column + 1)
    return contains(grid, (row, column)) and contains(grid, beyond)


def _lights(puzzle: Puzzle, cells: Iterable[Position]) -> list[Position]:
    check_cells(puzzle, cells := list(cells))
    return [at for at in cells if puzzle.cell(at).is_light]


def _toggled(puzzle: Puzzle, cells: Cells, field: str, value: Any) -> Puzzle:
    """If all of them have it, it is taken away."""
    lights = _lights(puzzle, cells)
    if all(getattr(puzzle.cell(at), field) == value for at in lights):
        value = getattr(Cell(), field)
    return with_grid(puzzle, update_cells(puzzle.grid, {at: {field: value} for at in lights}))


def _as_in_a_cell(text: str, language: str) -> str:
    """Without the accents that the language's grids drop, unless that would make a rebus."""
    typed, folded = ("".join(each.split()) for each in (capitals(text), fold(text, language)))
    return folded if len(graphemes(folded)) == len(graphemes(typed)) else typed
