"""Writes `exolve-grid`, and the sections that list cells."""

import re
from collections.abc import Iterator

from gridpress.converters.exolve import COLOUR_OPACITY, corner_text
from gridpress.converters.exolve.extras import CellExtras, PuzzleExtras, load, vetted_cell
from gridpress.converters.exolve.notation import format_cell
from gridpress.converters.exolve.plan import Plan
from gridpress.converters.exolve.read_cell_lists import WORD_BREAK_SECTIONS
from gridpress.model.colours import WHITE, channels, parse_colour, tint
from gridpress.model.grid import Cell, Position, Side, cell_name, each_cell
from gridpress.model.notes import Notes
from gridpress.model.puzzle import Puzzle

_NEEDS_ESCAPE = re.compile(r"[|_+@!~*.?{\[&0#]")


class GridWriter:
    def __init__(
        self, plan: Plan, shown: dict[Position, str], extras: PuzzleExtras, notes: Notes
    ) -> None:
        self.plan, self.puzzle, self.shown = plan, plan.puzzle, shown
        self.extras, self.notes = extras, notes
        self.decorators = list(extras.decorators)
        """The puzzle's own, and after `rows` those that draw labels and marks."""
        self._unknown = "?" if self.puzzle.has_solution else "0"

    def rows(self) -> list[str]:
        grid = self.puzzle.grid
        cells = [
            [self._cell((r, c), cell) for c, cell in enumerate(row)] for r, row in enumerate(grid)
        ]
        widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
        rows = [" ".join(map(str.ljust, row, widths)).rstrip() for row in cells]
        # The engine takes a "#" at the very end of a line for a comment.
        return [row + " " if row.endswith("#") else row for row in rows]

    def _cell(self, position: Position, cell: Cell) -> str:
        if Side.LEFT in cell.bars or Side.ABOVE in cell.bars:
            message = "Exolve has no bars on the grid's top and left edges; left out"
            self.notes.loss("edge-bars", message, cell_name(position))
        letters = _NEEDS_ESCAPE.sub(r"&\g<0>", cell.solution) or self._unknown
        own = vetted_cell(load(cell.extensions, CellExtras), self.extras, self.notes)
        texts = [(mark.corner.value, mark.text) for mark in cell.marks]
        if cell.shown_label and position not in self.shown:
            texts.append((corner_text.LABEL, cell.shown_label))
        uses = [*own.decorators, *(self._decorator_for(*each) for each in texts)]
        return "".join(
            (
                letters if cell.is_light else ".",
                "!" * cell.given,
                "@" * cell.circle,
                "~" * (position in self.plan.skipped),
                _bars(cell.hidden_bars) + "*" * cell.diagramless + _bars(cell.bars),
                f"[{own.shape}]" * bool(own.shape),
                f"{{{','.join(uses)}}}" * bool(uses),
            )
        )

    def _decorator_for(self, role: str, text: str) -> str:
        svg = corner_text.decorator(role, text)
        if svg not in self.decorators:
            self.decorators.append(svg)
        return str(self.decorators.index(svg) + 1)


def _bars(sides: tuple[Side, ...]) -> str:
    return ("", "|", "_", "+")[(Side.RIGHT in sides) + 2 * (Side.BELOW in sides)]


def cell_list_lines(puzzle: Puzzle, extras: PuzzleExtras, notes: Notes) -> Iterator[str]:
    """Colours, forced word breaks, cells that take no rebus, and ninas."""
    lists: dict[str, list[str]] = {}
    for position, cell in each_cell(puzzle.grid):
        name = format_cell(position, puzzle.grid)
        sections = [f"{s}:" for s, each in WORD_BREAK_SECTIONS.items() if each in cell.word_breaks]
        if load(cell.extensions, CellExtras).no_rebus and "rebus-cells" in extras.options:
            sections.append("no-rebus:")
        if cell.colour and not cell.is_light:
            notes.loss("colours", "Exolve cannot colour a block; left out", cell_name(position))
        elif cell.colour:
            sections.append(f"colour: {_overlay(cell.colour, extras, notes, position)}")
        for section in sections:
            lists.setdefault(section, []).append(name)
    yield from (" ".join([section, *names]) for section, names in lists.items())
    for nina in puzzle.ninas:
        cells = [format_cell(position, puzzle.grid) for position in nina.cells]
        yield " ".join(filter(None, ["nina:", nina.colour, *cells, *nina.text_classes]))


def _overlay(colour: str, extras: PuzzleExtras, notes: Notes, position: Position) -> str:
    """The colour to name so that, laid thinly over white, it looks like `colour`."""
    name = extras.colour_names.get(colour, "")
    if len(name.split()) == 1 and tint(parse_colour(name) or WHITE, COLOUR_OPACITY) == colour:
        return name
    deepest = 255 - min(channels(colour))
    overlay = tint(colour, min(1 / COLOUR_OPACITY, 255 / max(deepest, 1)))
    if tint(overlay, COLOUR_OPACITY) != colour:
        notes.loss("colours", "Exolve has only pale colours; made paler", cell_name(position))
    return overlay
