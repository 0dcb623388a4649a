"""Works out how to name each clue so that the engine puts it where the puzzle has it."""

from collections import Counter
from typing import NamedTuple

from gridpress.converters.exolve.lights import Ends, ends, find_lights, number_lights
from gridpress.model.clues import ClueList, ClueRef, Direction
from gridpress.model.grid import Position, each_cell, has_diagramless_cell
from gridpress.model.numbering import Light, Path
from gridpress.model.puzzle import Puzzle


class Address(NamedTuple):
    """How a clue's line begins: the cells it lists, then a bare number or a [label]."""

    listed: Path
    is_bracketed: bool
    light: Light | None


class Plan:
    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self.labels = {at: c.shown_label for at, c in each_cell(puzzle.grid) if c.shown_label}
        self.is_diagramless = has_diagramless_cell(puzzle.grid)
        self.reversals: list[Ends] = []
        self.skipped: set[Position] = set()
        self.lights = [] if self.is_diagramless else self._find_lights()
        numbers = {light.cells[0]: light.label for light in self.lights if light.label}
        self.hides_numbers = not numbers.items() <= self.labels.items()
        self.shown = {} if self.hides_numbers else numbers
        """The label that the engine will show in each cell."""
        self._by_cells = {light.cells: light for light in self.lights}
        self._path_counts = Counter(c.cells for _, c in puzzle.each_clue() if not c.cells_hidden)
        self.directions = [self._section_of(each) for each in puzzle.clue_lists]
        """The section that each list is written in, None being exolve-nodir."""
        self.addresses: dict[ClueRef, Address] = {}
        self.claimed: set[Light] = set()
        self._numbers: set[tuple[Direction | None, str]] = set()
        self._cells_by_label = {label: at for at, label in self.labels.items()}
        self._label_counts = Counter(self.labels.values())
        for index in self.order:
            for clue_index in range(len(puzzle.clue_lists[index].clues)):
                ref = ClueRef(index, clue_index)
                self.addresses[ref] = self._address(ref)

    @property
    def order(self) -> list[int]:
        """The lists in written order: the engine has one section of each kind."""
        sections = list(dict.fromkeys(self.directions))
        return sorted(range(len(self.directions)), key=lambda i: sections.index(self.directions[i]))

    def _find_lights(self) -> list[Light]:
        puzzle = self.puzzle
        placed = {
            (each.direction, clue.cells)
            for each in puzzle.clue_lists
            for clue in each.clues
            if not clue.cells_hidden
        }
        self.reversals = [
            ends(light.cells)
            for light in find_lights(puzzle.grid, puzzle.layers)
            if (light.direction, light.cells[::-1]) in placed
            and (light.direction, light.cells) not in placed
        ]
        lights = find_lights(puzzle.grid, puzzle.layers, set(self.reversals))
        depth = puzzle.height // puzzle.layers if puzzle.layers > 1 else None
        # Skip the numbers that the grid lacks, if that makes the rest come out right.
        unnumbered = {c[0] for _, _, c in lights if not self.labels.get(c[0], "").isdigit()}
        skipping = number_lights(lights, depth, unnumbered)
        numbered = [light for light in skipping if light.label]
        if numbered and all(self.labels[light.cells[0]] == light.label for light in numbered):
            self.skipped = unnumbered
            return skipping
        return number_lights(lights, depth, ())

    def _section_of(self, clue_list: ClueList) -> Direction | None:
        direction = clue_list.direction
        flat, layered = (Direction.DOWN,), (Direction.AWAY, Direction.THROUGH)
        if direction in (flat if self.puzzle.layers > 1 else layered):
            return None
        if self.is_diagramless:
            return direction
        paths = [clue.cells for clue in clue_list.clues if clue.cells and not clue.cells_hidden]
        lights = [self._by_cells.get(path) for path in paths]
        is_regular = all(light and light.direction is direction for light in lights)
        is_alone = all(self._path_counts[path] == 1 for path in paths)
        return direction if is_regular and is_alone else None

    def _address(self, ref: ClueRef) -> Address:
        clue, direction = self.puzzle.clue(ref), self.directions[ref.list_index]
        cells = () if clue.cells_hidden else clue.cells
        light = self._by_cells.get(cells)
        light = None if light in self.claimed else light
        if light:
            self.claimed.add(light)
        if light and direction:
            is_numbered = light.label == clue.label != ""
            # Where numbers are hidden, listing its cell brings a clue's own number back.
            needs_cell = self.hides_numbers and self.labels.get(cells[0]) == clue.label
            return Address(
                () if is_numbered and not needs_cell else cells[:1], not is_numbered, light
            )
        may_be_number = self.is_diagramless and direction is not None
        is_number = may_be_number and self._take_number(direction, clue.label)
        is_placeless = self.puzzle.clue_lists[ref.list_index].placeless
        if not cells and not is_placeless and (direction is None or self.is_diagramless):
            cells = self._labelled_start(clue.label, clue.cells)
        return Address(cells, not is_number, light)

    def _take_number(self, direction: Direction | None, label: str) -> bool:
        is_free = label.isascii() and label.isdigit() and label[0] != "0"
        is_free = is_free and (direction, label) not in self._numbers
        self._numbers.add((direction, label))
        return is_free

    def _labelled_start(self, label: str, secret_cells: Path) -> Path:
        """The cell that shows the label of a clue whose other cells are not shown."""
        if secret_cells:
            return secret_cells[:1] if label and self.labels.get(secret_cells[0]) == label else ()
        start = self._cells_by_label.get(label)
        is_clear = start and self._label_counts[label] == 1 and self.puzzle.cell(start).is_light
        return (start,) if start and is_clear else ()
