"""What the template of an acrostic's page takes."""

from typing import Any

from msgspec.structs import replace

from gridpress.model.clues import Clue, ClueRef
from gridpress.model.grid import update_cells
from gridpress.model.kinds.acrostic import Acrostic
from gridpress.model.puzzle import Puzzle
from gridpress.model.ties import with_ties_filled
from gridpress.renderers.kinds.acrostic.drawing import written_cells
from gridpress.renderers.kinds.crossword import page as crossword
from gridpress.renderers.kinds.crossword.instructions import with_instructions
from gridpress.renderers.kinds.crossword.page_data import cell_indexes
from gridpress.renderers.locale import Locale


def page_values(puzzle: Puzzle, locale: Locale) -> dict[str, Any]:
    puzzle = with_instructions(with_ties_filled(puzzle), locale)
    acrostic = Acrostic(puzzle)
    values = crossword.page_values(_in_the_quotation(acrostic), locale)
    for ref, entry in zip(acrostic.answers, values["data"]["puzzle"]["entries"], strict=True):
        entry["name"] = puzzle.clue(ref).label
    values["data"]["quotation"] = [cell_indexes(puzzle, word) for word in acrostic.words]
    return values


def _in_the_quotation(acrostic: Acrostic) -> Puzzle:
    """The puzzle with only its answers' clues, each on the quotation's own cells."""
    puzzle = acrostic.puzzle

    def answers(list_index: int) -> tuple[Clue, ...]:
        refs = (ClueRef(list_index, n) for n in range(len(puzzle.clue_lists[list_index].clues)))
        return tuple(
            replace(
                puzzle.clue(ref), cells=acrostic.answers[ref], continuations=(), cells_hidden=False
            )
            for ref in refs
            if ref in acrostic.answers
        )

    corners = {
        position: {"label": cell.label, "marks": cell.marks, "bars": (), "word_breaks": ()}
        for position, cell in written_cells(acrostic, {}).items()
    }
    return replace(
        puzzle,
        grid=update_cells(puzzle.grid, corners),
        clue_lists=tuple(replace(e, clues=answers(n)) for n, e in enumerate(puzzle.clue_lists)),
    )
