"""Reads a CrossFire file. Its text is plain, though setters type tags into it."""

from typing import Any
from xml.etree.ElementTree import Element

from gridpress.converters.common.assembly import assemble
from gridpress.converters.common.cells import at_indexes, light, rectangle, set_at
from gridpress.converters.common.clue_collector import ClueCollector
from gridpress.converters.common.input_file import InputFile
from gridpress.converters.common.ranges import whole_number
from gridpress.converters.common.xml_tree import (
    is_true,
    loose_text,
    note_unknown_children,
    parse,
    required,
)
from gridpress.converters.crossfire import NAMESPACE
from gridpress.model.grid import BLOCK, Cell, Grid
from gridpress.model.letters import graphemes
from gridpress.model.notes import Notes, PuzzleError
from gridpress.model.puzzle import Puzzle

_TEXTS = {"TITLE": "title", "AUTHOR": "author", "COPYRIGHT": "copyright", "NOTES": "preamble"}
_PARTS = {"VERSION", "GRID", "CIRCLES", "REBUSES", "WORDS", *_TEXTS}
_UNFILLED = {"-": "", "?": ""}


def read(file: InputFile, notes: Notes) -> list[Puzzle]:
    root = parse(file, notes)
    grid = _grid(root)
    note_unknown_children(root, _PARTS, notes)
    clues = ClueCollector(notes)
    for word in sorted(root.iterfind("WORDS/WORD"), key=lambda word: word.get("dir", "")):
        heading, label = word.get("dir", "").title(), word.get("num", "")
        text = loose_text(word, notes, clues.next_place(heading, label))
        extensions = {NAMESPACE: {"isTheme": True}} if is_true(word.get("isTheme", "")) else {}
        clues.add(heading, label, text, extensions=extensions)
    texts: dict[str, Any] = {
        name: loose_text(root.find(tag), notes, name) for tag, name in _TEXTS.items()
    }
    return [assemble(grid, clues.lists, notes, **texts)]


def _grid(root: Element) -> Grid:
    element = required(root, "GRID")
    rebuses = {each.get("input"): each.get("letters", "") for each in root.iterfind(".//REBUS")}

    def cell(sign: str) -> Cell:
        return BLOCK if sign == "." else light(rebuses.get(sign, _UNFILLED.get(sign, sign)))

    grid = rectangle([list(map(cell, graphemes(row))) for row in (element.text or "").split()])
    if whole_number(element.get("width", str(len(grid[0]))), "GRID width") != len(grid[0]):
        raise PuzzleError(f"its rows have {len(grid[0])} cells, which is not its width", "GRID")
    listed = root.findtext("CIRCLES", "").replace(",", " ").split()
    indexes = (whole_number(each, "CIRCLES") for each in listed)
    return set_at(grid, at_indexes(grid, indexes, "CIRCLES"), circle=True)
