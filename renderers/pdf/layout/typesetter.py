"""Sets blocks of text and pictures in a type area, and says what a page is made of."""

from collections.abc import Sequence
from typing import NamedTuple

from gridpress.model.text import RichText
from gridpress.renderers.drawing.svg import Drawing
from gridpress.renderers.pdf.content.blocks import Block
from gridpress.renderers.pdf.content.sheets import CLUE
from gridpress.renderers.pdf.content.tables import with_tables_apart
from gridpress.renderers.pdf.design import Design
from gridpress.renderers.pdf.layout.flow import Column, Frame
from gridpress.renderers.pdf.layout.metrics import Metrics, metrics_for
from gridpress.renderers.pdf.layout.pieces import Paragraph, Piece, measure_blocks, set_pieces
from gridpress.renderers.typography import typeset

_USUAL_LEADING, _LEADING_OF_LARGE_PRINT = 1.2, 1.15


class Figure(NamedTuple):
    kind: str
    x: float
    y: float
    width: float
    height: float
    picture: Drawing | str = ""
    """A drawing, or SVG."""


Page = list[Column | Figure]
"""In reading order, placed from the top left of the type area."""


class Typesetter(NamedTuple):
    design: Design
    language: str
    width: float
    height: float
    is_mirrored: bool = False
    """Whether the page reads from the right."""

    @property
    def metrics(self) -> Metrics:
        return metrics_for(self.design.options.font)

    @property
    def display_size(self) -> float:
        """What a header is sized by, as it is set before the clues' size is known."""
        return max(self.design.type_size.least, min(10.5, self.width / 40))

    def measure(self, blocks: Sequence[Block]) -> list[Paragraph]:
        parts = [part for block in blocks for part in with_tables_apart(self._finished(block))]
        return measure_blocks(parts, self.metrics, is_mirrored=self.is_mirrored)

    def stack(
        self, blocks: Sequence[Block], width: float, size: float, tallest: float = 0
    ) -> list[Piece]:
        """No picture comes out taller than `tallest`."""
        return set_pieces(self.measure(blocks), width, tallest or self.height, size, self.metrics)

    def one_line(self, block: Block, width: float, size: float) -> list[Piece]:
        """Cut short with an ellipsis, if it has to be."""
        text = block.text.line
        pieces = self.stack([block._replace(text=RichText.from_plain(text))], width, size)
        while len(pieces[0].lines) > 1 and text:
            kept = sum(len(run.text) for word in pieces[0].lines[0] for run in word.runs)
            text = text[: min(kept, len(text)) - 1].rstrip()
            pieces = self.stack([block._replace(text=RichText.from_plain(f"{text}…"))], width, size)
        return pieces

    def column(self, pieces: list[Piece], top: float, width: float = 0, x: float = 0) -> Column:
        width = width or self.width
        return Column(Frame(0, self.side(x, width), top, width, self.height), pieces)

    def side(self, x: float, width: float) -> float:
        """The left edge of something that is `x` in from where reading starts."""
        return self.width - x - width if self.is_mirrored else x

    def _finished(self, block: Block) -> Block:
        if self.design.options.large_print and block.role.leading == _USUAL_LEADING:
            block = block._replace(role=block.role._replace(leading=_LEADING_OF_LARGE_PRINT))
        is_clue = block.role.name == CLUE.name
        return block._replace(text=typeset(block.text, self.language, is_clue=is_clue))
