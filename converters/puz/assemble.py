"""What the binary and the text form share: a grid and clues in order, and no more."""

from collections.abc import Sequence

from gridpress.converters.common.clue_text import split_enumerations
from gridpress.model.clues import Clue, ClueList, Direction, standard_list
from gridpress.model.numbering import Light
from gridpress.model.text import RichText


def clue_lists(
    lights: Sequence[Light], texts: Sequence[str], *, diagramless: bool = False
) -> tuple[ClueList, ...]:
    """Across and Down, from each light's plain text."""
    clues: dict[Direction, list[Clue]] = {Direction.ACROSS: [], Direction.DOWN: []}
    for light, text in zip(lights, texts, strict=False):
        clues[light.direction].append(
            Clue(light.label, RichText.from_plain(text), "", light.cells, cells_hidden=diagramless)
        )
    return split_enumerations([standard_list(way, each) for way, each in clues.items() if each])
