"""Warns of answers that a page would show among its clues."""

import re

from gridpress.model.codes import Code
from gridpress.model.entries import Entries
from gridpress.model.notes import Notes
from gridpress.model.puzzle import Puzzle
from gridpress.model.stray_annotations import spells, stray_annotations

_ADVICE = 'in Exolve, write "[]" after the enumeration to end the clue there'
_ENUMERATION_THEN_TEXT = re.compile(r"\(\d[\d,\- ]*\)\*?\s*\w")
_SHORTEST_ANSWER_SOUGHT = 3


def note_give_aways(puzzle: Puzzle, notes: Notes, *, is_withheld: bool) -> None:
    """`puzzle` is as it was read, with its solution."""
    strays = {each.ref: each for each in stray_annotations(puzzle)}
    for ref, stray in strays.items():
        outcome = "was cut off" if is_withheld and stray.is_certain else "is shown with the clue"
        message = f"what follows an enumeration looks like an annotation, and {outcome}; {_ADVICE}"
        notes.warn(Code.STRAY_ANNOTATION, message, puzzle.clue_place(ref))
    if not is_withheld:
        return
    for number, question in enumerate(puzzle.questions, 1):
        if question.enumeration and _ENUMERATION_THEN_TEXT.search(question.text.line):
            message = f"what follows an enumeration may be an answer, and is shown; {_ADVICE}"
            notes.warn(Code.STRAY_ANNOTATION, message, f"question {number}")
    entries = Entries(puzzle)
    for ref in entries.heads():
        text = (strays[ref].clue if ref in strays else puzzle.clue(ref)).text.line
        letters = entries.letters(ref)
        # A clue that is all capitals is a listed word, or a setter's style.
        if len(letters) >= _SHORTEST_ANSWER_SOUGHT and not text.isupper() and spells(text, letters):
            message = "the solution is withheld, but a clue has its own answer in capitals"
            notes.warn(Code.ANSWER_IN_CLUE, message, puzzle.clue_place(ref))
