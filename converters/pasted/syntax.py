"""How clues' numbers, enumerations and pointers such as "See 5" are written."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from gridpress.model.clues import Direction, direction_named
from gridpress.model.enumeration import normalise_enumeration, total_length

_NUMBER = r"[1-9][0-9]{0,2}(?![0-9])"
_ANY_DIRECTION = r"(?i:[ \t-]?(?:across|down|ac|dn)|[ad])\b"
_JOINER = r"(?:[ \t]{0,2}[,/&+][ \t]{0,2}\n? {0,9}|[ \t]{1,2}and\s{1,2})"
_NEXT = rf"(?:{_ANY_DIRECTION})?{_JOINER}{_NUMBER}"
_BEFORE_CAPITAL = r"(?=[.):]|\s{0,9}+(?![a-z]))"
# A clue may itself start with "Down" or "A", but then it goes on in small letters.
_OWN_DIRECTION = rf"(?:[ad]|ac|dn)\b|[AD]\b{_BEFORE_CAPITAL}"
_LAST_DIRECTION = (
    rf"[ -]?(?:across|down|ac|dn)(?![a-z])|{_OWN_DIRECTION}|{_ANY_DIRECTION}{_BEFORE_CAPITAL}"
)

NUMBERS = rf"{_NUMBER}(?:(?:{_NEXT}){{1,24}}(?:{_LAST_DIRECTION})?|{_OWN_DIRECTION})?"
LABEL = re.compile(
    rf"[ \t]*+(?:[-*•·▪■◦>][ \t]*+)?(?P<bold>\*\*)?(?P<numbers>{NUMBERS})"
    r"(?:[ \t]{0,9}(?P<mark>[.):])(?![.0-9])|(?=[\s*A-Z\"“‘…]|\.\.\.|$))(?(bold)\*\*)"
)
"""What starts a clue: "5", "5.", "5)", "1, 5 down" or "12/3"."""
OPEN_LABEL = re.compile(
    rf"[ \t]*+{_NUMBER}(?:{_NEXT}){{0,24}}(?:{_ANY_DIRECTION})?[,/&](?:[ \t]++(?![0-9])|$)"
)
"""The start of one that goes on in the next line: "12,"."""
POINTER = re.compile(
    rf"\(?[Ss]ee[ \t]{{0,2}}"
    rf"(?P<numbers>{_NUMBER}(?:{_NEXT}){{0,24}}(?:{_ANY_DIRECTION})?)\)?\.?"
)
BEFORE_ANNOTATION = " ]-–—:;,."
BRACKETED_ANSWER = re.compile(r"\[([^\W\da-z][^\[\]\na-z]{1,600})\]")
_REFERENCE = re.compile(r"([0-9]+)[ \t-]?((?i:across|down|ac|dn|a|d)\b)?")
_BRACKETED = re.compile(r"\(\s{0,3}[1-9][^()]{0,160}\)")
# A greater number in brackets is a year.
_MOST_LETTERS = 500


class Reference(NamedTuple):
    number: int
    direction: Direction | None


def references(numbers: str) -> list[Reference]:
    """Those in the `numbers` of a label or a pointer."""
    return [Reference(int(n), direction_named(way)) for n, way in _REFERENCE.findall(numbers)]


def enumerations(text: str) -> Iterator[tuple[re.Match[str], str]]:
    """Where each is, and its usual spelling."""
    for match in _BRACKETED.finditer(text):
        enumeration = normalise_enumeration(match[0])
        if 1 < (total_length(enumeration) or 0) <= _MOST_LETTERS:
            yield match, enumeration
