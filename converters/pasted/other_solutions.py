"""A newspaper prints an earlier puzzle's solution beside the clues, often for the same grid."""

import re
from collections.abc import Iterable

from gridpress.converters.pasted.lines import Line

_SOLUTION = re.compile(r"(?i)\b(?:solutions?|answers)\b")
_EARLIER = re.compile(
    r"(?i)\b(?:yesterday|previous|last (?:week|month|issue|time)|(?:mon|tues|wednes|thurs|fri"
    r"|satur|sun)day['’]s)"
)
_PUZZLE_NUMBER = re.compile(
    r"(?i)(?:\bno\b\.?|#|puzzle|crossword|solution(?: to)?) ?([0-9,]*[0-9])"
)
_LONGEST_CAPTION = 60


def caption_of_other_solution(lines: Iterable[Line], front: Iterable[Line]) -> Line | None:
    """Such as "Yesterday's solution", or "Solution No 12" under the title "No 13"."""
    own = {n for x in front for n in re.findall("[0-9]+", x.text.replace(",", ""))}
    for line in lines:
        if len(line.text) <= _LONGEST_CAPTION and _SOLUTION.search(line.text):
            number = _PUZZLE_NUMBER.search(line.text)
            is_other_number = number and own and number[1].replace(",", "") not in own
            if is_other_number or _EARLIER.search(line.text):
                return line
    return None
