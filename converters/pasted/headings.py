"""The headings of the lists: "Across", "Down solutions:" and the like."""

import re
from enum import Enum
from typing import NamedTuple

from gridpress.model.clues import Direction, direction_named


class Content(Enum):
    CLUES = "clues", "continued", "cont", "contd"
    ANSWERS = "answer", "answers", "solution", "solutions"
    ANNOTATIONS = "annotation", "annotations", "explanations", "notes"


class Heading(NamedTuple):
    direction: Direction | None
    word: str
    """For the direction, as it is written."""
    content: Content | None


_CONTENTS = {word: content for content in Content for word in content.value}
_LONGEST = 60
_SPACED_LETTERS = re.compile(r"(?<=\b[A-Z]) (?=[A-Z]\b)")
_ONLY_WORDS = re.compile(r"[^\W\d_]++(?:[ (]++[^\W\d_]++){0,2}")


def heading_in(text: str) -> Heading | None:
    """If that is all that `text` is. The last word of a clue is not one, by its small letter."""
    text = text.strip(" \t\f#*_=-:.)")
    if len(text) > _LONGEST or text[:1].islower():
        return None
    text = _SPACED_LETTERS.sub("", text)
    if not _ONLY_WORDS.fullmatch(text):
        return None
    words = text.replace("(", " ").split()
    contents = [_CONTENTS[word.lower()] for word in words if word.lower() in _CONTENTS]
    word = " ".join(word for word in words if word.lower() not in _CONTENTS)
    is_abbreviation = word.isascii() and len(word) < len("down")
    direction = None if is_abbreviation else direction_named(word)
    if direction is None and (word or contents[0] is not Content.ANSWERS):
        return None
    return Heading(direction, word, contents[0] if contents else None)
