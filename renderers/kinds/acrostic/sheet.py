"""What an acrostic's sheet and its key say."""

from collections.abc import Callable, Iterator, Mapping
from functools import cached_property, partial

from gridpress.model.clues import ClueRef
from gridpress.model.grid import Cell, Position
from gridpress.model.kinds.acrostic import USUAL_COLUMNS, Acrostic
from gridpress.model.letters import without_accents
from gridpress.model.notes import Notes
from gridpress.model.numbering import Path
from gridpress.model.puzzle import Puzzle
from gridpress.model.text import RichText, escape, join
from gridpress.model.ties import with_ties_filled
from gridpress.renderers.drawing.letters import as_solved, progress_letters, solution_letters
from gridpress.renderers.drawing.svg import Drawing, Look
from gridpress.renderers.kinds.acrostic.drawing import (
    LINE_DEPTH,
    blanks_extent,
    draw_blanks,
    draw_quotation,
    written_cells,
)
from gridpress.renderers.kinds.crossword.instructions import with_instructions
from gridpress.renderers.locale import Locale
from gridpress.renderers.pdf.content.blocks import TIE, Block, Picture, Role, Sheet
from gridpress.renderers.pdf.content.pictures import grid_picture
from gridpress.renderers.pdf.content.sheets import CLUE, HEADING, PICTURE, PROSE, Content
from gridpress.renderers.pdf.design import Design

_CLUE_WITH_BLANKS = CLUE._replace(name="clue-with-blanks", aside_share=0.62)
_MOST_BLANKS_IN_A_ROW, _FEWEST_BLANKS_IN_A_ROW = 10, 7
_NARROWEST_COLUMN_IN_EMS = 25
_MOST_ANSWERS_IN_ONE_COLUMN = 14


def content_for(puzzle: Puzzle, design: Design, locale: Locale, title: RichText) -> Content:
    puzzle = with_instructions(with_ties_filled(puzzle), locale)
    return AcrosticContent(puzzle, design, locale, title)


class AcrosticContent(Content):
    @cached_property
    def acrostic(self) -> Acrostic:
        return Acrostic(self.puzzle)

    @property
    def largest_cell(self) -> float:
        return 0.75 * self.design.cell.most

    @property
    def small_key_width(self) -> float:
        return 0

    def sheet(self, notes: Notes, *, has_inline_key: bool = False) -> Sheet:
        sheet = super().sheet(notes, has_inline_key=has_inline_key)
        is_short = len(self.acrostic.answers) <= _MOST_ANSWERS_IN_ONE_COLUMN
        narrowest = _NARROWEST_COLUMN_IN_EMS * (1.4 if is_short else 1)
        return sheet._replace(narrowest=narrowest, has_grid_above=True)

    def key(self) -> Sheet:
        return super().key()._replace(has_grid_above=True)

    def small_key(
        self, caption: RichText, role: Role = PICTURE, *, is_brief: bool = False
    ) -> list[Block]:
        """In words, which take less room than a grid. Upside down, it has to be the grid."""
        if role is not PICTURE:
            return [Block(HEADING, caption), Block(role, picture=self._solved_grid())]
        quotation = " ".join(map(self._spelling, self.acrostic.words))
        answers = (
            f"<b>{escape(self.entries.label(ref))}</b>{TIE}{escape(self.entries.answer(ref))}"
            for ref in self.acrostic.answers
        )
        is_explained = not is_brief and _letters(quotation) in _letters(
            self.puzzle.explanation.line
        )
        return [
            Block(HEADING, caption),
            *([] if is_explained else [Block(PROSE, RichText.from_plain(quotation))]),
            Block(PROSE, join(", ", *answers)),
            *(() if is_brief else self._key_extras()),
        ]

    def _answers_to_find(self) -> Iterator[str]:
        return map(self.entries.answer, self.acrostic.answers)

    def _is_listed(self, ref: ClueRef) -> bool:
        return ref not in self.acrostic.markers

    def _clue(self, ref: ClueRef, role: Role) -> Block:
        block, path = super()._clue(ref, role), self.acrostic.answers.get(ref)
        if role is not CLUE or not path:
            return block
        return block._replace(role=_CLUE_WITH_BLANKS, picture=self._blanks(path))

    def _blanks(self, path: Path) -> Picture:
        columns, cells = self._blanks_in_a_row, [self._cells[position] for position in path]
        draw, extent = partial(draw_blanks, cells, columns), blanks_extent(len(cells), columns)
        picture = grid_picture(extent, draw, self.design, self.design.cell.comfortable)
        return picture._replace(baseline=LINE_DEPTH)

    @cached_property
    def _blanks_in_a_row(self) -> int:
        longest = max(map(len, self.acrostic.answers.values()))
        return max(_FEWEST_BLANKS_IN_A_ROW, min(longest, _MOST_BLANKS_IN_A_ROW))

    @cached_property
    def _cells(self) -> dict[Position, Cell]:
        letters = progress_letters(self.puzzle, self.design.options.show_progress, Notes())
        return written_cells(self.acrostic, letters)

    def _extent(self, draw: Callable[[Look], Drawing]) -> tuple[float, float]:
        return draw(Look())[:2]

    def _draw_open(self, letters: Mapping[Position, str], look: Look) -> Drawing:
        """With as many columns as the page has room for."""
        room = int(self.design.area[0] / self.design.cell.comfortable)
        return draw_quotation(self.acrostic, look, letters, min(room, USUAL_COLUMNS))

    def _draw_solved(self, look: Look) -> Drawing:
        return self._draw_open(solution_letters(as_solved(self.puzzle)), look)

    def _key_extras(self) -> Iterator[Block]:
        if initials := self._spelling(self.acrostic.initials):
            yield Block(
                PROSE, join(" ", self.locale.text("initials"), f"<b>{escape(initials)}</b>")
            )
        yield from super()._key_extras()

    def _spelling(self, path: Path) -> str:
        return "".join(self.puzzle.cell(position).solution for position in path)


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, without_accents(text).casefold()))
