"""Finds the size at which each of a cover's texts fits its room."""

from bisect import bisect_left
from typing import Any, NamedTuple

from markupsafe import Markup

from gridpress.model.letters import is_right_to_left
from gridpress.model.text import RichText
from gridpress.renderers.fonts import FAMILY, font_file
from gridpress.renderers.pdf.content.blocks import TIE
from gridpress.renderers.pdf.design import Design
from gridpress.renderers.pdf.engine import font_setup, load_weasyprint, parse_css, parse_html
from gridpress.renderers.templating import render_template

_POINTS_A_PIXEL = 0.75
_STEP, _SLACK = 0.5, 0.05
_IN_HEAVY_TYPE = (
    ".title, .back-title, .flash, .count, .tile, .spine b "
    f'{{ font-family: Heavy, "{FAMILY}", sans-serif }}'
)
_MEASURED = Markup(
    '<html lang="{language}"><style>@page {{ size: 5000pt 50000pt; margin: 0 }}</style>'
    '<div style="width:{width}pt"><div id="measured" class="{role}" '
    'style="float:left;font-size:{size}pt;direction:{direction}">{text}</div></div>'
)


class SizedText(NamedTuple):
    """A text at its size, with the room that it takes, in points."""

    text: RichText
    role: str
    """Its class in the stylesheet."""
    size: float
    width: float
    height: float

    @property
    def direction(self) -> str:
        return "rtl" if is_right_to_left(self.text.line) else "ltr"


class Typesetter:
    """It asks WeasyPrint, so any script, font or stylesheet is measured as it will be drawn."""

    def __init__(self, design: Design, language: str) -> None:
        self.language = language
        self.fonts, faces = font_setup(design.options.font)
        style = render_template("cover/cover.css", design.overrides)
        source = font_file().with_stem("SourceSansPro-Black").as_uri()
        heavy = f'@font-face {{ font-family: Heavy; font-weight: 700; src: url("{source}") }}'
        heavy += "" if design.options.font else _IN_HEAVY_TYPE
        heavy_face = load_weasyprint().CSS(string=heavy, font_config=self.fonts)
        self.stylesheets = [faces, heavy_face, parse_css(style)]

    def render(self, html: str) -> Any:
        parsed = parse_html(str(html).replace(TIE, "\xa0"))
        return parsed.render(font_config=self.fonts, stylesheets=self.stylesheets)

    def measure(self, text: RichText, role: str, size: float, width: float) -> SizedText:
        """A word that is too long for `width` makes the result wider than that."""
        unmeasured = SizedText(text, role, size, width, float("inf"))
        values = unmeasured._asdict() | {"direction": unmeasured.direction, "text": Markup(text)}
        first, *more = self.render(_MEASURED.format(language=self.language, **values)).pages
        if more:
            return unmeasured
        left, top, right, bottom = (each * _POINTS_A_PIXEL for each in first.anchors["measured"])
        return unmeasured._replace(width=right - left, height=bottom - top)

    def largest(
        self, text: RichText, role: str, room: tuple[float, float], least: float, most: float
    ) -> SizedText | None:
        """None if it does not fit even at the `least` size."""
        width, height = room
        sizes = [least + _STEP * n for n in range(int((most - least) / _STEP), -1, -1)] or [least]
        fitting: dict[float, SizedText] = {}

        def fits(size: float) -> bool:
            found = self.measure(text, role, size, width)
            if found.width <= width + _SLACK and found.height <= height:
                fitting[size] = found._replace(width=width)
            return size in fitting

        if not fits(sizes[0]):
            bisect_left(sizes, True, lo=1, key=fits)
        return fitting[max(fitting)] if fitting else None

    def balanced(self, text: SizedText) -> SizedText:
        """As narrow as it can be without another line, so that no word is left by itself."""
        widths = [text.width * percent / 100 for percent in range(50, 100, 4)]

        def keeps_its_lines(width: float) -> bool:
            found = self.measure(text.text, text.role, text.size, width)
            return found.width <= width + _SLACK and found.height <= text.height + _SLACK

        index = bisect_left(widths, True, key=keeps_its_lines)
        return text._replace(width=widths[index]) if index < len(widths) else text
