"""How an arrowword is shown."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, ClassVar

from gridpress.model.grid import CellType, Position, update_cells
from gridpress.model.kinds import arrowword
from gridpress.model.puzzle import Puzzle
from gridpress.model.text import RichText
from gridpress.renderers.kinds.crossword import CrosswordRenderer
from gridpress.renderers.terminal import counted, mean_length

if TYPE_CHECKING:
    from gridpress.renderers.drawing.svg import Drawing, Look
    from gridpress.renderers.locale import Locale
    from gridpress.renderers.pdf.content.sheets import Content
    from gridpress.renderers.pdf.design import Design

_CLUE_CELL_COLOUR = "#cfe0ee"


class ArrowwordRenderer(CrosswordRenderer):
    name_key = script_name = "arrowword"
    description_key = "arrowword_summary"
    book_title_key = "arrowwords"
    card: ClassVar[Mapping[str, object]] = {"kindWord": "arrowword"}

    def thumbnail(self, puzzle: Puzzle) -> Puzzle:
        """Its clues' cells are tinted, as black ones would make it a crossword."""
        tinted = {"type": CellType.LIGHT, "colour": _CLUE_CELL_COLOUR}
        changes = dict.fromkeys(arrowword.clue_cells(puzzle), tinted)
        return Puzzle(grid=update_cells(puzzle.grid, changes))

    def figures(self, puzzle: Puzzle) -> str:
        lengths = [len(clue.cells) for _, clue in puzzle.each_clue() if clue.cells]
        size = f"{puzzle.width}x{puzzle.height} arrowword"
        return ", ".join((size, counted(len(lengths), "word"), mean_length(lengths)))

    def draw(self, puzzle: Puzzle, look: Look, letters: Mapping[Position, str]) -> Drawing:
        from gridpress.renderers.kinds.arrowword.drawing import draw_arrowword

        return draw_arrowword(puzzle, look, letters)

    def draw_key(self, puzzle: Puzzle, look: Look) -> Drawing:
        from gridpress.renderers.kinds.arrowword.drawing import draw_solved

        return draw_solved(puzzle, look)

    def printed(self, puzzle: Puzzle, design: Design, locale: Locale, title: RichText) -> Content:
        from gridpress.renderers.clue_wording import with_local_wording
        from gridpress.renderers.kinds.arrowword.sheet import content_for

        return content_for(with_local_wording(puzzle, locale), design, locale, title)

    def page_values(self, puzzle: Puzzle, locale: Locale) -> dict[str, Any]:
        from gridpress.renderers.kinds.arrowword.page import page_values

        return page_values(puzzle, locale)


RENDERER = ArrowwordRenderer()
