"""Draws a grid of boxes to write in."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import groupby
from typing import NamedTuple

from gridpress.model.colours import BLACK, WHITE, is_dark
from gridpress.model.entries import Entries
from gridpress.model.grid import Corner, Position, Side, each_cell
from gridpress.model.letters import graphemes
from gridpress.model.puzzle import Puzzle
from gridpress.renderers.drawing.fills import cell_fills
from gridpress.renderers.drawing.fragments import is_translucent, placed
from gridpress.renderers.drawing.geometry import LAYER_GAP, Geometry
from gridpress.renderers.drawing.placing import CellBox, Placing, printed_geometry
from gridpress.renderers.drawing.svg import UNIT, Drawing, Look, Text, paths, text_width
from gridpress.renderers.locale import load_locale

_FRAME, _BAR = 1.8, 4.4
_FEWEST_LETTERS_ON_TWO_LINES = 6
# From the middle of a word break's mark to its ends.
_DIAMOND_REACH, _HYPHEN_REACH, _HYPHEN_WIDTH = 4.2, 5, 2.4
# Where each side starts, in cells from the top left corner, and the way that it runs.
EDGES = {
    Side.ABOVE: (0, 0, "h"),
    Side.LEFT: (0, 0, "v"),
    Side.BELOW: (0, 1, "h"),
    Side.RIGHT: (1, 0, "v"),
}
_NEIGHBOURS = {Side.ABOVE: (-1, 0), Side.LEFT: (0, -1), Side.BELOW: (1, 0), Side.RIGHT: (0, 1)}


def draw_grid(
    puzzle: Puzzle, letters: Mapping[Position, str] | None = None, look: Look | None = None
) -> Drawing:
    """The grid as the solver first sees it, with any `letters` written in."""
    geometry, letters, look = printed_geometry(puzzle), letters or {}, look or Look()
    if isinstance(geometry, Placing):
        from gridpress.renderers.drawing.laid_out_grid import LaidOutPainter

        return LaidOutPainter(puzzle, letters, look, geometry).drawing()
    return GridPainter(puzzle, letters, look, geometry).drawing()


class LetterRoom(NamedTuple):
    middle: float
    """From the top of the cell."""
    width: float
    size: float


class GridPainter:
    def __init__(
        self,
        puzzle: Puzzle,
        letters: Mapping[Position, str],
        look: Look,
        geometry: Geometry | Placing,
    ) -> None:
        self.puzzle, self.letters, self.entries = puzzle, letters, Entries(puzzle)
        self.geometry, self.look = geometry, look
        self.cell = CellBox.of(puzzle.layout)
        self.across, self.down = self.cell.width * UNIT, self.cell.height * UNIT
        self.frame_width, self.bar_width = max(_FRAME, look.line), max(_BAR, 2.6 * look.line)
        self.cells = dict(each_cell(puzzle.grid))
        self.fills = cell_fills(self.cells, saves_ink=look.saves_ink)
        self.washes: list[str] = []
        """Translucent decorators that had to be made solid, and so go under the lines."""
        self.decorators: list[str] = []

    def drawing(self) -> Drawing:
        self._sort_decorators()
        parts = (
            *self._fills(),
            *self.washes,
            *self._pictures_and_circles(),
            *self._lines(),
            *self.decorators,
            *self._word_breaks(),
            *self._texts(),
            *self._layer_captions(),
        )
        return Drawing(self.geometry.width, self.geometry.height, parts)

    def _corner(self, position: Position) -> tuple[float, float]:
        x, y = self.geometry.corner(position)
        return x * UNIT, y * UNIT

    def _origin(self, position: Position) -> tuple[float, float]:
        """Where the cell's shape and decorators are drawn from."""
        x, y = self._corner(position)
        return x + self.cell.inset * UNIT, y + self.cell.inset * UNIT

    def _sort_decorators(self) -> None:
        for position, cell in self.cells.items():
            for each in cell.decorators:
                is_wash = self.look.is_opaque and is_translucent(each.svg)
                part = placed(each.svg, self._origin(position), self.cell.scale * UNIT, self.look)
                (self.washes if is_wash else self.decorators).append(part)

    def _layer_captions(self) -> Iterator[Text]:
        layers = self.puzzle.layers
        if layers == 1:
            return
        pattern = self.look.layer_caption or load_locale(self.puzzle.language).page["layer"]
        captions = [pattern.replace("{number}", str(layer + 1)) for layer in range(layers)]
        room = (self.puzzle.width + LAYER_GAP / 2) * UNIT
        size = min(self.look.caption_size, room / text_width(captions[-1]))
        for layer, caption in enumerate(captions):
            x, y = self._corner((layer * self.puzzle.height // layers, 0))
            yield Text(x - 1, y - 7, size, BLACK, caption, "start")

    def _fills(self) -> Iterator[str]:
        by_colour = defaultdict(list)
        for row in range(self.puzzle.height):
            positions = ((row, column) for column in range(self.puzzle.width))
            for colour, run in groupby(positions, key=self.fills.get):
                first, *rest = run
                (x, y), length = self._corner(first), (len(rest) + 1) * UNIT
                by_colour[colour].append(f"M{x:g} {y:g}h{length}v{UNIT}h-{length}z")
        for colour, shapes in by_colour.items():
            if colour:
                yield from paths(f'fill="{colour}"', shapes)

    def _pictures_and_circles(self) -> Iterator[str]:
        for position, cell in self.cells.items():
            if cell.image and not (cell.diagramless and not cell.is_light):
                x, y = self._corner(position)
                box = f'x="{x:g}" y="{y:g}" width="{self.across:g}" height="{self.down:g}"'
                yield f'<image {box} href="{cell.image}"/>'
            if cell.circle:
                x, y = self._corner(position)
                x, y = x + self.across / 2, y + self.down / 2
                stroke = (
                    f'fill="none" stroke="{self._ink(position)}" '
                    f'stroke-width="{self.look.line:.3g}"'
                )
                yield f'<circle cx="{x:g}" cy="{y:g}" r="{UNIT / 2 - 0.9:g}" {stroke}/>'

    def _lines(self) -> Iterator[str]:
        line, frame, bar = self.look.line, self.frame_width, self.bar_width
        edges: dict[float, set[tuple[str, float, float]]] = {n: set() for n in (line, frame, bar)}
        depth = self.puzzle.height // self.puzzle.layers
        for position in self.fills:
            x, y = self._corner(position)
            for side, (dx, dy, axis) in EDGES.items():
                neighbour = (position[0] + _NEIGHBOURS[side][0], position[1] + _NEIGHBOURS[side][1])
                is_inner = neighbour in self.fills and neighbour[0] // depth == position[0] // depth
                weight = bar if side in self.cells[position].bars else line if is_inner else frame
                start = (x + dx * UNIT, y + dy * UNIT)
                edges[weight].add((axis, *(start[::-1] if axis == "h" else start)))
        for weight, found in edges.items():
            stroke = f'stroke="{BLACK}" stroke-width="{weight:.3g}" stroke-linecap="square"'
            yield from paths(f'fill="none" {stroke}', list(_joined(found)))

    def _word_breaks(self) -> Iterator[str]:
        """An open diamond between words, and a hyphen across the line. Only a bar runs along it."""
        if not self.look.marks_word_breaks:
            return
        diamonds, hyphens = [], []
        for position, word_breaks in self.entries.word_breaks().items():
            left, top = self._corner(position)
            for each in sorted(word_breaks, key=lambda b: (b.side, b.hyphen)):
                is_right = each.side is Side.RIGHT
                x = left + (self.across if is_right else self.across / 2)
                y = top + (self.down / 2 if is_right else self.down)
                if not each.hyphen:
                    n = _DIAMOND_REACH
                    diamonds.append(f"M{x - n:g} {y:g}l{n} -{n} {n} {n} -{n} {n}z")
                elif is_right:
                    hyphens.append(f"M{x - _HYPHEN_REACH:g} {y:g}h{2 * _HYPHEN_REACH}")
                else:
                    hyphens.append(f"M{x:g} {y - _HYPHEN_REACH:g}v{2 * _HYPHEN_REACH}")
        stroke, line = f'stroke="{BLACK}" stroke-width=', self.look.line
        yield from paths(f'fill="{WHITE}" {stroke}"{line:.3g}"', diamonds)
        yield from paths(f'fill="none" {stroke}"{max(_HYPHEN_WIDTH, line):.3g}"', hyphens)

    def _texts(self) -> Iterator[str | Text]:
        for position, cell in self.cells.items():
            if cell.shown_label and self.look.label_size:
                yield from self._label(position, cell.shown_label)
            for mark in cell.marks:
                if mark.text and self.look.label_size:
                    yield from self._corner_text(position, mark.corner, mark.text)
            if letters := cell.solution if cell.given else self.letters.get(position):
                yield from self._letters(position, letters)

    def _label(self, position: Position, text: str) -> Iterator[str | Text]:
        corner = Corner.TOP_RIGHT if self.entries.right_to_left else Corner.TOP_LEFT
        return self._corner_text(position, corner, text)

    def _label_size(self, text: str) -> float:
        return min(self.look.label_size, (self.across - 6) / text_width(text))

    def _corner_text(self, position: Position, corner: Corner, text: str) -> Iterator[str | Text]:
        x, y = self._corner(position)
        size = self._label_size(text)
        is_right, is_bottom = corner.endswith("right"), corner.startswith("bottom")
        x += self.across - 3 - size * text_width(text) if is_right else 3
        y += self.down - 3.2 if is_bottom else 3.2 + 0.7 * size
        if self.cells[position].circle:
            left, top, width = x - 0.6, y - 0.73 * size, size * text_width(text) + 1.4
            box = f"M{left:g} {top:.1f}h{width:.1f}v{0.85 * size:.1f}H{left:g}z"
            yield f'<path fill="{self.fills.get(position, WHITE)}" d="{box}"/>'
        yield Text(x, y, size, self._ink(position), text, "start")

    def _letter_room(self, position: Position) -> LetterRoom:
        middle = self.down / 2 + (2.5 if self.look.label_size else 0)
        return LetterRoom(middle, self.across - 7, self.look.letter_size)

    def _letters(self, position: Position, letters: str) -> Iterator[Text]:
        (x, y), cell = self._corner(position), self.cells[position]
        each, room = graphemes(letters), self._letter_room(position)
        lines = [letters]
        if len(each) >= _FEWEST_LETTERS_ON_TWO_LINES:
            half = len(each) // 2
            lines = ["".join(each[:half]), "".join(each[half:])]
        size = min(
            room.size if len(lines) == 1 else 12,
            *(room.width / text_width(line) for line in lines),
        )
        for number, line in enumerate(lines):
            baseline = y + room.middle + size * (0.33 + number - (len(lines) - 1) / 2)
            yield Text(
                x + self.across / 2,
                baseline,
                size,
                cell.text_colour or self._ink(position),
                line,
                "middle",
            )

    def _ink(self, position: Position) -> str:
        fill = self.fills.get(position, WHITE)
        return WHITE if fill != WHITE and is_dark(fill) else BLACK


def _joined(edges: set[tuple[str, float, float]]) -> Iterator[str]:
    """Path commands for cell edges, with those that run on joined into one line.

    An edge is its axis, the line that it lies on, and where it starts along that line.
    """
    lengths: dict[tuple[str, float, float], int] = {}
    first, end = None, None
    for axis, line, start in sorted(edges):
        if first is None or end != (axis, line, round(start)):
            first = axis, line, start
        lengths[first] = lengths.get(first, 0) + UNIT
        end = axis, line, round(start + UNIT)
    for (axis, line, start), length in lengths.items():
        x, y = (start, line) if axis == "h" else (line, start)
        yield f"M{x:g} {y:g}{axis}{length}"
