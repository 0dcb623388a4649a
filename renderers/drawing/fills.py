"""The colour that each cell is printed in."""

from collections.abc import Iterable, Mapping

from gridpress.model.colours import BLACK, WHITE, channels, from_channels, tint
from gridpress.model.grid import BLOCK, Cell, CellType, Position, is_freeform
from gridpress.model.numbering import regions

# As shares of full ink. A printer may not show anything paler than the first.
_PALEST_SHADING, _DEEPEST_LONE_SHADING, _DEEPEST_SHADING = 0.11, 0.22, 0.38
# As far apart as two greys have to be, where there is room, and as a block is from any shading.
_SHADING_STEP, _BLOCK_STEP = 0.16, 0.22
_PALEST_BLOCK = 0.4


class Palette:
    """One grid's colours in print. Saving ink, each shade is a different grey in monochrome."""

    def __init__(self, cells: Iterable[Cell], *, saves_ink: bool) -> None:
        self.block, self._paler = BLACK, {}
        if saves_ink:
            inks = _spread({cell.colour for cell in cells if _may_be_paler(cell)})
            self._paler = {colour: _with_grey_ink(colour, ink) for colour, ink in inks.items()}
            deepest = max(inks.values()) if len(inks) > 1 else 0
            self.block = tint(BLACK, max(_PALEST_BLOCK, deepest + _BLOCK_STEP))

    def fill(self, cell: Cell) -> str:
        if not cell.is_light:
            return WHITE if cell.diagramless else cell.colour or self.block
        if cell.colour in ("", WHITE):
            return WHITE
        if self._paler and _may_be_paler(cell):
            return self._paler[cell.colour]
        return _at_least(cell.colour, _PALEST_SHADING)


def cell_fills(cells: Mapping[Position, Cell], *, saves_ink: bool) -> dict[Position, str]:
    """Voids have none, nor have the open areas of a freeform grid."""
    palette, unseen = Palette(cells.values(), saves_ink=saves_ink), undrawn_blocks(cells)
    return {
        position: palette.fill(cell)
        for position, cell in cells.items()
        if cell.type is not CellType.VOID and position not in unseen
    }


def undrawn_blocks(cells: Mapping[Position, Cell]) -> set[Position]:
    """In a freeform grid, all but a lone enclosed one, which would look like a cell if white."""
    blocks = {position for position, cell in cells.items() if cell == BLOCK}
    if not is_freeform(cells.values()) or len(blocks) == len(cells):
        return set()
    # Decorators were drawn to be seen against the blocks.
    if any(cell.decorators for cell in cells.values()):
        return set()
    bottom, right = max(cells)
    return {
        position
        for region in regions(blocks)
        if len(region) > 1
        or any(row in (0, bottom) or column in (0, right) for row, column in region)
        for position in region
    }


def _may_be_paler(cell: Cell) -> bool:
    """Letters in a colour of the setter's need the background that they were chosen for."""
    return cell.is_light and cell.colour not in ("", WHITE) and not cell.text_colour


def _spread(colours: set[str]) -> dict[str, float]:
    """The ink for each, evenly spaced and in the order of their own darkness."""
    if len(colours) < 2:
        return {
            each: min(max(_grey_ink(each), _PALEST_SHADING), _DEEPEST_LONE_SHADING)
            for each in colours
        }
    step = min(_SHADING_STEP, (_DEEPEST_SHADING - _PALEST_SHADING) / (len(colours) - 1))
    ordered = sorted(colours, key=lambda each: (_grey_ink(each), each))
    return {each: _PALEST_SHADING + rank * step for rank, each in enumerate(ordered)}


def _grey_ink(colour: str) -> float:
    """The share of black that a monochrome printer gives it, by PostScript's weights."""
    red, green, blue = channels(colour)
    return 1 - (0.3 * red + 0.59 * green + 0.11 * blue) / 255


def _with_grey_ink(colour: str, ink: float) -> str:
    """What its own hue cannot give is made up with black, as no yellow is dark enough by itself."""
    if _grey_ink(colour) >= ink:
        return tint(colour, ink / _grey_ink(colour))
    colour = _at_least(colour, ink)
    kept = (1 - ink) / (1 - _grey_ink(colour))
    return from_channels(tuple(value * kept for value in channels(colour)))


def _at_least(colour: str, ink: float) -> str:
    """`colour`, deepened until the strongest of its cyan, magenta and yellow is `ink`."""
    own = 1 - min(channels(colour)) / 255
    return tint(colour, max(own, ink) / own)
