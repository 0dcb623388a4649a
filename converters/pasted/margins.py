"""What a printed page has in its margins, which would pass for a title or part of a clue."""

import re
from itertools import pairwise

from gridpress.converters.pasted.lines import Line

_PRINTED_AT = r"[0-9]{1,4}[/.-][0-9]{1,2}[/.-][0-9]{2,4},? [0-9]{1,2}:[0-9]{2}\b.*"
_ADDRESS = r"(?:https?://|file://|www\.|about:)\S++(?:\s++[0-9]{1,3}/[0-9]{1,3})?"
_PAGE_OF_PAGES = r"Page [0-9]{1,3} of [0-9]{1,3}"
_MARGIN = re.compile(rf"\s*+(?:{_PRINTED_AT}|{_ADDRESS}|{_PAGE_OF_PAGES})")
# Anywhere but at the foot, "1/2" is a linked clue's label.
_FRACTION = re.compile(r"\s*+[1-9]/[1-9]")


def without_margins(lines: list[Line], strays: list[Line]) -> list[Line]:
    """Those lines are moved to `strays`. A page break that starts one stays."""
    kept = []
    filled = [line for line in lines if line.text.strip(" ")]
    pairs = pairwise([*filled, Line(0, "\f")])
    last_on_page = {line.number for line, following in pairs if following.text.startswith("\f")}
    for number, text in lines:
        if _MARGIN.fullmatch(text) or (number in last_on_page and _FRACTION.fullmatch(text)):
            strays.append(Line(number, " ".join(text.split())))
            text = "\f" if text.startswith("\f") else ""
        kept.append(Line(number, text))
    return kept
