"""Placed pages as HTML in which nothing is left for WeasyPrint to decide."""

import html
import unicodedata
from base64 import b64encode
from collections.abc import Iterator, Sequence
from itertools import groupby

from markupsafe import Markup

from gridpress.model.letters import is_right_to_left
from gridpress.renderers.drawing.svg import PADDING, UNIT, Drawing, Text
from gridpress.renderers.pdf.content.blocks import Picture, Style
from gridpress.renderers.pdf.layout.flow import Column
from gridpress.renderers.pdf.layout.lines import Line
from gridpress.renderers.pdf.layout.pages import Figure, Leaf
from gridpress.renderers.pdf.layout.pieces import LABEL_GAP, Piece, aside_cell, aside_start
from gridpress.renderers.pdf.layout.runs import Run
from gridpress.renderers.pdf.output.inks import Inks
from gridpress.renderers.pdf.output.lettering import (
    Box,
    Lettering,
    grid_lettering,
    is_plain_piece,
    is_plain_text,
    piece_lettering,
)


class PageMarkup:
    """Blocks with the same measures share a class, which is quicker than a style on each."""

    def __init__(
        self, inks: Inks, *, stamps_grids: bool = False, stamps_text: bool = False
    ) -> None:
        self.inks, self.stamps_grids, self.stamps_text = inks, stamps_grids, stamps_text
        self.lettering: list[list[Lettering]] = []
        """For each page so far, what was left out of its HTML to be stamped on it."""
        self._classes: dict[str, str] = {}

    @property
    def rules(self) -> Markup:
        return Markup("".join(f".{name}{{{css}}}" for css, name in self._classes.items()))

    def page(self, leaf: Leaf) -> Markup:
        page, left, top = leaf
        self.lettering.append([])

        def box(kind: str, x: float, y: float, width: float, more: str, content: str) -> str:
            place = f"left:{left + x:.2f}pt;top:{top + y:.2f}pt;width:{width:.2f}pt;{more}"
            return f'<div class="{kind}" style="{place}">{content}</div>'

        def boxes(item: Column | Figure) -> Iterator[str]:
            if isinstance(item, Figure):
                place = Box(left + item.x, top + item.y, item.width, item.height)
                picture = self._picture(item.picture, place)
                yield box(*item[:4], f"height:{item.height:.2f}pt", picture)
            elif item.pieces:
                _, x, y, width, _ = item.frame
                yield box("column", x, y, width, "", "".join(self._column(item, left + x, top + y)))

        return Markup("".join(each for item in page for each in boxes(item)))

    def _class(self, css: str) -> str:
        return self._classes.setdefault(css, f"m{len(self._classes)}")

    def _column(self, column: Column, x: float, y: float) -> Iterator[str]:
        stamped = 0.0
        for index, piece in enumerate(column.pieces):
            gap, height = piece.gap + column.air if index else 0, sum(piece.heights)
            box = Box(x, y + gap, column.frame.width, height)
            y += gap + height
            if self.stamps_text and is_plain_piece(piece):
                self.lettering[-1] += piece_lettering(piece, box)
                stamped += gap + height
                continue
            gap, stamped = gap + stamped, 0
            picture = piece.paragraph.block.picture
            if picture and piece.role.aside_share:
                yield self._text(piece, gap, self._aside_picture(piece, picture, box))
            elif picture:
                cell = height / picture.rows
                is_turned = piece.role.name == "upside-down"
                box = box._replace(width=cell * picture.columns, is_upside_down=is_turned)
                size = f"width:{box.width:.2f}pt;height:{height:.2f}pt"
                name = self._class(f"margin-top:{gap:.2f}pt;{size}")
                content = self._picture(picture.draw(cell), box)
                yield f'<div class="{piece.role.name} {name}">{content}</div>'
            else:
                yield self._text(piece, gap)

    def _aside_picture(self, piece: Piece, picture: Picture, box: Box) -> str:
        if piece.is_continued:
            return ""
        cell = aside_cell(piece.paragraph.block, box.width)
        width, height = cell * picture.columns, cell * picture.rows
        start = aside_start(piece.paragraph.block, box.width, piece.size)
        left = box.width - start - width if piece.paragraph.is_right_to_left else start
        content = self._picture(picture.draw(cell), Box(box.x + left, box.y, width, height))
        place = self._class(f"left:{left:.2f}pt;width:{width:.2f}pt;height:{height:.2f}pt")
        return f'<span class="aside {place}">{content}</span>'

    def _picture(self, picture: Drawing | str, box: Box) -> str:
        if isinstance(picture, str):
            return picture and self._image(picture)
        scale = box.width / (picture.columns * UNIT + 2 * PADDING)
        rest, spans = [], []
        for part in picture.parts:
            if isinstance(part, Text) and _needs_shaping(part):
                spans.append(_shaped_span(part, scale))
            elif self.stamps_grids and isinstance(part, Text) and is_plain_text(part):
                self.lettering[-1].append(grid_lettering(part, picture, box))
            else:
                rest.append(part)
        return self._image(picture._replace(parts=rest).svg()) + "".join(spans)

    def _image(self, svg: str) -> str:
        """Inline, each of a drawing's elements would go through the HTML parser and the cascade."""
        data = b64encode(self.inks.apply(str(svg)).encode()).decode()
        return f'<img class="drawing" alt="Grid" src="data:image/svg+xml;base64,{data}">'

    def _text(self, piece: Piece, gap: float, beside: str = "") -> str:
        paragraph, role, block = piece.paragraph, piece.role, piece.paragraph.block
        start, end = ("right", "left") if paragraph.is_right_to_left else ("left", "right")
        css = f"font-size:{piece.size:g}pt;line-height:{role.leading};margin-top:{gap:.2f}pt;"
        if role.style.bold:
            css += "font-weight:700;"
        if role.style.italic:
            css += "font-style:italic;"
        if paragraph.is_right_to_left:
            css += "direction:rtl;"
        if paragraph.hang:
            css += f"padding-{start}:{paragraph.hang:.3f}em;"
        lines, label = list(piece.lines), ""
        if paragraph.label_words and not piece.is_continued:
            label = _runs([r for w in lines[0][: paragraph.label_words] for r in w.runs], None)
            margins = (
                f"margin-{start}:{paragraph.lead - paragraph.hang:.3f}em;margin-{end}:{LABEL_GAP}em"
            )
            label = f'<b class="label {self._class(margins)}">{label}</b>'
            lines[0] = lines[0][paragraph.label_words :]
        content = label + _lines(lines, role.style)
        if piece.aside:
            width = self._class(f"width:{role.aside_share * 90:.1f}%")
            beside = f'<span class="aside {width}">{_lines(piece.aside, Style())}</span>'
        if beside:
            css += f"position:relative;height:{sum(piece.heights):.2f}pt;"
            if piece.drop:
                css += f"box-sizing:border-box;padding-top:{piece.drop:.2f}pt;"
            content += beside
        if block.link:
            content = f'<a href="#{block.link}">{content}</a>'
        anchor = f' id="{block.anchor}"' if block.anchor and not piece.is_continued else ""
        return f'<{role.tag} class="{role.name} {self._class(css)}"{anchor}>{content}</{role.tag}>'


def _needs_shaping(text: Text) -> bool:
    """WeasyPrint draws SVG text a character at a time, which would break up a letter like कि.

    It would also write Hebrew and Arabic words from left to right.
    """
    has_marks = not text.text.isascii() and any(
        unicodedata.category(char).startswith("M") for char in text.text
    )
    is_joined = len(text.text) > 1 and not text.text.isascii() and is_right_to_left(text.text)
    return (has_marks or is_joined) and text.anchor == "middle"


def _shaped_span(text: Text, scale: float) -> str:
    """The same text in HTML, to lie over the drawing."""
    x, y, size = scale * (text.x + PADDING), scale * (text.y + PADDING), scale * text.size
    width = max(4, len(text.text)) * size
    box = f"left:{x - width / 2:.2f}pt;top:{y - 0.85 * size:.2f}pt;width:{width:.2f}pt"
    look = f"font-size:{size:.2f}pt;color:{text.colour}"
    return f'<span class="shaped" style="{box};{look}">{html.escape(text.text)}</span>'


def _lines(lines: Sequence[Line], base: Style) -> str:
    def line(words: Line) -> str:
        runs = [run for word in words for run in word.runs]
        if runs:
            runs[-1] = runs[-1]._replace(text=runs[-1].text.rstrip(" \n"))
        return _runs(runs, base) or " "

    return "\n".join(map(line, lines))


def _runs(runs: Sequence[Run], base: Style | None) -> str:
    """`base` is the style of the element that they go in; None leaves them bare."""
    parts = []
    for style, group in groupby(runs, key=lambda run: run.style):
        text = "".join(map(_content, group))
        if base is not None and style != base:
            css = f"font-weight:700;{style.css}" if style.bold and not base.bold else style.css
            if style.italic != base.italic:
                css += f"font-style:{'italic' if style.italic else 'normal'}"
            tag = style.small or "span"
            text = f'<{tag} style="{css}">{text}</{tag}>'
        parts.append(text)
    return "".join(parts)


def _content(run: Run) -> str:
    if run.image is None:
        return html.escape(run.text)
    source, width, height = run.image
    return f'<img src="{source}" alt="" style="width:{width:.3f}em;height:{height:.3f}em">'
