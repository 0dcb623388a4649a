"""Finds the puzzles and the answers that a book has more than once."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gridpress.model.codes import Code
from gridpress.model.entries import Entries
from gridpress.model.fingerprint import digests
from gridpress.model.letters import answer_letters
from gridpress.model.notes import Notes, in_words
from gridpress.model.numbering import standard_lights
from gridpress.model.places import Place, cell_place
from gridpress.model.puzzle import Puzzle

# Shorter words hold every grid together, and no editor hopes to use them once.
LEAST_LETTERS = 5
_MOST_PUZZLES_NAMED = 8


class Twin(NamedTuple):
    """Puzzles go by their numbers in the book, from 1."""

    number: int
    earlier: int
    has_same_clues: bool

    def __str__(self) -> str:
        likeness = "is the same as" if self.has_same_clues else "has the same filled grid as"
        return f"puzzle {self.number} {likeness} puzzle {self.earlier}"


class SharedAnswer(NamedTuple):
    answer: str
    places: dict[int, Place]
    """By the number of each puzzle that has it."""

    def __str__(self) -> str:
        numbers = list(map(str, self.places))
        if len(numbers) > _MOST_PUZZLES_NAMED + 1:
            numbers[_MOST_PUZZLES_NAMED:] = [f"{len(numbers) - _MOST_PUZZLES_NAMED} more"]
        return f"{self.answer} is in puzzles {in_words(numbers)}"


class Repeats(NamedTuple):
    twins: Sequence[Twin] = ()
    answers: Sequence[SharedAnswer] = ()
    """The longest first. A twin's answers are not counted again."""

    def add_to(self, notes: Sequence[Notes]) -> None:
        """`notes` has each puzzle's, in the book's order."""
        for twin in self.twins:
            notes[twin.number - 1].warn(Code.DUPLICATE, str(twin))
        for shared in self.answers:
            message = str(shared)
            for number, place in shared.places.items():
                notes[number - 1].warn(Code.SHARED_ANSWER, message, place)


def find_repeats(puzzles: Sequence[Puzzle]) -> Repeats:
    twins: list[Twin] = []
    by_fingerprint: dict[str, int] = {}
    by_grid: dict[str, int] = {}
    by_letters: dict[tuple[str, ...], SharedAnswer] = {}
    for number, puzzle in enumerate(puzzles, 1):
        own = digests(puzzle)
        if (earlier := by_fingerprint.setdefault(own.fingerprint, number)) != number:
            twins.append(Twin(number, earlier, has_same_clues=True))
        elif own.grid and (earlier := by_grid.setdefault(own.grid, number)) != number:
            twins.append(Twin(number, earlier, has_same_clues=False))
        else:
            for answer, place in _answers(puzzle):
                if len(letters := tuple(answer_letters(answer))) >= LEAST_LETTERS:
                    shared = by_letters.setdefault(letters, SharedAnswer(answer.upper(), {}))
                    shared.places.setdefault(number, place)
    repeated = [letters for letters, each in by_letters.items() if len(each.places) > 1]
    repeated.sort(key=lambda letters: (-len(letters), -len(by_letters[letters].places), letters))
    return Repeats(twins, [by_letters[letters] for letters in repeated])


def _answers(puzzle: Puzzle) -> Iterator[tuple[str, Place]]:
    entries, rules = Entries(puzzle), puzzle.kind.rules
    markers = rules.markers(puzzle)
    heads = [ref for ref in entries.heads() if ref not in markers]
    for ref in heads:
        clue = puzzle.clue(ref)
        listed = clue.text.line if rules.lists_answer(clue) else ""
        yield listed or entries.answer(ref), puzzle.clue_place(ref)
    if not heads:
        # A codeword has words, but no clues.
        for light in standard_lights(puzzle.grid):
            letters = [puzzle.cell(position).solution for position in light.cells]
            if all(letters):
                yield "".join(letters), cell_place(light.cells[0])
