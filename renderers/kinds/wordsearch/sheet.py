"""What a word search's sheet and its key say."""

from gridpress.model.codes import Code
from gridpress.model.enumeration import parts
from gridpress.model.kinds.wordsearch import message_enumeration, shows_clue
from gridpress.model.notes import Notes
from gridpress.model.text import RichText, escape, join
from gridpress.renderers.fonts import advances
from gridpress.renderers.kinds.wordsearch.instructions import instructions
from gridpress.renderers.pdf.content.blocks import TIE, Block, Role, Sheet
from gridpress.renderers.pdf.content.sheets import BOLD, CLUE, PROSE, Content

_PROMPT = Role("prompt", style=BOLD)
_BLANKS = Role("blanks", scale=3.2, gap=0, leading=0.85)
_WIDTH_OF_ANOTHER_FONT = 1.25
_EMS_FOR_PROSE = 14
# In points, for letters of 18.
_CELL_OF_LARGE_PRINT = 21.1


class WordSearchContent(Content):
    @property
    def largest_cell(self) -> float:
        """Nothing is written in its cells, so they leave more of the page to the list."""
        side = max(self.puzzle.width, self.puzzle.height)
        return max(0.72, min(1, 9 / side)) * self.design.cell.most

    def sheet(self, notes: Notes, *, has_inline_key: bool = False) -> Sheet:
        puzzle = self.puzzle
        sheet = super().sheet(notes, has_inline_key=has_inline_key)
        sheet = sheet._replace(
            preamble=[Block(PROSE, puzzle.preamble or instructions(puzzle, self.locale))],
            closing=self._blanks(),
        )
        if self.design.options.large_print:
            sheet = sheet._replace(least_cell=_CELL_OF_LARGE_PRINT)
        if puzzle.width * sheet.least_cell > self.design.area[0]:
            notes.warn(Code.LARGE_PRINT, "the grid is too wide for 18-point letters on this paper")
        narrowest = self._narrowest()
        if narrowest and (has_inline_key or puzzle.questions or puzzle.postscript):
            narrowest = max(narrowest, _EMS_FOR_PROSE)
        return sheet._replace(narrowest=narrowest)

    def key(self) -> Sheet:
        return super().key()._replace(preamble=self._key_extras(), text=self._answers())

    def _narrowest(self) -> float:
        """A column of bare words need only be as wide as the longest."""
        clues = [clue for _, clue in self.puzzle.each_clue()]
        if any(map(shows_clue, clues)):
            return 0
        options, widths = self.design.options, advances()
        ems = (sum(widths.get(char, 1) for char in clue.text.line) for clue in clues)
        longest = max(ems, default=0) * (_WIDTH_OF_ANOTHER_FONT if options.font else 1)
        return min(_EMS_FOR_PROSE, longest + (1.1 if options.large_print else 2.5))

    def _clues(self, role: Role) -> list[Block]:
        """Clues that run to several lines are hard to tell apart without bullets."""
        blocks = list(super()._clues(role))
        return blocks if self._narrowest() else list(map(_bulleted, blocks))

    def _word_bank(self, notes: Notes) -> list[Block]:
        """Words that the sheet lists anyway need none."""
        return super()._word_bank(notes) if self._answers_to_find() else []

    def _answers_to_find(self) -> list[str]:
        clues = (ref for ref, clue in self.puzzle.each_clue() if shows_clue(clue))
        return list(map(self.entries.answer, clues))

    def _answers(self) -> list[Block]:
        return [
            Block(CLUE, join(" ", f"<b>{escape(clue.answer)}</b>", clue.text, clue.annotation))
            for _, clue in self.puzzle.each_clue()
            if clue.answer or clue.annotation
        ]

    def _key_extras(self) -> list[Block]:
        if message := self.puzzle.message:
            text = join(" ", self.locale.text("leftovers_spell"), f"<b>{escape(message.text)}</b>")
            return [Block(PROSE, text), *super()._key_extras()]
        return list(super()._key_extras())

    def _blanks(self) -> list[Block]:
        if self.puzzle.message is None:
            return []
        lengths = (length for length, _ in parts(message_enumeration(self.puzzle.message)))
        blanks = f"{TIE * 2} ".join(TIE.join("_" * length) for length in lengths)
        role = _BLANKS._replace(scale=2) if self.design.options.large_print else _BLANKS
        return [Block(_PROMPT, self.locale.text("leftovers_spell")), Block(role, RichText(blanks))]


def _bulleted(block: Block) -> Block:
    return block._replace(label="•") if block.role.name == CLUE.name and not block.label else block
