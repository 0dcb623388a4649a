"""Runs searches in turns, for a count of steps and not of seconds, so that results repeat."""

from collections.abc import Sequence
from itertools import count, islice

from gridpress.converters.grid_search import plans
from gridpress.converters.grid_search.fits import Fit
from gridpress.converters.grid_search.growing import grow_from_crossings
from gridpress.converters.grid_search.problem import Layout, Problem, Search
from gridpress.converters.grid_search.symmetry import Symmetry

# The steps allowed for a grid of any shape.
STEP_LIMIT = 2_000_000
# The steps spent looking for a second grid once a symmetric one is found. Others get more.
STEPS_FOR_A_RIVAL = 60_000
# The steps that one search takes before the next has its turn.
TURN = 1_000
# How many of the searches for a grid of any shape have a turn in every round.
_FAVOURED = 4
# The steps spent first on regular square grids.
_REGULAR_STEPS = 200_000
_STEPS_TO_JUDGE_A_LIGHT = 10


class Findings:
    """The grids found for one problem."""

    def __init__(self, problem: Problem) -> None:
        self.problem = problem
        self.fits: dict[Layout, Fit] = {}
        self.steps = 0
        self.is_complete = False
        """Whether the searches that matter came to their end."""
        self._fruitful: list[Search] = []
        """Those that have found a connected grid."""
        self._has_symmetric = False

    @property
    def connected(self) -> list[Fit]:
        return [fit for fit in self.fits.values() if fit.is_connected]

    def run(self, searches: Sequence[Search], steps: int) -> "Findings":
        """Of `searches`, the likeliest first, those matter that find a grid, or else the first."""
        left, end = list(searches), self.steps + steps
        self.is_complete = not left
        for turn in count():
            if not left or self.steps >= end:
                break
            left.sort(key=lambda search: search not in self._fruitful)
            self._take_turns(left, 1, turn)
            self.is_complete = not any(each in left for each in self._fruitful or searches[:1])
            if self._fruitful and self.is_complete:
                end = min(end, self.steps + STEPS_FOR_A_RIVAL)
        return self

    def race(self, thorough: Search, quick: Sequence[Search]) -> "Findings":
        """`thorough` finds every connected grid in the end, but `quick` may find one far sooner."""
        left, end = [thorough, *quick], self.steps + STEP_LIMIT
        for turn in count():
            self._take_turns(left, _FAVOURED, turn)
            self.is_complete = thorough not in left
            if self._fruitful:
                end = min(end, self.steps + STEPS_FOR_A_RIVAL * (1 if self._has_symmetric else 8))
            if self.is_complete or self.steps >= end:
                break
        return self

    def _take_turns(self, searches: list[Search], favoured: int, turn: int) -> None:
        """The first few have a turn each, and the rest share one. Any that ends is removed."""
        others = searches[favoured:]
        for search in searches[:favoured] + others[turn % max(1, len(others)) :][:1]:
            steps = list(islice(search, TURN))
            self.steps += len(steps)
            for layout in filter(None, steps):
                self._add(Fit(self.problem, layout), search)
            if len(steps) < TURN:
                searches.remove(search)

    def _add(self, fit: Fit, search: Search) -> None:
        self.steps += len(fit.layout) * _STEPS_TO_JUDGE_A_LIGHT
        if self.fits.setdefault(fit.layout, fit) is fit and fit.is_connected:
            self._has_symmetric |= fit.symmetry is not None
            if search not in self._fruitful:
                self._fruitful.append(search)


def find_any_shape(problem: Problem) -> Findings:
    """For lights that have one length each. If it is complete, it has every connected grid."""
    sizes, half_turn = plans.square_sizes(problem), [Symmetry.HALF_TURN]
    findings = Findings(problem).run(plans.regular_scans(problem, sizes, half_turn), _REGULAR_STEPS)
    scans = plans.scans_of_any_size(problem) + plans.irregular_scans(problem, sizes, half_turn)
    return findings.race(grow_from_crossings(problem.lights), scans)
