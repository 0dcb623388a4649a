"""Which clues are across and which are down, when copying has shuffled a page's columns."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from gridpress.converters.pasted.clues import PastedClue
from gridpress.model.clues import Direction

Directions = tuple[Direction, ...]
"""One for each clue, in the order of the text."""

# The beam's width times the number of clues. A narrow one is quick, and usually enough.
_BEAM_AREAS = (1_500, 90_000)
# The costs in a way of sorting the clues into lists: a number lower than the last in its list,
# a change of list between two clues in order with no gap between, and a clue under another heading.
_FALL, _CHANGE, _OTHER_HEADING = 8, 16, 1


class _Deal(NamedTuple):
    cost: int
    directions: Directions
    last_numbers: tuple[int, int]
    numbers: tuple[int, int]
    """As bits, for each direction."""


def as_headed(clues: Sequence[PastedClue]) -> Directions | None:
    """None if some clue has no heading of its own."""
    directions = tuple(clue.heading for clue in clues if clue.heading)
    return directions if len(directions) == len(clues) else None


def is_in_order(clues: Sequence[PastedClue]) -> bool:
    lists = ([c.number for c in clues if c.heading is way] for way in Direction)
    return all(first < second for numbers in lists for first, second in pairwise(numbers))


def likely_directions(clues: Sequence[PastedClue]) -> Iterator[Directions]:
    """The ways that repeat no number within a list, the likeliest first."""
    seen: set[Directions] = set()
    for area in _BEAM_AREAS:
        ways = _beam_search(clues, area // len(clues))
        yield from (way for way in ways if way not in seen)
        seen.update(ways)


def _beam_search(clues: Sequence[PastedClue], width: int) -> list[Directions]:
    deals = [_Deal(0, (), (0, 0), (0, 0))]
    for previous, clue in pairwise([None, *clues]):
        assert clue is not None
        more = (_extended(deal, previous, clue, axis) for deal in deals for axis in (0, 1))
        deals = sorted(filter(None, more))[:width]
    ways = [deal.directions for deal in deals]
    return ways[:1] + sorted(ways[1:], key=lambda way: not _may_be_symmetric(clues, way))


def _may_be_symmetric(clues: Sequence[PastedClue], directions: Directions) -> bool:
    """With rotational symmetry, the across lengths read the same from either end."""
    across = (clue for clue, way in zip(clues, directions, strict=True) if way is Direction.ACROSS)
    lengths = [clue.own_length for clue in sorted(across, key=lambda clue: clue.number)]
    return all(a == b or not (a and b) for a, b in zip(lengths, reversed(lengths), strict=True))


def _extended(
    deal: _Deal, previous: PastedClue | None, clue: PastedClue, axis: int
) -> _Deal | None:
    direction, bit = (Direction.ACROSS, Direction.DOWN)[axis], 1 << clue.number
    if deal.numbers[axis] & bit:
        return None
    cost = deal.cost
    if clue.number < deal.last_numbers[axis]:
        cost += _FALL
    if clue.heading not in (None, direction):
        cost += _OTHER_HEADING
    if previous is None or previous.heading is not clue.heading:
        if direction is not (clue.heading or Direction.ACROSS):
            cost += _CHANGE
    elif direction is not deal.directions[-1]:
        is_in_a_run = previous.number < clue.number and not clue.follows_gap
        cost += _CHANGE if is_in_a_run else 0
    last, numbers = list(deal.last_numbers), list(deal.numbers)
    last[axis], numbers[axis] = clue.number, numbers[axis] | bit
    directions = (*deal.directions, direction)
    return _Deal(cost, directions, (last[0], last[1]), (numbers[0], numbers[1]))
