"""Reads the New York Times' JSON. Its text is HTML, but for a clue's `plain` form."""

import html
from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from gridpress.converters.common.assembly import assemble, preamble_of
from gridpress.converters.common.cells import at_indexes, in_rows, light
from gridpress.converters.common.clue_collector import ClueCollector
from gridpress.converters.common.dates import read_date
from gridpress.converters.common.drafts import DraftList
from gridpress.converters.common.json_shapes import as_extensions, shaped
from gridpress.converters.nyt import NAMESPACE, version_2
from gridpress.converters.nyt.shapes import Board, Entry, Meta, Square
from gridpress.model.codes import Code
from gridpress.model.colours import SHADE
from gridpress.model.grid import BLOCK, VOID, Cell, Grid, each_cell
from gridpress.model.letters import capitals
from gridpress.model.notes import Notes, PuzzleError, in_words
from gridpress.model.places import cell_place
from gridpress.model.puzzle import Alternative, Puzzle
from gridpress.model.text import RichText, escape

_BLOCK, _PLAIN, _CIRCLED, _SHADED, _VOID = range(5)
_BOOKKEEPING = (
    *("lastUpdated", "relatedContent", "meta.publishStream", "meta.relatedContent"),
    *("puzzle_meta.formatType", "puzzle_meta.publishType", "puzzle_meta.relatedContent"),
)


def read(raw: dict[str, Any], notes: Notes) -> Puzzle:
    board, rest = _board(raw, notes)
    meta, size = board.meta, board.dimensions
    width, height = size.width or size.column_count, size.height or size.row_count
    grid = in_rows(list(map(_cell, board.cells)), width, height, "cells")
    if odd := [n for n, square in enumerate(board.cells) if not _BLOCK <= square.type <= _VOID]:
        places = map(cell_place, at_indexes(grid, odd, "cells"))
        notes.loss(Code.STYLE, "a cell's type was not understood, so it is plain", *places)
    if any(board.overlays.values()):
        message = "a picture that lies over the grid is not in the file, and was left out"
        notes.loss(Code.LINKED_IMAGE, message)
    return assemble(
        grid,
        _clue_lists(board, grid, notes),
        notes,
        id=meta.id,
        title=RichText.from_html(meta.title, notes, "title"),
        author=RichText.from_html(in_words(meta.constructors), notes, "author"),
        editor=RichText.from_html(meta.editor, notes, "editor"),
        copyright=RichText.from_html(meta.copyright, notes, "copyright"),
        preamble=preamble_of((each.text or each.txt for each in meta.notes), notes),
        date=read_date(meta.publication_date, notes),
        alternatives=tuple(_alternatives(board, grid)),
        extensions=as_extensions(NAMESPACE, rest, notes, _BOOKKEEPING),
    )


def _board(raw: dict[str, Any], notes: Notes) -> tuple[Board, dict[str, Any]]:
    if "puzzle_data" in raw:
        return version_2.as_board(raw, notes)
    if "body" not in raw:
        return shaped(raw, Board, notes)
    body = raw["body"]
    if not isinstance(body, list) or len(body) != 1 or not isinstance(body[0], dict):
        raise PuzzleError("should be a list that holds one puzzle", "body")
    board, rest = shaped(body[0], Board, notes)
    board.meta, more = shaped({k: v for k, v in raw.items() if k != "body"}, Meta, notes)
    return board, rest | more


def _cell(square: Square) -> Cell:
    if square.type == _VOID:
        return VOID
    if square.type == _BLOCK and not square.answer:
        return BLOCK
    cell = light(html.unescape(square.answer), square.label)
    if square.type == _CIRCLED:
        return replace(cell, circle=True)
    return replace(cell, colour=SHADE) if square.type == _SHADED else cell


def _alternatives(board: Board, grid: Grid) -> Iterator[tuple[Alternative, ...]]:
    for (position, cell), square in zip(each_cell(grid), board.cells, strict=True):
        for other in dict.fromkeys(capitals(html.unescape(e)) for e in square.more_answers.valid):
            if cell.solution and other not in ("", cell.solution):
                yield (Alternative(position, other),)


def _clue_lists(board: Board, grid: Grid, notes: Notes) -> list[DraftList]:
    headings = {index: each.name for each in board.clue_lists for index in each.clues}
    if missing := [index for index in headings if not 0 <= index < len(board.clues)]:
        raise PuzzleError(f"names clue {missing[0]}, which is not there", "clueLists")
    for index, entry in enumerate(board.clues):
        headings.setdefault(index, entry.direction)
    names = {n: f"{board.clues[n].label} {heading}".strip() for n, heading in headings.items()}
    clues = ClueCollector(notes)
    for index, heading in headings.items():
        entry = board.clues[index]
        cells = at_indexes(grid, entry.cells, clues.next_place(heading, entry.label))
        # A clue that has relatives names them in its text, so nothing is lost with these.
        relatives = [names[each] for each in entry.relatives if each in names]
        extensions = {NAMESPACE: {"_relatives": relatives}} if relatives else {}
        clues.add(heading, entry.label, _markup(entry), cells=cells, extensions=extensions)
    return clues.lists


def _markup(entry: Entry) -> str:
    if isinstance(entry.text, str):
        return entry.text
    return " / ".join(each.formatted or escape(each.plain) for each in entry.text)
