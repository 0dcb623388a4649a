"""The puzzle as its script takes it; `templates/player/crossword/puzzle.js` has the types."""

from collections.abc import Iterable
from functools import lru_cache, partial
from typing import Any

import msgspec

from gridpress.converters import puz
from gridpress.model.colours import BLACK, WHITE, channels, from_channels, is_dark, luminance
from gridpress.model.entries import Entries
from gridpress.model.features import Feature
from gridpress.model.grid import VOID, Cell, Position, WordBreak, each_cell
from gridpress.model.kinds import Kind
from gridpress.model.puzzle import Puzzle, SavedCell
from gridpress.model.references import References
from gridpress.model.ties import tied_cells
from gridpress.renderers.drawing.fills import undrawn_blocks
from gridpress.renderers.drawing.geometry import Geometry
from gridpress.renderers.drawing.placing import is_laid_out
from gridpress.renderers.kinds.crossword.page_drawing import with_drawing
from gridpress.renderers.text_classes import TEXT_CLASS_PREFIX

_NINA_COLOURS = ("#e08a00", "#1f9d6b", "#b455c9", "#d6455d", "#2a8fd4")
_DARK_INK = "#1d2025"
_ON_LIGHT = {"pencil_colour": "#4c5058", "wrong_colour": "#b42318"}
_ON_DARK = {"pencil_colour": "#d0d4db", "wrong_colour": "#ffb4ab"}
_LEAST_CONTRAST = 4.5


def page_data(puzzle: Puzzle, entries: Entries) -> dict[str, Any]:
    index = partial(_cell_index, puzzle)

    geometry, word_breaks = Geometry.of(puzzle), entries.word_breaks()
    listed = _entries(puzzle, entries)
    data = {
        "puzzle": {
            "width": puzzle.width,
            "depth": geometry.depth,
            "rightToLeft": entries.right_to_left,
            "freeRuns": any(each["loose"] for each in listed)
            or not Feature.FREE_PATHS.places(puzzle),
            "takesFirstLetter": puz.FIRST_LETTER_HINT in puzzle.extensions.get(puz.NAMESPACE, {}),
            "cells": [_cell(cell, word_breaks.get(at)) for at, cell in _shown(puzzle).items()],
            "entries": [each | {"cells": list(map(index, each["cells"]))} for each in listed],
            "ties": _ties(puzzle),
            "alternatives": [
                [(index(a.cell), a.solution) for a in group] for group in puzzle.alternatives
            ],
        },
        "shape": {
            "width": geometry.width,
            "height": geometry.height,
            "columns": puzzle.width,
            "abreast": geometry.abreast,
        },
        "ninas": [
            {
                "cells": list(map(index, nina.cells)),
                "classes": [TEXT_CLASS_PREFIX + name for name in nina.text_classes],
                "colour": nina.colour or _NINA_COLOURS[number % len(_NINA_COLOURS)],
            }
            for number, nina in enumerate(puzzle.ninas)
        ],
        "language": puzzle.language,
        "start": _saved(puzzle),
    }
    return with_drawing(data, puzzle)


def cell_indexes(puzzle: Puzzle, positions: Iterable[Position]) -> list[int]:
    """The script numbers cells row by row."""
    return [_cell_index(puzzle, position) for position in positions]


def _ties(puzzle: Puzzle) -> list[list[int]]:
    ties = tied_cells(puzzle) if puzzle.kind.rules.labels_tie_cells else []
    return [cell_indexes(puzzle, tie) for tie in ties if len(tie) > 1]


def _cell_index(puzzle: Puzzle, position: Position) -> int:
    return position[0] * puzzle.width + position[1]


def _shown(puzzle: Puzzle) -> dict[Position, Cell]:
    """A freeform crossword's open areas are left empty, as they are in print."""
    cells = dict(each_cell(puzzle.grid))
    if puzzle.kind is not Kind.CROSSWORD or is_laid_out(puzzle):
        return cells
    return cells | dict.fromkeys(undrawn_blocks(cells), VOID)


def _cell(cell: Cell, word_breaks: set[WordBreak] | None) -> dict[str, Any]:
    fields: dict[str, Any] = msgspec.to_builtins(cell)
    fields.pop("extensions", None)
    fields.pop("decorators", None)
    if fields.pop("shape", None):
        fields["shaped"] = True
    if word_breaks:
        fields["word_breaks"] = msgspec.to_builtins(
            sorted(word_breaks, key=lambda b: (b.side, b.hyphen))
        )
    if cell.colour or cell.text_colour or cell.image:
        fields |= _colours(cell)
    if picture := fields.pop("solution_image", ""):
        fields["solved_look"] = {"image": picture, **_colours(cell)}
    return fields


def _colours(cell: Cell) -> dict[str, str]:
    """The setter's colours are for white paper, whatever the theme."""
    if not cell.is_light:
        return {}
    paper = cell.colour or WHITE
    ink = WHITE if is_dark(paper) else _DARK_INK
    others = _ON_DARK if is_dark(paper) else _ON_LIGHT
    return {"colour": paper, "text_colour": cell.text_colour or ink} | {
        name: _legible(colour, paper) for name, colour in others.items()
    }


@lru_cache(maxsize=256)
def _legible(colour: str, paper: str) -> str:
    """`colour`, moved towards black or white until it can be read on `paper`."""
    extreme = WHITE if is_dark(paper) else BLACK
    for tenths in range(10):
        pairs = zip(channels(colour), channels(extreme), strict=True)
        mixed = from_channels(tuple(a + (b - a) * tenths / 10 for a, b in pairs))
        darker, lighter = sorted((luminance(mixed), luminance(paper)))
        if (lighter + 0.05) / (darker + 0.05) >= _LEAST_CONTRAST:
            return mixed
    return extreme


def _entries(puzzle: Puzzle, entries: Entries) -> list[dict[str, Any]]:
    rows = {ref: number for number, (ref, _) in enumerate(puzzle.each_clue())}
    numbers = {ref: number for number, ref in enumerate(entries.heads())}
    references = References(puzzle)
    found = []
    for ref in numbers:
        clue, clue_list = puzzle.clue(ref), puzzle.clue_lists[ref.list_index]
        mentioned = (entries.head(target) for each in references.of(ref) for target in each.targets)
        found.append(
            {
                "clues": [rows[segment] for segment in entries.segments(ref)],
                "cells": entries.cells(ref),
                "loose": clue.cells_hidden or not clue.cells,
                "list": ref.list_index,
                "name": f"{entries.label(ref)} {clue_list.title.line[:30]}".strip(": "),
                "mentions": sorted(
                    {numbers[head] for head in mentioned if head != ref and head in numbers}
                ),
            }
        )
    return found


def _saved(puzzle: Puzzle) -> dict[str, Any]:
    """The file's own saved letters, in the shape of stored progress."""
    by_slot = {f"{each.cell[0]},{each.cell[1]}": each for each in puzzle.saved}
    return {
        "letters": {slot: each.entry for slot, each in by_slot.items()},
        "marks": {slot: _marks(each) for slot, each in by_slot.items()},
    }


def _marks(saved: SavedCell) -> list[str]:
    marks = {"pencil": saved.pencilled, "revealed": saved.revealed, "wrong": saved.wrong}
    return [name for name, is_set in marks.items() if is_set]
