"""Plain black text, as lines with their places on the page.

WeasyPrint takes about a millisecond for each letter of a grid and three for each clue, so these
leave the HTML and are stamped on its pages afterwards.
"""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from gridpress.model.colours import BLACK
from gridpress.renderers.drawing.svg import PADDING, Text
from gridpress.renderers.fonts import advances, covers
from gridpress.renderers.pdf.layout.lines import Line
from gridpress.renderers.pdf.layout.metrics import Sample
from gridpress.renderers.pdf.layout.pieces import Piece

# In ems of our typeface: half of its ascent less its descent.
_MIDDLE_TO_BASELINE = 0.3555
_ANCHORS = {"start": 0.0, "center": 0.5, "middle": 0.5, "end": 1.0}


class Lettering(NamedTuple):
    """Lengths are in points, from the top left of the type area to the baseline."""

    x: float
    y: float
    size: float
    """Negative for text that is upside down."""
    samples: Sequence[Sample]
    anchor: float = 0
    """The share of its width that lies before `x`."""


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    is_upside_down: bool = False


def is_plain_text(text: Text) -> bool:
    """Any other might be an emoji, which is drawn as a picture."""
    return text.colour == BLACK and (text.text.isalnum() or covers(text.text))


def grid_lettering(text: Text, scale: float, box: Box) -> Lettering:
    x, y, size = scale * (text.x + PADDING), scale * (text.y + PADDING), scale * text.size
    if box.is_upside_down:
        x, y, size = box.width - x, box.height - y, -size
    return Lettering(box.x + x, box.y + y, size, [(text.text, False, False)], _ANCHORS[text.anchor])


def is_plain_piece(piece: Piece) -> bool:
    """Whether it is all in our own typeface, with no formatting but bold and italics."""
    paragraph = piece.paragraph
    if paragraph.block.link or paragraph.block.picture or piece.rows or paragraph.is_right_to_left:
        return False
    runs = (run for line in (*piece.lines, *piece.aside) for word in line for run in word.runs)
    return all(
        not (image or style.small or style.css)
        and (text.isascii() or set(text) <= advances(bold=style.bold, italic=style.italic).keys())
        for text, style, image in runs
    )


def piece_lettering(piece: Piece, box: Box) -> Iterator[Lettering]:
    paragraph, role, size = piece.paragraph, piece.role, piece.size

    def placed(line: Line, number: int, indent: float, anchor: float = 0) -> Lettering:
        y = box.y + ((number + 0.5) * role.leading + _MIDDLE_TO_BASELINE) * size
        x = box.x + indent + anchor * (box.width - indent)
        return Lettering(x, y, size, _samples(line), anchor)

    for number, line in enumerate(piece.lines):
        if number or piece.is_continued or not paragraph.label_words:
            yield placed(line, number, paragraph.hang * size, _ANCHORS[role.align])
        else:
            label, rest = line[: paragraph.label_words], line[paragraph.label_words :]
            yield placed(label, 0, paragraph.lead * size)
            yield placed(rest, 0, (paragraph.lead + sum(word.advance for word in label)) * size)
    for number, line in enumerate(piece.aside):
        yield placed(line, number, box.width * (1 - 0.9 * role.aside_share), float(role.has_leader))


def _samples(line: Line) -> list[Sample]:
    runs = (run for word in line for run in word.runs)
    samples = [
        ("".join(run.text for run in group), *face)
        for face, group in groupby(runs, key=lambda run: (run.style.bold, run.style.italic))
    ]
    if samples:
        text, bold, italic = samples[-1]
        samples[-1] = text.rstrip(" \n"), bold, italic
    return samples
