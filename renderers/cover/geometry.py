"""Where the panels of a cover lie, in points from the top left of its bleed."""

from typing import NamedTuple

from gridpress.renderers.paper import INCH

BLEED = 0.125 * INCH
BARCODE_SIZE, BARCODE_INSET = (2 * INCH, 1.2 * INCH), 0.25 * INCH
# A fold may fall this far to either side of its place.
FOLD_PLAY = 0.0625 * INCH


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    @property
    def css(self) -> str:
        return "".join(f"{side}:{value:.2f}pt;" for side, value in self._asdict().items())


class Wrap(NamedTuple):
    """From the left: the back, the spine and the front, with bleed all round."""

    trim_width: float
    trim_height: float
    spine_width: float

    @property
    def width(self) -> float:
        return 2 * (BLEED + self.trim_width) + self.spine_width

    @property
    def height(self) -> float:
        return 2 * BLEED + self.trim_height

    @property
    def back(self) -> Box:
        return Box(BLEED, BLEED, self.trim_width, self.trim_height)

    @property
    def spine(self) -> Box:
        return Box(self.back.right, BLEED, self.spine_width, self.trim_height)

    @property
    def front(self) -> Box:
        return Box(self.spine.right, BLEED, self.trim_width, self.trim_height)

    @property
    def front_with_bleed(self) -> Box:
        return Box(self.spine.right, 0, self.trim_width + BLEED, self.height)

    @property
    def barcode(self) -> Box:
        """Where print-on-demand services put it."""
        width, height = BARCODE_SIZE
        right, bottom = self.back.right - BARCODE_INSET, self.back.bottom - BARCODE_INSET
        return Box(right - width, bottom - height, width, height)
