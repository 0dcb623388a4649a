"""How a codeword is shown."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, ClassVar

from gridpress.model.grid import Position
from gridpress.model.kinds.codeword import key_cells
from gridpress.model.numbering import standard_lights
from gridpress.model.puzzle import Puzzle
from gridpress.model.text import RichText
from gridpress.renderers.kinds.crossword import CrosswordRenderer
from gridpress.renderers.terminal import counted, mean_length

if TYPE_CHECKING:
    from gridpress.renderers.drawing.svg import Drawing, Look
    from gridpress.renderers.locale import Locale
    from gridpress.renderers.pdf.content.sheets import Content
    from gridpress.renderers.pdf.design import Design


class CodewordRenderer(CrosswordRenderer):
    name_key = script_name = "codeword"
    description_key = "codeword_summary"
    book_title_key = "codewords"
    card: ClassVar[Mapping[str, object]] = {"kindWord": "codeword"}

    def figures(self, puzzle: Puzzle) -> str:
        lengths = [len(light.cells) for light in standard_lights(puzzle.grid)]
        key = list(map(puzzle.cell, key_cells(puzzle).values()))
        parts = (
            f"{puzzle.width}x{puzzle.height} codeword",
            counted(len(lengths), "word"),
            mean_length(lengths),
            counted(len(key), "letter"),
            counted(sum(cell.given for cell in key), "starter"),
        )
        return ", ".join(parts)

    def draw(self, puzzle: Puzzle, look: Look, letters: Mapping[Position, str]) -> Drawing:
        from gridpress.renderers.kinds.codeword.drawing import draw_codeword

        return draw_codeword(puzzle, look, letters)

    def draw_key(self, puzzle: Puzzle, look: Look) -> Drawing:
        from gridpress.renderers.kinds.codeword.drawing import draw_solved

        return draw_solved(puzzle, look)

    def printed(self, puzzle: Puzzle, design: Design, locale: Locale, title: RichText) -> Content:
        from gridpress.renderers.clue_wording import with_local_wording
        from gridpress.renderers.kinds.codeword.sheet import content_for

        return content_for(with_local_wording(puzzle, locale), design, locale, title)

    def page_values(self, puzzle: Puzzle, locale: Locale) -> dict[str, Any]:
        from gridpress.renderers.kinds.codeword.page import page_values

        return page_values(puzzle, locale)


RENDERER = CodewordRenderer()
