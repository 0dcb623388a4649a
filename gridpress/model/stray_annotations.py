"""Finds annotations that were read as part of their clues.

Exolve takes the last enumeration on a line for the clue's own. So in
`Mouser (3) CAT: hidden (2 words)` the answer lands in the clue.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from gridpress.model.clues import Clue, ClueRef
from gridpress.model.entries import Entries
from gridpress.model.enumeration import normalise_enumeration, total_length
from gridpress.model.letters import capitals, without_accents
from gridpress.model.puzzle import Puzzle
from gridpress.model.text import RichText
from gridpress.model.transforms import map_clues

# A star after an enumeration hides it.
_BRACKETS = re.compile(r"\(([^()<>]{1,60})\)(\*?)")
_MOST_BRACKETS_TRIED = 8


class StrayAnnotation(NamedTuple):
    ref: ClueRef
    clue: Clue
    """As it would be without the annotation."""
    is_certain: bool
    """If not, the clue may just have two enumerations, as a double clue does."""


def stray_annotations(puzzle: Puzzle) -> Iterator[StrayAnnotation]:
    bracketed = [ref for ref, clue in puzzle.each_clue() if "(" in clue.text]
    if bracketed:
        entries = Entries(puzzle)
        yield from filter(None, (_find(entries, ref) for ref in bracketed))


def without_stray_annotations(puzzle: Puzzle) -> Puzzle:
    """Cuts only those that are certain."""
    cut = {each.ref: each.clue for each in stray_annotations(puzzle) if each.is_certain}
    return map_clues(puzzle, lambda ref, clue: cut.get(ref, clue)) if cut else puzzle


def spells(text: str, letters: str) -> bool:
    """Whether whole words of `text` are an answer's letters, in the same case."""
    text, letters = without_accents(text), re.sub(r"\W", "", without_accents(letters))
    pattern = r"\W{0,3}".join(map(re.escape, letters))
    return bool(letters and re.search(rf"(?<!\w){pattern}(?!\w)", text))


def _find(entries: Entries, ref: ClueRef) -> StrayAnnotation | None:
    clue, letters = entries.puzzle.clue(ref), entries.letters(ref)
    lengths = {len(entries.cells(ref)), len(letters)} - {0}
    for match in list(_BRACKETS.finditer(clue.text))[:_MOST_BRACKETS_TRIED]:
        enumeration = normalise_enumeration(match[1])
        length = total_length(enumeration)
        if not length and enumeration != "?":
            continue
        rest = RichText(clue.text[match.end() :]).line
        # With no light to measure, as in a jigsaw, the enumeration is taken on trust.
        fits = length in lengths or not lengths
        has_another = fits and bool(clue.enumeration) and any(map(str.isalnum, rest))
        has_answer = spells(capitals(rest), letters) if fits else spells(rest, letters)
        if has_answer or has_another:
            cut = replace(
                clue,
                text=RichText(clue.text[: match.start()]),
                enumeration=enumeration,
                enumeration_hidden=bool(match[2]),
            )
            is_other_wrong = total_length(clue.enumeration) not in lengths | {length}
            if not lengths:
                is_other_wrong = total_length(clue.enumeration) is None
            return StrayAnnotation(ref, cut, has_answer or is_other_wrong)
    return None
