"""Reads binary .puz files."""

import struct
from base64 import b64encode
from collections.abc import Iterator
from functools import lru_cache

import puz
from msgspec.structs import replace

from gridpress.converters.common.choices import with_choices
from gridpress.converters.common.input_file import InputFile
from gridpress.converters.common.loose_markup import read_markup
from gridpress.converters.puz import MAGIC, NAMESPACE, TEXT_SIGNATURE, locking, text_form
from gridpress.converters.puz.assemble import clue_lists, with_first_letters, with_origin_of_markup
from gridpress.converters.puz.strings import Strings, grid_letter
from gridpress.model.clues import Clue, ClueList
from gridpress.model.codes import Code
from gridpress.model.grid import BLOCK, Cell, Extensions, Grid, plain_light
from gridpress.model.letters import capitals
from gridpress.model.limits import check_size
from gridpress.model.notes import Notes, PuzzleError
from gridpress.model.numbering import standard_lights, with_labels
from gridpress.model.places import cell_place
from gridpress.model.puzzle import Puzzle, SavedCell, Timer
from gridpress.model.text import RichText

BLOCKS = ".:"
_HEADER_BYTES = 52
_KNOWN_SECTIONS = {section.value for section in puz.Extensions}
_PROGRESS_BITS = (
    puz.GridMarkup.Revealed | puz.GridMarkup.Incorrect | puz.GridMarkup.PreviouslyIncorrect
)


def read(source: InputFile, notes: Notes, *, unlock: bool | int = False) -> list[Puzzle]:
    """`unlock` is a locked file's key, or True to look for it."""
    if puz.ACROSSDOWN not in source.data and source.has(TEXT_SIGNATURE):
        return text_form.read(source, notes)
    if puz.ACROSSDOWN not in source.data:
        # A damaged .puz is still binary, whereas a page saved under its name is text.
        is_text = b"\0" not in source.data and not MAGIC.startswith(source.data[2:])
        code = Code.NOT_A_PUZZLE if is_text else Code.INVALID
        raise PuzzleError("not a .puz file: it has no ACROSS&DOWN header", code=code)
    file = _load(source.data, notes)
    strings = Strings(file, source.named_encoding, notes)
    if file.is_solution_locked() and unlock is not False:
        locking.unlock(file, None if unlock is True else unlock, notes)
    rebuses = _rebuses(file, strings, notes)
    extensions = _extensions(file, rebuses)
    if file.is_solution_locked():
        notes.warn(Code.LOCKED, "the solution is locked and was withheld; --unlock opens it")
    diagramless = file.puzzletype == puz.PuzzleType.Diagramless
    grid = _grid(file, rebuses, diagramless, strings.encoding)
    lights = standard_lights(grid)
    texts = list(map(strings.text, file.clues))
    if len(texts) < len(lights):
        raise PuzzleError(f"the grid needs {len(lights)} clues, but the file has {len(texts)}")
    lists = clue_lists(lights, texts, notes, diagramless=diagramless)
    if spare := [text for text in texts[len(lights) :] if text.strip()]:
        surplus = (Clue(text=read_markup(text, notes, "Other")) for text in spare)
        notes.warn(
            Code.SURPLUS_CLUES,
            f"the grid needs {len(lights)} clues, but the file has {len(texts)}; the last are "
            'listed under "Other", and the rest may be out of step',
        )
        lists += (ClueList(RichText("Other"), None, tuple(surplus)),)
    puzzle = Puzzle(
        title=read_markup(strings.text(file.title), notes, "title"),
        author=read_markup(strings.text(file.author), notes, "author"),
        copyright=read_markup(strings.text(file.copyright), notes, "copyright"),
        preamble=read_markup(strings.text(file.notes), notes, "preamble"),
        grid=with_labels(grid, lights, hidden=diagramless),
        clue_lists=lists,
        saved=tuple(_saved(file, strings)),
        timer=_timer(file, notes),
        extensions=extensions,
    )
    if "<" in "".join([file.title, file.author, file.copyright, file.notes, *texts]):
        puzzle = with_origin_of_markup(puzzle)
    return [with_first_letters(with_choices(puzzle, notes)) if rebuses else puzzle]


def _load(data: bytes, notes: Notes) -> puz.Puzzle:
    start = data.find(puz.ACROSSDOWN) - 2
    if start < 0:
        raise PuzzleError("the file is cut short before its ACROSS&DOWN header")
    _check_whole(data, start)
    file = puz.Puzzle()
    try:
        try:
            file.load(data)
        except UnicodeDecodeError:
            # Marked as version 2, but not UTF-8: read it as version 1.
            file = puz.Puzzle()
            file.load(data[: start + 24] + b"1.4\0" + data[start + 28 :])
    except puz.PuzzleFormatError:
        notes.warn(
            Code.CHECKSUM, "a checksum is wrong, so the file may have been edited or damaged"
        )
    except (ValueError, IndexError, struct.error):
        raise PuzzleError(
            "the header is damaged: its version is unreadable", f"byte {start + 24}"
        ) from None
    cells = file.width * file.height
    if len(file.solution) != cells or len(file.fill) != cells:
        raise PuzzleError(
            "the grid holds bytes that are not letters", f"byte {start + _HEADER_BYTES}"
        )
    for name in (puz.Extensions.Rebus, puz.Extensions.Markup):
        if len(file.extensions.get(name, bytes(cells))) != cells:
            raise PuzzleError(
                f"the file is cut short or damaged in its {name.value.decode()} section"
            )
    # A stub of a section header, as against the line end that some sites append.
    if any(
        name.startswith(bytes(file.postscript[:4])) for name in _KNOWN_SECTIONS if file.postscript
    ):
        raise PuzzleError("the file is cut short after its clues")
    return file


def _check_whole(data: bytes, start: int) -> None:
    """puzpy reads a cut file as one with blank clues, so count the strings first."""
    if len(data) < start + _HEADER_BYTES:
        raise PuzzleError("the file is cut short inside its header")
    width, height, clue_count = struct.unpack_from("<BBH", data, start + 44)
    check_size(width, height)
    strings_start = start + _HEADER_BYTES + 2 * width * height
    if len(data) < strings_start:
        raise PuzzleError("the file is cut short inside its grid")
    whole_clues = data.count(b"\0", strings_start) - len(("title", "author", "copyright"))
    if whole_clues < clue_count:
        raise PuzzleError(
            f"the file is cut short: it has {max(whole_clues, 0)} of {clue_count} clues"
        )


def _rebuses(file: puz.Puzzle, strings: Strings, notes: Notes) -> dict[int, str]:
    """The full answer of each rebus cell, by the cell's index."""
    table = strings.from_bytes(file.extensions.get(puz.Extensions.RebusSolutions, b""))
    answers = {key.strip().lstrip("0"): answer for key, answer in puz.parse_dict(table).items()}
    found = {}
    for index, key in enumerate(file.extensions.get(puz.Extensions.Rebus, b"")):
        if key and (answer := answers.get(str(key - 1).lstrip("0"))):
            found[index] = capitals(answer)
        elif key:
            message = "a rebus is missing from the file's table, so its cell has one letter"
            notes.warn(Code.REBUS, message, cell_place(divmod(index, file.width)))
    return found


def _grid(file: puz.Puzzle, rebuses: dict[int, str], diagramless: bool, encoding: str) -> Grid:
    is_known = file.solution_state == puz.SolutionState.Unlocked
    cells = [_cell(letter, is_known, diagramless, encoding) for letter in file.solution]
    for index, answer in rebuses.items():
        if is_known and cells[index].is_light:
            cells[index] = replace(cells[index], solution=answer)
    for index, bits in enumerate(file.extensions.get(puz.Extensions.Markup, b"")):
        if bits & puz.GridMarkup.Circled:
            cells[index] = replace(cells[index], circle=True)
    return tuple(tuple(cells[n : n + file.width]) for n in range(0, len(cells), file.width))


@lru_cache(maxsize=1024)
def _cell(letter: str, is_known: bool, diagramless: bool, encoding: str) -> Cell:
    solution = grid_letter(letter, encoding) if is_known else ""
    cell = BLOCK if letter in BLOCKS else plain_light(solution, "")
    return replace(cell, diagramless=True) if diagramless else cell


def _saved(file: puz.Puzzle, strings: Strings) -> Iterator[SavedCell]:
    marks = file.extensions.get(puz.Extensions.Markup) or bytes(len(file.fill))
    rebus_entries = file.extensions.get(puz.Extensions.RebusFill, b"").split(b"\0")
    if not (file.fill.strip("-.:") or any(rebus_entries) or marks.strip(b"\0\x80")):
        return
    rebus_entries += [b""] * len(file.fill)
    for index, (letter, bits) in enumerate(zip(file.fill, marks, strict=True)):
        entry = capitals(strings.from_bytes(rebus_entries[index]))
        entry = entry or ("" if letter in "-.:" else grid_letter(letter, strings.encoding))
        if file.solution[index] not in BLOCKS and (entry or bits & _PROGRESS_BITS):
            yield SavedCell(
                divmod(index, file.width),
                entry,
                revealed=bool(bits & puz.GridMarkup.Revealed),
                wrong=bool(bits & puz.GridMarkup.Incorrect),
                once_wrong=bool(bits & puz.GridMarkup.PreviouslyIncorrect),
            )


def _timer(file: puz.Puzzle, notes: Notes) -> Timer | None:
    seconds, _, stopped = file.extensions.get(puz.Extensions.Timer, b"0").partition(b",")
    if not seconds.isdigit() or len(seconds) > 9:
        notes.loss(Code.TIMER, "the saved timer is unreadable; left out")
        return None
    return Timer(int(seconds), running=stopped == b"0") if int(seconds) else None


def _extensions(file: puz.Puzzle, rebuses: dict[int, str]) -> Extensions:
    kept: dict[str, object] = {}
    if file.is_solution_locked():
        kept[locking.EXTENSION_KEY] = locking.keep(file, rebuses)
    sections = {
        name.decode(): b64encode(content).decode()
        for name, content in file.extensions.items()
        if name not in _KNOWN_SECTIONS and name.isalnum()
    }
    if sections:
        kept["sections"] = sections
    return {NAMESPACE: kept} if kept else {}
