"""Draws lettering on WeasyPrint's pages. Each different word is shaped once, and then repeated.

This calls WeasyPrint's own text functions, so that fonts are embedded as for all other text, which
is one reason why its version is bounded.
"""

import re
from collections.abc import Callable
from functools import cache, partial
from typing import Any, NamedTuple

from gridpress.renderers.drawing.svg import FONTS
from gridpress.renderers.pdf.engine import chosen_family, font_setup
from gridpress.renderers.pdf.layout.metrics import Sample
from gridpress.renderers.pdf.output.markup import Leaf
from gridpress.renderers.pdf.output.missing_glyphs import with_boxes

_SHAPED_SIZE = 100
# Digits are not kerned, so ten of them serve for every number.
_STAMP = re.compile(r"\d|[^\d ][^ ]* ?| ")
# WeasyPrint would not draw a space by itself, and copied text would then run together.
_NOTHING = "\N{ZERO WIDTH SPACE}"


class _Stamp(NamedTuple):
    operators: bytes
    """Of PDF, which show the text and move past it."""
    width: float


class Stamper:
    """For one document, as shaping a word is what adds its glyphs to the document's fonts."""

    def __init__(self, font: str, missing: frozenset[str]) -> None:
        self.missing = missing
        self._shaper = cache(partial(_shaper, font))
        self._stamps: dict[Sample, _Stamp] = {}

    def add(self, page: Any, leaf: Leaf) -> None:
        if leaf.page.lettering:
            page.paint = partial(self._paint, page.paint, leaf)

    def _paint(self, paint: Callable[..., None], leaf: Leaf, stream: Any, scale: float) -> None:
        paint(stream, scale)
        recording = stream.clone()
        lines = [b"q 1 0 0 1 %.3f %.3f cm BT" % (leaf.left, leaf.top), b"0 0 0 rg"]
        for x, y, size, samples, anchor in leaf.page.lettering:
            words = ((word, b, i) for text, b, i in samples for word in _STAMP.findall(text))
            stamps = [self._stamps.get(each) or self._shape(each, recording) for each in words]
            factor = size / _SHAPED_SIZE
            if anchor:
                x -= anchor * factor * sum(each.width for each in stamps)
            lines.append(b"%.5f 0 0 %.5f %.3f %.3f Tm" % (factor, -factor, x, y))
            lines += (each.operators for each in stamps)
        stream.stream.append(b"\n".join([*lines, b"ET Q"]))

    def _shape(self, sample: Sample, recording: Any) -> _Stamp:
        from weasyprint.draw.text import draw_first_line
        from weasyprint.matrix import Matrix
        from weasyprint.text.line_break import line_size

        text, bold, italic = sample
        box = self._shaper(bold, italic)
        # Popping its state makes it forget its font, which every stamp has to set for itself.
        recording.push_state()
        recording.pop_state()
        recording.stream.clear()
        box.pango_layout.set_text(
            with_boxes(text, self.missing) if text.strip() else text + _NOTHING
        )
        width, _ = line_size(box.pango_layout.get_first_line()[0], box.style)
        draw_first_line(recording, box, "none", "none", Matrix())
        operators = b" ".join(recording.stream[1:])  # the first sets the place
        return self._stamps.setdefault(sample, _Stamp(operators, width))


def _shaper(font: str, bold: bool, italic: bool) -> Any:
    """A box of text in one face, of the sort that WeasyPrint makes for the text of an SVG."""
    from weasyprint.css.properties import INITIAL_VALUES
    from weasyprint.svg.text import Style, TextBox
    from weasyprint.text.line_break import Layout

    style = Style(
        INITIAL_VALUES,
        font_family=[each for each in (chosen_family(font), *FONTS) if each],
        font_size=_SHAPED_SIZE,
        font_weight=700 if bold else 400,
        font_style="italic" if italic else "normal",
        font_variant_ligatures=("no-common-ligatures",),
    )
    style.font_config, _ = font_setup(font)
    box = TextBox(Layout(style), style)
    box.baseline = 0
    return box
