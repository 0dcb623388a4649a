"""How wide text is, in ems."""

from collections.abc import Iterable, Sequence
from functools import cache
from html import escape

from gridpress.model.notes import UsageError
from gridpress.renderers.fonts import FAMILY, MISSING, advances
from gridpress.renderers.pdf.engine import font_setup, parse_css, parse_html

Sample = tuple[str, bool, bool]
"""Text, and whether it is bold and italic."""

_PANGRAM: Sample = ("Sphinx of black quartz, judge my vow", False, False)
_IN_NO_FONT = "\U0010fffd"
_MOST_SAMPLES_KEPT = 200_000
_MEASURING_STYLE = """
@page { size: 100px 20000px } p { margin: 0; font-size: 100px; white-space: pre }
.bold-True { font-weight: 700 } .italic-True { font-style: italic }"""


class Metrics:
    """Our own typeface is measured from its file. Pango is asked about any other."""

    def __init__(self, font: str = "") -> None:
        self.font = font
        self._widths: dict[Sample, float] = {}

    def widths(self, samples: Iterable[Sample]) -> dict[Sample, float]:
        """A table that has all of `samples`. Asking Pango for many at once is much quicker."""
        if len(self._widths) > _MOST_SAMPLES_KEPT:
            self._widths = {}
        foreign = []
        for sample in set(samples).difference(self._widths):
            width = None if self.font else _own_width(*sample)
            if width is None:
                foreign.append(sample)
            else:
                self._widths[sample] = width
        if foreign:
            self._widths.update(zip(foreign, _printed_widths(foreign, self.font), strict=True))
        return self._widths


@cache
def metrics_for(font: str) -> Metrics:
    is_another = font.casefold() not in ("", FAMILY.casefold())
    if is_another and _ask_pango([_PANGRAM], font) == _ask_pango([_PANGRAM], ""):
        raise UsageError(f"{font!r} is neither an installed font family nor a font file")
    return Metrics(font)


def _own_width(text: str, bold: bool, italic: bool) -> float | None:
    try:
        return sum(map(advances(bold=bold, italic=italic).__getitem__, text))
    except KeyError:
        return None


def _printed_widths(samples: Sequence[Sample], font: str) -> list[float]:
    """A character that no font has is told by its width, and counts as the box printed for it."""
    characters = sorted({char for text, *_ in samples for char in text} - advances().keys())
    singles = [(char, False, False) for char in (_IN_NO_FONT, *characters)]
    unknown, *widths = _ask_pango([*singles, *samples], font)
    boxes = {
        ord(c): MISSING
        for c, each in zip(characters, widths, strict=False)
        if abs(each - unknown) < 1e-6
    }
    if not boxes:
        return widths[len(characters) :]
    return _ask_pango(
        [(text.translate(boxes), bold, italic) for text, bold, italic in samples], font
    )


def _ask_pango(samples: Sequence[Sample], font: str) -> list[float]:
    """The width of each sample, in whichever fonts would show it."""
    fonts, faces = font_setup(font)
    body = "".join(
        f'<p><span id="{index}" class="bold-{bold} italic-{italic}">{escape(text)}</span></p>'
        for index, (text, bold, italic) in enumerate(samples)
    )
    sheets = [faces, parse_css(_MEASURING_STYLE)]
    pages = parse_html(body).render(font_config=fonts, stylesheets=sheets).pages
    boxes = {name: box for page in pages for name, box in page.anchors.items()}
    found = (boxes.get(str(index), (0, 0, 0)) for index in range(len(samples)))
    return [(box[2] - box[0]) / 100 for box in found]
