"""Edits that put a whole answer in a draft, or move one."""

from collections.abc import Sequence
from typing import Literal

from msgspec.structs import replace

from gridpress.model.bank import normalise_answer
from gridpress.model.clues import Clue, ClueRef, Direction
from gridpress.model.drafting.changing import with_grid
from gridpress.model.drafting.edit import Edit, EntryKey
from gridpress.model.drafting.following import shows_enumerations, whole_answer
from gridpress.model.drafting.grid_edits import is_inner, with_bars, with_blocks, with_letters
from gridpress.model.drafting.symmetry import Bar, Symmetry, twin_bars, twin_cells
from gridpress.model.drafting.workings import with_workings, workings_of, written_for
from gridpress.model.entries import Entries
from gridpress.model.grid import Cell, Grid, Position, Side, contains, each_cell, update_cells
from gridpress.model.letters import graphemes
from gridpress.model.notes import PuzzleError, quote
from gridpress.model.numbering import STEPS, Path, cells_beyond, standard_lights, straight_path
from gridpress.model.puzzle import Puzzle
from gridpress.model.transforms import map_clues

_MOVING_FIELDS = ("solution", "given", "circle", "colour", "text_colour")


class SetAnswer(Edit, frozen=True):
    """Fills an entry. Its rebus cells keep their lengths."""

    entry: EntryKey
    answer: str

    def apply(self, puzzle: Puzzle) -> Puzzle:
        cells = Entries(puzzle).cells(self.entry.find(puzzle))
        letters, enumeration = _spelt(self.answer, puzzle)
        sizes = [len(graphemes(puzzle.cell(at).solution)) or 1 for at in cells]
        if len(letters) != sum(sizes):
            cause = f"has {len(letters)} letters, but the entry has room for {sum(sizes)}"
            raise PuzzleError(f"{quote(self.answer)} {cause}")
        texts = ["".join(letters.pop(0) for _ in range(size)) for size in sizes]
        grid = with_letters(puzzle.grid, dict(zip(cells, texts, strict=True)))
        return with_word_breaks(with_grid(puzzle, grid, inked=cells), {cells: enumeration})


class _Placing(Edit, frozen=True):
    """Blocks in the way go, and new ones end the answer. In a barred grid, bars do."""

    start: Position
    direction: Literal["across", "down"]
    symmetry: Symmetry

    def _path(self, puzzle: Puzzle, length: int) -> Path:
        rows, columns = STEPS[Direction(self.direction)]
        step = (rows, -columns if Entries(puzzle).right_to_left else columns)
        path = straight_path(self.start, step, length)
        if not all(contains(puzzle.grid, at) for at in path):
            raise PuzzleError(f"an answer of {length} cells would run off the grid from there")
        return path

    def _placed(self, puzzle: Puzzle, cells: dict[Position, Cell], path: Path) -> Grid:
        grid = self._with_room(puzzle.grid, path)
        fields = {at: {x: getattr(cell, x) for x in _MOVING_FIELDS} for at, cell in cells.items()}
        return update_cells(grid, fields)

    def _with_room(self, grid: Grid, path: Path) -> Grid:
        inside = twin_bars(grid, map(_bar_between, path, path[1:]), self.symmetry)
        is_barred = _is_barred(grid)
        grid = with_bars(grid, inside, are_bars=False)
        if is_barred:
            return with_bars(grid, self._end_bars(grid, [path]) - inside, are_bars=True)
        blocks = self._end_blocks(grid, [path])
        if not blocks.isdisjoint(path):
            raise PuzzleError("there, the symmetry would put a block inside the answer")
        grid = with_blocks(grid, twin_cells(grid, path, self.symmetry), are_blocks=False)
        return with_blocks(grid, blocks, are_blocks=True)

    def _end_blocks(self, grid: Grid, paths: list[Path]) -> set[Position]:
        ends = (at for path in paths for at in cells_beyond(path))
        return twin_cells(grid, (at for at in ends if contains(grid, at)), self.symmetry)

    def _end_bars(self, grid: Grid, paths: list[Path]) -> set[Bar]:
        ends: list[Bar] = []
        for path in paths:
            before, after = cells_beyond(path)
            ends += [_bar_between(before, path[0]), _bar_between(path[-1], after)]
        return twin_bars(grid, (bar for bar in ends if is_inner(grid, bar)), self.symmetry)

    def _finished(self, puzzle: Puzzle, grid: Grid, inked: Sequence[Position]) -> Puzzle:
        """With a record of the blocks and bars that it added."""
        blocks = [at for at, x in each_cell(grid) if not x.is_light and puzzle.cell(at).is_light]
        bars = [
            (at, s) for at, x in each_cell(grid) for s in x.bars if s not in puzzle.cell(at).bars
        ]
        puzzle = with_grid(puzzle, grid, inked=inked)
        old = workings_of(puzzle)
        new = replace(old, end_blocks=(*old.end_blocks, *blocks), end_bars=(*old.end_bars, *bars))
        return with_workings(puzzle, new)


class PlaceAnswer(_Placing, frozen=True):
    answer: str

    def apply(self, puzzle: Puzzle) -> Puzzle:
        letters, enumeration = _spelt(self.answer, puzzle)
        path = self._path(puzzle, len(letters))
        cells = {
            at: replace(puzzle.cell(at) if puzzle.cell(at).is_light else Cell(), solution=letter)
            for at, letter in zip(path, letters, strict=True)
        }
        grid = self._placed(puzzle, cells, path)
        _check_unharmed(puzzle, grid, _own_answers(puzzle), path)
        return with_word_breaks(self._finished(puzzle, grid, path), {path: enumeration})


class MoveAnswer(_Placing, frozen=True):
    """With its circles, its shading and its clue. It changes places with one of its length."""

    entry: EntryKey

    def apply(self, puzzle: Puzzle) -> Puzzle:
        ref = self.entry.find(puzzle)
        source, others = puzzle.clue(ref).cells, _own_answers(puzzle)
        if puzzle.clue(ref).continuations or not whole_answer(Entries(puzzle), ref):
            cause = "only a whole answer that is linked to no other can be moved"
            raise PuzzleError(cause, puzzle.clue_place(ref))
        if len(source) < 2:
            raise PuzzleError("an answer of one cell cannot be moved", puzzle.clue_place(ref))
        path = self._path(puzzle, len(source))
        others.pop(source, None)
        if others.pop(path, None):
            cells = dict(zip(source, map(puzzle.cell, path), strict=True))
        else:
            crossed = {at for each in others for at in each}
            cells = {at: Cell() for at in source if at not in crossed}
        cells |= dict(zip(path, map(puzzle.cell, source), strict=True))
        grid = self._without_idle_ends(puzzle, self._placed(puzzle, cells, path), cells, others)
        # In a full grid its crossings are bound to change, so only a gap would be a surprise.
        if any(x.is_light and not x.solution for _, x in each_cell(puzzle.grid)):
            _check_unharmed(puzzle, grid, others, path)
        return self._finished(puzzle, grid, list(cells))

    def _without_idle_ends(
        self, puzzle: Puzzle, grid: Grid, cells: dict[Position, Cell], others: dict[Path, ClueRef]
    ) -> Grid:
        """Takes away the blocks and bars that were put in to end an answer, and now end none."""
        source = self.entry.cells
        answers = [*others, self._path(puzzle, len(source))]
        if all(at in cells and cells[at].solution for at in source):
            answers.append(source)
        answers = [each for each in answers if len(each) > 1]
        workings = workings_of(puzzle)
        idle_blocks = set(workings.end_blocks) - self._end_blocks(grid, answers)
        idle_bars = set(workings.end_bars) - self._end_bars(grid, answers)
        return with_bars(
            with_blocks(grid, idle_blocks, are_blocks=False), idle_bars, are_bars=False
        )


def with_word_breaks(puzzle: Puzzle, enumerations: dict[Path, str]) -> Puzzle:
    """They are hidden in a puzzle that shows no enumerations. A stale clue keeps its own."""
    entries, is_hidden = Entries(puzzle), not shows_enumerations(puzzle)

    def broken(ref: ClueRef, clue: Clue) -> Clue:
        enumeration = enumerations.get(entries.cells(ref), "") if entries.head(ref) == ref else ""
        if not enumeration or enumeration.isdigit() or written_for(clue):
            return clue
        return replace(clue, enumeration=enumeration, enumeration_hidden=is_hidden)

    return map_clues(puzzle, broken)


def _spelt(answer: str, puzzle: Puzzle) -> tuple[list[str], str]:
    try:
        letters, enumeration = normalise_answer(answer, puzzle.language)
    except ValueError as reason:
        raise PuzzleError(f"cannot use {quote(answer)}, as {reason}") from None
    return graphemes(letters), enumeration


def _own_answers(puzzle: Puzzle) -> dict[Path, ClueRef]:
    """The lights that are whole, with no letter that a fill chose."""
    pencilled = set(workings_of(puzzle).pencilled)
    return {
        clue.cells: ref
        for ref, clue in puzzle.each_clue()
        if clue.cells and all(puzzle.cell(at).solution and at not in pencilled for at in clue.cells)
    }


def _check_unharmed(puzzle: Puzzle, grid: Grid, answers: dict[Path, ClueRef], path: Path) -> None:
    """An answer in the very cells of `path` is meant to be replaced."""
    lights = {frozenset(light.cells) for light in standard_lights(grid)}
    for cells, ref in answers.items():
        is_changed = any(grid[r][c].solution != puzzle.cell((r, c)).solution for r, c in cells)
        is_unended = frozenset(cells) not in lights and not set(cells) <= set(path)
        if cells != path and (is_changed or is_unended):
            answer = quote("".join(puzzle.cell(at).solution for at in cells))
            raise PuzzleError(f"there, it would spoil {puzzle.clue_name(ref)}, {answer}")


def _is_barred(grid: Grid) -> bool:
    cells = [cell for _, cell in each_cell(grid)]
    return any(cell.bars for cell in cells) and all(cell.is_light for cell in cells)


def _bar_between(one: Position, other: Position) -> Bar:
    return min(one, other), Side.RIGHT if one[0] == other[0] else Side.BELOW
