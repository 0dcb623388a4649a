"""Adds words from a lexicon until only so many cells are left."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from math import inf
from random import Random

from gridpress.generators.lexicon import Lexicon, numbers_in
from gridpress.generators.wordsearch.board import EMPTY, SHUT, Board, Spot, Way
from gridpress.model.grid import Position

# What is each worth, against a cell newly covered?
_WORTH_OF_A_CROSSING, _MOST_CROSSINGS_SOUGHT = 1.6, 2
_WORTH_OF_A_SNUG_END = 0.5
_COST_OF_A_REPEATED_WAY = 1.0
# Letters past a length that is drawn afresh for each word count against it.
_USUAL_LENGTHS = (5, 6, 6, 7, 7, 8, 9, 10)
_MOST_WORDS_TRIED = 12
_MISSES_BEFORE_LIFTING = 6


class Coverer:
    def __init__(
        self,
        board: Board,
        lexicon: Lexicon,
        ways: Sequence[Way],
        random: Random,
        tick: Callable[[], object],
    ) -> None:
        self.board, self.lexicon, self.ways = board, lexicon, ways
        self.random, self.tick = random, tick
        self.kept: Collection[str] = set(board.state.words)
        self._numbers = {letter: n for n, letter in enumerate(lexicon.alphabet)}
        self._unused = {length: group.everything for length, group in lexicon.groups.items()}

    def cover(self, leftover: range, tries: int, most_words: float = inf) -> None:
        """Comes down to a number of empty cells in `leftover`, unless it misses `tries` times."""
        board, misses = self.board, 0
        while board.room > leftover[-1] and misses < tries and len(board.state.words) < most_words:
            self.tick()
            cell = board.any_empty_cell(self.random)
            if not self._cover_cell(cell, board.room - leftover[0]):
                misses += 1
                if misses % _MISSES_BEFORE_LIFTING == 0:
                    self.lift_near([cell])
                    self._cover_cell(cell, board.room - leftover[0])

    def lift_near(self, cells: Sequence[Position]) -> None:
        """Takes up one or two of the words that were added here."""
        around = {
            (row + r, column + c) for row, column in cells for r in (-1, 0, 1) for c in (-1, 0, 1)
        }
        near = [word for word in self.board.words_through(around) if word not in self.kept]
        for word in self.random.sample(near, min(len(near), self.random.randint(1, 2))):
            self.board.remove(word)
            self._unused[len(word)] |= self.lexicon.matching(word, len(word))

    def _cover_cell(self, cell: Position, most: int) -> bool:
        board, random, ranked = self.board, self.random, []
        used = Counter(spot.way for spot in board.state.words.values())
        usual = random.choice(_USUAL_LENGTHS)
        for way in self.ways:
            text = board.state.texts[way.axis]
            for start, length, words in self._openings(cell, way):
                new = text.count(EMPTY, start, start + length)
                merit = new - 1.5 * max(length - usual, 0) - _COST_OF_A_REPEATED_WAY * used[way]
                merit += _WORTH_OF_A_CROSSING * min(length - new, _MOST_CROSSINGS_SOUGHT)
                ends = (text[start - 1] != EMPTY) + (text[start + length] != EMPTY)
                merit += _WORTH_OF_A_SNUG_END * ends + random.random()
                if new <= most:
                    ranked.append((merit, Spot(way, start), length, words))
        ranked.sort(reverse=True)
        for _, spot, length, words in ranked[:_MOST_WORDS_TRIED]:
            word = self._pick(length, words)
            is_placed = board.place(word, spot)
            if is_placed or board.shows(word):
                self._unused[length] &= ~self.lexicon.matching(word, length)
            if is_placed:
                return True
        return False

    def _openings(self, cell: Position, way: Way) -> Iterator[tuple[int, int, int]]:
        """The start, the length and the fitting words of each span through the cell."""
        lane, index = self.board.state.lanes[way.axis], self.board.indexes[way.axis][cell]
        low, high = lane.rindex(SHUT, 0, index) + 1, lane.index(SHUT, index)
        for length, group in self.lexicon.groups.items():
            for start in range(max(low, index - length + 1), min(index, high - length) + 1):
                words = self._unused[length]
                for having, letter in zip(
                    group.having, way.lay(lane[start : start + length]), strict=True
                ):
                    if letter != EMPTY:
                        words &= having[self._numbers[letter]] if letter in self._numbers else 0
                        if not words:
                            break
                if words:
                    yield start, length, words

    def _pick(self, length: int, words: int) -> str:
        """The better scored of two at random."""
        group = self.lexicon.groups[length]
        numbers = list(numbers_in(words))
        return group.word(max(self.random.choices(numbers, k=2), key=group.scores.__getitem__))
