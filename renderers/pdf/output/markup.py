"""Placed pages as HTML in which nothing is left for WeasyPrint to decide, and as lettering."""

import html
import unicodedata
from base64 import b64encode
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from markupsafe import Markup

from gridpress.model.letters import is_right_to_left
from gridpress.renderers.drawing.svg import PADDING, UNIT, Drawing, Text
from gridpress.renderers.pdf.content.blocks import Picture
from gridpress.renderers.pdf.design import Design
from gridpress.renderers.pdf.engine import chosen_family
from gridpress.renderers.pdf.layout.flow import Column
from gridpress.renderers.pdf.layout.metrics import metrics_for
from gridpress.renderers.pdf.layout.pieces import Piece, aside_cell, aside_start
from gridpress.renderers.pdf.layout.typesetter import Figure, Page
from gridpress.renderers.pdf.output.lettering import (
    Box,
    Lettering,
    grid_lettering,
    is_plain_piece,
    is_plain_text,
    piece_lettering,
)
from gridpress.renderers.pdf.output.text_markup import Rules, table_markup, text_markup

_RULE, _SAFE_RULE = 0.5, 0.75


class _Element(NamedTuple):
    kind: str
    x: float
    y: float
    css: str
    content: str


class MarkedPage(NamedTuple):
    """Placed from the top left of the type area. Unlike a `Page`, it can go between processes."""

    elements: Sequence[_Element] = ()
    rules: dict[str, str] = {}  # noqa: RUF012
    lettering: Sequence[Lettering] = ()
    """What was left out of the HTML, to be stamped on the page."""

    def with_more(self, other: "MarkedPage") -> "MarkedPage":
        return MarkedPage(
            [*self.elements, *other.elements],
            self.rules | other.rules,
            [*self.lettering, *other.lettering],
        )


class Leaf(NamedTuple):
    """A page, and where its type area lies on the paper."""

    page: MarkedPage
    left: float
    top: float

    def html(self) -> Markup:
        return Markup(
            "".join(
                f'<div class="{kind}" style="left:{self.left + x:.2f}pt;'
                f'top:{self.top + y:.2f}pt;{css}">{content}</div>'
                for kind, x, y, css, content in self.page.elements
            )
        )


def mark_up(page: Page, design: Design) -> MarkedPage:
    return _PageMarker(design).page(page)


class _PageMarker:
    def __init__(self, design: Design) -> None:
        options = design.options
        self.design, self.rules = design, Rules()
        self.lettering: list[Lettering] = []
        # Stamped text has no tags, and is out of the reach of a user's styles.
        self.stamps_grids = not (design.is_tagged or options.css or options.templates)
        self.stamps_text = self.stamps_grids and not options.font
        self.rule_width = _SAFE_RULE if design.is_print_on_demand else _RULE

    def page(self, page: Page) -> MarkedPage:
        elements = [
            self._figure(item) if isinstance(item, Figure) else self._column(item) for item in page
        ]
        return MarkedPage(list(filter(None, elements)), dict(self.rules), self.lettering)

    def _figure(self, figure: Figure) -> _Element:
        kind, x, y, width, height, picture = figure
        css = f"width:{width:.2f}pt;height:{height:.2f}pt;"
        if kind == "frame":
            css += f"box-sizing:border-box;border:{self.rule_width}pt solid;border-radius:5pt"
        elif kind == "writing-line":
            css += f"border-top:{self.rule_width}pt solid #8c8c8c"
        return _Element(kind, x, y, css, self._picture(picture, Box(x, y, width, height)))

    def _column(self, column: Column) -> _Element | None:
        _, x, y, width, _ = column.frame
        content = "".join(self._pieces(column))
        return _Element("column", x, y, f"width:{width:.2f}pt", content) if content else None

    def _pieces(self, column: Column) -> Iterator[str]:
        stamped, y = 0.0, column.frame.top
        for index, piece in enumerate(column.pieces):
            gap = piece.gap + column.air if index else 0
            box = Box(column.frame.x, y + gap, column.frame.width, piece.height)
            y += gap + piece.height
            if self.stamps_text and is_plain_piece(piece):
                self.lettering += piece_lettering(piece, box)
                stamped += gap + piece.height
                continue
            gap, stamped = gap + stamped, 0
            picture = piece.paragraph.block.picture
            if piece.rows:
                yield table_markup(piece, gap, self.rules, self.rule_width)
            elif picture and piece.role.aside_share:
                yield text_markup(piece, gap, self.rules, self._aside_picture(piece, picture, box))
            elif picture:
                yield self._block_picture(piece, picture, box, gap)
            else:
                yield text_markup(piece, gap, self.rules)

    def _block_picture(self, piece: Piece, picture: Picture, box: Box, gap: float) -> str:
        cell = box.height / picture.rows
        width = cell * picture.columns
        spare = box.width - width
        left = spare / 2 if piece.role.align == "center" else 0
        if piece.paragraph.is_right_to_left:
            left = spare - left
        box = Box(box.x + left, box.y, width, box.height, piece.role.name == "upside-down")
        size = f"width:{width:.2f}pt;height:{box.height:.2f}pt"
        name = self.rules.class_for(f"margin:{gap:.2f}pt 0 0 {left:.2f}pt;{size}")
        return (
            f'<div class="{piece.role.name} {name}">{self._picture(picture.draw(cell), box)}</div>'
        )

    def _aside_picture(self, piece: Piece, picture: Picture, box: Box) -> str:
        if piece.is_continued:
            return ""
        cell = aside_cell(piece.paragraph.block, box.width)
        width, height = cell * picture.columns, cell * picture.rows
        start = aside_start(piece.paragraph.block, box.width, piece.size)
        left = box.width - start - width if piece.paragraph.is_right_to_left else start
        content = self._picture(picture.draw(cell), Box(box.x + left, box.y, width, height))
        place = self.rules.class_for(f"left:{left:.2f}pt;width:{width:.2f}pt;height:{height:.2f}pt")
        return f'<span class="aside {place}">{content}</span>'

    def _picture(self, picture: Drawing | str, box: Box) -> str:
        if isinstance(picture, str):
            return picture and _image(picture, "QR code")
        font = self.design.options.font
        scale = box.width / (picture.columns * UNIT + 2 * PADDING)
        rest, spans = [], []
        for part in _no_wider_in(font, picture.parts) if font else picture.parts:
            if isinstance(part, Text) and _needs_shaping(part):
                spans.append(_shaped_span(part, scale))
            elif self.stamps_grids and isinstance(part, Text) and is_plain_text(part):
                self.lettering.append(grid_lettering(part, scale, box))
            else:
                rest.append(part)
        svg = picture._replace(parts=rest).svg(family=chosen_family(font))
        return _image(svg, "Grid") + "".join(spans)


def _image(svg: str, description: str) -> str:
    """Inline, each of a drawing's elements would go through the HTML parser and the cascade."""
    data = b64encode(svg.encode()).decode()
    return f'<img class="drawing" alt="{description}" src="data:image/svg+xml;base64,{data}">'


def _no_wider_in(font: str, parts: Sequence[str | Text]) -> Iterator[str | Text]:
    """Words were fitted to their cells in our own typeface."""
    words = {(p.text, False, False) for p in parts if isinstance(p, Text) and len(p.text) > 2}
    ours, theirs = (metrics_for(each).widths(words) for each in ("", font))
    for part in parts:
        if isinstance(part, Text) and (sample := (part.text, False, False)) in words:
            yield part._replace(size=part.size * min(1, ours[sample] / (theirs[sample] or 1)))
        else:
            yield part


def _needs_shaping(text: Text) -> bool:
    """WeasyPrint draws SVG text a character at a time, which would break up a letter like कि.

    It would also write Hebrew and Arabic words from left to right.
    """
    if text.text.isascii() or text.anchor != "middle":
        return False
    has_marks = any(unicodedata.category(char).startswith("M") for char in text.text)
    return has_marks or (len(text.text) > 1 and is_right_to_left(text.text))


def _shaped_span(text: Text, scale: float) -> str:
    """The same text in HTML, to lie over the drawing."""
    x, y, size = scale * (text.x + PADDING), scale * (text.y + PADDING), scale * text.size
    width = max(4, len(text.text)) * size
    box = f"left:{x - width / 2:.2f}pt;top:{y - 0.85 * size:.2f}pt;width:{width:.2f}pt"
    look = f"font-size:{size:.2f}pt;color:{text.colour}"
    return f'<span class="shaped" style="{box};{look}">{html.escape(text.text)}</span>'
