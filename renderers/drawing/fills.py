"""The colour that each cell is printed in."""

from collections.abc import Mapping

from gridpress.model.colours import BLACK, WHITE, channels, tint
from gridpress.model.grid import BLOCK, Cell, CellType, Position
from gridpress.model.numbering import regions

_GREY_BLOCK = "#999999"
# As shares of full ink. Printers lose less than the first; the second keeps clear of grey blocks.
_PALEST_SHADING, _DEEPEST_SAVING_SHADING = 0.11, 0.22
_FREEFORM_SHARE_OF_BLOCKS = 0.45


def cell_fills(cells: Mapping[Position, Cell], *, saves_ink: bool) -> dict[Position, str]:
    """Voids have none, nor has the sea of blocks round a freeform grid's words."""
    unseen = _surrounding_blocks(cells)
    return {
        position: _GREY_BLOCK if unseen and cell == BLOCK else cell_fill(cell, saves_ink=saves_ink)
        for position, cell in cells.items()
        if cell.type is not CellType.VOID and position not in unseen
    }


def cell_fill(cell: Cell, *, saves_ink: bool) -> str:
    if not cell.is_light:
        return WHITE if cell.diagramless else cell.colour or (_GREY_BLOCK if saves_ink else BLACK)
    if cell.colour in ("", WHITE):
        return WHITE
    ink = 1 - min(channels(cell.colour)) / 255
    deepest = _DEEPEST_SAVING_SHADING if saves_ink and not cell.text_colour else 1
    return tint(cell.colour, min(max(ink, _PALEST_SHADING), deepest) / ink)


def _surrounding_blocks(cells: Mapping[Position, Cell]) -> set[Position]:
    blocks = {position for position, cell in cells.items() if cell == BLOCK}
    if not _FREEFORM_SHARE_OF_BLOCKS * len(cells) < len(blocks) < len(cells):
        return set()
    # Decorators were drawn to be seen against the blocks.
    if any(cell.decorators for cell in cells.values()):
        return set()
    bottom, right = max(cells)
    return {
        position
        for region in regions(blocks)
        if any(row in (0, bottom) or column in (0, right) for row, column in region)
        for position in region
    }
