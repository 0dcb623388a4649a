"""Writes `clues`, with cells only if the clues' numbers do not imply them all."""

from collections import Counter
from functools import lru_cache
from itertools import chain
from typing import Any

from gridpress.converters.common.clue_text import with_enumeration
from gridpress.converters.ipuz import NAMESPACE
from gridpress.converters.ipuz.diagramless import has_diagram
from gridpress.converters.ipuz.fakes import write_marks
from gridpress.converters.ipuz.other_solvers import forkyz_base, is_in_grid_order
from gridpress.model.clues import DEFAULT_TITLES, Clue, ClueList, ClueRef, Direction, is_plain
from gridpress.model.codes import Code
from gridpress.model.entries import Entries
from gridpress.model.fallbacks import unlink
from gridpress.model.grid import has_diagramless_cell
from gridpress.model.kinds import Kind
from gridpress.model.notes import Notes
from gridpress.model.numbering import Path
from gridpress.model.puzzle import Puzzle
from gridpress.model.text import escape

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
    writer = _ClueWriter(puzzle)
    groups: dict[str, list[Any]] = {}
    for index, clue_list in enumerate(puzzle.clue_lists):
        key = _key(clue_list)
        while key in groups:
            key += " " if ":" in key else f":{key}"
        groups[key] = [writer.clue(ClueRef(index, n)) for n in range(len(clue_list.clues))]
    settings = write_marks(puzzle, list(groups))
    if any(clue.enumeration for each in puzzle.clue_lists for clue in each.clues):
        # Not every solver reads the field, so a shown enumeration is in the text as well.
        # This keeps those that do from showing it twice.
        settings["showenumerations"] = False
    if puzzle.kind.rules.has_clues_in_cells:
        settings["clueplacement"] = "blocks"
    if writer.lists_cells:
        settings |= forkyz_base(puzzle)
    return settings | {"clues": groups}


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


def _direction_of(run: Path) -> Direction:
    return Direction.ACROSS if run[0][0] == run[-1][0] else Direction.DOWN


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
    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle, self.entries = puzzle, Entries(puzzle)
        self._labels = Counter([cell.label for cell in chain(*puzzle.grid)])
        placed = [(e.direction, c) for e in puzzle.clue_lists for c in e.clues if c.cells]
        self.lists_cells = bool(placed) and not self._are_implied(placed)
        """For every clue or for none: a solver that meets any cells looks for no other words."""

    def _are_implied(self, placed: list[tuple[Direction | None, Clue]]) -> bool:
        grid = self.puzzle.grid
        if self.puzzle.kind is not Kind.CROSSWORD:
            return False
        if not has_diagram(grid) and has_diagramless_cell(grid):
            return False
        return is_in_grid_order(self.puzzle) and all(
            direction is _direction_of(clue.cells)
            and self.puzzle.cell(clue.cells[0]).label == clue.label != ""
            and self._labels[clue.label] == 1
            for direction, clue in placed
        )

    def clue(self, ref: ClueRef) -> Any:
        clue_list = self.puzzle.clue_lists[ref[0]]
        clue = clue_list.clues[ref[1]]
        text = str(clue.text or self.entries.text(ref))
        if clue.enumeration:
            text = with_enumeration(text, escape(clue.shown_enumeration))
        elif clue.cells and not self.lists_cells and is_plain(clue):
            return [number_or_text(clue.label), text]
        # A reader would look for a number in the grid, or take "1,5" for a link.
        is_harmless = clue.label.isalnum() or clue_list.placeless
        is_number = bool(clue.cells) or (is_harmless and not self._labels[clue.label])
        own_label = "" if is_number else clue.label
        details = {
            "label": self.entries.label(ref) if clue.continuations else own_label,
            "location": clue.location and cell_pairs((clue.location,))[0],
            "cells": self.lists_cells and cell_pairs(clue.cells),
            "continued": [self._address(each) for each in clue.continuations],
            "enumeration": clue.enumeration,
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
