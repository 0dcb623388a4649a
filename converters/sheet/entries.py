"""One row of a sheet, understood."""

import re
import unicodedata
from dataclasses import dataclass

from gridpress.converters.sheet.columns import NUMBER_WITH_DIRECTION, Role
from gridpress.converters.sheet.damage import damage, mended_enumeration, note_damage
from gridpress.converters.sheet.table import column_number
from gridpress.model.clues import Direction, direction_named
from gridpress.model.codes import Code
from gridpress.model.enumeration import enumeration_of, total_length
from gridpress.model.grid import Position
from gridpress.model.letters import capitals, graphemes
from gridpress.model.limits import MAX_SIDE
from gridpress.model.linked_pictures import Embedded
from gridpress.model.notes import Notes, PuzzleError, quote
from gridpress.model.numbering import STEPS, Path, straight_path
from gridpress.model.places import Where
from gridpress.model.text import tidy

UNKNOWN = "?"

_PIECE = re.compile(r"\[([^\[\]]+)\]|([\s,]+)|([-‐‑–—]+)|[.'’]+|([^\s,.'’\[‐‑–—-]+|\[)")
_CELL = re.compile(
    r"r(\d{1,9})c(\d{1,9})|\(?(\d{1,9})\s*[,;: ]\s*(\d{1,9})\)?|([a-z]{1,2})(\d{1,9})", re.I
)


@dataclass
class SheetEntry:
    place: Where
    number: str
    heading: str
    direction: Direction | None
    letters: list[str]
    """One item a cell, empty where the letter is unknown."""
    word_lengths: str
    cells: Path
    """As the sheet counts them, which may be from 0 or from 1."""
    clue: str
    enumeration: str
    annotation: str
    hints: list[str]
    link: str = ""
    """What its picture column says."""
    picture: Embedded | None = None

    @property
    def name(self) -> str:
        return f"{quote(''.join(letter or UNKNOWN for letter in self.letters))} ({self.place})"


def parse_entry(
    values: dict[Role, str], hints: list[str], heading: str, place: Where, notes: Notes
) -> SheetEntry:
    """`heading` is that of the part of the sheet that the row is in, if it is in one."""
    number, heading = values.get(Role.NUMBER, "").rstrip("."), values.get(Role.DIRECTION) or heading
    match = None if values.get(Role.DIRECTION) else NUMBER_WITH_DIRECTION.fullmatch(number)
    if match and direction_named(match[2] or match[3]):
        number, heading = match[1] or match[4], match[2] or match[3]
    if number.startswith("#"):
        raise PuzzleError(f"{quote(number)} is a spreadsheet's error, not a clue number", place)
    if cause := damage(values.get(Role.ANSWER, "")):
        raise PuzzleError(f"the answer {cause}", place, Code.SPREADSHEET)
    for text in (number, values.get(Role.CLUE, ""), values.get(Role.ANNOTATION, ""), *hints):
        note_damage(text, place, notes)
    number = re.sub(
        r"^0*(\d+?)(?:[.,]0+)?$",
        r"\1",
        unicodedata.normalize("NFKC", number) if number.isdecimal() else tidy(number),
    )
    letters, word_lengths = _split_answer(values.get(Role.ANSWER, ""))
    written = values.get(Role.ENUMERATION, "")
    enumeration = mended_enumeration(written, len(letters) or None, place, notes)
    length = len(letters) or _length(values, enumeration, place)
    if length > (MAX_SIDE * MAX_SIDE if letters or values.get(Role.CELLS) else MAX_SIDE):
        raise PuzzleError("the answer is longer than any grid", place, Code.LIMIT)
    if not letters:
        letters, word_lengths = [""] * length, str(length)
        if Role.ANSWER in values:
            message = "a row has no answer, so its letters are unknown"
            notes.warn(Code.PARTIAL_SOLUTION, message, place)
    elif _has_changed_length(values[Role.ANSWER], enumeration):
        message = f"the answer {quote(values[Role.ANSWER])} does not have the length in its row"
        notes.warn(Code.SPREADSHEET, f"{message}; a spreadsheet may have changed it", place)
    direction = direction_named(heading)
    cells = _cells(values, heading, len(letters), place)
    if not heading and len(cells) > 1:
        rows, columns = (set(each) for each in zip(*cells, strict=True))
        if len(rows) == 1:
            direction = Direction.ACROSS
        elif len(columns) == 1:
            direction = Direction.DOWN
    return SheetEntry(
        place,
        number,
        heading,
        direction,
        letters,
        word_lengths,
        cells,
        values.get(Role.CLUE, ""),
        enumeration,
        values.get(Role.ANNOTATION, ""),
        hints,
        values.get(Role.PICTURE, ""),
    )


def no_direction(heading: str, place: Where) -> PuzzleError:
    found = f"{quote(heading)} is not a direction" if heading else "this row has no direction"
    return PuzzleError(f"{found}; write across or down", place)


def _length(values: dict[Role, str], enumeration: str, place: Where) -> int:
    """Of an entry whose answer is not given."""
    if names := values.get(Role.CELLS, "").split():
        return len(names)
    start = _position(values, Role.START, Role.ROW, Role.COLUMN, place)
    end = _position(values, Role.END, Role.END_ROW, Role.END_COLUMN, place)
    if start and end:
        return 1 + max(abs(end[0] - start[0]), abs(end[1] - start[1]))
    if length := total_length(enumeration):
        return length
    raise PuzzleError("this row has no answer, nor a length or an end", place)


def _has_changed_length(answer: str, enumeration: str) -> bool:
    """A spreadsheet makes 7 of 007, and TRUE of VERO or WAHR."""
    is_value = answer.isdecimal() or answer in ("TRUE", "FALSE")
    return is_value and total_length(enumeration) not in (None, len(answer))


def _split_answer(answer: str) -> tuple[list[str], str]:
    """Each cell's letters, a rebus being in [brackets], and the enumeration of its words."""
    letters: list[str] = []
    words, word_start = [], 0
    for rebus, space, hyphen, text in _PIECE.findall(answer):
        if rebus:
            letters.append(capitals(rebus))
        elif text:
            letters += ["" if each == UNKNOWN else each for each in graphemes(capitals(text))]
        elif (space or hyphen) and len(letters) > word_start:
            words.append((len(letters) - word_start, "-" if hyphen else ","))
            word_start = len(letters)
    if len(letters) > word_start:
        words.append((len(letters) - word_start, ""))
    return letters, enumeration_of(words).rstrip(",-")


def _cells(values: dict[Role, str], heading: str, length: int, place: Where) -> Path:
    if names := values.get(Role.CELLS, "").split():
        if len(names) != length:
            raise PuzzleError(f"the answer has {length} letters, but {len(names)} cells", place)
        return tuple(_named_cell(name, place) for name in names)
    start = _position(values, Role.START, Role.ROW, Role.COLUMN, place)
    end = _position(values, Role.END, Role.END_ROW, Role.END_COLUMN, place)
    if start is None:
        return ()
    if end is None:
        direction = direction_named(heading)
        if direction is None:
            raise no_direction(heading, place)
        return straight_path(start, STEPS[direction], length)
    rows, columns = end[0] - start[0], end[1] - start[1]
    cells = straight_path(start, ((rows > 0) - (rows < 0), (columns > 0) - (columns < 0)), length)
    if cells[-1] != end or len(set(cells)) < length:
        raise PuzzleError(
            f"an answer of {length} letters does not run from its start to its end", place
        )
    return cells


def _position(
    values: dict[Role, str], whole: Role, row: Role, column: Role, place: Where
) -> Position | None:
    if values.get(row) or values.get(column):
        return _coordinate(values, row, place), _coordinate(values, column, place)
    return _named_cell(values[whole], place) if values.get(whole) else None


def _coordinate(values: dict[Role, str], role: Role, place: Where) -> int:
    text = values.get(role, "")
    if match := re.fullmatch(r"([+-]?\d{1,9})(?:[.,]0+)?", text):
        return int(match[1])
    if role in (Role.COLUMN, Role.END_COLUMN) and re.fullmatch("[A-Za-z]{1,2}", text):
        return column_number(text)
    found = f"{quote(text)} is not a whole number" if text else "is missing"
    raise PuzzleError(f"the {role.replace('_', ' ')} {found}", place)


def _named_cell(name: str, place: Where) -> Position:
    match = _CELL.fullmatch(name)
    if match is None:
        raise PuzzleError(f"{quote(name)} is not a cell such as B3, r3c2 or 3,2", place)
    if match[5]:
        return int(match[6]), column_number(match[5])
    return int(match[1] or match[3]), int(match[2] or match[4])
