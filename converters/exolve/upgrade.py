"""Stored JSON, and programs, may give shapes, decorators and the layout as Exolve's extensions."""

from collections.abc import Mapping
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from gridpress.converters.exolve import NAMESPACE
from gridpress.converters.exolve.extras import PuzzleExtras, load
from gridpress.converters.exolve.layout import take_layout
from gridpress.converters.exolve.read_drawings import Definition, Drawings
from gridpress.model.codes import Code
from gridpress.model.grid import Cell, Extensions, Position, map_grid
from gridpress.model.kinds import Kind
from gridpress.model.notes import Notes, PuzzleError
from gridpress.model.places import cell_place
from gridpress.model.puzzle import Puzzle


class _Drawn(Struct):
    """A puzzle's are definitions, and a cell's call on those by number."""

    decorators: list[str] = []
    shapes: list[str] = []
    shape: str = ""


def with_real_drawings(puzzle: Puzzle, notes: Notes) -> Puzzle:
    keys = puzzle.extensions.get(NAMESPACE, {}).keys()
    if keys.isdisjoint(("decorators", "shapes", "geometry")) or puzzle.kind is not Kind.CROSSWORD:
        return puzzle
    try:
        defined, extras = load(puzzle.extensions, _Drawn), load(puzzle.extensions, PuzzleExtras)
    except PuzzleError:
        # Only writing Exolve needs them to make sense, and that says what is wrong.
        return puzzle
    shapes, decorators = ([*map(Definition, each)] for each in (defined.shapes, defined.decorators))
    drawings = Drawings(shapes, decorators, puzzle.layers, notes)

    def upgraded(position: Position, cell: Cell) -> Cell:
        if NAMESPACE not in cell.extensions:
            return cell
        try:
            uses = load(cell.extensions, _Drawn)
            cell = drawings.apply(cell, uses.shape, uses.decorators, cell_place(position))
        except PuzzleError as error:
            notes.loss(Code.EXOLVE_SETTING, f"{error.cause}; left out", cell_place(position))
        return replace(cell, extensions=_updated(cell.extensions, {}))

    grid = map_grid(puzzle.grid, upgraded)
    layout, extras = take_layout(extras, drawings.are_used, puzzle.layers, notes)
    left = {"geometry": extras.geometry, "options": extras.options}
    extensions = _updated(puzzle.extensions, left)
    return replace(puzzle, grid=grid, layout=puzzle.layout or layout, extensions=extensions)


def _updated(extensions: Extensions, changes: Mapping[str, Any]) -> Extensions:
    """Without the drawings, and without whatever that or the `changes` leave empty."""
    changes = {**dict.fromkeys(_Drawn.__struct_fields__), **changes}
    merged = {**extensions[NAMESPACE], **changes}
    own = {key: value for key, value in merged.items() if value or key not in changes}
    return {name: values for name, values in (extensions | {NAMESPACE: own}).items() if values}
