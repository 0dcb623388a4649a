"""The rules that every puzzle keeps, so that no writer or renderer has to check them."""

from __future__ import annotations

import datetime
import re
from collections.abc import Iterable
from typing import TYPE_CHECKING

from gridpress.model.clues import Clue, ClueRef
from gridpress.model.codes import Code
from gridpress.model.colours import HEX_COLOUR
from gridpress.model.grid import (
    BLOCK,
    LIGHT,
    Cell,
    Grid,
    Position,
    Side,
    contains,
    is_block,
    plain_light,
)
from gridpress.model.limits import (
    MAX_CLUE_CHARACTERS,
    MAX_SVG_CHARACTERS_IN_A_GRID,
    check_size,
    check_text_length,
)
from gridpress.model.notes import PuzzleError, quote
from gridpress.model.places import Where, cell_place
from gridpress.model.sanitise import EMBEDDED_IMAGE, is_safe_link, is_web_address
from gridpress.model.shapes import Decorator, Layout, Shape
from gridpress.model.text import RichText

if TYPE_CHECKING:
    from gridpress.model.puzzle import Puzzle

LANGUAGE_TAG = re.compile(r"[A-Za-z]{2,8}(-[A-Za-z0-9]{1,8})*")
CLASS_NAME = re.compile(r"[\w-]+")
TEXT_FIELDS = (
    *("title", "author", "editor", "publisher", "copyright"),
    *("preamble", "explanation", "postscript"),
)
"""The fields of a puzzle that hold one text each."""
_NOT_RICH_TEXT = "text must be a RichText; make one with RichText.from_plain"
_INNER_SIDES = {Side.RIGHT, Side.BELOW}


def validate(puzzle: Puzzle) -> None:
    """Raise `PuzzleError`, naming the place, at the first rule that `puzzle` breaks."""
    lights = _check_grid(puzzle)
    if puzzle.layers < 1 or puzzle.height % puzzle.layers:
        raise PuzzleError(f"{puzzle.height} rows do not divide into {puzzle.layers} layers")
    if puzzle.layout is not None and type(puzzle.layout) is not Layout:
        raise PuzzleError("must be a Layout", "layout")
    if puzzle.layout and puzzle.layers > 1:
        raise PuzzleError("a 3-D grid cannot have a layout", "layout")
    if puzzle.layout and not puzzle.kind.rules.takes_shapes:
        raise PuzzleError(f"{puzzle.kind.rules.noun} cannot have a layout", "layout")
    for list_index, clue_list in enumerate(puzzle.clue_lists):
        _check_texts(f"clue list {list_index + 1}", clue_list.title)
        for clue_index, clue in enumerate(clue_list.clues):
            if not (isinstance(clue.label, str) and isinstance(clue.enumeration, str)):
                cause = 'its label and its enumeration must be strings, such as "1"'
                raise PuzzleError(cause, f"clue {clue_index + 1} of list {list_index + 1}")
            try:
                _check_clue(puzzle, clue, (list_index, clue_index), lights)
            except PuzzleError as error:
                place = puzzle.clue_place(ClueRef(list_index, clue_index))
                raise PuzzleError(error.cause, place, error.code) from None
    _check_metadata(puzzle)
    _check_extras(puzzle, lights)


def _check_grid(puzzle: Puzzle) -> set[Position]:
    """Check every cell, and return the positions of the lights."""
    grid = puzzle.grid
    check_size(len(grid[0]) if grid else 0, len(grid))
    lights, svg_characters = set(), 0
    for row, cells in enumerate(grid):
        if len(cells) != len(grid[0]):
            raise PuzzleError(
                f"has {len(cells)} cells, but the first row has {len(grid[0])}", f"row {row + 1}"
            )
        for column, cell in enumerate(cells):
            if not isinstance(cell, Cell):
                raise PuzzleError("must be a Cell", cell_place((row, column)))
            if cell.type is LIGHT:
                lights.add((row, column))
                if cell == plain_light(cell.solution, cell.label):
                    continue
            elif cell == BLOCK:
                continue
            if fault := _cell_fault(cell, row, column) or _drawing_fault(cell, puzzle):
                raise PuzzleError(fault, cell_place((row, column)))
            svg_characters += sum(len(each.svg) for each in (cell.shape, *cell.decorators) if each)
    if svg_characters > MAX_SVG_CHARACTERS_IN_A_GRID:
        limit = f"the limit of {MAX_SVG_CHARACTERS_IN_A_GRID:,} characters"
        raise PuzzleError(f"the cells' shapes and decorators pass {limit}", code=Code.LIMIT)
    if not lights:
        raise PuzzleError("the grid has no cell to write in")
    return lights


def _cell_fault(cell: Cell, row: int, column: int) -> str:
    if cell.solution and cell.type is not LIGHT:
        return f"a {cell.type} cannot have a solution"
    if cell.given and not cell.solution:
        return "a given letter needs its solution"
    if cell.bars and ((column and Side.LEFT in cell.bars) or (row and Side.ABOVE in cell.bars)):
        return "an inner bar belongs to the cell to its left or above it"
    if cell.hidden_bars and not (cell.diagramless and _INNER_SIDES.issuperset(cell.hidden_bars)):
        return "hidden bars go to the right of or below a diagramless cell"
    if cell.word_breaks and not _INNER_SIDES.issuperset(b.side for b in cell.word_breaks):
        return "a word break goes to the right of or below a cell"
    if not all(
        EMBEDDED_IMAGE.fullmatch(each) for each in (cell.image, cell.solution_image) if each
    ):
        return "an image must be a PNG, JPEG, GIF or WebP in a base64 data: URL"
    if cell.colour or cell.text_colour:
        return _colour_fault(cell.colour) or _colour_fault(cell.text_colour)
    return ""


def _drawing_fault(cell: Cell, puzzle: Puzzle) -> str:
    """Only these types are sure to hold sanitised SVG."""
    if cell.shape is not None and type(cell.shape) is not Shape:
        return "a shape must be a Shape"
    if cell.decorators and any(type(each) is not Decorator for each in cell.decorators):
        return "a decorator must be a Decorator"
    if (cell.shape or cell.decorators) and not puzzle.kind.rules.takes_shapes:
        return f"{puzzle.kind.rules.noun} cannot have shaped or decorated cells"
    return "a 3-D grid cannot have shaped cells" if cell.shape and puzzle.layers > 1 else ""


def _colour_fault(colour: str) -> str:
    is_fine = not colour or HEX_COLOUR.fullmatch(colour)
    return "" if is_fine else f"the colour {quote(colour)} is not in the form #rrggbb"


def _check_clue(puzzle: Puzzle, clue: Clue, own: tuple[int, int], lights: set[Position]) -> None:
    for text in (clue.text, clue.annotation, clue.lead_in, *clue.hints):
        if type(text) is not RichText:
            raise PuzzleError(_NOT_RICH_TEXT)
        if len(text) > MAX_CLUE_CHARACTERS:
            check_text_length(len(text.plain), "")
    if clue.cells and puzzle.clue_lists[own[0]].placeless:
        raise PuzzleError("has cells, but its list is placeless")
    if not lights.issuperset(clue.cells):
        stray = next(at for at in clue.cells if at not in lights)
        raise PuzzleError(_stray_fault(puzzle.grid, stray))
    if clue.location is not None:
        _check_location(puzzle, clue.location)
    for list_index, clue_index in clue.continuations:
        if (list_index, clue_index) == own:
            raise PuzzleError("continues into itself")
        lists = puzzle.clue_lists
        if not (0 <= list_index < len(lists) and 0 <= clue_index < len(lists[list_index].clues)):
            raise PuzzleError("continues into a clue that is not there")


def _check_location(puzzle: Puzzle, location: Position) -> None:
    if not puzzle.kind.rules.has_clues_in_cells:
        raise PuzzleError(f"has a location, but {puzzle.kind.rules.noun} has no clues in its cells")
    if not is_block(puzzle.grid, location):
        raise PuzzleError(f"its location, {cell_place(location)}, is not a block")


def _stray_fault(grid: Grid, position: Position) -> str:
    row, column = position
    where = f"a {grid[row][column].type}" if contains(grid, position) else "off the grid"
    return f"{cell_place(position)} is {where}"


def _check_texts(place: Where, *texts: RichText) -> None:
    if any(type(text) is not RichText for text in texts):
        raise PuzzleError(_NOT_RICH_TEXT, place)


def _check_metadata(puzzle: Puzzle) -> None:
    if puzzle.date is not None and not isinstance(puzzle.date, datetime.date):
        raise PuzzleError("must be a datetime.date", "date")
    for name in TEXT_FIELDS:
        _check_texts(name, getattr(puzzle, name))
    _check_texts("credits", *puzzle.credits)
    if puzzle.language and not LANGUAGE_TAG.fullmatch(puzzle.language):
        raise PuzzleError(f"{quote(puzzle.language)} is not a tag like en or pt-BR", "language")
    if puzzle.url and not is_web_address(puzzle.url):
        raise PuzzleError(f"{quote(puzzle.url)} is not an http or https address", "url")


def _check_extras(puzzle: Puzzle, lights: set[Position]) -> None:
    def check_lights(place: Where, positions: Iterable[Position]) -> None:
        for position in positions:
            if position not in lights:
                raise PuzzleError(_stray_fault(puzzle.grid, position), place)

    check_lights("saved letters", (saved.cell for saved in puzzle.saved))
    check_lights("message", puzzle.message.cells if puzzle.message else ())
    for group in puzzle.alternatives:
        check_lights("alternatives", (alternative.cell for alternative in group))
        if not group or not all(a.solution and puzzle.cell(a.cell).solution for a in group):
            cause = "each needs a letter, and a cell whose solution is known"
            raise PuzzleError(cause, "alternatives")
    for number, nina in enumerate(puzzle.ninas, 1):
        strays = (_stray_fault(puzzle.grid, p) for p in nina.cells if not contains(puzzle.grid, p))
        if fault := next(strays, "") or _colour_fault(nina.colour):
            raise PuzzleError(fault, f"nina {number}")
        if not all(map(CLASS_NAME.fullmatch, nina.text_classes)):
            raise PuzzleError("a text class must be one word", f"nina {number}")
    for number, question in enumerate(puzzle.questions, 1):
        _check_texts(f"question {number}", question.text, *question.hints)
    if submission := puzzle.submission:
        if not is_safe_link(submission.url):
            raise PuzzleError(f"{quote(submission.url)} is not a web address", "submit")
        if len(submission.keys) != 1 + len(puzzle.questions):
            raise PuzzleError("needs one key for the grid and one for each question", "submit")
    if puzzle.timer and puzzle.timer.seconds < 0:
        raise PuzzleError("cannot be negative", "timer")
