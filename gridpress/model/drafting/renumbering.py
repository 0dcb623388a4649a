"""Numbers a grid afresh when its blocks or bars change, and gives each clue its new light."""

from collections import Counter
from typing import NamedTuple

from msgspec.structs import replace

from gridpress.model.clues import Clue, ClueList, ClueRef, Direction, standard_list
from gridpress.model.entries import Entries
from gridpress.model.features import Feature
from gridpress.model.grid import Grid, Position, each_cell, update_cells
from gridpress.model.numbering import Light, Path, standard_lights
from gridpress.model.puzzle import Puzzle

Moves = dict[ClueRef, ClueRef]
"""From where a clue was in the lists to where it is."""

_FIXING_FEATURES = (Feature.LAYERS, Feature.SHAPES, Feature.DIAGRAMLESS, Feature.JIGSAW)


class Renumbered(NamedTuple):
    grid: Grid
    clue_lists: tuple[ClueList, ...]
    moves: Moves
    orphans: list[Clue]
    """Those that no light of the new grid took."""


def why_blocks_are_fixed(puzzle: Puzzle) -> str:
    """What numbering the grid afresh would destroy. Empty for an ordinary crossword."""
    if feature := next((each for each in _FIXING_FEATURES if each.places(puzzle)), None):
        return feature.noun
    lights = _lights(puzzle.grid, Entries(puzzle).right_to_left)
    standard = {(light.direction, light.cells) for light in lights}
    placed = [
        (each.direction, clue.cells)
        for each in puzzle.clue_lists
        for clue in each.clues
        if clue.cells
    ]
    if len(set(placed)) < len(placed) or not standard.issuperset(placed):
        return "entries that do not simply run across or down"
    labels = {at: cell.label for at, cell in each_cell(puzzle.grid) if cell.label}
    is_standard = not labels or labels == {light.cells[0]: light.label for light in lights}
    return "" if is_standard else "numbers or labels of its own"


def renumbered(puzzle: Puzzle, grid: Grid) -> Renumbered:
    """Every light of `grid` gets a clue, which is blank unless the puzzle had one there."""
    lights = _lights(grid, Entries(puzzle).right_to_left)
    origins, lists = _origins(puzzle, lights), list(puzzle.clue_lists)
    for way in dict.fromkeys(sorted(light.direction for light in lights)):
        if all(each.direction is not way or each.placeless for each in lists):
            lists.append(standard_list(way, []))
    homes = {x.direction: n for n, x in reversed(list(enumerate(lists))) if not x.placeless}
    clues: list[list[Clue]] = [[] for _ in lists]
    moves: Moves = {}

    def add(list_index: int, clue: Clue, origin: ClueRef | None) -> None:
        if origin:
            moves[origin] = ClueRef(list_index, len(clues[list_index]))
        clues[list_index].append(clue)

    for light in lights:
        origin = origins.get(light.cells)
        clue = replace(puzzle.clue(origin) if origin else Clue(), label=light.label)
        home = origin.list_index if origin else homes[light.direction]
        add(home, replace(clue, cells=light.cells), origin)
    for ref, clue in puzzle.each_clue():
        if not clue.cells:
            add(ref.list_index, clue, ref)

    def relinked(clue: Clue) -> Clue:
        return replace(clue, continuations=tuple(filter(None, map(moves.get, clue.continuations))))

    return Renumbered(
        _labelled(grid, lights),
        tuple(replace(x, clues=tuple(map(relinked, clues[n]))) for n, x in enumerate(lists)),
        moves,
        [clue for ref, clue in puzzle.each_clue() if ref not in moves],
    )


def _lights(grid: Grid, is_right_to_left: bool) -> list[Light]:
    lights = standard_lights(grid)
    if not is_right_to_left:
        return lights
    paths = [(way, cells[::-1] if way is Direction.ACROSS else cells) for _, way, cells in lights]
    paths.sort(key=lambda each: (each[1][0][0], -each[1][0][1], each[0]))
    numbers = {at: n for n, at in enumerate(dict.fromkeys(cells[0] for _, cells in paths), 1)}
    return [Light(str(numbers[cells[0]]), way, cells) for way, cells in paths]


def _origins(puzzle: Puzzle, lights: list[Light]) -> dict[Path, ClueRef]:
    """A clue goes to the light that shares most of its cells, and one with words goes first."""
    owners: dict[tuple[Direction | None, Position], ClueRef] = {
        (puzzle.clue_lists[ref.list_index].direction, at): ref
        for ref, clue in puzzle.each_clue()
        for at in clue.cells
    }
    overlaps = Counter(
        (ref, light.cells)
        for light in lights
        for at in light.cells
        if (ref := owners.get((light.direction, at)))
    )
    origins: dict[Path, ClueRef] = {}
    taken = set()
    for ref, cells in sorted(overlaps, key=lambda x: (not puzzle.clue(x[0]).text, -overlaps[x])):
        if cells not in origins and ref not in taken:
            origins[cells] = ref
            taken.add(ref)
    return origins


def _labelled(grid: Grid, lights: list[Light]) -> Grid:
    labels = {at: "" for at, cell in each_cell(grid) if cell.label}
    labels |= {light.cells[0]: light.label for light in lights}
    return update_cells(grid, {at: {"label": label} for at, label in labels.items()})
