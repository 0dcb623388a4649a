"""Splits xd text into its named sections."""

import re
from typing import NamedTuple

from gridpress.model.limits import split_lines
from gridpress.model.notes import PuzzleError
from gridpress.model.places import Where, line_place

CLUE_LINE = re.compile(r"([A-Za-z]?)([0-9]{1,6})\s*(?:\.|\^([^:]{1,40}):)(.*)")
HEADER_LINE = re.compile(r"(\w[\w -]{0,40}):(.*)")
_HEADING = re.compile(r"##\s+(\w.*)")
_COMMENT = re.compile(r"^[ \t]*<!--.*?(?:-->|\Z)", re.DOTALL | re.MULTILINE)


class Line(NamedTuple):
    place: Where
    text: str


def split_sections(text: str) -> dict[str, list[Line]]:
    text = _COMMENT.sub(lambda match: "\n" * match[0].count("\n"), text)
    lines = [
        Line(line_place(number), line.strip()) for number, line in enumerate(split_lines(text), 1)
    ]
    has_headings = any(re.fullmatch(r"##\s+grid", line.text, re.IGNORECASE) for line in lines)
    sections = _by_headings(lines) if has_headings else _by_order(lines)
    if not any(line.text for line in sections.get("grid", ())):
        raise PuzzleError("there is no grid; the file may be cut short")
    return sections


def _by_headings(lines: list[Line]) -> dict[str, list[Line]]:
    sections: dict[str, list[Line]] = {"metadata": []}
    current = sections["metadata"]
    for line in lines:
        if heading := _HEADING.fullmatch(line.text):
            current = sections.setdefault(heading[1].lower(), [])
        else:
            current.append(line)
    return sections


def _by_order(lines: list[Line]) -> dict[str, list[Line]]:
    """Goes by what the lines look like, as the blank lines between sections are often lost."""
    start = next(
        (n for n, line in enumerate(lines) if line.text and not HEADER_LINE.fullmatch(line.text)),
        len(lines),
    )
    ends = (n for n in range(start, len(lines)) if not lines[n].text or _is_clue(lines[n].text))
    grid_end = next(ends, len(lines))
    clues_end, blanks = grid_end, 0
    for index in range(grid_end, len(lines)):
        text = lines[index].text
        if text and blanks and not (_is_clue(text) or (blanks == 1 and CLUE_LINE.fullmatch(text))):
            break
        clues_end, blanks = index + 1, 0 if text else blanks + 1
    return {
        "metadata": lines[:start],
        "grid": lines[start:grid_end],
        "clues": lines[grid_end:clues_end],
        "notes": lines[clues_end:],
    }


def _is_clue(text: str) -> bool:
    match = CLUE_LINE.fullmatch(text)
    return bool(match and " " in text and (match[1] or " ~" in text))
