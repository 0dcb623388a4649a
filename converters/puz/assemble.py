"""What the binary and the text form share: a grid and clues in order, and no more."""

from collections.abc import Sequence

from msgspec.structs import replace

from gridpress.converters.common.clue_text import split_enumerations
from gridpress.converters.common.loose_markup import read_markup
from gridpress.converters.puz import FIRST_LETTER_HINT, NAMESPACE
from gridpress.model.clues import (
    DEFAULT_TITLES,
    Clue,
    ClueList,
    Direction,
    clue_place,
    standard_list,
)
from gridpress.model.features import Feature
from gridpress.model.grid import each_cell
from gridpress.model.letters import is_rebus
from gridpress.model.notes import Notes
from gridpress.model.numbering import Light
from gridpress.model.places import Where
from gridpress.model.puzzle import Puzzle


def clue_lists(
    lights: Sequence[Light], texts: Sequence[str], notes: Notes, *, diagramless: bool = False
) -> tuple[ClueList, ...]:
    """Across and Down, from each light's text."""
    clues: dict[Direction, list[Clue]] = {Direction.ACROSS: [], Direction.DOWN: []}
    has_across = any(light.direction is Direction.ACROSS for light in lights)
    for light, text in zip(lights, texts, strict=False):
        way = light.direction
        place: Where = ""
        if "<" in text:  # only a tag can bring a note
            list_index = 1 if has_across and way is Direction.DOWN else 0
            place = clue_place(DEFAULT_TITLES[way], light.label, (list_index, len(clues[way])))
        rich = read_markup(text, notes, place)
        clues[way].append(Clue(light.label, rich, "", light.cells, cells_hidden=diagramless))
    return split_enumerations([standard_list(way, each) for way, each in clues.items() if each])


def with_origin_of_markup(puzzle: Puzzle) -> Puzzle:
    """So that it goes back into a .puz with its tags."""
    if not Feature.FORMATTING.places(puzzle):
        return puzzle
    own = puzzle.extensions.get(NAMESPACE, {}) | {Feature.FORMATTING.origin_key: True}
    return replace(puzzle, extensions={NAMESPACE: own})


def with_first_letters(puzzle: Puzzle) -> Puzzle:
    """Across Lite takes a rebus's first letter as right, and a hint has our player do the same."""
    if not any(is_rebus(cell.solution) for _, cell in each_cell(puzzle.grid)):
        return puzzle
    own = puzzle.extensions.get(NAMESPACE, {}) | {FIRST_LETTER_HINT: True}
    return replace(puzzle, extensions=puzzle.extensions | {NAMESPACE: own})
