"""Reads <word>: the cells that a clue stands for, and its answer as one would write it."""

from typing import NamedTuple
from xml.etree.ElementTree import Element

from gridpress.converters.common.ranges import span
from gridpress.model.codes import Code
from gridpress.model.grid import Grid, contains, is_light
from gridpress.model.notes import Notes, PuzzleError, quote
from gridpress.model.numbering import Path, standard_lights
from gridpress.model.places import Place
from gridpress.model.text import tidy

_READ_ATTRIBUTES = ("id", "x", "y", "solution")


class Word(NamedTuple):
    cells: Path = ()
    answer: str = ""


def read_words(body: Element, grid: Grid, notes: Notes) -> dict[str, Word]:
    """By id."""
    words: dict[str, Word] = {}
    for element in body.iterfind("word"):
        word_id = element.get("id", "").strip()
        word = Word(_path(element, word_id, grid, notes), tidy(element.get("solution", "")))
        if words.get(word_id, word) != word:
            message = "two words have one id; its clues were given the last"
            notes.warn(Code.CLUES, message, _place(word_id, word.cells))
        for name, value in element.items():
            if name not in _READ_ATTRIBUTES and value != "false":
                message = f"a word's {quote(name)} setting was left out"
                notes.loss(Code.UNKNOWN_FIELD, message, _place(word_id, word.cells))
        words[word_id] = word
    if body.tag == "crossword":
        _note_unclued(words, body, grid, notes)
    return words


def _note_unclued(words: dict[str, Word], body: Element, grid: Grid, notes: Notes) -> None:
    """Only a clue can keep a word that the grid does not imply."""
    clued = {clue.get("word", "").strip() for clue in body.iter("clue")}
    unclued = {name: word.cells for name, word in words.items() if word.cells and name not in clued}
    if not unclued:
        return
    known = {light.cells for light in standard_lights(grid)}
    known |= {word.cells for name, word in words.items() if name in clued}
    if lost := [_place(name, cells) for name, cells in unclued.items() if cells not in known]:
        message = "a word that has no clue, and is no across or down entry, was left out"
        notes.loss(Code.FREE_PATHS, message, *lost)


def _place(word_id: str, cells: Path = ()) -> Place:
    return Place(f"word {quote(word_id)}", cell=cells[0] if cells else None)


def _path(word: Element, word_id: str, grid: Grid, notes: Notes) -> Path:
    place, cells = _place(word_id), []
    for part in (each for each in word.iter() if each.get("x") and each.get("y")):
        rows, columns = (span(part.get(name, ""), place) for name in "yx")
        if not all(contains(grid, (rows[n], columns[n])) for n in (0, -1)):
            raise PuzzleError("runs off the grid", place)
        cells += [(row, column) for row in rows for column in columns]
        if len(cells) > 2 * len(grid) * len(grid[0]):
            raise PuzzleError("is far longer than the grid", place, Code.LIMIT)
    lights = tuple(position for position in cells if is_light(grid, position))
    if len(lights) < len(cells):
        message = "a word's cells include a block, which was skipped"
        notes.warn(Code.CLUE_CELLS, message, _place(word_id, lights))
    return lights
