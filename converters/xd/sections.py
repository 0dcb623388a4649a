"""Splits xd text into its named sections."""

import re
from itertools import chain
from typing import NamedTuple

from gridpress.model.codes import Code
from gridpress.model.letters import graphemes
from gridpress.model.limits import split_lines
from gridpress.model.notes import PuzzleError, quote
from gridpress.model.places import Where, line_place

CLUE_LINE = re.compile(r"([A-Za-z]?)([0-9]{1,6})\s*(?:\.|\^([^:]{1,40}):)(.*)")
HEADER_LINE = re.compile(r"(\w[\w -]{0,40}):(.*)")
_HEADING = re.compile(r"##\s+(\w.*)")
_OWN_HEADER = re.compile(r"(?:title|author|editor|copyright|rebus|special):", re.IGNORECASE)
# Spaces between single cells do no harm, but a space beside a word is prose.
_WORDS = re.compile(r"\w\w[^\w\s]?\s|\s\w\w")
_CAPITALISED_WORD = re.compile(r"[A-Z][a-z]{3,}[.!]?")
_PUNCTUATION = re.compile(r"""[!"'(),/:;<=>-]""")
_COMMENT = re.compile(r"^[ \t]*<!--.*?(?:-->|\Z)", re.DOTALL | re.MULTILINE)


class Line(NamedTuple):
    place: Where
    text: str


Sections = dict[str, list[Line]]


def split_sections(text: str) -> tuple[Sections, bool]:
    """The sections by name, and whether the file names them."""
    text = _COMMENT.sub(lambda match: "\n" * match[0].count("\n"), text)
    lines = [
        Line(line_place(number), line.strip()) for number, line in enumerate(split_lines(text), 1)
    ]
    has_headings = any(re.fullmatch(r"##\s+grid", line.text, re.IGNORECASE) for line in lines)
    sections = _by_headings(lines) if has_headings else _by_order(lines)
    _check_grid(sections, has_headings)
    return sections, has_headings


def _check_grid(sections: Sections, has_headings: bool) -> None:
    """Any line of text makes a rectangle of characters, so a grid needs more to show for itself."""
    rows = [line for line in sections.get("grid", ()) if line.text]
    has_clues = any(" ~" in line.text and _is_clue(line.text) for line in chain(*sections.values()))
    has_header = any(_OWN_HEADER.match(line.text) for line in sections["metadata"])
    is_labelled = has_headings or has_clues or has_header
    if not rows and is_labelled:
        raise PuzzleError("there is no grid; the file may be cut short")
    if not rows:
        is_grid = False
    elif has_clues:
        is_grid = not all(_WORDS.search(row.text) for row in rows)
    else:
        is_grid = _is_bare_grid([row.text for row in rows], is_labelled)
    if not is_grid:
        found = f"{quote(rows[0].text)} does not start a grid" if rows else "it has no grid"
        code = Code.INVALID if has_clues else Code.NOT_A_PUZZLE
        raise PuzzleError(f"not an xd puzzle: {found}", rows[0].place if rows else "", code)


def _is_bare_grid(rows: list[str], is_labelled: bool) -> bool:
    """With no clues to bear them out, the rows must not look like prose, HTML or JSON."""
    if any(_WORDS.search(row) or row.startswith(("<", "{", "[")) for row in rows):
        return False
    if is_labelled:
        return not all(_CAPITALISED_WORD.fullmatch(row) for row in rows)
    cells = "".join(rows)
    is_rectangle = len(rows) > 1 and len({len(graphemes(row[:2000])) for row in rows}) == 1
    is_one_case = cells in (cells.upper(), cells.lower()) or "#" in cells
    return is_rectangle and is_one_case and not cells.isdigit() and not _PUNCTUATION.search(cells)


def _by_headings(lines: list[Line]) -> Sections:
    sections: Sections = {"metadata": []}
    current = sections["metadata"]
    for line in lines:
        if heading := _HEADING.fullmatch(line.text):
            current = sections.setdefault(heading[1].lower(), [])
        else:
            current.append(line)
    return sections


def _by_order(lines: list[Line]) -> Sections:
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
