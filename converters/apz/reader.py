"""Reads an APZ file."""

import re
from collections.abc import Callable, Iterator
from itertools import count
from string import ascii_uppercase
from xml.etree.ElementTree import Element

from gridpress.converters.apz.key import letter_test, read_key
from gridpress.converters.common.clue_text import split_enumerations
from gridpress.converters.common.input_file import InputFile
from gridpress.converters.common.xml_tree import parse, rich_text
from gridpress.model.clues import Clue, ClueList
from gridpress.model.codes import Code
from gridpress.model.grid import Cell, Corner, Mark, each_cell
from gridpress.model.kinds import Kind
from gridpress.model.kinds.acrostic import USUAL_COLUMNS, quotation_grid
from gridpress.model.letters import capitals, graphemes
from gridpress.model.limits import MAX_SIDE, check_size
from gridpress.model.notes import Notes, PuzzleError, quote
from gridpress.model.puzzle import Puzzle
from gridpress.model.text import RichText, join

_READ_TAGS = {
    *("metadata", "title", "creator", "copyright", "description", "suggestedwidth", "apzversion"),
    *("solution", "source", "quote", "fullquote", "gridkey", "answers", "clues"),
}


def read(file: InputFile, notes: Notes) -> list[Puzzle]:
    root = parse(file, notes)

    def text(path: str, *, has_lines: bool = False) -> RichText:
        return rich_text(root.find(path), notes, _place(path), has_lines=has_lines)

    def lines(tag: str) -> list[str]:
        return [line.strip() for line in root.findtext(tag, "").split("\n") if line.strip()]

    solution, width = " ".join(root.findtext("solution", "").split()), _width(root)
    check_size(width, -(-len(solution) // width), _place("solution"))
    words = [graphemes(word) for word in capitals(solution).split()]
    answers = lines("answers")
    is_letter = letter_test(lines("gridkey"), answers, solution)
    letters = [each for word in words for each in word if is_letter(each[0])]
    if not letters:
        raise PuzzleError("an APZ file needs the quotation's letters", _place("solution"))
    key = read_key(lines("gridkey"), answers, letters)
    clues = _without_labels(list(_clue_texts(text("clues", has_lines=True))))
    if len(clues) != len(key):
        cause = f"has {len(clues)} lines, but there are {len(key)} answers"
        raise PuzzleError(cause, _place("clues"))
    grid = quotation_grid(_numbered(words, key, is_letter), width)
    cells = {int(cell.label): position for position, cell in each_cell(grid) if cell.label}
    phrases = list(map(_phrase, answers)) or [""] * len(key)
    listed = (
        Clue(_label(index), clue, cells=tuple(cells[each] for each in numbers), answer=phrase)
        for index, (clue, numbers, phrase) in enumerate(zip(clues, key, phrases, strict=True))
    )
    _note_unread(root, notes)
    quotation = text("fullquote") or text("quote")
    return [
        Puzzle(
            kind=Kind.ACROSTIC,
            title=text("metadata/title"),
            author=text("metadata/creator"),
            copyright=text("metadata/copyright"),
            preamble=text("metadata/description", has_lines=True),
            grid=grid,
            clue_lists=split_enumerations([ClueList(RichText("Clues"), None, tuple(listed))]),
            explanation=join("<br><br>", text("source"), quotation),
        )
    ]


def _place(path: str) -> str:
    return f"<{path.rpartition('/')[2]}>"


def _width(root: Element) -> int:
    stated = root.findtext("metadata/suggestedwidth", "").strip() or "0"
    if not (stated.isdecimal() and len(stated) < 4 and int(stated) <= MAX_SIDE):
        cause = f"should be a whole number up to {MAX_SIDE}, not {quote(stated)}"
        raise PuzzleError(cause, _place("suggestedwidth"))
    return int(stated) or USUAL_COLUMNS


def _clue_texts(text: RichText) -> Iterator[RichText]:
    return filter(None, (RichText(line) for line in text.split("<br>")))


def _without_labels(clues: list[RichText]) -> list[RichText]:
    """A setter may have typed "A." before the first clue, "B." before the next, and so on."""
    found = [re.fullmatch(rf"{_label(n)}[.):] +(.+)", clue) for n, clue in enumerate(clues)]
    bare = [RichText(match[1]) for match in found if match]
    return bare if len(bare) == len(clues) > 1 else clues


def _phrase(answer: str) -> str:
    """An answer with spaces or signs, which its cells do not show. Else empty."""
    answer = capitals(answer)
    return "" if all(each[0].isalnum() for each in graphemes(answer)) else answer


def _label(index: int) -> str:
    """A to Z, and then AA, BB and so on."""
    repeats, letter = divmod(index, len(ascii_uppercase))
    return ascii_uppercase[letter] * (repeats + 1)


def _numbered(
    words: list[list[str]], key: list[list[int]], is_letter: Callable[[str], bool]
) -> list[list[Cell]]:
    """Each letter has its number and its clue's label. Punctuation is given."""
    owners = {number: _label(index) for index, numbers in enumerate(key) for number in numbers}
    numbers = count(1)

    def cell(sign: str) -> Cell:
        if not is_letter(sign[0]):
            return Cell(solution=sign, given=True)
        number = next(numbers)
        marks = (Mark(Corner.TOP_RIGHT, owners[number]),)
        return Cell(solution=sign, label=str(number), marks=marks)

    return [list(map(cell, word)) for word in words]


def _note_unread(root: Element, notes: Notes) -> None:
    children = (*root, *root.iterfind("metadata/*"))
    unread = [e.tag for e in children if e.tag not in _READ_TAGS and "".join(e.itertext()).strip()]
    if unread:
        message = "elements that gridpress does not read were left out"
        notes.loss(Code.UNKNOWN_FIELD, message, *map(quote, unread))
