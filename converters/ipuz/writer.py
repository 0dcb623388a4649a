"""Writes ipuz, as plainly as the puzzle allows."""

from itertools import chain
from typing import Any

from gridpress.converters.common.diagram import whole_or_shown
from gridpress.converters.common.json_text import KeyPath, lay_out
from gridpress.converters.common.progress import note_lost_marks
from gridpress.converters.ipuz import LOCALE_KEY, NAMESPACE, wordsearch
from gridpress.converters.ipuz.fakes import WHOLE_FILE_HINT
from gridpress.converters.ipuz.kinds import KIND_NAMES
from gridpress.converters.ipuz.other_solvers import with_unplaced_lists_marked
from gridpress.converters.ipuz.write_clues import number_or_text, write_clues
from gridpress.converters.ipuz.write_styles import write_styles
from gridpress.model.codes import Code
from gridpress.model.grid import (
    BLOCK,
    LIGHT,
    Cell,
    CellType,
    Position,
    has_diagramless_cell,
    plain_light,
)
from gridpress.model.kinds import Kind
from gridpress.model.notes import Notes
from gridpress.model.places import cell_place
from gridpress.model.puzzle import Puzzle

TITLE = "ipuz"


def write(puzzle: Puzzle, notes: Notes) -> bytes:
    puzzle, _ = whole_or_shown(puzzle, TITLE, notes)
    if puzzle.postscript and puzzle.postscript == puzzle.preamble:
        message = f"the postscript repeats the preamble, so in {TITLE} it is read as the preamble"
        notes.loss(Code.POSTSCRIPT, message)
    kept = dict(puzzle.extensions.get(NAMESPACE, {}))
    kept.pop(WHOLE_FILE_HINT, None)
    kinds = kept.pop("kind", [])
    write_body = wordsearch.write_wordsearch if puzzle.kind is Kind.WORDSEARCH else _crossword
    kind, body = write_body(puzzle, _grids(puzzle, notes), notes)
    # Solvers that do not know the second kind can still open the file as a crossword.
    own_kinds = [kind, KIND_NAMES[puzzle.kind]] if puzzle.kind in KIND_NAMES else [kind]
    document = {
        "version": "http://ipuz.org/v2",
        "kind": [*own_kinds, *(kinds if isinstance(kinds, list) else [])],
        **_metadata(puzzle),
        "dimensions": {"width": puzzle.width, "height": puzzle.height},
        **body,
    }
    document |= {key: value for key, value in kept.items() if key not in document}
    return (lay_out(document, _is_one_line) + "\n").encode()


def _crossword(puzzle: Puzzle, grids: dict[str, Any], notes: Notes) -> tuple[str, dict[str, Any]]:
    """ipuz's name for the kind, and the keys that hold the puzzle itself."""
    is_diagramless = has_diagramless_cell(puzzle.grid)
    kind = "crossword/diagramless" if is_diagramless else "crossword"
    if not is_diagramless:
        puzzle = with_unplaced_lists_marked(puzzle)
    return f"http://ipuz.org/{kind}#1", grids | write_clues(puzzle, notes)


def _is_one_line(path: KeyPath) -> bool:
    """A row of a grid, or a clue, is a line."""
    is_clues = path[:1] in (("clues",), (wordsearch.CLUES_KEY,))
    return path[:1] in (("kind",), ("dimensions",)) or len(path) > (2 if is_clues else 1)


def _metadata(puzzle: Puzzle) -> dict[str, str]:
    date = puzzle.date
    fields = {
        "uniqueid": puzzle.id,
        "title": puzzle.title,
        "author": puzzle.author,
        "editor": puzzle.editor,
        "publisher": puzzle.publisher,
        "copyright": puzzle.copyright,
        "date": f"{date.month:02}/{date.day:02}/{date.year:04}" if date else "",
        "url": puzzle.url,
        LOCALE_KEY: puzzle.language.replace("-", "_"),
        "intro": puzzle.preamble,
        "notes": puzzle.postscript,
        "explanation": puzzle.explanation,
    }
    # Notes with no "intro" beside them would be read as the instructions.
    return {
        key: str(text)
        for key, text in fields.items()
        if text or (key == "intro" and puzzle.postscript)
    }


def _grids(puzzle: Puzzle, notes: Notes) -> dict[str, Any]:
    answers = _answers(puzzle, notes)
    entries = {each.cell: each.entry for each in puzzle.saved if each.entry}
    note_lost_marks(puzzle, TITLE, notes)
    used = {text for cell in chain(*puzzle.grid) for text in (cell.solution, cell.label)}
    used.update(entries.values(), *answers.values())
    block, empty = _unused("#", used), _unused("0", used)
    blank = 0 if empty == "0" else empty

    def with_values(rows: list[list[Any]], values: dict[Position, Any]) -> list[list[Any]]:
        for (row, column), value in values.items():
            rows[row][column] = value
        return rows

    grids: dict[str, Any] = {"block": block} if block != "#" else {}
    grids |= {"empty": empty} if empty != "0" else {}
    grids["puzzle"] = [
        [(number_or_text(c.label) or blank) if c.type is LIGHT else _dark(c, block) for c in row]
        for row in puzzle.grid
    ]
    unusual = {
        (row, column): cell
        for row, cells in enumerate(puzzle.grid)
        for column, cell in enumerate(cells)
        if cell != plain_light(cell.solution, cell.label) and cell != BLOCK
    }
    extras = {at: {"style": style} for at, style in write_styles(puzzle.grid, unusual, notes)}
    givens = {at: {"value": cell.solution} for at, cell in unusual.items() if cell.given}
    for at in extras.keys() | givens.keys():
        _annotate(grids["puzzle"], at, "cell", extras.get(at, {}) | givens.get(at, {}))
    pictures = {at: cell.solution_image for at, cell in unusual.items() if cell.solution_image}
    if puzzle.has_solution or pictures:
        rows = [
            [c.solution or (blank if c.is_light else _dark(c, block)) for c in row]
            for row in puzzle.grid
        ]
        grids["solution"] = with_values(rows, answers)
        for at, picture in pictures.items():
            _annotate(rows, at, "value", {"style": {"imagebg": picture}})
    if entries:
        rows = [[blank if c.is_light else _dark(c, block) for c in row] for row in puzzle.grid]
        grids["saved"] = with_values(rows, entries)
    if labelled := [
        cell_place((r, c))
        for r, row in enumerate(puzzle.grid)
        for c, cell in enumerate(row)
        if cell.label and cell.type is not LIGHT
    ]:
        notes.loss(Code.LABELS, f"{TITLE} has no labels on blocks; left out", *labelled)
    return grids


def _annotate(rows: list[list[Any]], position: Position, key: str, more: dict[str, Any]) -> None:
    """Makes an object of a cell, with what it held under `key`."""
    row, column = position
    rows[row][column] = {key: rows[row][column], **more}


def _unused(usual: str, used: set[str]) -> str:
    return next(sign for sign in (usual * n for n in range(1, len(used) + 2)) if sign not in used)


def _dark(cell: Cell, block: str) -> str | None:
    return block if cell.type is CellType.BLOCK else None


def _answers(puzzle: Puzzle, notes: Notes) -> dict[Position, list[str]]:
    """Every right answer of each cell that has several."""
    answers: dict[Position, list[str]] = {}
    for group in puzzle.alternatives:
        for each in group:
            answers.setdefault(each.cell, [puzzle.cell(each.cell).solution]).append(each.solution)
        if len(group) > 1:
            message = f"{TITLE} cannot tie alternative letters together; each is right by itself"
            notes.loss(Code.ALTERNATIVES, message, *(cell_place(each.cell) for each in group))
    return answers
