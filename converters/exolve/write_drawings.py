"""Writes `exolve-shaped-cell` and `exolve-cell-decorator`, once for each different drawing."""

from collections.abc import Iterator

from gridpress.converters.exolve import NOT_CLICKABLE
from gridpress.converters.exolve.layout import write_numbers
from gridpress.model.grid import Cell


class DrawingWriter:
    def __init__(self) -> None:
        self._shapes: dict[str, int] = {}
        self._decorators: dict[str, int] = {}

    def suffix(self, cell: Cell) -> str:
        """What follows the cell's letter in the grid. It numbers any drawing that is new."""
        text = ""
        if shape := cell.shape:
            number = _number(self._shapes, f"{write_numbers(shape.label_at)} {shape.svg}")
            text = f"[{write_numbers((number, *(shape.at or ())), ',')}]"
        # To the engine, a dollar sign starts a parameter.
        decorators = [
            ("" if each.clickable else f"{NOT_CLICKABLE} ") + each.svg.replace("$", "&#36;")
            for each in cell.decorators
            if each.svg
        ]
        numbers = write_numbers((_number(self._decorators, each) for each in decorators), ",")
        return f"{text}{{{numbers}}}" if numbers else text

    def definitions(self) -> Iterator[str]:
        yield from (f"cell-decorator: {each}" for each in self._decorators)
        yield from (f"shaped-cell: {each}" for each in self._shapes)


def _number(known: dict[str, int], definition: str) -> int:
    return known.setdefault(definition, len(known) + 1)
