"""Tells the clues that make no sense outside their own puzzle, such as "See 16-Across"."""

import re
from functools import cached_property

from gridpress.model.clues import ClueRef
from gridpress.model.puzzle import Puzzle
from gridpress.model.references import References

_QUOTATION = r"(?:quip|quote|quotation|riddle|verse|poem|message|saying|definition|observation)"
_PART = r"(?:start|beginning|middle|end|more|rest|part \w+|line \w+|author|source|speaker)"
_MARKED = r"(?:starred|asterisked|circled|shaded|highlighted|italicized|capitalized|theme|themed)"
_PLACES = r"(?:clue|answer|solution|entry|entries|square|cell|letter|word)s?"
_WORDINGS = re.compile(
    "|".join([
        r"\b(?:this|today['’]s|the (?:completed|finished)) (?:puzzle|crossword|grid|diagram)",
        r"\bthe puzzle['’]s\b",
        rf"\b{_MARKED} {_PLACES}\b",
        r"\b(?:previous|preceding|next|last|other|following|across|down) (?:clue|solution)s?\b",
        r"\b(?:previous|preceding|next|across|down) (?:answer|entry|entries)",
        r"\bsee (?:the )?(?:note|notepad|blurb|title|preamble|above|below|(?:\w+ )?instructions)\b",
        rf"^{_PART} of (?:the |an? )?(?:[\w'’.-]+ ){{0,3}}{_QUOTATION}$",
        rf"^(?:the )?{_QUOTATION}\W+(?:part|pt|line|cont)",
        r"^(?:part|line) (?:\d|[ivx]+\b|one|two|three|four|five).* of (?:the|an?) ",
        r"^(?:answer to the riddle|riddle['’]s answer)",
    ])
)  # fmt: skip
# Every wording has one of these words. Few clues do, and the rest are spared the long search.
_TELLING_WORDS = re.compile(
    "puzzle|crossword|grid|diagram|clue|answer|solution|entr|square|cell|letter|word|see |part|line"
    "|qu[io]|riddle|verse|poem|message|saying|definition|observation"
)
# A starred clue, the second half of a sentence, and what stands where a theme allows no clue.
_OPENING = re.compile(r"\* ?[^*\s]|\. ?\. ?\.|[-–—…]+$|…|\W*no clue\W*$")
_DIGIT = re.compile(r"\d")
_ABBREVIATED_MENTION = re.compile(r"\b\d{1,3}(?:[- ]?(?:acr?|dn)\b|-[ad]\b)")


class DependentClues:
    """When in doubt it says yes: a bank can spare a clue, but a solver cannot use a wrong one."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle

    def includes(self, ref: ClueRef, text: str) -> bool:
        """`text` is the clue's own, as a plain line."""
        text = text.lower()
        if _OPENING.match(text) or (_TELLING_WORDS.search(text) and _WORDINGS.search(text)):
            return True
        if not _DIGIT.search(text):
            return False
        mentions = self._references.of(ref)
        is_mention = any(each.is_certain or each.targets for each in mentions)
        return is_mention or _ABBREVIATED_MENTION.search(text) is not None

    @cached_property
    def _references(self) -> References:
        return References(self.puzzle)
