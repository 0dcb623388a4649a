"""Finds the fewest letters to give, so that a word list allows only one solution.

Each rival solution has to be ruled out by a starter on which it differs from the true one. That is
a minimum hitting set, whose sets are found one at a time, as the starters so far fail to rule them
out.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from functools import reduce
from itertools import count, pairwise
from operator import or_

from gridpress.generators.budget import Budget
from gridpress.generators.lexicon import Lexicon

Code = dict[str, str]
"""From each letter of the true solution, which stands for its number, to a solver's letter."""


def fewest_starters(answers: Sequence[str], lexicon: Lexicon, budget: Budget) -> frozenset[str]:
    solver = _Solver(answers, lexicon, budget)
    differences: list[list[str]] = []
    while True:
        starters = next(
            found for size in count() for found in _hitting_sets(differences, frozenset(), size)
        )
        rivals = (
            [number for number, letter in code.items() if letter != number]
            for code in solver.solutions(starters)
        )
        if not (difference := next(filter(None, rivals), None)):
            return starters
        differences.append(difference)
        budget.check("Checking", 0, 1)


def _hitting_sets(
    sets: list[list[str]], chosen: frozenset[str], room: int
) -> Iterator[frozenset[str]]:
    missed = [each for each in sets if chosen.isdisjoint(each)]
    if not missed:
        yield chosen
    elif room:
        for letter in min(missed, key=len):
            yield from _hitting_sets(missed, chosen | {letter}, room - 1)


class _Solver:
    """Solves as a person would: a letter for a number of the word with the fewest choices left."""

    def __init__(self, answers: Sequence[str], lexicon: Lexicon, budget: Budget) -> None:
        self.lexicon, self.budget = lexicon, budget
        self.numbers = sorted(set("".join(answers)))
        self.alphabet = sorted({*lexicon.alphabet, *self.numbers})
        # A theme word that is not in the list tells a solver nothing.
        self.answers = [each for each in answers if lexicon.matching(each, len(each))]
        self._places: dict[str, list[tuple[int, int]]] = defaultdict(list)
        for slot, answer in enumerate(self.answers):
            for position, number in enumerate(answer):
                self._places[number].append((slot, position))

    def solutions(self, starters: Collection[str]) -> Iterator[Code]:
        choices = [
            self._with_its_repeats(answer)
            & self.lexicon.matching((x if x in starters else "" for x in answer), len(answer))
            for answer in self.answers
        ]
        return self._extend({number: number for number in sorted(starters)}, choices)

    def _extend(self, code: Code, choices: list[int]) -> Iterator[Code]:
        if len(code) == len(self.numbers):
            yield code
            return
        self.budget.check("Checking", len(code), len(self.numbers))
        number, taken = self._next_number(code, choices), set(code.values())
        for letter in (each for each in self.alphabet if each not in taken):
            if (left := self._narrowed(choices, number, letter)) is not None:
                yield from self._extend(code | {number: letter}, left)

    def _next_number(self, code: Code, choices: list[int]) -> str:
        open_slots = (n for n, answer in enumerate(self.answers) if not code.keys() >= set(answer))
        slot = min(open_slots, key=lambda n: choices[n].bit_count(), default=None)
        numbers = self.numbers if slot is None else self.answers[slot]
        return max((n for n in numbers if n not in code), key=lambda n: len(self._places[n]))

    def _narrowed(self, choices: list[int], number: str, letter: str) -> list[int] | None:
        index, left = self.lexicon.alphabet.find(letter), choices[:]
        for slot, position in self._places[number]:
            left[slot] &= self._having(self.answers[slot])[position][index] if index >= 0 else 0
            if not left[slot]:
                return None
        return left

    def _with_its_repeats(self, answer: str) -> int:
        """The words that repeat a letter wherever `answer` does."""
        having, found = self._having(answer), self.lexicon.groups[len(answer)].everything
        for letter in set(answer):
            for a, b in pairwise(n for n, each in enumerate(answer) if each == letter):
                found &= reduce(or_, map(int.__and__, having[a], having[b]))
        return found

    def _having(self, answer: str) -> list[list[int]]:
        return self.lexicon.groups[len(answer)].having
