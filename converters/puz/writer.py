"""Writes binary .puz files."""

import struct
from base64 import b64decode
from collections.abc import Callable
from itertools import chain

import puz
from msgspec.structs import replace

from gridpress.converters.common.choices import CHOICE_OF_LETTERS
from gridpress.converters.common.clue_text import with_enumeration
from gridpress.converters.common.conventional import Slot, conventional
from gridpress.converters.common.diagram import whole_or_shown
from gridpress.converters.common.loose_markup import as_literal
from gridpress.converters.puz import NAMESPACE, locking
from gridpress.converters.puz.characters import (
    LATIN_1,
    narrow_encoding,
    plain_punctuation,
    with_stand_ins,
)
from gridpress.model.codes import Code
from gridpress.model.grid import Position, each_cell, update_cells
from gridpress.model.letters import without_accents
from gridpress.model.notes import Notes, PuzzleError
from gridpress.model.places import Place, Where, cell_place
from gridpress.model.puzzle import Puzzle
from gridpress.model.text import RichText

TITLE = ".puz"
_MOST_REBUSES = 254
_UNKNOWN = "X"
_HEAD = ("title", "author", "copyright")


def write(
    puzzle: Puzzle, notes: Notes, *, lock: bool | int = False, keep_punctuation: bool = False
) -> bytes:
    """`lock` is the key to scramble the solution with, or True to have one picked."""
    puzzle, diagramless = whole_or_shown(puzzle, TITLE, notes)
    puzzle, slots = conventional(puzzle, TITLE, notes)
    if not keep_punctuation:
        puzzle = _with_plain_cells(puzzle, notes)
    file = _file_with_text(puzzle, slots, notes, keep_punctuation)
    file.width, file.height = puzzle.width, puzzle.height
    file.puzzletype = puz.PuzzleType.Diagramless if diagramless else puz.PuzzleType.Normal
    _add_solution(file, puzzle, notes)
    _add_progress(file, puzzle)
    file.extensions |= _kept_sections(puzzle)
    if lock is not False:
        locking.lock(file, None if lock is True else lock, notes)
    try:
        data: bytes = file.tobytes()
    except struct.error:
        raise PuzzleError(f"{TITLE} cannot hold a puzzle this large", code=Code.REFUSED) from None
    return data


def _with_plain_cells(puzzle: Puzzle, notes: Notes) -> Puzzle:
    def plain(letters: str, position: Position) -> str:
        return plain_punctuation(letters, notes, cell_place(position))

    changes = {
        at: {"solution": plain(cell.solution, at)}
        for at, cell in each_cell(puzzle.grid)
        if not cell.solution.isascii()
    }
    if not changes and all(each.entry.isascii() for each in puzzle.saved):
        return puzzle
    saved = tuple(replace(each, entry=plain(each.entry, each.cell)) for each in puzzle.saved)
    return replace(puzzle, grid=update_cells(puzzle.grid, changes), saved=saved)


def _file_with_text(puzzle: Puzzle, slots: list[Slot], notes: Notes, keep: bool) -> puz.Puzzle:
    """Version 2.0 is UTF-8, but not every app opens it, so it is the last resort."""
    texts = [
        *(_written(getattr(puzzle, name)).replace("\n", " ") for name in _HEAD),
        _written(puzzle.preamble).replace("\n", "\r\n"),
        *(with_enumeration(_written(slot.clue.text), slot.clue.enumeration) for slot in slots),
    ]
    parts: list[Where | Slot] = [*_HEAD, "preamble", *slots]

    def changed(change: Callable[[str, Notes, Where], str]) -> list[str]:
        return [
            text if text.isascii() else change(text, notes, _place(part))
            for text, part in zip(texts, parts, strict=True)
        ]

    if not keep:
        texts = changed(plain_punctuation)
    answers = {cell.solution for cell in chain(*puzzle.grid)} | {s.entry for s in puzzle.saved}
    encoding = narrow_encoding(texts, answers, keep=keep)
    if encoding == LATIN_1:
        texts = changed(with_stand_ins)
    file = puz.Puzzle("1.4" if encoding else "2.0")
    file.encoding = encoding or file.encoding
    file.title, file.author, file.copyright, file.notes, *file.clues = texts
    return file


def _written(text: RichText) -> str:
    """Text that is still formatted came from a .puz, and goes back as it came."""
    return str(text) if text.is_formatted else as_literal(text.plain)


def _place(part: Where | Slot) -> Where:
    return Place(part.light.place.name, clue=part.ref) if isinstance(part, Slot) else part


def _grid_letter(file: puz.Puzzle, letters: str) -> str:
    """The one byte that stands for a cell's letters. If it is not them, they go in a table."""
    first = letters[0]
    is_latin = "À" <= first <= "ÿ" and file.encoding != puz.ENCODING_UTF8
    if (first.isascii() and first not in ".:-") or (is_latin and len(letters) == 1):
        return first
    bare = without_accents(first)[:1]
    return bare if "A" <= bare <= "Z" else _UNKNOWN


def _add_solution(file: puz.Puzzle, puzzle: Puzzle, notes: Notes) -> None:
    cells, block = list(chain(*puzzle.grid)), file.blacksquare()
    file.solution = "".join(
        _grid_letter(file, c.solution or _UNKNOWN) if c.is_light else block for c in cells
    )
    rebuses = {
        n: c.solution for n, c in enumerate(cells) if c.solution not in ("", file.solution[n])
    }
    if not puzzle.has_solution:
        file.solution_state = puz.SolutionState.NotProvided
        rebuses = locking.restore(file, puzzle.extensions, notes)
    for index, answer in rebuses.items():
        place = cell_place(divmod(index, file.width))
        if ";" in answer:
            notes.loss(Code.REBUS, f'{TITLE} cannot hold ";" in a rebus; it became ","', place)
        elif CHOICE_OF_LETTERS.fullmatch(answer) and puzzle.has_solution:
            message = f'in {TITLE}, single letters separated by "/" are read as a choice of letters'
            notes.loss(Code.REBUS, message, place)
    keys = {answer: key for key, answer in enumerate(dict.fromkeys(rebuses.values()), 1)}
    if len(keys) > _MOST_REBUSES:
        raise PuzzleError(
            f"{TITLE} holds at most {_MOST_REBUSES} different rebuses or letters beyond A to Z",
            code=Code.REFUSED,
        )
    if keys:
        table = puz.dict_to_string({key: answer.replace(";", ",") for answer, key in keys.items()})
        file.extensions[puz.Extensions.Rebus] = bytes(
            keys[rebuses[n]] + 1 if n in rebuses else 0 for n in range(len(cells))
        )
        file.extensions[puz.Extensions.RebusSolutions] = table.encode(file.encoding, "replace")


def _add_progress(file: puz.Puzzle, puzzle: Puzzle) -> None:
    cells = list(chain(*puzzle.grid))
    fill = [puz.BLANKSQUARE if cell.is_light else file.blacksquare() for cell in cells]
    marks = [puz.GridMarkup.Circled if cell.circle else 0 for cell in cells]
    long_entries = [""] * len(cells)
    for each in puzzle.saved:
        index = each.cell[0] * puzzle.width + each.cell[1]
        if each.entry:
            fill[index] = _grid_letter(file, each.entry)
            if each.entry != fill[index]:
                long_entries[index] = each.entry
        if each.revealed:
            marks[index] |= puz.GridMarkup.Revealed
        if each.wrong:
            marks[index] |= puz.GridMarkup.Incorrect
        if each.once_wrong:
            marks[index] |= puz.GridMarkup.PreviouslyIncorrect
    file.fill = "".join(fill)
    if puzzle.timer:
        file.extensions[puz.Extensions.Timer] = b"%d,%d" % (
            puzzle.timer.seconds,
            not puzzle.timer.running,
        )
    if any(marks):
        file.extensions[puz.Extensions.Markup] = bytes(marks)
    if any(long_entries):
        file.extensions[puz.Extensions.RebusFill] = b"".join(map(file.encode_zstring, long_entries))


def _kept_sections(puzzle: Puzzle) -> dict[bytes, bytes]:
    try:
        kept = puzzle.extensions.get(NAMESPACE, {}).get("sections", {})
        return {
            name.encode("ascii"): b64decode(data) for name, data in kept.items() if len(name) == 4
        }
    except (AttributeError, TypeError, ValueError):
        cause = "should map each section's name to its data in base64"
        raise PuzzleError(cause, f"extensions.{NAMESPACE}.sections") from None
