"""Lays words out in a grid of one size, and fills or spells out what is left."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from gridpress.generators.budget import Budget
from gridpress.generators.wordsearch.board import Board, Way, both_ways, is_inside
from gridpress.generators.wordsearch.covering import Coverer
from gridpress.generators.wordsearch.filler import fill_in
from gridpress.generators.wordsearch.packing import Packer
from gridpress.generators.wordsearch.vocabulary import Vocabulary
from gridpress.model.grid import Position

SHARE_OF_CELLS_IN_WORDS = 0.6
_FRESH_STARTS = 6
_REARRANGEMENTS, _REARRANGEMENTS_FOR_AN_EXACT_FIT = 120, 2500
_MOST_LETTERS_TO_A_CELL = 1.3
_MISSES_FOR_A_CELL = 4
_ENDINGS_TRIED = 40
_MOST_WORDS_LISTED = 300
_FINAL_WORDS_TRIED = 20
_INFLECTIONS = ("ING", "ED", "LY", "S", "EST")


class Brief(NamedTuple):
    """What a word search has to have, whatever its size."""

    words: Vocabulary
    ways: Sequence[Way]
    leftover: range
    """How many cells may be left to spell something; none if there is to be filler."""
    message: str
    """Those cells' letters, unless any word will do."""
    may_add_words: bool
    filler: dict[str, float]
    unwanted: frozenset[str]
    """What the grid must not spell by accident."""

    @property
    def is_exact(self) -> bool:
        """Whether the user's words have to cover the grid by themselves."""
        return bool(self.leftover) and not self.may_add_words


class Layout(NamedTuple):
    board: Board
    leftovers: list[Position]


class Misfit(Exception):
    """No layout was found at this size."""

    def __init__(self, unplaced: Sequence[str] = ()) -> None:
        self.unplaced = unplaced


def lay_out(brief: Brief, cells: set[Position], random: Random, budget: Budget) -> Layout:
    """Raises the `Misfit` that came nearest."""
    misfits = []
    for _ in range(_FRESH_STARTS):
        budget.check("Placing", 0, len(cells))
        try:
            return _Attempt(brief, cells, random, budget).run()
        except Misfit as misfit:
            misfits.append(misfit)
    raise min(misfits, key=lambda each: len(each.unplaced))


class _Attempt:
    def __init__(self, brief: Brief, cells: set[Position], random: Random, budget: Budget) -> None:
        self.brief, self.random, self.budget = brief, random, budget
        self.board = Board(cells, [*brief.unwanted, *brief.words.own, *brief.words.hosts])

    def run(self) -> Layout:
        brief, board = self.brief, self.board
        self._pack()
        coverer = Coverer(board, brief.words.lexicon, brief.ways, self.random, self._tick)
        if brief.leftover:
            return self._spell_leftovers(coverer)
        if not brief.words.own:
            coverer.cover(
                range(int(board.size * (1 - SHARE_OF_CELLS_IN_WORDS)) + 1),
                board.size,
                _MOST_WORDS_LISTED,
            )
        if not board.state.words or not fill_in(board, brief.filler, self.random, self.budget):
            raise Misfit
        return Layout(board, [])

    def _tick(self) -> None:
        self.budget.check("Placing", self.board.size - self.board.room, self.board.size)

    def _pack(self) -> None:
        brief, board = self.brief, self.board
        if brief.is_exact:
            leftover, tries = brief.leftover, _REARRANGEMENTS_FOR_AN_EXACT_FIT
        else:
            leftover, tries = range(min(brief.leftover, default=0), board.size + 1), _REARRANGEMENTS
        # Rearranging cannot help if there are far too many letters.
        if sum(map(len, brief.words.own)) >= _MOST_LETTERS_TO_A_CELL * board.size:
            tries = 0
        if not leftover:
            raise Misfit
        unplaced = Packer(board, brief.ways, self.random, self._tick).pack(
            brief.words.own, leftover, tries
        )
        if unplaced or board.room not in leftover:
            raise Misfit(unplaced)

    def _spell_leftovers(self, coverer: Coverer) -> Layout:
        brief, board = self.brief, self.board
        meant = both_ways(word for word in brief.unwanted if is_inside(word, brief.message))
        meant -= both_ways([*brief.words.own, *brief.words.hosts])
        for tries in range(_ENDINGS_TRIED + 2 * len(brief.message) if brief.may_add_words else 1):
            self._tick()
            # The message's own words stay broken up, if that comes easily.
            excused = meant if tries > _ENDINGS_TRIED // 2 or not brief.may_add_words else ()
            # Else the final word would nearly always be as long as it may.
            wanted = range(brief.leftover[0], self.random.choice(brief.leftover) + 1)
            if brief.may_add_words:
                coverer.cover(wanted, 100 + _MISSES_FOR_A_CELL * board.size)
            if board.room not in brief.leftover or not board.state.words:
                break
            way = -1 if brief.words.is_right_to_left else 1
            cells = sorted(board.empty_cells(), key=lambda cell: (cell[0], way * cell[1]))
            trouble = cells
            for text in [brief.message] if brief.message else self._final_words(len(cells)):
                trouble = board.write(dict(zip(cells, text, strict=True)), excused)
                if not trouble:
                    return Layout(board, cells)
            coverer.lift_near(trouble)
        raise Misfit

    def _final_words(self, length: int) -> list[str]:
        """Common ones in their plain form come first."""
        words, group = self.brief.words, self.brief.words.lexicon.groups.get(length)
        if group is None:
            return []

        def merit(number: int) -> tuple[bool, int]:
            is_inflected = words.is_lexicon_built_in and group.word(number).endswith(_INFLECTIONS)
            return not is_inflected, group.scores[number]

        numbers = self.random.choices(range(len(group.scores)), k=_FINAL_WORDS_TRIED)
        found = map(group.word, sorted(numbers, key=merit, reverse=True))
        return [
            word for word in found if word not in self.board.state.words and word not in words.hosts
        ]
