"""How wide text is, in ems."""

from collections.abc import Iterable
from functools import cache

from gridpress.model.notes import UsageError
from gridpress.renderers.fonts import FAMILY, advances
from gridpress.renderers.pdf import weasy

Sample = tuple[str, bool, bool]
"""Text, and whether it is bold and italic."""

_PANGRAM: Sample = ("Sphinx of black quartz, judge my vow", False, False)
_MOST_SAMPLES_KEPT = 200_000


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
            self._widths.update(zip(foreign, weasy.measure(foreign, self.font), strict=True))
        return self._widths


@cache
def metrics_for(font: str) -> Metrics:
    is_another = font.casefold() not in ("", FAMILY.casefold())
    if is_another and weasy.measure([_PANGRAM], font) == weasy.measure([_PANGRAM], ""):
        raise UsageError(f"{font!r} is neither an installed font family nor a font file")
    return Metrics(font)


def _own_width(text: str, bold: bool, italic: bool) -> float | None:
    try:
        return sum(map(advances(bold=bold, italic=italic).__getitem__, text))
    except KeyError:
        return None
