"""Tells the clues that make no sense outside their own puzzle, such as "See 16-Across"."""

import re
from functools import cached_property

from gridpress.model.clues import ClueRef
from gridpress.model.puzzle import Puzzle
from gridpress.model.references import References

_QUOTATION = (
    r"(?:quip|quote|quotation|riddle|verse|poem|message|saying|definition|observation|comment"
    r"|remark|question|thought|advice)"
)
_PART = (
    r"(?:start|beginning|middle|end|conclusion|continuation|more|rest|part \w+|line \w+"
    r"|(?:first|second|third|fourth|last) (?:line|part|half)|author|source|speaker)"
)
_MARKED = r"(?:starred|asterisked|circled|shaded|highlighted|italicized|capitalized|theme|themed)"
_PLACES = r"(?:clue|answer|solution|entry|entries|square|cell|letter|word)s?"
_WORDINGS = re.compile(
    "|".join([
        r"\b(?:this|today['’]s|the (?:completed|finished)) (?:puzzle|crossword|grid|diagram)",
        r"\bthe puzzle['’]s\b",
        rf"\b{_MARKED} {_PLACES}\b",
        r"\b(?:previous|preceding|next|last|other|following|across|down) (?:clue|solution)s?\b",
        r"\b(?:previous|preceding|next|across|down) (?:answer|entry|entries)",
        r"\bthe (?:\w+ )?circled \w|\b(?:and|or) a hint to\b|^\[image\b",
        r"\bsee (?:the )?(?:note|notepad|blurb|title|preamble|above|below|circles|image|diagram)\b",
        r"\bsee (?:\w+ ){0,2}instructions\b",
        rf"^{_PART} of (?:the |an? )?(?:[\w'’.-]+ ){{0,3}}{_QUOTATION}(?:$| by| above| below)",
        rf"^(?:the )?{_QUOTATION}\W+(?:part|pt|line|cont)",
        r"[,:(] ?(?:(?:part|line) (?:\d|[ivx]+|one|two|three|four|five)|continued|concluded)\)?$",
        r"^(?:part|line) (?:\d|[ivx]+\b|one|two|three|four|five).* of (?:the|an?) ",
        r"^(?:answer to the riddle|riddle['’]s answer)",
    ])
)  # fmt: skip
# Every wording has one of these words. Few clues do, and the rest are spared the long search.
_TELLING_WORDS = re.compile(
    "puzzle|crossword|grid|diagram|clue|answer|solution|entr|square|cell|letter|word|see |part|line"
    f"|circled|hint|image|continued|concluded|{_QUOTATION}"
)
# A starred clue, the second half of a sentence, and what stands where a theme allows no clue.
_OPENING = re.compile(r"\* ?[^*\s]|\. ?\. ?\.|[-–—…?<>\[\] ]+$|…|\W*no clue\W*$")
# The first half of a sentence, which the next clue ends.
_ENDINGS = ("...", ". . .", "…")
# Whatever it is a part of, a long answer with such a clue runs on in another entry.
_PART_OF_SOMETHING = re.compile(rf"{_PART} of ")
_FEWEST_CELLS_IN_A_THEME_ENTRY = 10
_DIGIT = re.compile(r"\d")
_ABBREVIATED_MENTION = re.compile(r"\b\d{1,3}(?:[- ]?(?:acr?|dn)\b|-[ad]\b)")


class DependentClues:
    """When in doubt it says yes: a bank can spare a clue, but a solver cannot use a wrong one."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle

    def includes(self, ref: ClueRef, text: str) -> bool:
        """`text` is the clue's own, as a plain line."""
        text = text.lower()
        if _OPENING.match(text) or text.endswith(_ENDINGS):
            return True
        if _TELLING_WORDS.search(text) and _WORDINGS.search(text):
            return True
        if _PART_OF_SOMETHING.match(text) and self._may_be_theme_entry(ref):
            return True
        if not _DIGIT.search(text):
            return False
        mentions = self._references.of(ref)
        is_mention = any(each.is_certain or each.targets for each in mentions)
        return is_mention or _ABBREVIATED_MENTION.search(text) is not None

    def _may_be_theme_entry(self, ref: ClueRef) -> bool:
        """Not in a cryptic, where "Start of race" is only an R."""
        clue = self.puzzle.clue(ref)
        return not clue.enumeration and len(clue.cells) >= _FEWEST_CELLS_IN_A_THEME_ENTRY

    @cached_property
    def _references(self) -> References:
        return References(self.puzzle)
