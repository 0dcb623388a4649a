"""Writes `exolve-grid`, and the sections that list cells."""

import re
from collections.abc import Iterator

from gridpress.converters.exolve import COLOUR_OPACITY
from gridpress.converters.exolve.extras import CellExtras, PuzzleExtras, load
from gridpress.converters.exolve.notation import format_cell
from gridpress.converters.exolve.plan import Plan
from gridpress.converters.exolve.read_cell_lists import WORD_BREAK_SECTIONS
from gridpress.converters.exolve.write_drawings import DrawingWriter
from gridpress.model.codes import Code
from gridpress.model.colours import WHITE, channels, parse_colour, tint
from gridpress.model.grid import Cell, Position, Side, each_cell
from gridpress.model.notes import Notes
from gridpress.model.places import cell_place
from gridpress.model.puzzle import Puzzle

_NEEDS_ESCAPE = re.compile(r"[|_+@!~*.?{\[&0#]")


def grid_rows(plan: Plan, drawings: DrawingWriter, notes: Notes) -> list[str]:
    unknown = "?" if plan.puzzle.has_solution else "0"

    def entry(position: Position, cell: Cell) -> str:
        if Side.LEFT in cell.bars or Side.ABOVE in cell.bars:
            message = "Exolve has no bars on the grid's top and left edges; left out"
            notes.loss(Code.EDGE_BARS, message, cell_place(position))
        letters = _NEEDS_ESCAPE.sub(r"&\g<0>", cell.solution) or unknown
        return "".join(
            (
                letters if cell.is_light else ".",
                "!" if cell.given else "",
                "@" if cell.circle else "",
                "~" if position in plan.skipped else "",
                _bars(cell.hidden_bars),
                "*" if cell.diagramless else "",
                _bars(cell.bars),
                drawings.suffix(cell) if cell.shape or cell.decorators else "",
            )
        )

    entries = [
        [entry((r, c), cell) for c, cell in enumerate(row)]
        for r, row in enumerate(plan.puzzle.grid)
    ]
    widths = [max(map(len, column)) for column in zip(*entries, strict=True)]
    rows = [" ".join(map(str.ljust, row, widths)).rstrip() for row in entries]
    # The engine takes a "#" at the very end of a line for a comment.
    return [row + " " if row.endswith("#") else row for row in rows]


def _bars(sides: tuple[Side, ...]) -> str:
    if Side.RIGHT in sides:
        return "+" if Side.BELOW in sides else "|"
    return "_" if Side.BELOW in sides else ""


def cell_list_lines(puzzle: Puzzle, extras: PuzzleExtras, notes: Notes) -> Iterator[str]:
    """Colours, forced word breaks, cells that take no rebus, and ninas."""
    lists: dict[str, list[str]] = {}
    overlays = _overlays(puzzle, extras, notes)
    for position, cell in each_cell(puzzle.grid):
        name = format_cell(position, puzzle.grid)
        sections = [f"{s}:" for s, each in WORD_BREAK_SECTIONS.items() if each in cell.word_breaks]
        if load(cell.extensions, CellExtras).no_rebus and "rebus-cells" in extras.options:
            sections.append("no-rebus:")
        if cell.colour and not cell.is_light:
            notes.loss(Code.COLOURS, "Exolve cannot colour a block; left out", cell_place(position))
        elif cell.colour:
            sections.append(f"colour: {overlays[cell.colour]}")
        for section in sections:
            lists.setdefault(section, []).append(name)
    yield from (" ".join([section, *names]) for section, names in lists.items())
    for nina in puzzle.ninas:
        cells = [format_cell(position, puzzle.grid) for position in nina.cells]
        yield " ".join(filter(None, ["nina:", nina.colour, *cells, *nina.text_classes]))


def _overlays(puzzle: Puzzle, extras: PuzzleExtras, notes: Notes) -> dict[str, str]:
    """For each colour, the one to name so that, laid thinly over white, it looks the same.

    If any is too deep for that, all are made paler in step, so that they stay distinct.
    """
    colours = {cell.colour for _, cell in each_cell(puzzle.grid) if cell.colour and cell.is_light}
    deepest = max((255 - min(channels(colour)) for colour in colours), default=0)
    strength = 1 / COLOUR_OPACITY
    if deepest > round(255 * COLOUR_OPACITY):
        notes.loss(Code.COLOURS, "Exolve has only pale colours; they were made paler")
        strength = 255 / deepest

    def overlay(colour: str) -> str:
        name = extras.colour_names.get(colour, "")
        is_same = name.isalnum() and tint(parse_colour(name) or WHITE, COLOUR_OPACITY) == colour
        return name if is_same else tint(colour, strength)

    return {colour: overlay(colour) for colour in colours}
