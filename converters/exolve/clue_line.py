"""The grammar of one clue line: `#a5 1, 4d Clue (3,4) [cells] [ANSWER] _ _ annotation`."""

import re
from typing import NamedTuple

from gridpress.converters.exolve.notation import Label, is_cell_name, take_label
from gridpress.model.notes import PuzzleError

_CELL_PREFIX = re.compile(r"#([a-z0-9]+)\s*")
LINK = re.compile(r"\s*(?:,|(?:and|&|&amp;|&#038;|/)\s*(?=[1-9]))", re.IGNORECASE)
FULL_STOP = re.compile(r"\s*\.(?!\.)")
_NUMERIC = re.compile(r"\([1-9][0-9,.'’\s-]*\)")
_WORDY = re.compile(r"\((?:[^)]{0,200}\s(?:wo?r?d?s?|le?t?t?e?r?s?)[^)a-z]{0,40}|\s*\?\s*)\)", re.I)
_ABBREVIATED = re.compile(
    r"\([^)]{0,200}(?:ab?br?e?v?i?a?t?i?o?n?|acro?n?y?m?)[^)a-z]{0,40}\)", re.IGNORECASE
)
ENUMERATION_PATTERNS = (_NUMERIC, _WORDY, _ABBREVIATED)
_BRACKET_NEXT = re.compile(r" *\[[^\]]*\]")
_CLOSING_TAGS = re.compile(r"(?:\s*</[^>]*>)*")
_BLANKS = re.compile(r"_[_\s]*(?:\[[^\]]*\])?")


class Enumerated(NamedTuple):
    """A clue or a question, cut at its enumeration."""

    text: str
    enumeration: str
    is_hidden: bool
    rest: str


class ClueLine(NamedTuple):
    cell_names: list[str]
    label: Label
    children: list[Label]
    body: Enumerated


def parse_clue_line(line: str, layered: bool) -> ClueLine | None:
    """None for a line with no label, which is text to show between clues."""
    cell_names, done = [], 0
    while (prefix := _CELL_PREFIX.match(line, done)) and is_cell_name(prefix[1]):
        cell_names.append(prefix[1])
        done = prefix.end()
    label, rest = take_label(line[done:], layered)
    if label is None:
        return None
    children: list[Label] = []
    while True:
        link = LINK.match(rest)
        rest = rest[link.end() :] if link else rest
        if full_stop := FULL_STOP.match(rest):
            rest = rest[full_stop.end() :]
        if full_stop or not link:
            return ClueLine(cell_names, label, children, split_at_enumeration(rest))
        child, rest = take_label(rest, layered, is_child=True)
        if child is None:
            raise PuzzleError('a "," after a label must lead to the label of a linked clue')
        children.append(child)


def split_at_enumeration(line: str) -> Enumerated:
    match = _find_enumeration(line)
    if match is None:
        text, marker, rest = line.rpartition("[]") if "[]" in line else (line, "", "")
        return Enumerated(text.strip(), "", False, marker + rest)
    text, enumeration, rest = line[: match.start()], match[0][1:-1], line[match.end() :]
    if rest.startswith("*"):
        return Enumerated(text.strip(), enumeration, True, rest[1:].strip())
    closing = _CLOSING_TAGS.match(rest)
    assert closing is not None
    text = text.strip() + closing[0].strip()
    return Enumerated(text, enumeration, False, rest[closing.end() :].strip())


def take_bracket(text: str) -> tuple[str | None, str]:
    """The content of the square brackets that start `text`, if any do, and what follows."""
    if not text.startswith("[") or "]" not in text:
        return None, text
    inside, _, rest = text[1:].partition("]")
    return inside.strip(), rest.strip()


def take_blanks(text: str) -> tuple[str, str]:
    """The underscores that ask for a jotting blank, with their placeholder, and what follows."""
    match = _BLANKS.match(text)
    return (match[0].strip(), text[match.end() :].strip()) if match else ("", text)


def _find_enumeration(line: str) -> re.Match[str] | None:
    """The last one wins, unless square brackets follow an earlier one. Numbers go before words."""
    if "(" not in line:
        return None
    found = None
    for pattern in (_NUMERIC, _WORDY):
        for found in pattern.finditer(line, found.end() if found else 0):  # noqa: B020
            if _BRACKET_NEXT.match(line, found.end()):
                return found
    return found or _ABBREVIATED.search(line)
