"""Reads Uclick JSON. USA Today's has its keys in lower case, and its clues are not escaped."""

import re
from typing import Any

from gridpress.converters.common.clue_collector import ClueCollector
from gridpress.converters.common.loose_markup import read_markup
from gridpress.converters.uclick.fields import puzzle_of, take_grid, unescaped
from gridpress.model.notes import Notes, PuzzleError, quote
from gridpress.model.puzzle import Puzzle

_CLUE = re.compile(r"\s*0*([0-9]{1,9})\s*\|(.*)")


def read_json(document: dict[str, Any], notes: Notes) -> Puzzle:
    is_escaped = "AcrossClue" in document
    fields = {key[:1].upper() + key[1:]: value for key, value in document.items() if value}
    fields.pop("Layout", None)  # the numbers, which follow from the grid
    solution = _joined_rows(fields.pop("Solution", ""))
    fields.setdefault("AllAnswer", solution)
    grid = take_grid(fields)
    clues = ClueCollector(notes, read_markup)
    for heading in ("Across", "Down"):
        key = f"{heading}Clue"
        for line in str(fields.pop(key, "")).split("\n"):
            if match := _CLUE.fullmatch(line):
                text = match[2] if is_escaped else match[2].replace("%", "%25")
                clues.add(heading, match[1], unescaped(text))
            elif line.strip() not in ("", "end"):
                raise PuzzleError(f'{quote(line)} does not start with its number, as in "01|"', key)
    fields = {key: unescaped(v) if isinstance(v, str) else v for key, v in fields.items()}
    return puzzle_of(grid, clues.lists, fields, notes)


def _joined_rows(rows: Any) -> str:
    """From a list, or from an object whose keys are Line1, Line2 and so on in any order."""
    if isinstance(rows, dict):
        rows = [rows[key] for key in sorted(rows, key=lambda key: (len(key), key))]
    return "".join(map(str, rows)) if isinstance(rows, list) else str(rows)
