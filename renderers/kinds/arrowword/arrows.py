"""The shape of an arrow, in the first cell of its answer and a drawing's units."""

from typing import NamedTuple

from gridpress.model.kinds.arrowword import Arrow
from gridpress.renderers.drawing.svg import UNIT
from gridpress.renderers.kinds.arrowword.clue_cells import ClueBox

STEM_WIDTH = 1.1
_STEM_IN, _STEM_ALONG = 4.5, 4.5
_HEAD_LENGTH, _HEAD_HALF_WIDTH = 4.8, 2.9
# A bent arrow starts this far from the edge behind it, so that it keeps clear of the letter.
_BENT_START = 6


class ArrowShape(NamedTuple):
    """As SVG path data."""

    stem: str
    """Stroked. A straight arrow has none."""
    head: str
    """Filled."""


def arrow_shape(arrow: Arrow, box: ClueBox, x: float = 0, y: float = 0) -> ArrowShape:
    """`x` and `y` are the corner of the answer's first cell."""
    (down, right), (run_down, run_right) = arrow
    across_start, down_start = _start(right, run_right), _start(down, run_down)
    if not down:
        # It leaves from its own clue's part of the cell.
        middle = box.top + box.height / 2
        down_start = max(box.top + 3, min(down_start, box.top + box.height - 3))
        down_start = down_start if run_down else middle
    x, y, stem = x + across_start, y + down_start, ""
    if arrow.entering != arrow.running:
        inwards = (_STEM_IN * right, _STEM_IN * down)
        along = (_STEM_ALONG * run_right, _STEM_ALONG * run_down)
        stem = f"M{x:.1f} {y:.1f}l{inwards[0]:g} {inwards[1]:g}l{along[0]:g} {along[1]:g}"
        x, y = x + inwards[0] + along[0], y + inwards[1] + along[1]
    wing_x, wing_y = _HEAD_HALF_WIDTH * run_down, -_HEAD_HALF_WIDTH * run_right
    corners = (
        (x + wing_x, y + wing_y),
        (x + _HEAD_LENGTH * run_right, y + _HEAD_LENGTH * run_down),
        (x - wing_x, y - wing_y),
    )
    return ArrowShape(stem, f"M{'L'.join(f'{a:.1f} {b:.1f}' for a, b in corners)}z")


def _start(entering: int, running: int) -> float:
    """Along one axis, where the arrow crosses into the cell."""
    if entering:
        return 0 if entering > 0 else UNIT
    return UNIT / 2 - running * (UNIT / 2 - _BENT_START)
