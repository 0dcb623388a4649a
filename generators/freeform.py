"""Fits a short list of words into one compact grid, with as many crossings as it can."""

from collections.abc import Callable, Iterator, Sequence
from random import Random

from gridpress.generators.budget import Budget
from gridpress.model.codes import Code
from gridpress.model.grid import Position
from gridpress.model.limits import MAX_SIDE
from gridpress.model.notes import Notes
from gridpress.model.numbering import Path, straight_path

# With ordinary effort, about how many words are placed, over all the tries?
_PLACINGS = 2500
_WORTH_OF_A_CROSSING = 2.0
_STEPS = ((0, 1), (1, 0))


class _Layout:
    def __init__(self, size: tuple[int, int]) -> None:
        self.size = size
        self.letters: dict[Position, str] = {}
        self.words: list[str] = []
        self.crossings = 0
        self._open: dict[str, dict[Position, Position]] = {}
        """By letter, the cells that are in one word only, and the way that another could go."""
        self._box = (0, 0, 0, 0)

    @property
    def merit(self) -> tuple[int, float]:
        return len(self.words), _WORTH_OF_A_CROSSING * self.crossings - self._bulk(self._box)

    def add(self, word: str, random: Random) -> bool:
        choices = [
            (_WORTH_OF_A_CROSSING * crossings - self._bulk(box) + random.random(), path, box)
            for path, crossings in self._places(word)
            if (box := self._box_with(path))
        ]
        if not choices:
            return False
        _, path, self._box = max(choices)
        turned = (path[1][1] - path[0][1], path[1][0] - path[0][0])
        for cell, letter in zip(path, word, strict=True):
            if cell in self.letters:
                self.crossings += 1
                del self._open[letter][cell]
            else:
                self.letters[cell] = letter
                self._open.setdefault(letter, {})[cell] = turned
        self.words.append(word)
        return True

    def _places(self, word: str) -> Iterator[tuple[Path, int]]:
        if not self.letters:
            yield from ((straight_path((0, 0), step, len(word)), 0) for step in _STEPS)
        for index, letter in enumerate(word):
            for (row, column), step in self._open.get(letter, {}).items():
                start = (row - step[0] * index, column - step[1] * index)
                if crossings := self._crossings(word, start, step):
                    yield straight_path(start, step, len(word)), crossings

    def _crossings(self, word: str, start: Position, step: Position) -> int:
        """0 if the word would touch another anywhere but at a crossing."""
        letters, (row, column), (down, along), crossings = self.letters, start, step, 0
        if (row - down, column - along) in letters:
            return 0
        for letter in word:
            if (row, column) in letters:
                if self._open.get(letter, {}).get((row, column)) != step:
                    return 0
                crossings += 1
            elif (row + along, column + down) in letters or (row - along, column - down) in letters:
                return 0
            row, column = row + down, column + along
        return 0 if (row, column) in letters else crossings

    def _box_with(self, path: Path) -> tuple[int, int, int, int] | None:
        top, left, bottom, right = self._box
        top, left = min(top, path[0][0]), min(left, path[0][1])
        bottom, right = max(bottom, path[-1][0]), max(right, path[-1][1])
        return (
            (top, left, bottom, right)
            if right - left < self.size[0] and bottom - top < self.size[1]
            else None
        )

    @staticmethod
    def _bulk(box: tuple[int, int, int, int]) -> float:
        """Grows with both sides, and more with the longer, so that the grid stays near a square."""
        height, width = box[2] - box[0], box[3] - box[1]
        return 0.5 * (height + width + max(height, width))


def make_freeform(
    words: Sequence[str],
    size: tuple[int, int] | None,
    effort: float,
    random: Random,
    budget: Budget,
    notes: Notes,
    plain: Callable[[str], str],
) -> dict[Position, str]:
    """The letters by position, from the top left corner. Words that cannot join are named."""
    best, tries = _Layout((0, 0)), max(1, int(_PLACINGS * effort / len(words)))
    for done in range(tries):
        layout = _Layout(size or (MAX_SIDE, MAX_SIDE))
        waiting, count = sorted(words, key=lambda word: random.uniform(0, 6) - len(word)), 0
        while len(waiting) != count:
            count, unplaced = len(waiting), []
            for word in waiting:
                budget.check("Placing", done, tries)
                if not layout.add(word, random):
                    unplaced.append(word)
            waiting = unplaced
        best = max(best, layout, key=lambda each: each.merit)
    placed = set(best.words)
    for word in (each for each in words if each not in placed):
        notes.loss(
            Code.UNPLACED_WORD, f"{plain(word)} crosses no other word or does not fit; left out"
        )
    top, left = (min((cell[axis] for cell in best.letters), default=0) for axis in (0, 1))
    return {(row - top, column - left): letter for (row, column), letter in best.letters.items()}
