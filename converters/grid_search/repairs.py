"""Finds the likeliest fault in a problem, as the one change that lets a regular grid fit."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from gridpress.converters.grid_search.finding import Findings
from gridpress.converters.grid_search.plans import Size, regular_scans
from gridpress.converters.grid_search.problem import Link, Problem, Wanted
from gridpress.converters.grid_search.symmetry import Symmetry
from gridpress.model.numbering import STEPS

_STEP_LIMIT = 600_000
_STEPS_FOR_A_CHANGE = 8_000
_SHORTEST_LIGHT = 3


class Fault(Enum):
    """The commonest first."""

    LENGTH = auto()
    TOTAL = auto()
    MISSING = auto()
    NUMBER = auto()
    SURPLUS = auto()


class Repair(NamedTuple):
    fault: Fault
    light: Wanted
    """As the problem has it, or as it would be added. For a total, the first of the link."""
    value: int
    """The length, the total or the number with which a grid fits."""
    size: Size


class _Change(NamedTuple):
    fault: Fault
    light: Wanted
    problem: Problem
    measured: tuple[int, ...] = ()
    """The lights of the changed problem whose lengths give the repair's value."""
    value: int = 0


def find_repairs(problem: Problem, sizes: Sequence[Size]) -> list[Repair]:
    """All those that work at the first size where any does, the likeliest first."""
    steps = 0
    for size in sizes:
        repairs = []
        for change in _changes(problem, tuple(range(_SHORTEST_LIGHT, max(size) + 1))):
            if steps >= _STEP_LIMIT:
                break
            scans = regular_scans(change.problem, [size], [Symmetry.HALF_TURN])
            findings = Findings(change.problem).run(scans, _STEPS_FOR_A_CHANGE)
            steps += findings.steps
            for fit in findings.connected[:1]:
                length = sum(fit.layout[index].length for index in change.measured)
                repairs.append(Repair(change.fault, change.light, length or change.value, size))
        if repairs:
            return repairs
    return []


def _changes(problem: Problem, any_length: tuple[int, ...]) -> Iterator[_Change]:
    if not any_length:
        return
    lights, links = problem
    linked = {index for link in links for index in link.lights}
    unlinked = [(index, light) for index, light in enumerate(lights) if index not in linked]
    for index, light in unlinked:
        opened = (*lights[:index], light._replace(lengths=any_length), *lights[index + 1 :])
        yield _Change(Fault.LENGTH, light, Problem(opened, links), (index,))
    for link in links:
        others = tuple(each for each in links if each is not link)
        yield _Change(Fault.TOTAL, lights[link.lights[0]], Problem(lights, others), link.lights)
    taken = {light[:2] for light in lights}
    numbers = range(1, lights[-1].number + 2)
    free = [Wanted(n, way, any_length) for n in numbers for way in STEPS if (n, way) not in taken]
    for light in free:
        changed = _replaced(problem, None, light)
        yield _Change(Fault.MISSING, light, changed, (changed.lights.index(light),))
    for index, light in unlinked:
        own = [each.number for each in lights if each.direction is light.direction]
        before = max((n for n in own if n < light.number), default=0)
        after = min((n for n in own if n > light.number), default=numbers.stop)
        for other in free:
            if other.direction is light.direction and before < other.number < after:
                changed = _replaced(problem, index, light._replace(number=other.number))
                yield _Change(Fault.NUMBER, light, changed, value=other.number)
    for index, light in unlinked if len(lights) > 1 else ():
        yield _Change(Fault.SURPLUS, light, _replaced(problem, index, None))


def _replaced(problem: Problem, removed: int | None, added: Wanted | None) -> Problem:
    kept = [light for index, light in enumerate(problem.lights) if index != removed]
    lights = sorted([*kept, added] if added else kept)
    links = (
        Link(tuple(lights.index(problem.lights[index]) for index in indices), total)
        for indices, total in problem.links
    )
    return Problem(tuple(lights), tuple(links))
