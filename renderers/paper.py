"""Paper sizes and lengths, in points."""

import re

from gridpress.model.notes import UsageError

INCH = 72.0
MM = INCH / 25.4

_UNITS = {"mm": MM, "cm": 10 * MM, "in": INCH, "pt": 1.0}
_PAPERS = {
    "a3": "297x420mm",
    "a4": "210x297mm",
    "a5": "148x210mm",
    "b5": "176x250mm",
    "letter": "8.5x11in",
    "legal": "8.5x14in",
    "tabloid": "11x17in",
}
PAPER_NAMES = tuple(name.title() for name in _PAPERS)
_NUMBER, _UNIT = r"\s*(\d{1,4}(?:\.\d+)?|\.\d+)\s*", r"(mm|cm|in|pt)?\s*"
_LARGEST_SIDE_IN_INCHES = 48


def parse_length(value: str | float, name: str) -> float:
    """A bare number is in millimetres."""
    match = re.fullmatch(_NUMBER + _UNIT, str(value).lower())
    if match is None:
        raise UsageError(f"the {name} {value!r} is not a length such as 12mm or 0.5in")
    return float(match[1]) * _UNITS[match[2] or "mm"]


def parse_paper(name: str) -> tuple[float, float]:
    """Without a unit, 6x9 is in inches and 170x240 in millimetres."""
    size = _PAPERS.get(name.strip().lower(), name.lower())
    match = re.fullmatch(f"{_NUMBER}{_UNIT}[x×]{_NUMBER}{_UNIT}", size)
    if match is None:
        names = ", ".join(PAPER_NAMES)
        raise UsageError(f"{name!r} is not a paper; choose {names}, or a size such as 6x9in")
    width, height = float(match[1]), float(match[3])
    unit = match[4] or match[2] or ("in" if max(width, height) <= _LARGEST_SIDE_IN_INCHES else "mm")
    return width * _UNITS[match[2] or unit], height * _UNITS[unit]


def page_size(paper: tuple[float, float], per_page: int, booklet: bool) -> tuple[float, float]:
    """Of the pages that share a sheet of `paper`. They are upright if it is."""
    if per_page not in (1, 2, 4):
        raise UsageError("--per-page should be 2 or 4")
    if booklet and per_page == 4:
        raise UsageError("a --booklet has two pages on each side, so leave --per-page out")
    width, height = paper
    if per_page == 4:
        return width / 2, height / 2
    if per_page == 1 and not booklet:
        return paper
    # Imposition tells from a page's shape which way the paper was halved.
    if max(paper) >= 2 * min(paper):
        raise UsageError("the paper is too long and narrow to halve; give --paper a wider size")
    return (height / 2, width) if width <= height else (height, width / 2)
