"""Fits an arrowword's clues into their cells, for paper and screen alike.

Lengths are in a drawing's units, from a cell's top left corner.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from gridpress.model.clues import ClueRef
from gridpress.model.entries import Entries
from gridpress.model.grid import Position
from gridpress.model.kinds.arrowword import clue_cells, listed_clues, numbered
from gridpress.model.puzzle import Puzzle
from gridpress.renderers.drawing.svg import UNIT
from gridpress.renderers.kinds.arrowword.hyphenation import wrap

LEADING = 1.05
MARGIN = 1.8
_LARGEST_SIZE, _SMALLEST_SIZE, _SIZE_STEP = 8.5, 5, 0.25
# Whole words are worth type that is this much smaller.
_SHRINKING_FOR_WHOLE_WORDS = 0.85
_MOST_CHARACTERS = 200


class ClueBox(NamedTuple):
    """A clue's part of its cell."""

    ref: ClueRef
    cell: Position
    top: float
    height: float
    size: float
    lines: list[str]


class Arrangement(NamedTuple):
    puzzle: Puzzle
    """With numbers on the clues that are listed."""
    boxes: list[ClueBox]
    listed: frozenset[ClueRef]
    """The clues that have no cell, or no room in it."""


class _Setting(NamedTuple):
    size: float
    lines: tuple[list[str], ...]
    """Of each clue."""


def arrange(puzzle: Puzzle) -> Arrangement:
    """A cell that has no room for a clue shows its number instead."""
    entries, cells = Entries(puzzle), clue_cells(puzzle)
    texts = {ref: _text(entries, ref) for refs in cells.values() for ref in refs}
    listed = {*listed_clues(puzzle), *(r for r in texts if "<img" in puzzle.clue(r).text)}
    for refs in cells.values():
        for longest in sorted(refs, key=lambda ref: -len(texts[ref])):
            if _setting(tuple("00" if r in listed else texts[r] for r in refs), puzzle.language):
                break
            listed.add(longest)
    puzzle = numbered(puzzle, listed) if listed else puzzle
    texts |= {ref: puzzle.clue(ref).label for ref in listed}
    boxes = [
        box
        for cell, refs in cells.items()
        for box in _boxes(cell, refs, _setting(tuple(texts[r] for r in refs), puzzle.language))
    ]
    return Arrangement(puzzle, boxes, frozenset(listed))


def _text(entries: Entries, ref: ClueRef) -> str:
    """An enumeration is shown only where it tells of more than one word."""
    enumeration = entries.puzzle.clue(ref).shown_enumeration
    text = entries.text(ref).line
    return f"{text} ({enumeration})" if enumeration and not enumeration.isdigit() else text


@lru_cache(maxsize=4096)
def _setting(texts: tuple[str, ...], language: str) -> _Setting | None:
    if sum(map(len, texts)) > _MOST_CHARACTERS:
        return None
    whole, broken = (_largest(texts, language, hyphenates=each) for each in (False, True))
    if whole and broken and whole.size < _SHRINKING_FOR_WHOLE_WORDS * broken.size:
        return broken
    return whole or broken


def _largest(texts: tuple[str, ...], language: str, *, hyphenates: bool) -> _Setting | None:
    room, size = UNIT - 2 * MARGIN, _LARGEST_SIZE
    while size >= _SMALLEST_SIZE:
        wrapped = (wrap(text, room / size, language, hyphenates=hyphenates) for text in texts)
        lines = tuple(filter(None, wrapped))
        height = sum(map(len, lines)) * LEADING * size + len(texts) * MARGIN
        if len(lines) == len(texts) and height <= UNIT - MARGIN:
            return _Setting(size, lines)
        size -= _SIZE_STEP
    return None


def _boxes(cell: Position, refs: list[ClueRef], setting: _Setting | None) -> Iterator[ClueBox]:
    """Spare room is shared equally. Only a cell crammed with clues has no setting at all."""
    size, lines = setting or _Setting(_SMALLEST_SIZE, tuple([] for _ in refs))
    spare = (UNIT - sum(map(len, lines)) * LEADING * size) / len(refs)
    top = 0.0
    for ref, own in zip(refs, lines, strict=True):
        height = len(own) * LEADING * size + spare
        yield ClueBox(ref, cell, top, height, size, own)
        top += height
