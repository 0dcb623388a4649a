"""For formats that know only a standard grid, with one clue for each across and down run."""

from collections.abc import Iterable
from typing import NamedTuple

from msgspec.structs import replace

from gridpress.converters.common.clue_text import with_enumeration
from gridpress.model.clues import Clue, ClueRef, Direction
from gridpress.model.codes import Code
from gridpress.model.entries import Entries
from gridpress.model.fallbacks import add_to_preamble, unlink
from gridpress.model.features import Feature
from gridpress.model.grid import each_cell, has_diagramless_cell
from gridpress.model.notes import Notes, PuzzleError
from gridpress.model.numbering import Light, standard_lights
from gridpress.model.places import cell_place, name_places
from gridpress.model.puzzle import Puzzle
from gridpress.model.text import RichText, escape, join

PLACEHOLDER = RichText("-")


class Slot(NamedTuple):
    light: Light
    clue: Clue
    ref: ClueRef | None
    """None for a placeholder."""


def conventional(puzzle: Puzzle, title: str, notes: Notes) -> tuple[Puzzle, list[Slot]]:
    """Each light with its clue. Clues that have no light go to the end of the preamble."""
    lights = standard_lights(puzzle.grid)
    placed = _match(puzzle, lights)
    strays = _strays(puzzle, placed.values())
    if strays and Feature.LINKS.places(puzzle):
        notes.loss(Code.LINKS, f"{title} cannot link these clues; each part has its own clue")
        puzzle = unlink(puzzle)
    if strays or len(placed) < len(lights):
        _check_still_solvable(puzzle, placed, strays, title)
    if not _has_standard_numbers(puzzle, placed, lights):
        notes.loss(Code.LABELS, f"{title} has only standard numbering; the grid was renumbered")
    if titles := _lost_titles(puzzle, placed):
        notes.loss(Code.LIST_TITLES, f"{title} has only the lists Across and Down", *titles)
    slots = [_slot(puzzle, light, placed.get(light), title, notes) for light in lights]
    return move_to_preamble(puzzle, strays, title, notes), slots


def refuse_lone_cells(puzzle: Puzzle, slots: list[Slot], title: str) -> None:
    """For a format whose grid is only what its entries cover."""
    covered = {position for slot in slots for position in slot.light.cells}
    if lone := [at for at, cell in each_cell(puzzle.grid) if cell.is_light and at not in covered]:
        cause = f"{title} cannot hold a cell that is in no entry ({cell_place(lone[0])})"
        raise PuzzleError(cause, code=Code.REFUSED, places=map(cell_place, lone))


def move_to_preamble(puzzle: Puzzle, refs: list[ClueRef], title: str, notes: Notes) -> Puzzle:
    """`puzzle` with the text of these clues added to its preamble."""
    entries, lines = Entries(puzzle), []
    for ref in refs:
        clue = puzzle.clue(ref)
        feature = Feature.FREE_PATHS if clue.cells else Feature.UNPLACED
        message = f"{title} has no place for {feature.noun}; they follow the preamble"
        notes.loss(feature.code, message, puzzle.clue_place(ref))
        text = with_enumeration(entries.text(ref), escape(clue.shown_enumeration))
        lines.append(f"{escape(puzzle.clue_name(ref))}: {text}")
    return add_to_preamble(puzzle, *lines) if lines else puzzle


def _match(puzzle: Puzzle, lights: list[Light]) -> dict[Light, ClueRef]:
    by_cells = {light.cells: light for light in lights}
    placed: dict[Light, ClueRef] = {}
    for ref, clue in puzzle.each_clue():
        if light := by_cells.get(clue.cells) or by_cells.get(clue.cells[::-1]):
            placed.setdefault(light, ref)
    return placed


def _strays(puzzle: Puzzle, placed: Iterable[ClueRef]) -> list[ClueRef]:
    taken = set(placed)
    return [ref for ref, _ in puzzle.each_clue() if ref not in taken]


def _check_still_solvable(
    puzzle: Puzzle, placed: dict[Light, ClueRef], strays: list[ClueRef], title: str
) -> None:
    covered = {position for light in placed for position in light.cells}
    needed = [ref for ref in strays if not covered.issuperset(puzzle.clue(ref).cells)]
    if needed:
        places = list(map(puzzle.clue_place, needed))
        cause = f"{title} holds only across and down entries, and some are neither"
        raise PuzzleError(f"{cause} ({name_places(places)})", code=Code.REFUSED, places=places)
    if strays and has_diagramless_cell(puzzle.grid):
        raise PuzzleError(f"{title} needs to know a diagramless grid's blocks", code=Code.REFUSED)
    if (
        not placed
        and not strays
        and not _has_standard_numbers(puzzle, {}, standard_lights(puzzle.grid))
    ):
        raise PuzzleError(
            f"{title} cannot hold the cell labels that this puzzle is solved by", code=Code.REFUSED
        )


def _has_standard_numbers(
    puzzle: Puzzle, placed: dict[Light, ClueRef], lights: list[Light]
) -> bool:
    labels = {at: cell.label for at, cell in each_cell(puzzle.grid) if cell.label}
    return labels == {light.cells[0]: light.label for light in lights} and all(
        puzzle.clue(ref).label == light.label for light, ref in placed.items()
    )


def _lost_titles(puzzle: Puzzle, placed: dict[Light, ClueRef]) -> list[str]:
    homes: set[tuple[int, Direction]] = {
        (ref.list_index, light.direction) for light, ref in placed.items()
    }
    lists = [(puzzle.clue_lists[index].title.line, direction) for index, direction in sorted(homes)]
    return [title or "untitled" for title, direction in lists if title.lower() != direction]


def _slot(puzzle: Puzzle, light: Light, ref: ClueRef | None, title: str, notes: Notes) -> Slot:
    if ref is None:
        message = f'{title} needs a clue for every entry; one that had none got "-"'
        notes.loss(Code.UNCLUED, message, light.unnumbered_place)
        return Slot(light, Clue(light.label, PLACEHOLDER, cells=light.cells), None)
    clue = puzzle.clue(ref)
    if clue.cells != light.cells:
        message = f"{title} has no reversed entries; the clue says that it is entered backwards"
        notes.loss(Code.FREE_PATHS, message, puzzle.clue_place(ref))
        text = with_enumeration(clue.text, escape(clue.enumeration))
        clue = replace(clue, text=join(" ", text, "[entered backwards]"), enumeration="")
    return Slot(light, clue, ref)
