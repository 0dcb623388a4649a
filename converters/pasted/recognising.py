"""Tells pasted clues from other text."""

import re

from gridpress.converters.pasted.headings import Content
from gridpress.converters.pasted.sections import outline_of
from gridpress.converters.pasted.syntax import BRACKETED_ANSWER, LABEL, enumerations
from gridpress.model.clues import direction_named

_CHARACTERS_SEARCHED = 100_000
_LEAST_CLUES = 2
# Fewer than this, in a text that is mostly about something else, are an example.
_CLUES_IN_A_PAGE = 16


def has_clue_lists(text: str) -> bool:
    """Whether it has Across and Down headings, and below them enumerations or answers."""
    text = text[:_CHARACTERS_SEARCHED]
    # Far quicker than finding the headings, and nearly all other text fails it.
    # A lone A or D is no heading, but one Chinese or Japanese character can be.
    words = {word for word in set(re.findall(r"[^\W\d]+", text)) if len(word) > 1 or word > "z"}
    if len(set(filter(None, map(direction_named, words)))) < 2 and "A C R O S S" not in text:
        return False
    outline = outline_of(text)
    if len(outline.titles) < 2:
        return False
    numbered = lengths_given = characters = 0
    for section in outline.sections:
        labels = sum(1 for line in section.lines if LABEL.match(line.text))
        ends = [match.end() for match, _ in enumerations(section.text)]
        numbered += labels
        if section.content is Content.ANSWERS:
            lengths_given += labels
        elif section.content is Content.CLUES:
            lengths_given += max(len(ends), len(BRACKETED_ANSWER.findall(section.text)))
        characters += _bulk(section.text[: ends[-1] if ends else None])
    if not numbered or lengths_given < max(_LEAST_CLUES, numbered / 8):
        return False
    return characters * 3 > _bulk(text) or lengths_given >= _CLUES_IN_A_PAGE


def _bulk(text: str) -> int:
    return sum(map(len, text.split()))
