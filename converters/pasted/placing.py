"""Looks for the grid among ever less usual ones, and stops at the first sort of which any fits."""

from collections.abc import Callable, Iterable, Sequence
from itertools import islice
from typing import NamedTuple

from gridpress.converters.grid_search.finding import Findings, find_any_shape
from gridpress.converters.grid_search.plans import (
    Size,
    irregular_scans,
    regular_scans,
    square_sizes,
)
from gridpress.converters.grid_search.problem import Problem, Search
from gridpress.converters.grid_search.repairs import Repair, find_repairs
from gridpress.converters.grid_search.symmetry import Symmetry
from gridpress.converters.pasted.readings import Reading, Solved

# The steps allowed for each sort of grid.
_REGULAR_STEPS, _IRREGULAR_STEPS, _RARE_STEPS = 600_000, 1_200_000, 300_000
# The steps allowed for each reading after the first, and how many readings are tried.
_STEPS_FOR_A_READING, _MOST_READINGS = 20_000, 300
# With more, it is the grid that is wrong and not an answer.
MOST_CLASHES = 2

_Scans = Callable[[Problem, Sequence[Size], Sequence[Symmetry | None]], list[Search]]
_HALF_TURN, *_RARE_SYMMETRIES = Symmetry


class Placing(NamedTuple):
    found: list[Solved]
    """The likeliest first."""
    is_complete: bool
    """Whether the search saw every grid of the sort found, or else of the usual sorts."""
    repairs: list[Repair]
    """Sought only if no symmetric grid fits."""


def place_regular(readings: Iterable[Reading], size: Size | None) -> Placing | None:
    """A regular grid with rotational symmetry, for the first reading that has one."""
    steps = 0
    for reading in islice(readings, _MOST_READINGS):
        if steps >= _REGULAR_STEPS * 2:
            break
        problem = reading.problem
        scans = regular_scans(problem, _sizes(problem, size), [_HALF_TURN])
        findings = Findings(problem).run(scans, _STEPS_FOR_A_READING if steps else _REGULAR_STEPS)
        steps += findings.steps + len(problem.lights)
        found = _ranked(reading, findings, size)
        if found and len(found[0].clashes) <= MOST_CLASHES:
            return Placing(found, findings.is_complete, [])
    return None


def place_unusual(reading: Reading, size: Size | None) -> Placing:
    search = _Searches(reading, size)
    if search.has_letters and search.finds(regular_scans, [_HALF_TURN], _REGULAR_STEPS):
        return search.placing()
    if search.finds(regular_scans, _RARE_SYMMETRIES, _RARE_STEPS):
        return search.placing()
    if search.finds(irregular_scans, [_HALF_TURN], _IRREGULAR_STEPS):
        return search.placing()
    if search.finds(irregular_scans, _RARE_SYMMETRIES, _RARE_STEPS):
        return search.placing()
    if search.has_letters and (unlettered := search.without_letters()).found:
        # The lengths are not at fault, so the answers are, unless they make a grid of their own.
        return search.placing() if search.finds_any_shape() else unlettered
    sizes = search.sizes if size else _sizes_to_repair(reading.problem)
    search.repairs = find_repairs(reading.problem, sizes)
    # Some odd grid fits nearly any lengths, so only a near miss is offered beside a likely slip.
    if search.repairs:
        search.sizes = [search.repairs[0].size]
    if search.finds(regular_scans, [None], _RARE_STEPS):
        return search.placing()
    if not search.repairs and not search.finds_any_shape():
        search.finds(irregular_scans, [None], _RARE_STEPS)
    return search.placing()


class _Searches:
    def __init__(self, reading: Reading, size: Size | None) -> None:
        self.reading, self.size, self.problem = reading, size, reading.lettered_problem
        self.sizes = _sizes(self.problem, size)
        self.has_letters = any(light.letters for light in self.problem.lights)
        self.found: list[Solved] = []
        self.repairs: list[Repair] = []
        self.is_complete = True

    def finds(self, scans: _Scans, symmetries: Sequence[Symmetry | None], steps: int) -> bool:
        searches = scans(self.problem, self.sizes, symmetries)
        return self._take(Findings(self.problem).run(searches, steps))

    def without_letters(self) -> Placing:
        problem = self.reading.problem
        scans = regular_scans(problem, self.sizes, [_HALF_TURN])
        findings = Findings(problem).run(scans, _REGULAR_STEPS)
        return Placing(_ranked(self.reading, findings, self.size), findings.is_complete, [])

    def finds_any_shape(self) -> bool:
        is_solved = all(light.letters for light in self.problem.lights)
        return is_solved and self._take(find_any_shape(self.problem))

    def placing(self) -> Placing:
        return Placing(self.found, self.is_complete, self.repairs)

    def _take(self, findings: Findings) -> bool:
        self.found = _ranked(self.reading, findings, self.size)
        self.is_complete = findings.is_complete and (bool(self.found) or self.is_complete)
        return bool(self.found)


def _sizes(problem: Problem, size: Size | None) -> list[Size]:
    return [size] if size else square_sizes(problem)


def _sizes_to_repair(problem: Problem) -> list[Size]:
    """A mistyped length may be too long for the very grid that the other lights would fill."""
    *others, longest = sorted(problem.lights, key=lambda light: light.lengths[0])
    usual = others[len(others) // 2].lengths if others else longest.lengths
    lights = (x._replace(lengths=usual) if x is longest else x for x in problem.lights)
    likeliest = square_sizes(problem._replace(lights=tuple(lights)))[:2]
    return [size for size in likeliest if size[0] < longest.lengths[0]] + square_sizes(problem)


def _ranked(reading: Reading, findings: Findings, size: Size | None) -> list[Solved]:
    """Only those with which the answers agree best."""
    sizes = _sizes(reading.problem, size)
    symmetries = [*Symmetry, None]

    def rank(solved: Solved) -> tuple[object, ...]:
        fit = solved.fit
        return (
            symmetries.index(fit.symmetry),
            sizes.index(fit.size) if fit.size in sizes else len(sizes) + fit.size[0] * fit.size[1],
            solved.split_words,
            fit.oddities,
            fit.edge_blocks,
            fit.layout,
        )

    found = [Solved(reading, fit) for fit in findings.connected if size in (None, fit.size)]
    fewest = min((len(each.clashes) for each in found), default=0)
    found = sorted((each for each in found if len(each.clashes) == fewest), key=rank)
    # With enough blocks the same lights often fill a larger grid too, which is no real rival.
    return [
        each
        for each in found
        if each.fit.size == found[0].fit.size or each.fit.oddities <= found[0].fit.oddities
    ]
