"""Makes a blocked grid and its fill together: where the filler gets stuck, a block moves."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import count
from random import Random

from gridpress.generators.budget import Budget
from gridpress.generators.fill import Words
from gridpress.generators.frame import frame
from gridpress.generators.network import Network
from gridpress.generators.pattern import Pattern
from gridpress.generators.search import GaveUp, Search
from gridpress.generators.styles import GridStyle
from gridpress.model.codes import Code
from gridpress.model.grid import Position
from gridpress.model.notes import Notes, PuzzleError
from gridpress.model.numbering import Path

Letters = dict[Position, str]

_PATTERNS_TRIED = 20
_FRESH_STARTS = 2
_MOST_TRIES_FOR_A_CELL = 3
_DEAD_ENDS_IN_A_TRY = 25
# With ordinary effort, how many failures in a row before the grid may have one more block?
_FAILURES_FOR_A_BLOCK = 25
_FAILURES_FOR_A_MOVE = 2
_REACH = 3


def make_blocked(
    size: tuple[int, int],
    style: GridStyle,
    words: Words,
    theme: Sequence[str],
    effort: float,
    random: Random,
    budget: Budget,
    notes: Notes,
) -> Letters:
    """The letter of every cell that is not a block."""
    area = size[0] * size[1]
    aim = int(style.share_of_blocks * area * min(1, min(size) / 8) ** 2)
    best: Letters = {}
    for tries in count(1):
        pattern, given = _design(size, style, words, theme, aim, random, budget)
        wanted = max(aim, len(pattern.blocks & pattern.fixed))
        with suppress(GaveUp):
            letters = _Builder(pattern, words, given, random, budget).build(wanted, effort)
            best = max(best, letters, key=len)
        is_tight = area - len(best) <= wanted + 1 + area // 100
        if best and (is_tight or tries >= _FRESH_STARTS * effort):
            break
    if not is_tight:
        notes.warn(
            Code.DENSITY,
            f"the words needed {area - len(best)} blocks, and not the {wanted} aimed at; "
            "more --effort or more words would help",
        )
    return best


def _design(
    size: tuple[int, int],
    style: GridStyle,
    words: Words,
    theme: Sequence[str],
    blocks: int,
    random: Random,
    budget: Budget,
) -> tuple[Pattern, Letters]:
    for _ in range(_PATTERNS_TRIED):
        budget.check("Designing", 0, 1)
        pattern = Pattern(*size, style, words.lexicon)
        given = frame(pattern, theme, max(words.lexicon.groups), random)
        pattern.anneal(max(blocks, len(pattern.blocks)), random, budget)
        if pattern.is_sound():
            return pattern, given
    raise PuzzleError(
        (
            "impossible: no grid of this size and style suits the lengths of these words; "
            "try --style freeform"
        ),
        code=Code.IMPOSSIBLE,
    )


class _Builder:
    def __init__(
        self, pattern: Pattern, words: Words, given: Letters, random: Random, budget: Budget
    ) -> None:
        self.pattern, self.words, self.given = pattern, words, given
        self.random, self.budget = random, budget
        self.letters = dict(given)
        self._allowed: dict[int, int] = {}
        for length in words.lexicon.groups:
            self._tick()
            self._allowed[length] = words.allowed(length)
        self._bits: dict[str, int] = {}

    def build(self, most_blocks: int, effort: float) -> Letters:
        record = failures = 0
        for attempt in range(1, int(_MOST_TRIES_FOR_A_CELL * len(self.pattern.cells) * effort)):
            trouble = self._fill_more()
            if trouble is None:
                return self.letters
            failures = 0 if len(self.letters) > record else failures + 1
            record = max(record, len(self.letters))
            if failures > _FAILURES_FOR_A_BLOCK * effort:
                most_blocks, failures = most_blocks + 1, 0
            self._erase_round(trouble, self.random.randint(1, _REACH + failures // 8))
            if attempt % _FAILURES_FOR_A_MOVE == 0:
                self._move_block(trouble, most_blocks)
        raise GaveUp

    def _fill_more(self) -> Position | None:
        """Fill what can be filled quickly. Returns the cell that gave most trouble, if not all."""
        letters, lexicon = self.letters, self.words.lexicon
        slots: list[Path] = []
        allowed = dict(self._allowed)
        for path in self.pattern.slots():
            if not all(map(letters.__contains__, path)):
                slots.append(path)
            elif (word := "".join(map(letters.__getitem__, path))) and len(word) in allowed:
                if word not in self._bits:
                    self._bits[word] = lexicon.matching(word, len(word))
                allowed[len(word)] &= ~self._bits[word]
        self._tick()
        if lacking := [path for path in slots if len(path) not in allowed]:
            return self.random.choice(lacking[0])
        network = Network(slots, lexicon)
        patterns = ([letters.get(cell, "") for cell in path] for path in slots)
        choices = [allowed[len(p)] & lexicon.matching(p, len(p)) for p in patterns]
        root = network.start(choices, self._tick)
        search, state = Search(network, self.random, self._tick), None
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
        self.pattern.toggle(max(ranked)[1])
        return max(ranked)[1]


def _distance(a: Position, b: Position) -> int:
    return abs(a[0] - b[0]) + abs(a[1] - b[1])
