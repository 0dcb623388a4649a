"""Which searches are worth making for a problem, the likeliest first.

A regular grid is fully checked or chequered, as nearly all published ones are. There are few
enough of those to try them all, which is not so of the rest.
"""

from collections.abc import Iterable, Sequence
from itertools import chain, product
from math import ceil, log, sqrt

from gridpress.converters.grid_search.problem import Problem, Search
from gridpress.converters.grid_search.scanning import Scan, Style
from gridpress.converters.grid_search.symmetry import Symmetry
from gridpress.model.clues import Direction
from gridpress.model.limits import MAX_SIDE

Size = tuple[int, int]
"""Width and height."""

# The most unchecked cells in a row, in a grid dense enough to scan. A chequered one has one more.
MOST_UNCHECKED = 2
# How much wider than its longest across light a grid may be.
WIDTHS_TRIED = 18

# Density is the sum of the lights' lengths, divided by the grid's area.
_CHEQUERED_DENSITY, _CHECKED_DENSITY = 0.98, 1.66
_LEAST_DENSITY, _MOST_DENSITY = 0.68, 2
_LATTICES = list(product((0, 1), (0, 1)))


def square_sizes(problem: Problem) -> list[Size]:
    """Those that the lights would fill about as densely as a published grid is filled."""
    total = _total_length(problem)
    usual = _CHECKED_DENSITY if _has_many_lights(problem, total) else _CHEQUERED_DENSITY
    least = max(ceil(sqrt(total / _MOST_DENSITY)), *(each.lengths[0] for each in problem.lights))
    sides = range(least, min(int(sqrt(total / _LEAST_DENSITY)), MAX_SIDE) + 1)
    # An even side is rare, and no chequered grid with rotational symmetry has one.
    by_odds = sorted(sides, key=lambda side: (side % 2 == 0, abs(log(total / usual / side**2))))
    return [(side, side) for side in by_odds]


def regular_scans(
    problem: Problem, sizes: Sequence[Size], symmetries: Sequence[Symmetry | None]
) -> list[Search]:
    """One search for each size and symmetry."""
    kinds = [(MOST_UNCHECKED + 1, lattice) for lattice in _LATTICES]
    checked = [(0, None)] if _may_be_fully_checked(problem) else []
    return [
        _in_turn(
            problem, [Style(*size, most, symmetry, lattice) for most, lattice in checked + kinds]
        )
        for size, symmetry in _pairs(sizes, symmetries)
    ]


def irregular_scans(
    problem: Problem, sizes: Sequence[Size], symmetries: Sequence[Symmetry | None]
) -> list[Search]:
    return [
        iter(Scan(problem, Style(*size, MOST_UNCHECKED, symmetry)))
        for size, symmetry in _pairs(sizes, symmetries)
    ]


def scans_of_any_size(problem: Problem) -> list[Search]:
    """Without symmetry to go by, these need letters to get far."""
    widths = _widths(problem)
    chequered = [
        _in_turn(problem, [Style(w, None, most, None, each) for w in widths for each in _LATTICES])
        for most in (MOST_UNCHECKED, MOST_UNCHECKED + 1)
    ]
    return chequered + [iter(Scan(problem, Style(w, None, MOST_UNCHECKED))) for w in widths]


def loosest_scan(problem: Problem) -> Search:
    """For lights that need not cross at all."""
    return _in_turn(problem, [Style(width, None, None) for width in _widths(problem)])


def _in_turn(problem: Problem, styles: Iterable[Style]) -> Search:
    return chain.from_iterable(Scan(problem, style) for style in styles)


def _pairs(
    sizes: Sequence[Size], symmetries: Sequence[Symmetry | None]
) -> list[tuple[Size, Symmetry | None]]:
    pairs = product(sizes, symmetries)
    return [(size, each) for size, each in pairs if each is None or each.suits(*size)]


def _widths(problem: Problem) -> range:
    across = [each.lengths[0] for each in problem.lights if each.direction is Direction.ACROSS]
    narrowest = max(across, default=1)
    return range(narrowest, min(narrowest + WIDTHS_TRIED, MAX_SIDE) + 1)


def _total_length(problem: Problem) -> int:
    """Roughly, if some lengths are open."""
    linked = {index for link in problem.links for index in link.lights}
    others = (light.lengths for index, light in enumerate(problem.lights) if index not in linked)
    usual_length = 7
    return sum(link.total for link in problem.links) + sum(
        min(lengths, key=lambda length: abs(length - usual_length)) for lengths in others
    )


def _has_many_lights(problem: Problem, total: int) -> bool:
    """As a fully checked grid has, whose lights are short for its size."""
    return _may_be_fully_checked(problem) and len(problem.lights) ** 2 > total * 3


def _may_be_fully_checked(problem: Problem) -> bool:
    """If it is, the across lights and the down lights cover the same cells."""
    (least_across, most_across), (least_down, most_down) = (
        [sum(x.lengths[end] for x in problem.lights if x.direction is way) for end in (0, -1)]
        for way in (Direction.ACROSS, Direction.DOWN)
    )
    return least_across <= most_down and least_down <= most_across
