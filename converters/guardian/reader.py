"""Reads Guardian JSON. Clues and instructions are HTML, and names are plain."""

import datetime
from typing import Any

from msgspec.structs import replace

from gridpress.converters.common.assembly import assemble
from gridpress.converters.common.cells import light
from gridpress.converters.common.clue_collector import ClueCollector
from gridpress.converters.common.dates import date_of_timestamp, read_date
from gridpress.converters.common.json_shapes import as_extensions, shaped
from gridpress.converters.guardian import BREAK_SIDES, MADE_UP_ID, NAMESPACE, TIME_ZONE
from gridpress.converters.guardian.links import link
from gridpress.converters.guardian.shapes import Crossword, Dimensions, Entry
from gridpress.model.clues import Direction
from gridpress.model.codes import Code
from gridpress.model.entries import Entries
from gridpress.model.grid import BLOCK, Grid, Position, WordBreak, update_cells
from gridpress.model.letters import capitals, graphemes, without_accents
from gridpress.model.limits import check_size
from gridpress.model.notes import Notes, PuzzleError, quote
from gridpress.model.numbering import STEPS, Path, straight_path
from gridpress.model.places import cell_place
from gridpress.model.puzzle import Puzzle
from gridpress.model.text import RichText

_BOOKKEEPING = ("crosswordType",)
_APOSTROPHES = ("'", "’")

_Placed = list[tuple[Entry, Path]]


def read(raw: dict[str, Any], notes: Notes) -> Puzzle:
    document, rest = shaped(raw, Crossword, notes)
    size = document.dimensions
    check_size(size.cols, size.rows, "dimensions")
    if not document.entries:
        raise PuzzleError("is empty, so the file has no grid and no clues", "entries")
    entries = sorted(document.entries, key=lambda entry: entry.direction)
    placed = [(entry, _cells(entry, size)) for entry in entries]
    clues = ClueCollector(notes)
    drafts = [clues.add(e.direction, e.number, e.clue, cells=cells) for e, cells in placed]
    misplaced = link(entries, drafts, notes)
    puzzle = assemble(
        _grid(placed, size, notes),
        clues.lists,
        notes,
        id="" if document.id.startswith(MADE_UP_ID) else document.id,
        title=RichText.from_plain(document.name),
        author=RichText.from_plain(document.creator.name),
        copyright=RichText.from_plain(document.copyright),
        preamble=RichText.from_html(document.instructions, notes, "preamble"),
        date=_date(document.date, notes),
        extensions=as_extensions(NAMESPACE, rest, notes, _BOOKKEEPING),
    )
    # The file worked out a misplaced part's word breaks from its wrong place in the entry.
    sound = [each for each, draft in zip(placed, drafts, strict=True) if draft not in misplaced]
    return _with_word_breaks(puzzle, sound)


def _date(value: float | str, notes: Notes) -> datetime.date | None:
    if isinstance(value, str):
        return read_date(value, notes)
    return date_of_timestamp(value, TIME_ZONE, notes)


def _cells(entry: Entry, size: Dimensions) -> Path:
    row, column = entry.position.y, entry.position.x
    room = size.cols - column if entry.direction == "across" else size.rows - row
    if entry.length < 1:
        raise PuzzleError("has no length", entry.name)
    if not (0 <= row < size.rows and 0 <= column < size.cols) or entry.length > room:
        start = cell_place((row, column))
        cause = f"its {entry.length} cells from {start} run off the {size.cols}x{size.rows} grid"
        raise PuzzleError(cause, entry.name)
    return straight_path((row, column), STEPS[Direction(entry.direction)], entry.length)


def _grid(placed: _Placed, size: Dimensions, notes: Notes) -> Grid:
    letters: dict[Position, str] = {}
    labels: dict[Position, str] = {}
    for entry, cells in placed:
        if labels.setdefault(cells[0], entry.number) != entry.number:
            message = "two entries start in one cell with different numbers; it shows the first"
            notes.warn(Code.LABELS, message, cell_place(cells[0]))
        for position, letter in zip(cells, _letters(entry), strict=True):
            known = letters.get(position)
            if not known:
                letters[position] = letter
            elif letter and letter != known:
                _check_crossing(entry, position, letter, known, notes)
    return tuple(
        tuple(
            light(letters[row, column], labels.get((row, column), ""))
            if (row, column) in letters
            else BLOCK
            for column in range(size.cols)
        )
        for row in range(size.rows)
    )


def _letters(entry: Entry) -> list[str]:
    """A space stands for an unknown letter."""
    letters = graphemes(entry.solution) or [""] * entry.length
    if len(letters) != entry.length:
        raise PuzzleError(
            f"its solution has {len(letters)} letters, not {entry.length}", entry.name
        )
    is_plain = entry.solution.isalpha() and entry.solution.isupper()
    return letters if is_plain else list(map(capitals, letters))


def _check_crossing(entry: Entry, at: Position, letter: str, known: str, notes: Notes) -> None:
    if without_accents(letter) != without_accents(known):
        cause = f"has {quote(letter)} at {cell_place(at)}, where its crossing has {quote(known)}"
        raise PuzzleError(cause, entry.name)
    message = f"crossing answers have {quote(known)} and {quote(letter)}; the first was kept"
    notes.warn(Code.ACCENT, message, cell_place(at))


def _with_word_breaks(puzzle: Puzzle, placed: _Placed) -> Puzzle:
    """Nearly all follow from the enumerations. Only the others are set on their cells."""
    listed = [
        (cells[count - 1], WordBreak(BREAK_SIDES[entry.direction], hyphen=sign == "-"))
        for entry, cells in placed
        for sign, counts in entry.separator_locations.items()
        for count in counts
        if 0 < count < len(cells) and sign not in _APOSTROPHES
    ]
    implied = Entries(puzzle).word_breaks() if listed else {}
    others: dict[Position, dict[str, Any]] = {}
    for position, each in dict.fromkeys(listed):
        if each not in implied.get(position, ()):
            others.setdefault(position, {"word_breaks": ()})["word_breaks"] += (each,)
    return replace(puzzle, grid=update_cells(puzzle.grid, others)) if others else puzzle
