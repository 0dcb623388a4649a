"""Text that is already broken into lines, as HTML."""

import html
from collections.abc import Iterator, Sequence
from hashlib import blake2b
from itertools import groupby, takewhile

from gridpress.model.letters import is_right_to_left
from gridpress.renderers.pdf.content.blocks import Style
from gridpress.renderers.pdf.layout.lines import SPACE_ABOVE_AN_IMAGE, Line
from gridpress.renderers.pdf.layout.pieces import LABEL_GAP, Paragraph, Piece
from gridpress.renderers.pdf.layout.runs import Run
from gridpress.renderers.pdf.layout.tables import PADDING_ABOVE, TableLine

LINK_SCHEME = "page:"
"""A page may be drawn apart from the one that it leads to, so links are joined up afterwards."""


class Rules(dict[str, str]):
    """Blocks with the same measures share a class, which is quicker than a style on each."""

    def class_for(self, css: str) -> str:
        name = "m" + blake2b(css.encode(), digest_size=6).hexdigest()
        self[name] = css
        return name


def text_markup(piece: Piece, gap: float, rules: Rules, beside: str = "") -> str:
    paragraph, role, block = piece.paragraph, piece.role, piece.paragraph.block
    start, end = ("right", "left") if paragraph.is_right_to_left else ("left", "right")
    css = _type_css(piece, gap)
    if role.style.bold:
        css += "font-weight:700;"
    if role.style.italic:
        css += "font-style:italic;"
    if paragraph.hang:
        css += f"padding-{start}:{paragraph.hang:.3f}em;"
    if role.align != "start":
        css += f"text-align:{end if role.align == 'end' else role.align};"
    lines, label = list(piece.lines), ""
    if paragraph.label_words and not piece.is_continued:
        label = _runs([r for w in lines[0][: paragraph.label_words] for r in w.runs], None)
        margins = (
            f"margin-{start}:{paragraph.lead - paragraph.hang:.3f}em;margin-{end}:{LABEL_GAP}em"
        )
        label = f'<b class="label {rules.class_for(margins)}">{label}</b>'
        lines[0] = lines[0][paragraph.label_words :]
    content = label + _lines(lines, role.style, block.link, _own_direction(paragraph))
    if piece.aside:
        width = "auto" if role.has_leader else f"{role.aside_share * 90:.1f}%"
        place = rules.class_for(f"width:{width};{start}:auto;{end}:0;font-weight:400")
        beside = f'<span class="aside {place}">{_lines(piece.aside, Style())}</span>'
    if beside:
        css += f"position:relative;height:{piece.height:.2f}pt;"
        if piece.drop:
            css += f"box-sizing:border-box;padding-top:{piece.drop:.2f}pt;"
        content += beside
    return f'<{role.tag} class="{role.name} {rules.class_for(css)}">{content}</{role.tag}>'


def table_markup(piece: Piece, gap: float, rules: Rules, rule_width: float) -> str:
    """Outlines take no room, as borders would."""
    assert piece.measures
    widths, padding = piece.measures
    table_css = f"table-layout:fixed;border-spacing:0;width:{sum(widths):.3f}em"
    cell_css = (
        f"padding:{PADDING_ABOVE}em {padding:.3f}em;vertical-align:top;text-align:start;"
        f"font-weight:400;outline:{rule_width}pt solid;outline-offset:{-rule_width / 2}pt"
    )
    columns = "".join(f'<col style="width:{each:.3f}em">' for each in widths)
    rows = "".join(_rows(piece.rows, rules.class_for(cell_css)))
    box = rules.class_for(f"{_type_css(piece, gap)}height:{piece.height:.2f}pt")
    table = f'<table class="{rules.class_for(table_css)}">{columns}{rows}</table>'
    return f'<div class="{piece.role.name} {box}">{table}</div>'


def _type_css(piece: Piece, gap: float) -> str:
    css = f"font-size:{piece.size:g}pt;line-height:{piece.role.leading};margin-top:{gap:.2f}pt;"
    return css + "direction:rtl;" if piece.paragraph.is_right_to_left else css


def _rows(table_lines: Sequence[TableLine], cell_class: str) -> Iterator[str]:
    rows = [list(group) for _, group in groupby(table_lines, key=lambda each: id(each.row))]
    continued = [{c.first_column for c in row[0].row if c.cell.is_continued} for row in rows]
    for number, lines in enumerate(rows):
        cells = []
        for index, (cell, _, column) in enumerate(lines[0].row):
            if number and cell.is_continued:
                continue
            below = (column in each for each in continued[number + 1 :])
            spans = f'colspan="{cell.span}" rowspan="{1 + sum(takewhile(bool, below))}"'
            tag = "th" if cell.is_heading else "td"
            content = _lines([each.lines[index] for each in lines], Style())
            cells.append(f'<{tag} class="{cell_class}" {spans}>{content}</{tag}>')
        yield f"<tr>{''.join(cells)}</tr>"


def _own_direction(paragraph: Paragraph) -> str:
    """Of a clue in a script that runs against its sheet, and otherwise nothing."""
    words = paragraph.words[paragraph.label_words :]
    text = "".join(run.text for word in words for run in word.runs)
    if is_right_to_left(text) == paragraph.is_right_to_left or not any(map(str.isalpha, text)):
        return ""
    return "ltr" if paragraph.is_right_to_left else "rtl"


def _lines(lines: Sequence[Line], base: Style, link: int = 0, direction: str = "") -> str:
    def line(words: Line) -> str:
        runs = [run for word in words for run in word.runs]
        if runs:
            runs[-1] = runs[-1]._replace(text=runs[-1].text.rstrip(" \n"))
        text = _runs(runs, base, link) or " "
        own = f"display:inline-block;direction:{direction}"
        return f'<span style="{own}">{text}</span>' if direction and not link else text

    return "\n".join(map(line, lines))


def _runs(runs: Sequence[Run], base: Style | None, link: int = 0) -> str:
    """`base` is the style of the element that they go in; None leaves them bare."""
    parts = []
    for style, group in groupby(runs, key=lambda run: run.style):
        text = "".join(map(_content, group))
        if link:
            # Innermost, as an element inside it would be a second link, with no tag.
            text = f'<a href="{LINK_SCHEME}{link}">{text}</a>'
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
    source, width, height, description = run.image
    size = f"width:{width:.3f}em;height:{height:.3f}em;margin-top:{SPACE_ABOVE_AN_IMAGE}em"
    return f'<img src="{source}" alt="{html.escape(description or "Picture")}" style="{size}">'
