"""What presses and PDF standards ask of a page's colours, pictures and characters."""

import base64
import io
import re
from typing import NamedTuple

from gridpress.model.colours import WHITE, channels, parse_colour
from gridpress.model.sanitise import EMBEDDED_IMAGE
from gridpress.renderers.pdf.design import Design

_TAG = re.compile(r"<[^<>]*>")
_COLOUR = re.compile(r'((?:fill|stroke)="|color:)([^";]+)')


class Inks(NamedTuple):
    """Colours and pictures come from puzzles and users' templates too, so it filters the markup."""

    is_cmyk: bool
    is_opaque: bool
    missing: str = ""
    """Characters that no font has."""

    @staticmethod
    def for_design(design: Design) -> "Inks":
        variant = design.options.pdf_variant or ""
        return Inks(is_cmyk=variant.startswith("pdf/x"), is_opaque=design.is_opaque)

    @property
    def black(self) -> str:
        return "device-cmyk(0 0 0 1)" if self.is_cmyk else "#000"

    def apply(self, markup: str) -> str:
        """To HTML or SVG."""
        if self.is_opaque:
            markup = _without_transparency(markup)
        if self.is_cmyk:
            markup = _in_cmyk(markup)
        return self.printable(markup)

    def printable(self, text: str) -> str:
        """A font's own box is banned in PDF/A, and stops some readers selecting any of its text."""
        return text.translate(dict.fromkeys(map(ord, self.missing), "☐")) if self.missing else text


def _in_cmyk(html: str) -> str:
    """Black prints from the black plate alone, and greys as tints of it."""

    def convert(match: re.Match[str]) -> str:
        colour = parse_colour(match[2])
        if colour is None or match[2] == "transparent":
            return match[0]
        values = channels(colour)
        lightest = max(values)
        inks = [1 - each / lightest if lightest else 0 for each in values] + [1 - lightest / 255]
        return f"{match[1]}device-cmyk({' '.join(f'{each:.3f}' for each in inks)})"

    return _TAG.sub(lambda tag: _COLOUR.sub(convert, tag[0]), html)


def _without_transparency(html: str) -> str:
    return _TAG.sub(lambda tag: EMBEDDED_IMAGE.sub(_on_white, tag[0]), html)


def _on_white(match: re.Match[str]) -> str:
    from PIL import Image

    try:
        image = Image.open(io.BytesIO(base64.b64decode(match[0].partition(",")[2])))
        if not image.has_transparency_data:
            return match[0]
        flat = Image.alpha_composite(Image.new("RGBA", image.size, WHITE), image.convert("RGBA"))
    except (OSError, ValueError, Image.DecompressionBombError):
        return match[0]
    flat.convert("RGB").save(data := io.BytesIO(), "PNG")
    return "data:image/png;base64," + base64.b64encode(data.getvalue()).decode()
