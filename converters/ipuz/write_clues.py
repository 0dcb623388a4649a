"""Writes `clues`, leaving out the cells that a clue's number implies."""

from collections import Counter
from functools import lru_cache
from itertools import chain
from typing import Any

from gridpress.converters.ipuz import NAMESPACE
from gridpress.model.clues import DEFAULT_TITLES, ClueList, ClueRef, Direction, is_plain
from gridpress.model.codes import Code
from gridpress.model.entries import Entries
from gridpress.model.fallbacks import unlink
from gridpress.model.features import Feature
from gridpress.model.notes import Notes
from gridpress.model.numbering import Path, runs
from gridpress.model.puzzle import Puzzle

_HEADINGS = {Direction.ACROSS: "Across", Direction.DOWN: "Down"}


@lru_cache(maxsize=1024)
def number_or_text(label: str) -> int | str:
    is_number = label.isascii() and label.isdigit() and label[0] != "0" and len(label) < 10
    return int(label) if is_number else label


def cell_pairs(cells: Path) -> list[tuple[int, int]]:
    """ipuz puts the column first, and counts from 1."""
    return [(column + 1, row + 1) for row, column in cells]


def write_clues(puzzle: Puzzle, notes: Notes) -> dict[str, Any]:
    if not _can_link(puzzle):
        notes.loss(Code.LINKS, "ipuz cannot link these clues; each part has its own clue")
        puzzle = unlink(puzzle)
    enumerated = [c for each in puzzle.clue_lists for c in each.clues if c.enumeration]
    shows_enumerations = any(clue.shown_enumeration for clue in enumerated)
    if shows_enumerations and (places := Feature.HIDDEN_ENUMERATIONS.places(puzzle)):
        message = "ipuz shows all enumerations or none; the hidden ones were left out"
        notes.loss(Code.HIDDEN_ENUMERATIONS, message, *places)
    writer = _ClueWriter(puzzle, shows_enumerations)
    groups: dict[str, list[Any]] = {}
    for index, clue_list in enumerate(puzzle.clue_lists):
        key = _key(clue_list)
        while key in groups:
            key += " " if ":" in key else f":{key}"
        groups[key] = [writer.clue(ClueRef(index, n)) for n in range(len(clue_list.clues))]
    return ({"showenumerations": shows_enumerations} if enumerated else {}) | {"clues": groups}


def _heading(clue_list: ClueList) -> str:
    return _HEADINGS.get(clue_list.direction, "Clues") if clue_list.direction else "Clues"


def _key(clue_list: ClueList) -> str:
    heading = _heading(clue_list)
    is_default = (
        clue_list.direction in _HEADINGS and clue_list.title == DEFAULT_TITLES[clue_list.direction]
    )
    return heading if is_default or clue_list.title == heading else f"{heading}:{clue_list.title}"


def _direction(clue_list: ClueList) -> str:
    """How a link names the list."""
    return _heading(clue_list) if clue_list.direction in _HEADINGS else _key(clue_list)


def _can_link(puzzle: Puzzle) -> bool:
    """A continuation is named by its direction and number, which must lead to it alone."""
    parts = [ref for each in puzzle.clue_lists for c in each.clues for ref in c.continuations]
    if not parts:
        return True
    if any(clue.continuations and not clue.cells for _, clue in puzzle.each_clue()):
        return False
    names = Counter(
        (_direction(puzzle.clue_lists[ref[0]]), clue.label) for ref, clue in puzzle.each_clue()
    )
    return all(
        puzzle.clue(ref).label
        and puzzle.clue(ref).cells
        and names[_direction(puzzle.clue_lists[ref[0]]), puzzle.clue(ref).label] == 1
        for ref in parts
    )


class _ClueWriter:
    def __init__(self, puzzle: Puzzle, shows_enumerations: bool) -> None:
        self.puzzle, self.entries = puzzle, Entries(puzzle)
        self.shows_enumerations = shows_enumerations
        self._labels = Counter([cell.label for cell in chain(*puzzle.grid)])
        self._runs = {way: set(runs(puzzle.grid, way)) for way in _HEADINGS}

    def clue(self, ref: ClueRef) -> Any:
        clue_list = self.puzzle.clue_lists[ref[0]]
        clue, direction = clue_list.clues[ref[1]], clue_list.direction
        is_implied = (
            direction in self._runs
            and clue.cells in self._runs[direction]
            and self.puzzle.cell(clue.cells[0]).label == clue.label != ""
            and self._labels[clue.label] == 1
        )
        # A reader would look for a number in the grid, or take "1,5" for a link.
        is_number = bool(clue.cells) or (clue.label.isalnum() and not self._labels[clue.label])
        text = str(clue.text or self.entries.text(ref))
        if is_implied and is_plain(clue) and not clue.enumeration:
            return [number_or_text(clue.label), text]
        own_label = "" if is_number else clue.label
        details = {
            "label": self.entries.label(ref) if clue.continuations else own_label,
            "cells": not is_implied and cell_pairs(clue.cells),
            "continued": [self._address(each) for each in clue.continuations],
            "enumeration": clue.shown_enumeration if self.shows_enumerations else clue.enumeration,
            "answer": clue.answer,
            "explanation": str(clue.annotation),
            "hints": list(map(str, clue.hints)),
        }
        details = clue.extensions.get(NAMESPACE, {}) | {
            key: each for key, each in details.items() if each
        }
        if not (clue.label and (is_number or clue.continuations)):
            return {"clue": text, **details} if details else text
        number = number_or_text(clue.label)
        return {"number": number, "clue": text, **details} if details else [number, text]

    def _address(self, ref: ClueRef) -> dict[str, str]:
        return {
            "direction": _direction(self.puzzle.clue_lists[ref[0]]),
            "number": self.puzzle.clue(ref).label,
        }
