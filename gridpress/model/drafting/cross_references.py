"""Keeps "See 17 Across" meaning the same entry as a draft's numbers change."""

import re

from msgspec.structs import replace

from gridpress.model.clues import Clue, ClueRef, direction_named
from gridpress.model.drafting.following import whole_answer
from gridpress.model.drafting.renumbering import Moves
from gridpress.model.entries import Entries
from gridpress.model.puzzle import Puzzle
from gridpress.model.references import References
from gridpress.model.text import RichText
from gridpress.model.transforms import map_clues

LOST_REFERENCE = re.compile(r"\?\((\w*)\)(?=[\s-]*([^\W\d]*))")
"""As in "?(DOG) Across": the answer stands for the number of an entry that is gone."""


def with_references_renumbered(before: Puzzle, puzzle: Puzzle, moves: Moves) -> Puzzle:
    references, moved, entries = References(before), set(moves.values()), Entries(before)

    def label(old: ClueRef) -> str:
        if (new := moves.get(old)) and new[0] == old[0]:
            return puzzle.clue(new).label
        return f"?({''.join(filter(str.isalnum, whole_answer(entries, old)))})"

    def rewritten(ref: ClueRef, clue: Clue) -> Clue:
        text = references.renumbered(clue.text, label) if ref in moved else clue.text
        return replace(clue, text=_restored(text, puzzle))

    preamble = _restored(references.renumbered(puzzle.preamble, label), puzzle)
    return replace(map_clues(puzzle, rewritten), preamble=preamble)


def _restored(text: RichText, puzzle: Puzzle) -> RichText:
    """With the number of each lost entry whose answer is back, and runs the way that it says."""

    def number(match: re.Match[str]) -> str:
        entries, way = Entries(puzzle), direction_named(match[2])
        for ref in entries.heads():
            is_that_way = way in (None, puzzle.clue_lists[ref.list_index].direction)
            if match[1] and is_that_way and whole_answer(entries, ref) == match[1]:
                return puzzle.clue(ref).label
        return match[0]

    return RichText(LOST_REFERENCE.sub(number, text))
