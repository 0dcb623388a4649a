"""What becomes of a puzzle's clues when a fill gives their entries other answers."""

from collections.abc import Mapping, Sequence

from gridpress.generators.slots import Slot
from gridpress.model.bank import Clued
from gridpress.model.clues import Clue, ClueRef
from gridpress.model.codes import Code
from gridpress.model.entries import Entries
from gridpress.model.notes import Notes, quote
from gridpress.model.puzzle import Puzzle
from gridpress.model.references import References
from gridpress.model.transforms import map_clues


def without_stale_clues(puzzle: Puzzle, changed: Sequence[Slot], notes: Notes) -> Puzzle:
    """`changed` are the slots whose words are gone, and so are all that was said of them."""
    entries, stale = Entries(puzzle), set[ClueRef]()
    for ref in filter(None, (slot.clue for slot in changed)):
        stale.update(entries.segments(ref))
        if text := puzzle.clue(ref).text.line:
            message = (
                f"the answer is now {quote(entries.letters(ref))}, so its old clue was removed"
            )
            notes.warn(Code.REFILLED, f"{message}: {quote(text)}", puzzle.clue_place(ref))

    references = References(puzzle)
    for ref, _ in puzzle.each_clue():
        if ref not in stale and any(stale.intersection(x.targets) for x in references.of(ref)):
            message = "a clue refers to an entry whose answer has changed"
            notes.warn(Code.REFILLED, message, puzzle.clue_place(ref))

    def blank(ref: ClueRef, clue: Clue) -> Clue:
        if ref not in stale:
            return clue
        return Clue(
            clue.label,
            cells=clue.cells,
            continuations=clue.continuations,
            enumeration_hidden=clue.enumeration_hidden,
            cells_hidden=clue.cells_hidden,
            location=clue.location,
        )

    return map_clues(puzzle, blank)


def doubt_earlier_clues(
    puzzle: Puzzle, completed: Sequence[Slot], bank: Mapping[str, list[Clued]], notes: Notes
) -> None:
    """Those of entries that had gaps were written for some answer, but perhaps not for this one."""
    entries = Entries(puzzle)
    for ref in filter(None, (slot.clue for slot in completed)):
        text, known = puzzle.clue(ref).text.plain, bank.get(entries.letters(ref), ())
        if text and all(text != each.text for each in known):
            message = "an entry had a clue before it was filled; see that the two agree"
            notes.warn(Code.REFILLED, message, puzzle.clue_place(ref))
