"""Works out the grid of a sheet that gives numbers and answers, but no positions."""

from typing import NamedTuple

from gridpress.converters.grid_search.finding import STEPS_FOR_A_RIVAL, find_any_shape
from gridpress.converters.grid_search.fits import Fit
from gridpress.converters.grid_search.plans import loosest_scan
from gridpress.converters.grid_search.problem import MAX_LIGHTS, Problem, Wanted, agree, comparable
from gridpress.converters.grid_search.symmetry import Symmetry
from gridpress.converters.sheet.entries import SheetEntry, no_direction
from gridpress.model.clues import Direction
from gridpress.model.codes import Code
from gridpress.model.limits import check_size
from gridpress.model.notes import Notes, PuzzleError, quote

_ADVICE = 'add the columns "row" and "column" to place them'


class _Rank(NamedTuple):
    """Lower is better."""

    is_disconnected: bool
    is_asymmetric: bool
    area: int


def place_numbered(entries: list[SheetEntry], notes: Notes) -> None:
    """Give each entry its cells, counted from 0."""
    lights = _lights(entries)
    problem = Problem(tuple(sorted(lights)))
    findings = find_any_shape(problem)
    is_complete = findings.is_complete
    if not findings.fits and is_complete:
        findings.run([loosest_scan(problem)], STEPS_FOR_A_RIVAL)
    found = {fit: _rank(fit) for fit in findings.fits.values()}
    if not found:
        outcome = "no grid fits" if is_complete else "the search gave up before it found a grid for"
        raise PuzzleError(f"{outcome} these numbers and answers; check them, or {_ADVICE}")
    best = min(found, key=lambda fit: (found[fit], fit.layout))
    if (ties := list(found.values()).count(found[best])) > 1:
        message = f"{ties} grids fit these numbers and answers equally well; the first was used"
        notes.warn(Code.AMBIGUOUS_GRID, f"{message}. To choose, {_ADVICE}")
    elif found[best].is_asymmetric and not is_complete:
        message = "this grid fits, but the search could not rule out others"
        notes.warn(Code.AMBIGUOUS_GRID, f"{message}. To be sure, {_ADVICE}")
    if found[best].is_disconnected:
        notes.warn(
            Code.DISCONNECTED, f"these answers make no connected grid; check them, or {_ADVICE}"
        )
    paths = dict(zip(problem.lights, best.paths, strict=True))
    for entry, light in zip(entries, lights, strict=True):
        entry.cells = paths[light]


def _lights(entries: list[SheetEntry]) -> list[Wanted]:
    if len(entries) > MAX_LIGHTS:
        raise PuzzleError(
            f"more than {MAX_LIGHTS} answers have no position; {_ADVICE}", code=Code.LIMIT
        )
    lights = []
    words: dict[int, dict[Direction, tuple[str, ...]]] = {}
    for entry in entries:
        if not entry.number.isdecimal() or len(entry.number) > 9:
            found = (
                f"{quote(entry.number)} is not a clue number"
                if entry.number
                else "this row has no number"
            )
            raise PuzzleError(found, entry.place)
        if entry.direction is None:
            raise no_direction(entry.heading, entry.place)
        if len(entry.letters) < 2:
            raise PuzzleError(
                f"an answer of one letter has no number of its own; {_ADVICE}", entry.place
            )
        check_size(len(entry.letters), 1, entry.place)
        word = comparable(entry.letters)
        pair = words.setdefault(int(entry.number), {})
        if entry.direction in pair:
            raise PuzzleError(f"{entry.number} {entry.direction} is there twice", entry.place)
        if not all(agree(other[0], word[0]) for other in pair.values()):
            cause = f"{entry.number} across and {entry.number} down start with different letters"
            raise PuzzleError(cause, entry.place)
        pair[entry.direction] = word
        lights.append(Wanted(int(entry.number), entry.direction, (len(word),), word))
    return lights


def _rank(fit: Fit) -> _Rank:
    """A small sparse grid often has one of the rarer symmetries by chance."""
    width, height = fit.size
    is_symmetric = fit.symmetry in (Symmetry.HALF_TURN, Symmetry.LEFT_RIGHT)
    return _Rank(not fit.is_connected, not is_symmetric, width * height)
