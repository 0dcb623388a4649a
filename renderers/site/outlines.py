"""A cell's shape as polygons, for a bitmap."""

from functools import lru_cache

from fontTools.misc.bezierTools import cubicPointAtT
from fontTools.pens.basePen import BasePen
from fontTools.svgLib.path import SVGPath

from gridpress.model.shapes import Pair

_STEPS_IN_A_CURVE = 8


@lru_cache(maxsize=256)
def outlines(svg: str) -> list[list[Pair]]:
    """There are none for a shape with a transform, or with a length that is not a plain number."""
    if "transform=" in svg:
        return []
    pen = _PolygonPen()
    try:
        SVGPath.fromstring(f"<g>{svg}</g>".encode()).draw(pen)
    except (ValueError, TypeError, ArithmeticError):
        return []
    return [polygon for polygon in pen.polygons if len(polygon) > 2]


class _PolygonPen(BasePen):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__()
        self.polygons: list[list[Pair]] = []

    def _moveTo(self, point: Pair) -> None:
        self.polygons.append([point])

    def _lineTo(self, point: Pair) -> None:
        self.polygons[-1].append(point)

    def _curveToOne(self, *points: Pair) -> None:
        start = self.polygons[-1][-1]
        for step in range(1, _STEPS_IN_A_CURVE + 1):
            self._lineTo(cubicPointAtT(start, *points, step / _STEPS_IN_A_CURVE))
