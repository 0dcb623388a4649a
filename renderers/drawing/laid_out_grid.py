"""Draws a grid whose cells the setter has shaped, sized or spaced."""

from collections import defaultdict
from collections.abc import Iterator, Mapping

from gridpress.model.colours import BLACK, WHITE
from gridpress.model.grid import CellType, Position
from gridpress.model.puzzle import Puzzle
from gridpress.model.shapes import Shape
from gridpress.renderers.drawing.fills import Palette
from gridpress.renderers.drawing.fragments import outline_colour, placed
from gridpress.renderers.drawing.grid import EDGES, GridPainter, LetterRoom
from gridpress.renderers.drawing.placing import Placing, has_box
from gridpress.renderers.drawing.svg import UNIT, Look, Text, paths

# Setters make their shapes for Exolve's letters, which are smaller than ours, and in the middle.
_LETTER_SHARE, _WIDTH_SHARE = 0.84, 0.62


class LaidOutPainter(GridPainter):
    def __init__(
        self, puzzle: Puzzle, letters: Mapping[Position, str], look: Look, placing: Placing
    ) -> None:
        super().__init__(puzzle, letters, look, placing)
        self.placing, background = placing, placing.layout.background
        palette = Palette(self.cells.values(), saves_ink=look.saves_ink)
        if placing.is_on_dark and look.saves_ink:
            background = palette.block
        self.background = background
        self.boxes = [at for at, cell in self.cells.items() if has_box(cell)]
        self.fills = dict.fromkeys(self.cells, background or WHITE)
        self.fills |= {at: palette.fill(self.cells[at]) for at in self.boxes}

    def _fills(self) -> Iterator[str]:
        if self.background:
            x, y, width, height = (UNIT * each for each in self.placing.background)
            # The cells cover the inner half of the frame.
            frame = 2 * self.frame_width - self.look.line
            stroke = f'stroke="{BLACK if self.placing.is_on_dark else self.background}"'
            box = f"M{x:g} {y:g}h{width:g}v{height:g}H{x:g}z"
            yield f'<path fill="{self.background}" {stroke} stroke-width="{frame:.3g}" d="{box}"/>'
        squares = defaultdict(list)
        for position, cell in self.cells.items():
            if cell.type is CellType.VOID and self.background:
                squares[WHITE].append(self._square(position))
        for position in self.boxes:
            if not self.cells[position].shape:
                squares[self.fills[position]].append(self._square(position))
        for colour, boxes in squares.items():
            yield from paths(f'fill="{colour}"', boxes)
        yield from (self._shape(at, shape, self.fills[at]) for at, shape in self._shapes())

    def _lines(self) -> Iterator[str]:
        stroke = f'fill="none" stroke="{BLACK}" stroke-linecap="square"'
        squares = [self._square(at) for at in self.boxes if not self.cells[at].shape]
        yield from paths(f'{stroke} stroke-width="{self.look.line:.3g}"', squares)
        if self.washes:
            yield from (self._shape(at, shape, "none") for at, shape in self._shapes())
        bars = []
        for position, cell in self.cells.items():
            x, y = self._corner(position)
            for dx, dy, axis in map(EDGES.__getitem__, cell.bars):
                length = self.across if axis == "h" else self.down
                bars.append(f"M{x + dx * self.across:g} {y + dy * self.down:g}{axis}{length:g}")
        yield from paths(f'{stroke} stroke-width="{self.bar_width:.3g}"', bars)

    def _label(self, position: Position, text: str) -> Iterator[str | Text]:
        if shape := self.cells[position].shape:
            (x, y), (dx, dy) = self._corner(position), self.placing.label_start(shape.label_at)
            size = self._label_size(text)
            yield Text(x + dx * UNIT, y + dy * UNIT, size, self._ink(position), text, "start")
        else:
            yield from super()._label(position, text)

    def _letter_room(self, position: Position) -> LetterRoom:
        if not self.cells[position].shape:
            return super()._letter_room(position)
        size = _LETTER_SHARE * self.look.letter_size
        return LetterRoom(self.down / 2, _WIDTH_SHARE * self.across, size)

    def _shapes(self) -> Iterator[tuple[Position, Shape]]:
        return ((at, shape) for at in self.boxes if (shape := self.cells[at].shape))

    def _shape(self, position: Position, shape: Shape, fill: str) -> str:
        stroke = outline_colour(
            shape, is_on_dark=self.placing.is_on_dark and not self.look.saves_ink
        )
        origin, scale = self._origin(position), self.cell.scale * UNIT
        return placed(shape.svg, origin, scale, self.look, fill=fill, stroke=stroke)

    def _square(self, position: Position) -> str:
        x, y = self._corner(position)
        return f"M{x:g} {y:g}h{self.across:g}v{self.down:g}H{x:g}z"
