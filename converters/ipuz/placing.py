"""Where an ipuz clue lies when it gives only its number."""

import re

from gridpress.model.clues import Direction, direction_named
from gridpress.model.grid import Grid, Position, Side, each_cell, is_light
from gridpress.model.numbering import STEPS, Path, runs, straight_path

_STEPS = {
    "across": (0, 1),
    "down": (1, 0),
    "diagonal": (1, 1),
    "diagonaldown": (1, 1),
    "diagonaldownright": (1, 1),
    "diagonaldownleft": (1, -1),
    "diagonalup": (-1, 1),
    "diagonalupright": (-1, 1),
    "diagonalupleft": (-1, -1),
}
_LEFTWARDS = (0, -1)
# Of the earlier of the two cells. No bar stops a diagonal.
_SIDES_CROSSED = {_STEPS["across"]: Side.RIGHT, _LEFTWARDS: Side.RIGHT, _STEPS["down"]: Side.BELOW}


class Placer:
    def __init__(self, grid: Grid, *, trusts_numbers: bool) -> None:
        self.grid, self.trusts_numbers = grid, trusts_numbers
        self._starts: dict[str, list[Position]] = {}
        self._signs: dict[str, list[Position]] = {}
        for position, cell in each_cell(grid):
            if cell.label:
                self._starts.setdefault(cell.label, []).append(position)
            if cell.label or cell.marks or cell.given:
                texts = (
                    cell.label,
                    *(mark.text for mark in cell.marks),
                    cell.solution if cell.given else "",
                )
                for text in filter(None, texts):
                    self._signs.setdefault(text, []).append(position)
        self._across_step = _STEPS["across"]
        self._runs = {(run[0], step): run for way, step in STEPS.items() for run in runs(grid, way)}

    def choose_across_step(self, numbers: list[str]) -> None:
        """In a right-to-left grid, across numbers stand at the right end of their lights."""
        if numbers and all(len(self.light("across", number)) == 1 for number in numbers):
            starts = (self._starts[number][0] for number in numbers)
            if all(len(self._walk(start, _LEFTWARDS)) > 1 for start in starts):
                self._across_step = _LEFTWARDS

    def light(self, heading: str, number: str) -> Path:
        """The cells from the cell with that number, or between two as in "2-3"; or none."""
        direction = direction_named(heading)
        step = (
            self._across_step
            if direction is Direction.ACROSS
            else _STEPS.get(direction or re.sub(r"[\s_-]", "", heading.lower()))
        )
        if step is None or not self.trusts_numbers:
            return ()
        if number in self._starts:
            return max((self._walk(start, step) for start in self._starts[number]), key=len)
        return self._span(number)

    def _walk(self, position: Position, step: Position) -> Path:
        if run := self._runs.get((position, step)):
            return run
        cells = []
        while is_light(self.grid, position):
            cells.append(position)
            following = (position[0] + step[0], position[1] + step[1])
            row, column = min(position, following)
            side = _SIDES_CROSSED.get(step)
            if side and column >= 0 and self.grid[row][column].is_barred(side):
                break
            position = following
        return tuple(cells)

    def _span(self, number: str) -> Path:
        first, *rest = re.split("[-–]", number)
        starts, ends = self._signs.get(first, []), self._signs.get("".join(rest), [])
        if len(rest) != 1 or len(starts) != 1 or len(ends) != 1:
            return ()
        rows, columns = ends[0][0] - starts[0][0], ends[0][1] - starts[0][1]
        length = max(abs(rows), abs(columns))
        if not length or rows % length or columns % length:
            return ()
        cells = straight_path(starts[0], (rows // length, columns // length), length + 1)
        return cells if all(is_light(self.grid, position) for position in cells) else ()
