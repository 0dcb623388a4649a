"""Says when a crossword is printed without some or all of its clues."""

from gridpress.model.codes import Code
from gridpress.model.entries import Entries
from gridpress.model.notes import Notes
from gridpress.model.numbering import standard_lights

# A format that needs a clue for every entry has a dash for none.
_BLANKS = ("", "-")


def check_clues(entries: Entries, notes: Notes) -> None:
    puzzle, heads = entries.puzzle, entries.heads()
    blank = [puzzle.clue_place(ref) for ref in heads if puzzle.clue(ref).text in _BLANKS]
    if len(blank) == len(heads):
        places = blank or [light.place for light in standard_lights(puzzle.grid)]
        notes.warn(Code.UNCLUED, "the crossword has no clues, so it prints without any", *places)
    elif blank:
        notes.warn(Code.UNCLUED, "an entry prints without a clue", *blank)
