"""A crossword's sheet, which warns of any entry that has no clue."""

from gridpress.model.codes import Code
from gridpress.model.notes import Notes
from gridpress.model.numbering import standard_lights
from gridpress.renderers.pdf.content.sheets import Content

# A format that needs a clue for every entry has a dash for none.
_BLANKS = ("", "-")


class CrosswordContent(Content):
    def _check_clues(self, notes: Notes) -> None:
        puzzle, heads = self.puzzle, self.entries.heads()
        blank = [puzzle.clue_place(ref) for ref in heads if puzzle.clue(ref).text in _BLANKS]
        if len(blank) == len(heads):
            places = blank or [light.place for light in standard_lights(puzzle.grid)]
            message = "the crossword has no clues, so it prints without any"
            notes.warn(Code.UNCLUED, message, *places)
        elif blank:
            notes.warn(Code.UNCLUED, "an entry prints without a clue", *blank)
