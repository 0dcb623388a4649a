"""A newspaper prints an earlier puzzle's solution beside the clues, often for the same grid."""

import re
from collections.abc import Iterator

from gridpress.converters.pasted.lines import Line
from gridpress.converters.pasted.sections import Outline, Section
from gridpress.converters.pasted.syntax import LABEL, enumerations

_SOLUTION = re.compile(r"(?i)\b(?:solutions?|answers)\b")
_EARLIER = re.compile(
    r"(?i)\b(?:yesterday|previous|last (?:week|month|issue|time)|(?:mon|tues|wednes|thurs|fri"
    r"|satur|sun)day['’]s)"
)
_PUZZLE_NUMBER = re.compile(
    r"(?i)(?:\bno\b\.?|#|puzzle|crossword|solution(?: to)?) ?([0-9,]*[0-9])"
)
_LONGEST_CAPTION = 60


def caption_of_other_solution(outline: Outline) -> Line | None:
    """Such as "Yesterday's solution", or "Solution No 12" under the title "No 13"."""
    own = {n for x in outline.front for n in re.findall("[0-9]+", x.text.replace(",", ""))}
    for line in (line for section in outline.sections for line in _last_lines(section)):
        if len(line.text) <= _LONGEST_CAPTION and _SOLUTION.search(line.text):
            number = _PUZZLE_NUMBER.search(line.text)
            is_other_number = number and own and number[1].replace(",", "") not in own
            if is_other_number or _EARLIER.search(line.text):
                return line
    return None


def _last_lines(section: Section) -> Iterator[Line]:
    """Those below its clues, any of which may speak of a "previous solution" too."""
    for line in reversed(section.lines):
        if any(enumerations(line.text)) or (LABEL.match(line.text) and _SOLUTION.search(line.text)):
            return
        yield line
