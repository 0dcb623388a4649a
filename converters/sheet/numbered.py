"""Works out the grid of a sheet that gives numbers and answers, but no positions."""

from itertools import chain, count, islice
from typing import NamedTuple

from gridpress.converters.sheet.entries import SheetEntry
from gridpress.converters.sheet.searches import (
    ANY,
    Layout,
    Search,
    Start,
    grow_from_crossings,
    scan_rows,
)
from gridpress.model.clues import Direction
from gridpress.model.codes import Code
from gridpress.model.grid import Position
from gridpress.model.letters import without_accents
from gridpress.model.limits import MAX_SIDE, check_size
from gridpress.model.notes import Notes, PuzzleError, quote
from gridpress.model.numbering import STEPS, regions, straight_path

# How long may the search go on? These are steps, not seconds, so that results repeat anywhere.
STEP_LIMIT = 2_000_000
# How long to look for a rival, once a symmetric grid is in hand? Longer, for a lopsided one.
STEPS_FOR_A_RIVAL = 60_000
# How many steps does one search take before the next has its turn?
TURN = 1_000
# How much wider than its longest across answer can a grid be?
WIDTHS_TRIED = 18
# How many letters in a row may cross nothing, in a grid dense enough to scan?
# One more, in a lattice.
MOST_UNCHECKED = 2
# How many answers is it worth searching among? Each step costs more as they grow.
MAX_ANSWERS = 500

_ADVICE = "add row and column columns to place them"


class _Rank(NamedTuple):
    """Lower is better."""

    is_disconnected: bool
    is_asymmetric: bool
    area: int


def place_numbered(entries: list[SheetEntry], notes: Notes) -> None:
    """Give each entry its cells, counted from 0."""
    numbers, starts = _starts(entries)
    found: dict[Layout, _Rank] = {}
    narrowest = max(1, *(len(start.across) for start in starts))
    widths = range(narrowest, min(narrowest + WIDTHS_TRIED, MAX_SIDE) + 1)
    lattices = (
        chain.from_iterable([scan_rows(starts, width, most, is_lattice=True) for width in widths])
        for most in (MOST_UNCHECKED, MOST_UNCHECKED + 1)
    )
    scans = [*lattices, *(scan_rows(starts, w, MOST_UNCHECKED) for w in widths)]
    is_complete = _run(grow_from_crossings(starts), scans, starts, found)
    if not found and is_complete:
        narrowest_first = (step for w in widths for step in scan_rows(starts, w, MAX_SIDE))
        _collect(list(islice(narrowest_first, STEPS_FOR_A_RIVAL)), starts, found)
    if not found:
        outcome = "no grid fits" if is_complete else "the search gave up before it found a grid for"
        raise PuzzleError(f"{outcome} these numbers and answers; check them, or {_ADVICE}")
    best = min(found, key=lambda layout: (found[layout], layout))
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
    for entry in entries:
        assert entry.direction is not None
        start = best[numbers.index(int(entry.number))]
        entry.cells = straight_path(start, STEPS[entry.direction], len(entry.letters))


def _starts(entries: list[SheetEntry]) -> tuple[list[int], list[Start]]:
    if len(entries) > MAX_ANSWERS:
        raise PuzzleError(
            f"more than {MAX_ANSWERS} answers have no position; {_ADVICE}", code=Code.LIMIT
        )
    codes = {"": ANY}
    words: dict[int, dict[Direction, str]] = {}
    for entry in entries:
        if not entry.number.isdecimal() or len(entry.number) > 9:
            found = (
                f"{quote(entry.number)} is not a clue number"
                if entry.number
                else "this row has no number"
            )
            raise PuzzleError(found, entry.place)
        if entry.direction is None:
            found = (
                f"{quote(entry.heading)} is not a direction"
                if entry.heading
                else "this row has no direction"
            )
            raise PuzzleError(f"{found}; write across or down", entry.place)
        if len(entry.letters) < 2:
            raise PuzzleError(
                f"an answer of one letter has no number of its own; {_ADVICE}", entry.place
            )
        check_size(len(entry.letters), 1, entry.place)
        word = "".join(
            codes.setdefault(without_accents(x), chr(256 + len(codes))) for x in entry.letters
        )
        pair = words.setdefault(int(entry.number), {})
        if entry.direction in pair:
            raise PuzzleError(f"{entry.number} {entry.direction} is there twice", entry.place)
        if any(ANY != other[0] != word[0] != ANY for other in pair.values()):
            cause = f"{entry.number} across and {entry.number} down start with different letters"
            raise PuzzleError(cause, entry.place)
        pair[entry.direction] = word
    numbers = sorted(words)
    return numbers, [Start(*(words[n].get(direction, "") for direction in STEPS)) for n in numbers]


def _run(
    growth: Search, scans: list[Search], starts: list[Start], found: dict[Layout, _Rank]
) -> bool:
    """Let the searches take turns. True if `growth` ended, having seen every connected grid."""
    steps_left = STEP_LIMIT
    for turn in count():
        # A wider scan has far more to try, so the first that are left go most often.
        for search in (growth, *scans[:3], *scans[1 + turn % max(1, len(scans) - 1) :][:1]):
            if not _collect(list(islice(search, TURN)), starts, found):
                if search is growth:
                    return True
                scans = [each for each in scans if each is not search]
            steps_left -= TURN
        best = min(found.values(), default=None)
        if best and not best.is_disconnected:
            steps_left = min(steps_left, STEPS_FOR_A_RIVAL * (8 if best.is_asymmetric else 1))
        if steps_left <= 0:
            break
    return False


def _collect(steps: list[Layout | None], starts: list[Start], found: dict[Layout, _Rank]) -> bool:
    """Rank the layouts among `steps`. False if there were no steps left to take."""
    for layout in filter(None, steps):
        top, left = (min(each) for each in zip(*layout, strict=True))
        layout = tuple((row - top, column - left) for row, column in layout)
        if layout not in found:
            found[layout] = _rank(layout, starts)
    return bool(steps)


def _rank(layout: Layout, starts: list[Start]) -> _Rank:
    cells: set[Position] = set()
    for position, start in zip(layout, starts, strict=True):
        for word, step in zip(start, STEPS.values(), strict=True):
            cells.update(straight_path(position, step, len(word)))
    bottom, right = (max(each) for each in zip(*cells, strict=True))
    turned = {(bottom - row, right - column) for row, column in cells}
    mirrored = {(row, right - column) for row, column in cells}
    return _Rank(
        len(regions(cells)) > 1, cells not in (turned, mirrored), (bottom + 1) * (right + 1)
    )
