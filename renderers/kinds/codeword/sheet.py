"""What a codeword's sheet and its key say."""

from collections.abc import Callable, Iterator

from gridpress.model.numbering import standard_lights
from gridpress.model.puzzle import Puzzle
from gridpress.model.text import RichText
from gridpress.renderers.drawing.svg import Drawing, Look
from gridpress.renderers.kinds.crossword import RENDERER as CROSSWORD
from gridpress.renderers.kinds.crossword.instructions import with_instructions
from gridpress.renderers.locale import Locale
from gridpress.renderers.pdf.content.sheets import Content
from gridpress.renderers.pdf.design import Design


def content_for(puzzle: Puzzle, design: Design, locale: Locale, title: RichText) -> Content:
    return CodewordContent(with_instructions(puzzle, locale), design, locale, title)


class CodewordContent(Content):
    def _extent(self, draw: Callable[[Look], Drawing]) -> tuple[float, float]:
        return draw(Look())[:2]

    def _answers_to_find(self) -> Iterator[str]:
        for light in standard_lights(self.puzzle.grid):
            letters = [self.puzzle.cell(position).solution for position in light.cells]
            yield "".join(letters) if all(letters) else ""

    def _draw_small_key(self, look: Look) -> Drawing:
        """Cells too small for their numbers would make nothing of the key of numbers."""
        return CROSSWORD.draw_key(self.puzzle, look)
