"""A drawing as a list of parts, which becomes SVG only once its user has said how."""

import unicodedata
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from markupsafe import Markup

from gridpress.model.colours import BLACK
from gridpress.model.letters import graphemes
from gridpress.model.text import escape

UNIT = 40
"""A cell's side, in the drawing's own units."""
PADDING = 2.5
"""Room for the outer half of a bar on the edge."""
FONTS = ("Source Sans Pro", "Helvetica Neue", "Arial", "sans-serif")

_FONT = ", ".join(f"'{name}'" if " " in name else name for name in FONTS)
_MOST_SHAPES_IN_A_PATH = 1000


class Look(NamedTuple):
    """Sizes are in the drawing's own units."""

    saves_ink: bool = False
    marks_word_breaks: bool = True
    label_size: float = 11.5
    letter_size: float = 25
    least_letter_size: float = 0
    """Of a word search, as far as its cells allow."""
    line: float = 0.9
    thinnest: float = 0
    """Any line of a setter's own drawing is made at least this wide."""
    is_opaque: bool = False
    caption_size: float = 16
    layer_caption: str = ""
    """With `{number}` in it. By default, that of the puzzle's language."""


class Text(NamedTuple):
    x: float
    y: float
    size: float
    colour: str
    text: str
    anchor: Literal["start", "middle"]

    def __str__(self) -> str:
        attributes = f'x="{self.x:.1f}" y="{self.y:.1f}" font-size="{self.size:.3g}"'
        if self.colour != BLACK:
            attributes += f' fill="{self.colour}"'
        if self.anchor != "start":
            attributes += f' text-anchor="{self.anchor}"'
        return f"<text {attributes}>{escape(self.text)}</text>"


class Drawing(NamedTuple):
    columns: float
    rows: float
    parts: Sequence[str | Text]
    """Shapes as SVG elements, and text, from back to front."""

    def svg(self, cell_in_mm: float = 0, family: str = "") -> Markup:
        """With no size for a cell, it fills whatever holds it. `family` goes before our own."""
        fonts = f"'{family}', {_FONT}" if family else _FONT
        width, height = (side * UNIT + 2 * PADDING for side in (self.columns, self.rows))
        scale = cell_in_mm / UNIT
        size = f' width="{width * scale:g}mm" height="{height * scale:g}mm"' if scale else ""
        return Markup(
            f'<svg{size} xmlns="http://www.w3.org/2000/svg" viewBox="{-PADDING} {-PADDING} '
            f'{width:g} {height:g}" font-family="{fonts}" fill="{BLACK}" direction="ltr">'
            f"{''.join(map(str, self.parts))}</svg>"
        )


def stacked(drawings: Sequence[Drawing], gap: float) -> Drawing:
    """One above another and centred, with `gap` cells between them."""
    width, top = max(each.columns for each in drawings), 0.0
    parts: list[str | Text] = []
    for each in drawings:
        x, y = (width - each.columns) / 2 * UNIT, top * UNIT
        shapes = "".join(part for part in each.parts if isinstance(part, str))
        parts.append(f'<g transform="translate({x:g} {y:g})">{shapes}</g>')
        parts += (p._replace(x=p.x + x, y=p.y + y) for p in each.parts if isinstance(p, Text))
        top += each.rows + gap
    return Drawing(width, top - gap, parts)


def paths(attributes: str, shapes: Sequence[str]) -> Iterator[str]:
    """As few elements as will do. WeasyPrint reads one in a time that is its length squared."""
    for start in range(0, len(shapes), _MOST_SHAPES_IN_A_PATH):
        yield f'<path {attributes} d="{"".join(shapes[start : start + _MOST_SHAPES_IN_A_PATH])}"/>'


@lru_cache(maxsize=4096)
def text_width(text: str) -> float:
    """Near enough, in ems, to scale text to a cell in whichever font shows it."""

    def width(char: str) -> float:
        if char.isdigit():
            return 0.5
        if char in "IJ/.,-'":
            return 0.38
        if unicodedata.east_asian_width(char) in ("W", "F"):
            return 1
        return 0.8 if char in "MW@%" else 0.64

    vowel_signs = sum(unicodedata.category(char) == "Mc" for char in text)
    return max(0.3, sum(width(letter[0]) for letter in graphemes(text)) + 0.4 * vowel_signs)
