"""Says what was understood of the grid, or why none was found."""

from gridpress.converters.grid_search.plans import Size
from gridpress.converters.grid_search.repairs import Fault, Repair
from gridpress.converters.pasted.lines import Line
from gridpress.converters.pasted.links import Key
from gridpress.converters.pasted.placing import Placing
from gridpress.converters.pasted.readings import Reading, Solved
from gridpress.model.codes import Code
from gridpress.model.limits import MAX_SIDE
from gridpress.model.notes import Notes, PuzzleError, quote
from gridpress.model.places import Where, line_place, name_places

MOST_GRIDS_OFFERED = 50
_MOST_REPAIRS_NAMED = 3


def fault_in(reading: Reading) -> PuzzleError | None:
    """One that is plain without a search."""
    expected = 1
    for key, light in zip(reading.keys, reading.problem.lights, strict=True):
        if key.number > expected:
            cause = f"no clue has the number {expected}; one is missing, or {key} is misnumbered"
            return PuzzleError(cause, reading.clue_for(key).place)
        if light.lengths[0] > MAX_SIDE:
            cause = f"{key} has {light.lengths[0]} letters, and the limit is {MAX_SIDE}"
            return PuzzleError(cause, reading.clue_for(key).place)
        expected = key.number + 1
    unknown = [entry for entry in reading.entries if reading.total(entry) is None]
    if len(unknown) * 2 > len(reading.entries):
        cause = "most clues have no enumeration, such as (5), and no answer, so they give no grid"
        return PuzzleError(cause, unknown[0].clue.place)
    return None


def no_numbers(unnumbered: list[Line]) -> PuzzleError | None:
    """With several such clues, the numbers that were read say little about what is wrong."""
    if len(unnumbered) < 2:
        return None
    first, *others = (line_place(line.number) for line in unnumbered)
    return PuzzleError(
        f"{quote(unnumbered[0].text)} has no number, nor has the clue at {name_places(others)}; "
        "type them in, or copy the clues again a column at a time",
        first,
    )


def no_grid(reading: Reading, placing: Placing, size: Size | None) -> PuzzleError:
    grid = f"{size[0]}x{size[1]} grid" if size else "square grid"
    if placing.repairs:
        cause = f"no usual {grid} fits these clues, but one would if {_conditions(placing)}"
        return PuzzleError(cause, _place_of_fault(reading, placing))
    outcome = f"no {grid} fits" if placing.is_complete else f"the search gave up on a {grid} for"
    advice = "and --size" if size else "or give --size if the grid is not square"
    return PuzzleError(
        f"{outcome} these clues ({len(reading.clues)} were read), nor does a change to one help; "
        f"check their numbers and enumerations, {advice}. A grid with bars cannot be worked out"
    )


def note_grid(solved: Solved, placing: Placing, notes: Notes) -> None:
    fit, reading = solved.fit, solved.reading
    symmetry = fit.symmetry.value if fit.symmetry else "no"
    message = (
        f"the grid was worked out from {len(reading.clues)} clues: "
        f"it is {fit.size[0]}x{fit.size[1]}, with {symmetry} symmetry"
    )
    notes.warn(Code.WORKED_OUT, message)
    if placing.repairs:
        message = f"the grid may be wrong: a symmetric one would fit if {_conditions(placing)}"
        notes.warn(Code.SYMMETRY, message, _place_of_fault(reading, placing))
    moved = [c.place for key, c in reading.clues.items() if c.heading not in (None, key.direction)]
    if moved:
        message = "columns seem to be out of order, so some clues were moved to the other list"
        notes.warn(Code.WORKED_OUT, message, *moved)
    if long := [clue.place for clue in reading.clues.values() if clue.runs_on]:
        message = "a clue may hold other text: it runs past a gap, a number or an enumeration"
        notes.warn(Code.CLUES, message, *long)
    if open_ended := [str(e.listed[0]) for e in reading.entries if reading.total(e) is None]:
        message = "a clue has no enumeration, so its length is what the grid leaves"
        notes.warn(Code.ENUMERATION, message, *open_ended)
    if unordered := [str(e.listed[0]) for e in reading.entries if len(e.unlisted) > 1]:
        message = "a linked clue does not list its parts, so their order is a guess"
        notes.warn(Code.WORKED_OUT, message, *unordered)


def note_rivals(placing: Placing, pick: int | None, notes: Notes) -> None:
    found = placing.found
    if len(found) == 1:
        if not placing.is_complete:
            notes.warn(Code.AMBIGUOUS_GRID, "the search could not rule out other grids")
        return
    first = found[0].paths
    differing = (str(k) for k in first if any(each.paths[k] != first[k] for each in found))
    message = (
        f"{'' if placing.is_complete else 'at least '}{len(found)} grids fit these clues, "
        f"and differ at {name_places(differing)}. "
    )
    if pick is None:
        offered = "all" if len(found) <= MOST_GRIDS_OFFERED else f"the first {MOST_GRIDS_OFFERED}"
        message += f"These are {offered} of them; --pick-grid N takes one"
    else:
        message += f"This is grid {pick}. See each with --pick-grid all -o FOLDER/, "
        message += "and take one with --pick-grid N"
    notes.warn(Code.AMBIGUOUS_GRID, message)


def _place_of_fault(reading: Reading, placing: Placing) -> Where:
    light = placing.repairs[0].light
    key = Key(light.number, light.direction)
    return reading.clue_for(key).place if key in reading.index else ""


def _conditions(placing: Placing) -> str:
    return ", or if ".join(map(_condition, placing.repairs[:_MOST_REPAIRS_NAMED]))


def _condition(repair: Repair) -> str:
    name, value = repair.light.name, repair.value
    match repair.fault:
        case Fault.LENGTH:
            return f"{name} had {value} letters"
        case Fault.TOTAL:
            return f"{name} and the entries linked to it had {value} letters"
        case Fault.MISSING:
            return f"there were a {name} of {value} letters"
        case Fault.NUMBER:
            return f"{name} were numbered {value}"
        case Fault.SURPLUS:
            return f"there were no {name}"
