"""A word search under way, which refuses any letter that would spell a word by accident."""

import re
from collections.abc import Collection, Iterable, Iterator
from itertools import count, islice
from random import Random
from typing import NamedTuple

from gridpress.model.grid import Position

EMPTY, SHUT = ".", "#"
AXES = ((0, 1), (1, 0), (1, 1), (-1, 1))
_CELLS_COMPARED = 3


class Way(NamedTuple):
    axis: int
    is_backwards: bool

    @staticmethod
    def of(step: Position) -> "Way":
        is_backwards = step not in AXES
        return Way(AXES.index((-step[0], -step[1]) if is_backwards else step), is_backwards)

    def lay(self, word: str) -> str:
        """The word as its axis has it."""
        return word[::-1] if self.is_backwards else word


class Spot(NamedTuple):
    way: Way
    start: int
    """The lowest of its indexes in the axis's text."""


class State(NamedTuple):
    """Each axis is one text, of all its lines end to end with `SHUT` between."""

    texts: list[str]
    lanes: list[str]
    """As `texts`, but shut where a word lies along that axis, since words may only cross."""
    words: dict[str, Spot]

    def copy(self) -> "State":
        return State(self.texts[:], self.lanes[:], dict(self.words))


def both_ways(words: Iterable[str]) -> set[str]:
    return {way for word in words for way in (word, word[::-1])}


def is_inside(word: str, text: str) -> bool:
    """Forwards or backwards."""
    return word in text or word[::-1] in text


class Board:
    """A word has a character a cell."""

    def __init__(self, cells: Collection[Position], unwanted: Collection[str]) -> None:
        self.size = len(cells)
        self.cells_along = [list(_lines(cells, step)) for step in AXES]
        self.indexes = [{at: n for n, at in enumerate(each) if at} for each in self.cells_along]
        texts = ["".join(EMPTY if at else SHUT for at in each) for each in self.cells_along]
        self.state = State(texts, texts[:], {})
        self._unwanted = both_ways(unwanted)
        self._beginnings: set[str] = set()
        self._longest = 0
        for word in unwanted:
            self._note_beginnings(word)

    @property
    def room(self) -> int:
        return self.state.texts[0].count(EMPTY)

    def empty_cells(self) -> list[Position]:
        """Row by row."""
        found = re.finditer(re.escape(EMPTY), self.state.texts[0])
        return list(filter(None, (self.cells_along[0][each.start()] for each in found)))

    def any_empty_cell(self, random: Random) -> Position:
        """Most likely one in a gap of several, so that a message is never left in plain sight."""
        text = self.state.texts[0]
        draws = (random.randrange(len(text)) for _ in count())
        found = islice((index for index in draws if text[index] == EMPTY), _CELLS_COMPARED)
        cell = self.cells_along[0][max(found, key=lambda n: text.count(EMPTY, n - 1, n + 2))]
        assert cell
        return cell

    def shows(self, word: str) -> bool:
        return any(is_inside(word, text) for text in self.state.texts)

    def letter(self, cell: Position) -> str:
        return self.state.texts[0][self.indexes[0][cell]]

    def path(self, word: str, spot: Spot) -> list[Position]:
        cells = self.cells_along[spot.way.axis][spot.start : spot.start + len(word)]
        return list(filter(None, reversed(cells) if spot.way.is_backwards else cells))

    def words_through(self, cells: set[Position]) -> list[str]:
        words = self.state.words.items()
        return [word for word, spot in words if not cells.isdisjoint(self.path(word, spot))]

    def place(self, word: str, spot: Spot, *, may_hold_others: bool = False) -> bool:
        """`may_hold_others` allows for the words that it spells by itself, as CLASS does."""
        before, axis = self.state, spot.way.axis
        if self.shows(word):
            return False
        self.state = before.copy()
        self.state.words[word] = spot
        self._note_beginnings(word)
        letters = dict(zip(self.path(word, spot), word, strict=True))
        new = {cell: letter for cell, letter in letters.items() if self.letter(cell) == EMPTY}
        self._set(new)
        start, end = spot.start, spot.start + len(word)
        self.state.lanes[axis] = _with(self.state.lanes[axis], start, SHUT * len(word))
        for each, first, last in self._spelt(new):
            is_within_word = each == axis and start <= first and last <= end
            if not is_within_word or not (may_hold_others or last - first == len(word)):
                self.state = before
                return False
        return True

    def remove(self, word: str) -> None:
        spot = self.state.words.pop(word)
        axis, lanes = spot.way.axis, self.state.lanes
        lanes[axis] = _with(lanes[axis], spot.start, spot.way.lay(word))
        self._set(
            {
                cell: EMPTY
                for cell in self.path(word, spot)
                if all(lane[at[cell]] != SHUT for lane, at in zip(lanes, self.indexes, strict=True))
            }
        )

    def write(self, letters: dict[Position, str], excused: Collection[str] = ()) -> list[Position]:
        """Fill cells that are in no word. If that spells one, it is undone; returns its cells.

        `letters` may spell the `excused` words by themselves, along a row.
        """
        self._set(letters)
        for axis, first, last in self._spelt(letters):
            cells = list(filter(None, self.cells_along[axis][first:last]))
            is_meant = axis == 0 and letters.keys() >= set(cells)
            if not (is_meant and self.state.texts[0][first:last] in excused):
                self._set(dict.fromkeys(letters, EMPTY))
                return cells
        return []

    def _set(self, letters: dict[Position, str]) -> None:
        texts, lanes, _ = self.state
        for axis, indexes in enumerate(self.indexes):
            for cell, letter in letters.items():
                texts[axis] = _with(texts[axis], indexes[cell], letter)
                lanes[axis] = _with(lanes[axis], indexes[cell], letter)

    def _note_beginnings(self, word: str) -> None:
        self._longest = max(self._longest, len(word))
        for each in (word, word[::-1]):
            self._beginnings.update(each[:n] for n in range(1, len(each) + 1))

    def _spelt(self, cells: Collection[Position]) -> Iterator[tuple[int, int, int]]:
        """The axis and the span of each placed or unwanted word that takes in one of `cells`."""
        words = self.state.words
        for axis, text in enumerate(self.state.texts):
            for index in map(self.indexes[axis].__getitem__, cells):
                for first in range(index, index - self._longest, -1):
                    if text[first] in (EMPTY, SHUT):
                        break
                    last = index + 1
                    while (piece := text[first:last]) in self._beginnings:
                        if piece in self._unwanted or piece in words or piece[::-1] in words:
                            yield axis, first, last
                        last += 1


def _lines(cells: Collection[Position], step: Position) -> Iterator[Position | None]:
    yield None
    for row, column in sorted(cells):
        if (row - step[0], column - step[1]) not in cells:
            while (row, column) in cells:
                yield row, column
                row, column = row + step[0], column + step[1]
            yield None


def _with(text: str, start: int, part: str) -> str:
    return text[:start] + part + text[start + len(part) :]
