"""Runs searches in turns, for a count of steps and not of seconds, so that results repeat."""

from collections.abc import Sequence
from itertools import count, islice

from gridpress.converters.grid_search import plans
from gridpress.converters.grid_search.fits import Fit
from gridpress.converters.grid_search.growing import grow_from_crossings
from gridpress.converters.grid_search.problem import Layout, Problem, Search
from gridpress.converters.grid_search.symmetry import Symmetry

# How long may the search for a grid of any shape go on?
STEP_LIMIT = 2_000_000
# How long to look for a rival, once a symmetric grid is in hand? Longer, for a lopsided one.
STEPS_FOR_A_RIVAL = 60_000
# How many steps does one search take before the next has its turn?
TURN = 1_000
# How many searches have a turn in every round? The rest have far more to try, and share one.
_FAVOURED = 4


class Findings:
    """The grids found for one problem."""

    def __init__(self, problem: Problem) -> None:
        self.problem = problem
        self.fits: dict[Layout, Fit] = {}
        self.steps = 0
        self.is_complete = False
        """Whether the last run saw every grid that its first search could find."""
        self._steps_for_a_rival: int | None = None

    @property
    def connected(self) -> list[Fit]:
        return [fit for fit in self.fits.values() if fit.is_connected]

    def run(
        self, searches: Sequence[Search], steps: int, *, first_finds_all: bool = False
    ) -> "Findings":
        """Until `searches`, the likeliest first, have ended or have taken `steps` between them."""
        left, end = list(searches), self.steps + steps
        self.is_complete = not left
        for turn in count():
            if not left or self.steps >= end:
                break
            others = left[_FAVOURED:]
            for search in left[:_FAVOURED] + others[turn % max(1, len(others)) :][:1]:
                if not self._take_turn(search):
                    left.remove(search)
                    self.is_complete |= search is searches[0]
                    if self.is_complete and first_finds_all:
                        return self
            if self._steps_for_a_rival:
                end = min(end, self.steps + self._steps_for_a_rival)
        return self

    def _take_turn(self, search: Search) -> bool:
        """False if the search has ended."""
        steps = list(islice(search, TURN))
        self.steps += len(steps)
        for layout in filter(None, steps):
            fit = Fit(self.problem, layout)
            if self.fits.setdefault(fit.layout, fit) is fit:
                self.steps += len(layout)  # Judging a grid is work too.
                if fit.is_connected and self._steps_for_a_rival != STEPS_FOR_A_RIVAL:
                    self._steps_for_a_rival = STEPS_FOR_A_RIVAL * (1 if fit.symmetry else 8)
        return len(steps) == TURN


def find_any_shape(problem: Problem) -> Findings:
    """For lights that have one length each. If it is complete, it has every connected grid."""
    sizes, half_turn = plans.square_sizes(problem), [Symmetry.HALF_TURN]
    findings = Findings(problem).run(
        plans.regular_scans(problem, sizes, half_turn), STEP_LIMIT // 10
    )
    searches = [
        grow_from_crossings(problem.lights),
        *plans.scans_of_any_size(problem),
        *plans.irregular_scans(problem, sizes, half_turn),
    ]
    return findings.run(searches, STEP_LIMIT, first_finds_all=True)
