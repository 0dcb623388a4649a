"""Takes out of a puzzle all that its solver is meant to find."""

from collections.abc import Collection, Mapping

from msgspec.structs import replace

from gridpress.model import transforms
from gridpress.model.clues import Clue, ClueRef
from gridpress.model.grid import Cell, CellType, Extensions
from gridpress.model.puzzle import Puzzle
from gridpress.model.stray_annotations import without_stray_annotations
from gridpress.model.text import NO_TEXT

SafeExtensions = Mapping[str, Collection[str]]
"""By namespace, the keys that cannot give an answer away."""


def withhold_solution(puzzle: Puzzle, safe: SafeExtensions) -> Puzzle:
    """Any extension that is not known to be `safe` goes too."""

    def blank_cell(cell: Cell) -> Cell:
        return replace(
            cell,
            type=CellType.LIGHT if cell.diagramless else cell.type,
            label=cell.shown_label,
            label_hidden=False,
            hidden_bars=(),
            solution_image="",
            extensions=_only(cell.extensions, safe),
        )

    def blank_clue(_: ClueRef, clue: Clue) -> Clue:
        return Clue(
            label=clue.label,
            text=clue.text,
            enumeration=clue.shown_enumeration,
            cells=() if clue.cells_hidden else clue.cells,
            continuations=clue.continuations,
            hints=clue.hints,
            lead_in=clue.lead_in,
            extensions=_only(clue.extensions, safe),
            location=clue.location,
        )

    puzzle = without_stray_annotations(puzzle)
    puzzle = transforms.without_ninas(transforms.without_definitions(puzzle))
    puzzle = puzzle.kind.rules.without_solution(replace(puzzle, alternatives=()))
    puzzle = replace(
        transforms.clear_progress(puzzle),
        message=None,
        explanation=NO_TEXT,
        questions=tuple(replace(question, answer="") for question in puzzle.questions),
        extensions=_only(puzzle.extensions, safe),
    )
    return transforms.map_cells(transforms.map_clues(puzzle, blank_clue), blank_cell)


def _only(extensions: Extensions, safe: SafeExtensions) -> Extensions:
    kept = {
        namespace: {key: value for key, value in values.items() if key in safe.get(namespace, ())}
        for namespace, values in extensions.items()
    }
    return {namespace: values for namespace, values in kept.items() if values}
