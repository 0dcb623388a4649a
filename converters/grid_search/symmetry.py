"""The symmetries that a grid's blocks may have."""

from enum import Enum

from gridpress.model.grid import Position


class Symmetry(Enum):
    """The commonest first. A grid that looks the same after a quarter turn has `HALF_TURN` too."""

    HALF_TURN = "rotational"
    LEFT_RIGHT = "left-right"
    TOP_BOTTOM = "top-bottom"
    FALLING_DIAGONAL = "diagonal"
    RISING_DIAGONAL = "anti-diagonal"

    def suits(self, width: int, height: int) -> bool:
        return width == height or self not in (Symmetry.FALLING_DIAGONAL, Symmetry.RISING_DIAGONAL)

    def image(self, cell: Position, width: int, height: int) -> Position:
        row, column = cell
        match self:
            case Symmetry.HALF_TURN:
                return height - 1 - row, width - 1 - column
            case Symmetry.LEFT_RIGHT:
                return row, width - 1 - column
            case Symmetry.TOP_BOTTOM:
                return height - 1 - row, column
            case Symmetry.FALLING_DIAGONAL:
                return column, row
            case Symmetry.RISING_DIAGONAL:
                return width - 1 - column, height - 1 - row
