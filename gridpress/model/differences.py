"""How two versions of one puzzle differ."""

from typing import NamedTuple

from gridpress.model.fingerprint import essential_text
from gridpress.model.grid import each_cell
from gridpress.model.notes import quote
from gridpress.model.places import Place, cell_place
from gridpress.model.puzzle import Puzzle

_CHARACTERS_OF_CONTEXT = 20


class Difference(NamedTuple):
    words: str
    """The first difference, in which "here" is the first puzzle."""
    places: list[Place]


def small_difference(own: Puzzle, other: Puzzle) -> Difference | None:
    """None if they are the same, or if more than half their clues or their letters differ."""
    if (own.width, own.height) != (other.width, other.height):
        return None
    if own.has_solution != other.has_solution:
        return Difference(f"only {'this' if own.has_solution else 'that'} one has a solution", [])
    letters, clues = _in_letters(own, other), _in_clues(own, other)
    clue_count = sum(len(each.clues) for each in own.clue_lists)
    if 2 * len(letters.places) > own.width * own.height or 2 * len(clues.places) > clue_count:
        return None
    words = ", and ".join(filter(None, (letters.words, clues.words)))
    return Difference(words, letters.places + clues.places) if words else None


def _in_letters(own: Puzzle, other: Puzzle) -> Difference:
    changed = [at for at, cell in each_cell(own.grid) if cell.solution != other.cell(at).solution]
    if not changed:
        return Difference("", [])
    here, there = (each.cell(changed[0]).solution for each in (own, other))
    return Difference(_contrast("a cell", here, there), list(map(cell_place, changed)))


def _in_clues(own: Puzzle, other: Puzzle) -> Difference:
    own_texts, other_texts = (
        {essential_text(clue.text) for _, clue in each.each_clue()} for each in (own, other)
    )
    added = [(r, c) for r, c in own.each_clue() if essential_text(c.text) not in other_texts]
    gone = [c for _, c in other.each_clue() if essential_text(c.text) not in own_texts]
    if not added:
        return Difference(_contrast("a clue", "", gone[0].text.line) if gone else "", [])
    first = added[0][1]
    there = next((each.text.line for each in gone if each.cells == first.cells), "")
    places = [own.clue_place(ref) for ref, _ in added]
    return Difference(_contrast("a clue", first.text.line, there), places)


def _contrast(noun: str, here: str, there: str) -> str:
    """Long texts are quoted from shortly before where they part."""
    pairs = enumerate(zip(here, there, strict=False))
    parting = next((n for n, (a, b) in pairs if a != b), min(len(here), len(there)))
    start = max(parting - _CHARACTERS_OF_CONTEXT, 0)
    shown = [
        quote("…" + each[start:] if start else each) if each else "blank" for each in (here, there)
    ]
    return f"{noun} is {shown[0]} here and {shown[1]} there"
