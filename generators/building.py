"""Fills a pattern, and changes it as it goes: where the filler gets stuck, a block moves."""

from collections.abc import Collection, Iterable
from contextlib import suppress
from random import Random

from gridpress.generators.budget import Budget
from gridpress.generators.dupes import Claims
from gridpress.generators.network import Network
from gridpress.generators.pattern import Pattern
from gridpress.generators.picking import Picker
from gridpress.generators.search import GaveUp, Search, Strategy
from gridpress.generators.words import Words
from gridpress.model.grid import Position
from gridpress.model.numbering import Path

Letters = dict[Position, str]

_MOST_TRIES_FOR_A_CELL = 3
_DEAD_ENDS_IN_A_TRY = 25
# With ordinary effort, how many failures in a row before the grid may have one more block?
_FAILURES_FOR_A_BLOCK = 25
_FAILURES_FOR_A_MOVE = 2
# After so many, and two more for each letter that has been placed, another layout is a better bet.
_TRIES_ROUND_A_THEME = 25
_REACH = 3
# Else the few words that suit crossings best would be in every other puzzle.
_IN_AN_EASY_GRID = Picker(luck=8, caution=0.25, breadth=1500)
_IN_OTHER_GRIDS = Picker(breadth=500)
_MOST_CELLS_IN_A_MINI = 36


class Builder:
    def __init__(
        self,
        pattern: Pattern,
        words: Words,
        theme: Collection[str],
        given: Letters,
        random: Random,
        budget: Budget,
    ) -> None:
        """`given` are the letters of the `theme` answers."""
        self.pattern, self.words, self.given = pattern, words, given
        self.theme, self.random, self.budget = theme, random, budget
        self.letters = dict(given)
        is_easy = pattern.style.is_lattice or len(pattern.cells) <= _MOST_CELLS_IN_A_MINI
        self._strategy = Strategy(picker=_IN_AN_EASY_GRID if is_easy else _IN_OTHER_GRIDS)
        self._allowed: dict[int, int] = {}
        for length in words.lexicon.groups:
            self._tick()
            self._allowed[length] = words.allowed(length)
        self._bits: dict[str, int] = {}

    def build(self, most_blocks: int, effort: float) -> Letters:
        """Raises `GaveUp`. The grid gets more than `most_blocks` only where it stays stuck."""
        record = failures = 0
        for attempt in range(1, int(_MOST_TRIES_FOR_A_CELL * len(self.pattern.cells) * effort)):
            trouble = self._fill_more()
            if trouble is None:
                return self.letters
            failures = 0 if len(self.letters) > record else failures + 1
            record = max(record, len(self.letters))
            placed = record - len(self.given)
            if self.theme and attempt > _TRIES_ROUND_A_THEME * effort + 2 * placed:
                break
            if failures > _FAILURES_FOR_A_BLOCK * effort:
                most_blocks, failures = most_blocks + 1, 0
            self._erase_round(trouble, self.random.randint(1, _REACH + failures // 8))
            if attempt % _FAILURES_FOR_A_MOVE == 0:
                self._move_block(trouble, most_blocks)
        raise GaveUp

    def _fill_more(self) -> Position | None:
        """Fill what can be filled quickly. Returns the cell that gave most trouble, if not all."""
        letters, lexicon = self.letters, self.words.lexicon
        slots, allowed, claims = self._open_slots()
        self._tick()
        if lacking := [path for path in slots if len(path) not in self._allowed]:
            return self.random.choice(lacking[0])
        network = Network(slots, self.words, claims)
        patterns = ([letters.get(cell, "") for cell in path] for path in slots)
        choices = [allowed[len(p)] & lexicon.matching(p, len(p)) for p in patterns]
        root = network.start(choices, self._tick)
        search, state = Search(network, self.random, self._tick, self._strategy), None
        with suppress(GaveUp):
            state = root and search.run(root, _DEAD_ENDS_IN_A_TRY)
        reached = state or search.fullest
        for slot, path in enumerate(slots):
            if reached and reached.sizes[slot] == 1:
                letters.update(zip(path, network.word(reached, slot), strict=True))
        if state:
            return None
        weights = dict(zip(network.cells, network.weights, strict=True))
        cells = [cell for path in slots for cell in path if weights.get(cell, 0) > 1]
        worst = max(cells, key=weights.__getitem__, default=None)
        return worst or self.random.choice(slots[network.failed_slot])

    def _open_slots(self) -> tuple[list[Path], dict[int, int], Claims]:
        """With the words of each length that are left, and the claims of those that are placed."""
        letters, slots, allowed, placed = self.letters, [], dict(self._allowed), []
        themes_left = set(self.theme)
        for path in self.pattern.slots():
            word = "".join([letters.get(cell, "") for cell in path])
            if len(word) < len(path):
                slots.append(path)
                continue
            if word not in self._bits:
                self._bits[word] = self.words.lexicon.set_of([word])
            # Theme answers that lie side by side can spell out a slot that is no word.
            if word in themes_left or allowed.get(len(word), 0) & self._bits[word]:
                themes_left.discard(word)
                placed.append(word)
                allowed[len(word)] = allowed.get(len(word), 0) & ~self._bits[word]
            else:
                slots.append(path)
        return slots, allowed, self.words.claims(placed)

    def _tick(self, *_: int) -> None:
        total = len(self.pattern.cells) - len(self.pattern.blocks)
        self.budget.check("Filling", len(self.letters), total)

    def _erase_round(self, centre: Position, reach: int) -> None:
        """The words through the cell, and all within reach of it."""
        through = {cell for path in self.pattern.slots() if centre in path for cell in path}
        self.letters = {
            cell: letter
            for cell, letter in self.letters.items()
            if cell in self.given or (cell not in through and _distance(cell, centre) > reach)
        }

    def _move_block(self, trouble: Position, most_blocks: int) -> None:
        """Put a block near the trouble and, if that is too many, take the least useful one away."""
        pattern, before = self.pattern, set(self.pattern.slots())
        lights = [
            c for c in pattern.cells if c not in pattern.blocks and _distance(c, trouble) <= 2
        ]
        changed = [self._toggle_best(lights)]
        if changed[0] and len(pattern.blocks) > most_blocks:
            added = pattern.twins(changed[0])
            near = [
                c for c in sorted(pattern.blocks - added) if _distance(c, trouble) <= _REACH + 1
            ]
            changed.append(self._toggle_best(near))
        if None in changed or not pattern.is_connected():
            for cell in filter(None, reversed(changed)):
                pattern.toggle(cell)
        altered = {cell for path in before ^ set(pattern.slots()) for cell in path}
        self.letters = {
            c: x for c, x in self.letters.items() if c not in altered or c in self.given
        }

    def _toggle_best(self, cells: list[Position]) -> Position | None:
        gains = ((self.pattern.gain(cell), cell) for cell in cells)
        ranked = [(gain + self.random.random(), cell) for gain, cell in gains if gain is not None]
        if not ranked:
            return None
        _, best = max(ranked)
        self.pattern.toggle(best)
        return best


def word_in(letters: Letters, path: Iterable[Position]) -> str:
    return "".join(map(letters.__getitem__, path))


def _distance(a: Position, b: Position) -> int:
    return abs(a[0] - b[0]) + abs(a[1] - b[1])
