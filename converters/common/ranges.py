"""Numbers, and ranges such as "1-5", that a file holds as text."""

import re

from gridpress.model.notes import PuzzleError, quote
from gridpress.model.places import Where

_RANGE = re.compile(r"\s*([0-9]{1,9})\s*(?:-\s*([0-9]{1,9})\s*)?")


def span(text: str, place: Where) -> range:
    """The rows or the columns, from 0, that "3" or "1-5" names."""
    match = _RANGE.fullmatch(text)
    if match is None:
        raise PuzzleError(f"{quote(text)} is not a number or a range such as 1-5", place)
    first, last = int(match[1]) - 1, int(match[2] or match[1]) - 1
    return range(first, last + 1) if first <= last else range(first, last - 1, -1)


def whole_number(text: str | None, place: Where) -> int:
    if not text or not re.fullmatch(r"\s*[0-9]{1,9}\s*", text):
        raise PuzzleError(f"{quote(text)} is not a whole number" if text else "is missing", place)
    return int(text.strip())
