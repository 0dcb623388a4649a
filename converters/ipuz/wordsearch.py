"""ipuz's wordsearch kind, by way of the crossword's: its letters stand where numbers would."""

from typing import Any

from gridpress.converters.ipuz import values
from gridpress.converters.ipuz.write_clues import cell_pairs, write_clues
from gridpress.model.clues import Clue, ClueList
from gridpress.model.codes import Code
from gridpress.model.features import Feature
from gridpress.model.grid import Grid, each_cell, is_light
from gridpress.model.kinds.wordsearch import Finder, is_spelling, listed_word
from gridpress.model.notes import Notes, PuzzleError, quote
from gridpress.model.numbering import Path
from gridpress.model.places import cell_place
from gridpress.model.puzzle import Message, Puzzle
from gridpress.model.text import RichText

_KIND = "http://ipuz.org/wordsearch#1"
# The kind has no place for clues or a message.
CLUES_KEY, MESSAGE_KEY = "gridpress:clues", "gridpress:message"


def take_letters(document: dict[str, Any]) -> dict[str, Any]:
    """Leaves `document` with a crossword's grids. Returns the keys that those displace."""
    own = {key: document.pop(key, None) for key in ("solution", "saved")}
    rows = document.get("puzzle")
    if isinstance(rows, list) and all(isinstance(row, list | str) for row in rows):
        document["puzzle"] = [list(map(_without_letter, row)) for row in rows]
        document["solution"] = [list(map(_letter_of, row)) for row in rows]
        # Here the text "0" is a digit to find, and only the number is an empty cell.
        document.setdefault("empty", "")
    return own


def read_words(solution: Any, grid: Grid, notes: Notes) -> tuple[ClueList, ...]:
    """A word is looked for in the grid, unless it comes with cells that spell it."""
    if isinstance(solution, dict):
        listed = list(solution.items())
    elif isinstance(solution, list):
        listed = [(_word_of(each), None) for each in solution]
    else:
        listed = [(solution, None)] if solution else []
    finder, clues = Finder(grid), []
    for written, group in listed:
        word = values.word(written, '"solution"')
        paths = [each for each in _given_paths(group) if _spells(grid, each, word)]
        paths = paths or finder.find(word)
        if not paths:
            notes.warn(
                Code.UNPLACED, "a listed word is in no straight line of the grid", quote(word)
            )
        clues.append(Clue(text=RichText.from_plain(word), cells=next(iter(paths), ())))
    return (ClueList(clues=tuple(clues)),) if clues else ()


def read_message(raw: Any) -> Message | None:
    if raw is None:
        return None
    if not isinstance(raw, dict) or not (cells := values.path(raw.get("cells"), 1)):
        raise PuzzleError('should have "text" and "cells"', f'"{MESSAGE_KEY}"')
    return Message(values.word(raw.get("text"), f'"{MESSAGE_KEY}"'), cells)


def write_wordsearch(
    puzzle: Puzzle, grids: dict[str, Any], notes: Notes
) -> tuple[str, dict[str, Any]]:
    """`grids` are the puzzle's as a crossword."""
    if lost := [cell_place(at) for at, cell in each_cell(puzzle.grid) if cell.label or cell.given]:
        notes.loss(
            Code.LABELS, "an ipuz word search has no numbers or given letters; left out", *lost
        )
    if grids.pop("saved", None) or puzzle.alternatives:
        notes.loss(Code.SAVED, "an ipuz word search has one letter a cell; others left out")
    if pictures := Feature.SOLUTION_IMAGES.places(puzzle):
        message = "an ipuz word search has no pictures in its solution; left out"
        notes.loss(Code.SOLUTION_IMAGES, message, *pictures)
    grids.pop("solution", None)
    grids["puzzle"] = [
        [_with_letter(raw, cell.solution) for raw, cell in zip(raws, cells, strict=True)]
        for raws, cells in zip(grids["puzzle"], puzzle.grid, strict=True)
    ]
    words = {word: c.cells for _, c in puzzle.each_clue() if (word := listed_word(c))}
    grids["solution"] = (
        {word: {"cells": cell_pairs(cells)} for word, cells in words.items()}
        if all(words.values())
        else list(words)
    )
    plain = tuple(Clue(text=RichText.from_plain(w), cells=cells) for w, cells in words.items())
    if puzzle.clue_lists != (ClueList(clues=plain),) or not all(words.values()):
        written = write_clues(puzzle, notes)
        grids[CLUES_KEY] = written.pop("clues")
        grids |= written
    if puzzle.message:
        grids[MESSAGE_KEY] = {
            "text": puzzle.message.text,
            "cells": cell_pairs(puzzle.message.cells),
        }
    return _KIND, grids


def _without_letter(raw: Any) -> Any:
    if isinstance(raw, dict):
        return {"cell": None if raw.get("value") is None else 0, "style": raw.get("style")}
    return None if raw in (None, " ") else 0


def _letter_of(raw: Any) -> Any:
    return (raw.get("value") if isinstance(raw, dict) else raw) or None


def _with_letter(raw: Any, letter: str) -> Any:
    value = letter or (raw["cell"] if isinstance(raw, dict) else raw)
    has_style = isinstance(raw, dict) and "style" in raw
    return {"value": value, "style": raw["style"]} if has_style else value


def _word_of(item: Any) -> Any:
    """Some programs list objects, with the word among other fields."""
    if not isinstance(item, dict):
        return item
    return next((each for key, each in item.items() if key.lower() == "word"), item)


def _given_paths(group: Any) -> list[Path]:
    """Writers count from 1 or from 0."""
    pairs = group.get("cells") if isinstance(group, dict) else group
    return [path for base in (1, 0) if (path := values.path(pairs, base))]


def _spells(grid: Grid, path: Path, word: str) -> bool:
    if not all(is_light(grid, position) for position in path):
        return False
    letters = "".join(grid[row][column].solution for row, column in path)
    return is_spelling(letters, word)
