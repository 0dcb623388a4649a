"""Chooses the one type size and cell size that the puzzles of a size share through a book."""

from collections.abc import Sequence

from gridpress.renderers.pdf.design import Design, Scale
from gridpress.renderers.pdf.layout.solver import Survey, worth, worth_of_type

# Against the solver's weights: a tenth of the puzzles take a page more to spare the rest type or
# cells that are under the comfortable size.
_COST_OF_RUNNING_ON = 6


def usual_length(surveys: Sequence[Survey]) -> int:
    """In pages. If over a third of the puzzles need a page more, the rest get its room too."""
    return sorted(each.pages for each in surveys)[2 * len(surveys) // 3]


def shared_scale(surveys: Sequence[Survey], design: Design, *, may_run_on: bool) -> Scale:
    """The best that all can keep to, or nearly all if the wordiest `may_run_on`."""
    largest = min(each.largest_cell for each in surveys)
    cells = {min(scale.cell, largest) for each in surveys for scale in each.scales}
    cost = _COST_OF_RUNNING_ON * (1 if may_run_on else len(surveys))
    merits = {}
    for cell in sorted(cells):
        sizes = sorted(_largest_size(each, cell) for each in surveys)
        for size in set(filter(None, sizes)):
            merits[Scale(size, cell)] = (
                worth_of_type(size, design.type_size)
                + worth(cell, design.cell)
                - cost * sizes.index(size) / len(sizes)
            )
    return max(sorted(merits), key=merits.__getitem__)


def _largest_size(survey: Survey, cell: float) -> float:
    """0 if it has no room for such a cell."""
    return max((scale.size for scale in survey.scales if scale.cell >= cell), default=0)
