"""What the clues ask of the grid. Where the text is unclear, it has more than one reading."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import accumulate, permutations

from gridpress.converters.grid_search.fits import Fit
from gridpress.converters.grid_search.problem import (
    MAX_LIGHTS,
    Link,
    Problem,
    Wanted,
    comparable,
)
from gridpress.converters.pasted.answers import Item, solutions_for
from gridpress.converters.pasted.clues import PastedClue, too_many_clues
from gridpress.converters.pasted.directions import (
    Directions,
    as_headed,
    is_in_order,
    likely_directions,
)
from gridpress.converters.pasted.links import Entry, Key, ways_to_link
from gridpress.model.enumeration import parts, total_length
from gridpress.model.grid import Position
from gridpress.model.letters import answer_letters, without_accents
from gridpress.model.notes import PuzzleError

# Unless some enumeration says otherwise.
_SHORTEST_LIGHT, _LONGEST_LIGHT = 3, 27
# The most lights of one linked entry for which every order is tried, if no label gives it.
_MOST_PUT_IN_ORDER = 5


class Reading:
    def __init__(
        self,
        clues: dict[Key, PastedClue],
        entries: list[Entry],
        items: Sequence[Item],
        *,
        trusts_pointers: bool,
    ) -> None:
        """The enumeration in "See 5 (4)" is nearly always that light's, but not in every paper."""
        self.clues, self.entries, self.trusts_pointers = clues, entries, trusts_pointers
        self.solutions = solutions_for(entries, items)
        self.keys = sorted({key for entry in entries for key in entry.lights})
        if len(self.keys) > MAX_LIGHTS:
            raise too_many_clues()
        self.index = {key: index for index, key in enumerate(self.keys)}

    def clue_for(self, key: Key) -> PastedClue:
        """Its own, or that whose label names it."""
        return self.clues.get(key) or next(e.clue for e in self.entries if key in e.lights)

    def letters(self, entry: Entry) -> list[str]:
        return answer_letters(self.solutions.answers.get(entry.listed[0], ""))

    def total(self, entry: Entry) -> int | None:
        total = total_length(entry.clue.enumeration) or len(self.letters(entry))
        return total if total > 1 else None

    @cached_property
    def problem(self) -> Problem:
        """Without letters."""
        lengths: dict[Key, tuple[int, ...]] = {}
        links = []
        for entry in self.entries:
            head, *rest = entry.lights
            own = {key: self._own_length(key, entry) for key in rest}
            lengths |= {key: (length,) for key, length in own.items() if length}
            if (total := self.total(entry)) is None:
                continue
            if all(own.values()):
                # Where each part has its enumeration, some papers give the first only its own.
                left = total - sum(filter(None, own.values()))
                lengths[head] = tuple(sorted({total, left if left > 1 else total}))
            else:
                links.append(Link(tuple(self.index[key] for key in entry.lights), total))
        known = [_SHORTEST_LIGHT, _LONGEST_LIGHT, *(each[0] for each in lengths.values())]
        totals = [link.total // len(link.lights) for link in links]
        any_length = tuple(range(max(2, min(known + totals)), max(known) + 1))
        lights = (Wanted(*key, lengths.get(key, any_length)) for key in self.keys)
        return Problem(tuple(lights), tuple(links))

    @cached_property
    def lettered_problem(self) -> Problem:
        lights = list(self.problem.lights)
        for entry in self.entries:
            index, letters = self.index[entry.listed[0]], self.letters(entry)
            if len(entry.lights) == 1 and lights[index].lengths == (len(letters),):
                lights[index] = lights[index]._replace(letters=comparable(letters))
        return self.problem._replace(lights=tuple(lights))

    def _own_length(self, key: Key, entry: Entry) -> int | None:
        """That which a continuation's own line gives, unless it repeats the whole entry's."""
        enumeration = (
            self.clues[key].enumeration if key in self.clues and self.trusts_pointers else ""
        )
        if enumeration == entry.clue.enumeration and len(parts(enumeration)) > 1:
            return None
        return total_length(enumeration)


class Solved:
    """A reading, and a grid that fits it."""

    def __init__(self, reading: Reading, fit: Fit) -> None:
        self.reading, self.fit = reading, fit
        self.paths = dict(zip(reading.keys, fit.paths, strict=True))

    def lights(self, entry: Entry) -> list[Key]:
        """In order. A pointer whose light is no part of the total only shares the clue."""
        total, head = self.reading.total(entry), entry.listed[0]
        if total == len(self.paths[head]):
            return entry.listed
        if len(entry.unlisted) > _MOST_PUT_IN_ORDER:
            return entry.lights
        orders = ([*entry.listed, *order] for order in permutations(entry.unlisted))
        return min(orders, key=lambda lights: self._split_words(entry, lights))

    @property
    def split_words(self) -> int:
        """How often an entry passes to its next light in the middle of a word."""
        linked = (entry for entry in self.reading.entries if len(entry.lights) > 1)
        return sum(self._split_words(entry, self.lights(entry)) for entry in linked)

    def _split_words(self, entry: Entry, lights: list[Key]) -> int:
        word_ends = set(accumulate(length for length, _ in parts(entry.clue.enumeration)))
        light_ends = accumulate(len(self.paths[key]) for key in lights)
        return sum(end not in word_ends for end in light_ends)

    @cached_property
    def answers(self) -> dict[Key, dict[Position, str]]:
        """The letters of those that are as long as their entries."""
        found = {}
        for entry in self.reading.entries:
            if letters := self.reading.letters(entry):
                cells = [cell for key in self.lights(entry) for cell in self.paths[key]]
                if len(cells) == len(letters):
                    found[entry.listed[0]] = dict(zip(cells, letters, strict=True))
        return found

    @cached_property
    def clashes(self) -> list[tuple[Key, Key]]:
        """The answers that cross at different letters."""
        owners: dict[Position, Key] = {}
        found = []
        for key, letters in self.answers.items():
            for cell, letter in letters.items():
                other = owners.setdefault(cell, key)
                if without_accents(self.answers[other][cell]) != without_accents(letter):
                    found.append((other, key))
        return found


def readings_of(clues: Sequence[PastedClue], items: Sequence[Item]) -> Iterator[Reading]:
    """The likeliest first."""
    has_pointers_with_lengths = any(clue.points_to and clue.enumeration for clue in clues)
    for directions in _ways_to_deal(clues):
        keyed = {Key(c.number, way): c for c, way in zip(clues, directions, strict=True)}
        for entries in ways_to_link(keyed) if len(keyed) == len(clues) else ():
            yield Reading(keyed, entries, items, trusts_pointers=True)
            if has_pointers_with_lengths:
                yield Reading(keyed, entries, items, trusts_pointers=False)


def repeated_clue(clues: Sequence[PastedClue]) -> PuzzleError | None:
    """The error for a number that one list has twice."""
    seen: dict[tuple[int, str], list[PastedClue]] = {}
    for clue in clues:
        name = clue.heading.title() if clue.heading else ""
        same = seen.setdefault((clue.number, name), [])
        same.append(clue)
        if len(same) > (1 if name else 2):
            cause = f"{clue.number} {name or 'again'} is also at {same[0].place}"
            return PuzzleError(f"{cause}; check the numbers, and paste only one puzzle", clue.place)
    return None


def _ways_to_deal(clues: Sequence[PastedClue]) -> Iterator[Directions]:
    if headed := as_headed(clues):
        yield headed
    if not headed or not is_in_order(clues):
        yield from (each for each in likely_directions(clues) if each != headed)
