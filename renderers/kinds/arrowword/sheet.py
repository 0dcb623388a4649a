"""What an arrowword's sheet and its key say."""

from collections.abc import Iterable

from gridpress.model.clues import ClueRef
from gridpress.model.codes import Code
from gridpress.model.kinds.arrowword import as_crossword
from gridpress.model.notes import Notes
from gridpress.model.puzzle import Puzzle
from gridpress.model.text import RichText, escape, join
from gridpress.renderers.drawing.svg import UNIT
from gridpress.renderers.kinds.arrowword.clue_cells import arrange
from gridpress.renderers.kinds.crossword.sheet import CrosswordContent
from gridpress.renderers.locale import Locale
from gridpress.renderers.paper import MM
from gridpress.renderers.pdf.content.blocks import Block, Sheet
from gridpress.renderers.pdf.content.sheets import CLUE, Content
from gridpress.renderers.pdf.design import Design

_LARGEST_CELL = 22 * MM
# In points. Magazines set these clues in about 6.
_SMALLEST_LEGIBLE_TYPE = 4.5


def content_for(puzzle: Puzzle, design: Design, locale: Locale, title: RichText) -> Content:
    """A manuscript has each answer beside its clue, and no cell holds clues in large print."""
    if design.options.manuscript or design.options.large_print:
        return CrosswordContent(as_crossword(puzzle), design, locale, title)
    return ArrowwordContent(puzzle, design, locale, title)


class ArrowwordContent(CrosswordContent):
    def __init__(self, puzzle: Puzzle, design: Design, locale: Locale, title: RichText) -> None:
        self.arrangement = arrange(puzzle)
        super().__init__(self.arrangement.puzzle, design, locale, title)

    @property
    def largest_cell(self) -> float:
        return _LARGEST_CELL

    def sheet(self, notes: Notes, *, has_inline_key: bool = False) -> Sheet:
        sheet = super().sheet(notes, has_inline_key=has_inline_key)
        smallest = min((box.size for box in self.arrangement.boxes), default=UNIT)
        return sheet._replace(
            has_grid_above=True, least_cell=_SMALLEST_LEGIBLE_TYPE * UNIT / smallest
        )

    def _is_listed(self, ref: ClueRef) -> bool:
        return ref in self.arrangement.listed

    def _check_clues(self, notes: Notes) -> None:
        super()._check_clues(notes)
        if listed := sorted(self.arrangement.listed):
            message = "a clue that has no cell, or no room in it, is numbered and printed below"
            notes.warn(Code.CLUE_LOCATION, message, *map(self.puzzle.clue_place, listed))

    def _answers(self) -> Iterable[Block]:
        """The solved grid says it all, unless an answer has an annotation."""
        for ref, clue in self.puzzle.each_clue():
            if clue.annotation:
                answer = f"<b>{escape(self.entries.answer(ref))}</b>"
                yield Block(CLUE, join(" – ", answer, clue.annotation))
