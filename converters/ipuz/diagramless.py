"""A diagramless `puzzle` often hides its blocks, and is then numbered as if it had none."""

from itertools import chain

from msgspec.structs import replace

from gridpress.model.grid import CellType, Grid, each_cell, map_grid
from gridpress.model.numbering import standard_lights, with_labels


def has_diagram(grid: Grid) -> bool:
    """Whether the file says where the blocks are. If not, no number tells a clue's cells."""
    return any(
        cell.type is CellType.BLOCK or cell.bars or (cell.solution and not cell.given)
        for cell in chain(*grid)
    )


def numbered(grid: Grid, *, shows_blocks: bool) -> Grid:
    """`grid` numbered from its blocks, unless the file's labels were made with those in view."""
    lights = standard_lights(grid)
    labelled = {position for position, cell in each_cell(grid) if cell.label}
    are_right = shows_blocks or labelled == {light.cells[0] for light in lights}
    if not has_diagram(grid) or (labelled and are_right):
        return grid
    bare = map_grid(grid, lambda _, cell: replace(cell, label="", label_hidden=False))
    return with_labels(bare, lights, hidden=True)
