"""Draws lettering on WeasyPrint's pages. Each different word is shaped once, and then repeated.

This calls WeasyPrint's own text functions, so that fonts are embedded as for all other text, which
is one reason why its version is bounded.
"""

from collections.abc import Callable, Sequence
from functools import cache, partial
from typing import Any, NamedTuple

from gridpress.renderers.drawing.svg import FONTS
from gridpress.renderers.pdf.layout.metrics import Sample
from gridpress.renderers.pdf.output.inks import Inks
from gridpress.renderers.pdf.output.lettering import Lettering

_SHAPED_SIZE = 100


class _Stamp(NamedTuple):
    operators: bytes
    """Of PDF, which show the text and move past it."""
    width: float


class Stamper:
    """For one document, as shaping a word is what adds its glyphs to the document's fonts."""

    def __init__(self, fonts: Any, inks: Inks) -> None:
        self.inks = inks
        self._shaper = cache(partial(_shaper, fonts))
        self._stamps: dict[Sample, _Stamp] = {}

    def add(self, page: Any, lettering: Sequence[Lettering]) -> None:
        if lettering:
            page.paint = partial(self._paint, page.paint, lettering)

    def _paint(
        self, paint: Callable[..., None], lettering: Sequence[Lettering], stream: Any, scale: float
    ) -> None:
        paint(stream, scale)
        lines = [b"q BT 0 0 0 1 k" if self.inks.is_cmyk else b"q BT 0 0 0 rg"]
        for x, y, size, samples, is_centred in lettering:
            stamps = [self._stamps.get(each) or self._shape(each, stream) for each in samples]
            factor = size / _SHAPED_SIZE
            if is_centred:
                x -= factor * sum(each.width for each in stamps) / 2
            lines.append(b"%.5f 0 0 %.5f %.3f %.3f Tm" % (factor, -factor, x, y))
            lines += (each.operators for each in stamps)
        stream.stream.append(b"\n".join([*lines, b"ET Q"]))

    def _shape(self, sample: Sample, stream: Any) -> _Stamp:
        from weasyprint.draw.text import draw_first_line
        from weasyprint.matrix import Matrix
        from weasyprint.text.line_break import line_size

        text, bold, italic = sample
        box, recording = self._shaper(bold, italic), stream.clone()
        box.pango_layout.set_text(self.inks.printable(text))
        width, _ = line_size(box.pango_layout.get_first_line()[0], box.style)
        draw_first_line(recording, box, "none", "none", Matrix())
        # The first operator sets the place. For a space by itself there are none at all.
        operators = b" ".join(recording.stream[1:]) or b"[%d] TJ" % (-1000 * width / _SHAPED_SIZE)
        return self._stamps.setdefault(sample, _Stamp(operators, width))


def _shaper(fonts: Any, bold: bool, italic: bool) -> Any:
    """A box of text in one face, of the sort that WeasyPrint makes for the text of an SVG."""
    from weasyprint.css.properties import INITIAL_VALUES
    from weasyprint.svg.text import Style, TextBox
    from weasyprint.text.line_break import Layout

    style = Style(
        INITIAL_VALUES,
        font_family=list(FONTS),
        font_size=_SHAPED_SIZE,
        font_weight=700 if bold else 400,
        font_style="italic" if italic else "normal",
        font_variant_ligatures=("no-common-ligatures",),
    )
    style.font_config = fonts
    box = TextBox(Layout(style), style)
    box.baseline = 0
    return box
