"""How an acrostic is shown."""

from __future__ import annotations

from collections.abc import Mapping
from math import ceil, sqrt
from typing import TYPE_CHECKING, Any, ClassVar

from gridpress.model.grid import Cell, Position
from gridpress.model.kinds.acrostic import Acrostic, quotation_grid
from gridpress.model.puzzle import Puzzle
from gridpress.model.text import RichText
from gridpress.renderers.kinds.crossword import CrosswordRenderer
from gridpress.renderers.terminal import counted, mean_length

if TYPE_CHECKING:
    from gridpress.renderers.drawing.svg import Drawing, Look
    from gridpress.renderers.locale import Locale
    from gridpress.renderers.pdf.content.sheets import Content
    from gridpress.renderers.pdf.design import Design


class AcrosticRenderer(CrosswordRenderer):
    name_key = script_name = "acrostic"
    description_key = "acrostic_summary"
    book_title_key = "acrostics"
    has_size = False
    card: ClassVar[Mapping[str, object]] = {"kindWord": "acrostic"}

    def thumbnail(self, puzzle: Puzzle) -> Puzzle:
        """Only the quotation, and about as tall as it is wide."""
        words = [[Cell()] * len(word) for word in Acrostic(puzzle).words] or [[Cell()]]
        length = sum(len(word) + 1 for word in words) - 1
        return Puzzle(grid=quotation_grid(words, ceil(sqrt(length))))

    def figures(self, puzzle: Puzzle) -> str:
        acrostic = Acrostic(puzzle)
        lengths = [len(path) for path in acrostic.answers.values() if path]
        quotation = f"an acrostic of {counted(len(acrostic.letters), 'letter')}"
        return ", ".join((quotation, counted(len(lengths), "answer"), mean_length(lengths)))

    def draw(self, puzzle: Puzzle, look: Look, letters: Mapping[Position, str]) -> Drawing:
        from gridpress.renderers.kinds.acrostic.drawing import draw_quotation

        return draw_quotation(Acrostic(puzzle), look, letters)

    def printed(self, puzzle: Puzzle, design: Design, locale: Locale, title: RichText) -> Content:
        from gridpress.renderers.kinds.acrostic.sheet import content_for

        return content_for(puzzle, design, locale, title)

    def page_values(self, puzzle: Puzzle, locale: Locale) -> dict[str, Any]:
        from gridpress.renderers.kinds.acrostic.page import page_values

        return page_values(puzzle, locale)


RENDERER = AcrosticRenderer()
