"""A puzzle's grid, and the wording of its figures, as text for a terminal."""

import unicodedata
from collections.abc import Sequence

from gridpress.model.grid import Cell, CellType, Side, each_cell
from gridpress.model.letters import graphemes
from gridpress.model.puzzle import Puzzle

BOX_DRAWING = "┌┐└┘├┤─│┃━█·…"
_AS_ASCII = str.maketrans(BOX_DRAWING, "++++++-||=#.>")


def grid_lines(puzzle: Puzzle, *, is_ascii: bool = False) -> list[str]:
    """Three columns a cell. A circled letter is in (brackets), and a rebus shows its start."""
    has_bars = any(cell.bars or cell.hidden_bars for _, cell in each_cell(puzzle.grid))
    depth = puzzle.height // puzzle.layers
    span = 4 * puzzle.width - 1 if has_bars else 3 * puzzle.width
    lines = [f"┌{'─' * span}┐"]
    for number, row in enumerate(puzzle.grid, 1):
        lines.append(f"│{_row(row, has_bars)}│")
        if number % depth == 0:
            lines.append(f"└{'─' * span}┘" if number == puzzle.height else f"├{'─' * span}┤")
        elif has_bars:
            bars = ("━━━" if cell.is_barred(Side.BELOW) else "   " for cell in row)
            lines.append(f"│{' '.join(bars)}│")
    return [line.translate(_AS_ASCII) for line in lines] if is_ascii else lines


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"1 {noun}" if count == 1 else f"{count:,} {plural or noun + 's'}"


def mean_length(lengths: Sequence[int]) -> str:
    return f"mean length {sum(lengths) / max(len(lengths), 1):.2f}"


def _row(cells: Sequence[Cell], has_bars: bool) -> str:
    if not has_bars:
        return "".join(map(_face, cells))
    return "".join(_face(c) + ("┃" if c.is_barred(Side.RIGHT) else " ") for c in cells)[:-1]


def _face(cell: Cell) -> str:
    if not cell.is_light:
        return "███" if cell.type is CellType.BLOCK else "   "
    first, *rest = graphemes(cell.solution if cell.solution.isprintable() else "?") or ["·"]
    if unicodedata.east_asian_width(first[0]) in "WF":
        return first + ("…" if rest else " ")
    before, after = "()" if cell.circle else "  "
    return before + first + ("…" if rest else after)
