"""How a crossword is shown."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from gridpress.model.entries import Entries
from gridpress.model.grid import CellType, Position, each_cell
from gridpress.model.numbering import standard_lights
from gridpress.model.puzzle import Puzzle
from gridpress.model.text import RichText
from gridpress.renderers.kinds import KindRenderer
from gridpress.renderers.terminal import counted, mean_length

if TYPE_CHECKING:
    from gridpress.renderers.drawing.svg import Drawing, Look
    from gridpress.renderers.locale import Locale
    from gridpress.renderers.pdf.content.sheets import Content
    from gridpress.renderers.pdf.design import Design


class CrosswordRenderer(KindRenderer):
    name_key = "untitled"
    description_key = "summary"
    book_title_key = "name"
    script_name = "player"

    def figures(self, puzzle: Puzzle) -> str:
        from gridpress.model.proofreading.grid_checks import symmetries

        entries = Entries(puzzle)
        lengths = [length for ref in entries.heads() if (length := len(entries.cells(ref)))]
        lengths = lengths or [len(light.cells) for light in standard_lights(puzzle.grid)]
        blocks = sum(cell.type is CellType.BLOCK for _, cell in each_cell(puzzle.grid))
        parts = (
            f"{puzzle.width}x{puzzle.height}",
            counted(len(lengths), "word"),
            f"{counted(blocks, 'block')} ({blocks / (puzzle.width * puzzle.height):.0%})",
            mean_length(lengths),
            f"{next(iter(symmetries(puzzle)), 'no')} symmetry",
        )
        return ", ".join(parts)

    def draw(self, puzzle: Puzzle, look: Look, letters: Mapping[Position, str]) -> Drawing:
        from gridpress.renderers.drawing.grid import draw_grid

        return draw_grid(puzzle, letters, look)

    def draw_key(self, puzzle: Puzzle, look: Look) -> Drawing:
        from gridpress.renderers.drawing.letters import as_solved, solution_letters

        return self.draw(as_solved(puzzle), look, solution_letters(puzzle))

    def printed(self, puzzle: Puzzle, design: Design, locale: Locale, title: RichText) -> Content:
        from gridpress.renderers.clue_wording import with_local_wording
        from gridpress.renderers.kinds.crossword.sheet import CrosswordContent

        return CrosswordContent(with_local_wording(puzzle, locale), design, locale, title)

    def page_values(self, puzzle: Puzzle, locale: Locale) -> dict[str, Any]:
        from gridpress.renderers.kinds.crossword.page import page_values

        return page_values(puzzle, locale)


RENDERER = CrosswordRenderer()
