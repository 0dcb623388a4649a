"""The plain black text of a very large puzzle, as lines with their places on the paper.

WeasyPrint takes about a millisecond for each letter of a grid and three for each clue, so these
leave the HTML and are stamped on its pages afterwards.
"""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gridpress.model.colours import BLACK
from gridpress.model.text import RichText
from gridpress.renderers.drawing.svg import PADDING, UNIT, Drawing, Text
from gridpress.renderers.fonts import advances
from gridpress.renderers.pdf.layout.lines import Line
from gridpress.renderers.pdf.layout.metrics import Sample
from gridpress.renderers.pdf.layout.pages import Figure, Leaf
from gridpress.renderers.pdf.layout.pieces import Piece

MOST_ORDINARY_CELLS, MOST_ORDINARY_CHARACTERS = 50 * 50, 10_000
# In ems of our typeface: half of its ascent less its descent.
_MIDDLE_TO_BASELINE = 0.3555
# The stylesheet has no rule for these.
_PLAIN_ROLES = ("clue", "prose")
# Digits are not kerned, so ten of them serve for every number.
_STAMP = re.compile(r"\d(?=\d)|.+")


class Lettering(NamedTuple):
    """Lengths are in points, from the paper's top left corner to the baseline."""

    x: float
    y: float
    size: float
    """Negative for text that is upside down."""
    samples: Sequence[Sample]
    is_centred: bool = False


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    is_upside_down: bool = False


def is_outsize(leaves: Sequence[Leaf]) -> bool:
    """Whether there is a grid, or a paragraph, far larger than any ordinary puzzle's."""
    for item in (item for leaf in leaves for item in leaf.page):
        if isinstance(item, Figure):
            pictures = [item.picture] if isinstance(item.picture, Drawing) else []
            cells = [each.columns * each.rows for each in pictures]
        else:
            blocks = [piece.paragraph.block for piece in item.pieces]
            if any(_is_very_long(each.text) for each in blocks):
                return True
            cells = [each.picture.columns * each.picture.rows for each in blocks if each.picture]
        if max(cells, default=0) > MOST_ORDINARY_CELLS:
            return True
    return False


def _is_very_long(text: RichText) -> bool:
    """An embedded image makes the markup long, but not the text."""
    return len(text) > MOST_ORDINARY_CHARACTERS and len(text.plain) > MOST_ORDINARY_CHARACTERS


def is_plain_text(text: Text) -> bool:
    return text.colour == BLACK and text.text.isalnum()


def grid_lettering(text: Text, drawing: Drawing, box: Box) -> Lettering:
    scale = box.width / (drawing.columns * UNIT + 2 * PADDING)
    x, y, size = scale * (text.x + PADDING), scale * (text.y + PADDING), scale * text.size
    if box.is_upside_down:
        x, y, size = box.width - x, box.height - y, -size
    samples = [(char, False, False) for char in text.text]
    return Lettering(box.x + x, box.y + y, size, samples, text.anchor == "middle")


def is_plain_piece(piece: Piece) -> bool:
    """Whether it is all in our own typeface, with no formatting but bold and italics."""
    block = piece.paragraph.block
    if piece.role.name not in _PLAIN_ROLES or block.anchor or block.link:
        return False
    runs = (run for line in (*piece.lines, *piece.aside) for word in line for run in word.runs)
    return all(
        not (image or style.small or style.css)
        and (text.isascii() or set(text) <= advances(bold=style.bold, italic=style.italic).keys())
        for text, style, image in runs
    )


def piece_lettering(piece: Piece, box: Box) -> Iterator[Lettering]:
    paragraph, size = piece.paragraph, piece.size
    leading = piece.role.leading * size

    def placed(line: Line, number: int, indent: float) -> Lettering:
        y = box.y + (number + 0.5) * leading + _MIDDLE_TO_BASELINE * size
        return Lettering(box.x + indent, y, size, _samples(line))

    for number, line in enumerate(piece.lines):
        if number or piece.is_continued or not paragraph.label_words:
            yield placed(line, number, paragraph.hang * size)
        else:
            label, rest = line[: paragraph.label_words], line[paragraph.label_words :]
            yield placed(label, 0, paragraph.lead * size)
            yield placed(rest, 0, (paragraph.lead + sum(word.advance for word in label)) * size)
    for number, line in enumerate(piece.aside):
        yield placed(line, number, box.width * (1 - 0.9 * piece.role.aside_share))


def _samples(line: Line) -> list[Sample]:
    return [
        (text, run.style.bold, run.style.italic)
        for word in line
        for run in word.runs
        for text in _STAMP.findall(run.text)
    ]
