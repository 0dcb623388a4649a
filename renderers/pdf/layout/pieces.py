"""Measures blocks, and sets them to a column's width and a type size."""

from collections.abc import Sequence
from typing import NamedTuple

from gridpress.model.letters import is_right_to_left
from gridpress.renderers.pdf.content.blocks import Block, Role, Style
from gridpress.renderers.pdf.layout.lines import (
    Extent,
    Line,
    Word,
    line_height,
    measure,
    with_images_within,
    wrap,
)
from gridpress.renderers.pdf.layout.metrics import Metrics
from gridpress.renderers.pdf.layout.runs import Run, runs_of
from gridpress.renderers.pdf.layout.tables import (
    Measures,
    Row,
    TableLine,
    measure_table,
    share_width,
    table_lines,
)

LABEL_GAP = 0.3
_WIDEST_HANGING_LABEL = 2.1
_LINES_IN_A_PART = 500
_FILLED_SHARE_OF_AN_ASIDE = 0.97
# In ems. A picture farther than this from the start of its text would not be seen as its own.
_WIDEST_BESIDE_A_PICTURE, _GAP_BEFORE_A_PICTURE = 21, 0.3
_GAP_ABOVE_AN_IMAGE = 0.3
_BASELINE_DEPTH = 0.95
_DOT, _DIGIT_SPACE = "\xa0.\xa0", "\u2007"


class Paragraph(NamedTuple):
    """A block, measured. Its first line starts `lead` ems in, and the others `hang` ems in."""

    block: Block
    words: list[Word]
    aside: list[Word]
    lead: float
    hang: float
    label_words: int
    is_right_to_left: bool
    extent: Extent
    rows: Sequence[Row] = ()
    """If it is a table."""


class Piece(NamedTuple):
    """A paragraph, or some of its lines, at one width and size. Lengths are in points."""

    paragraph: Paragraph
    size: float
    gap: float
    lines: Sequence[Line]
    heights: Sequence[float]
    height: float
    aside: Sequence[Line] = ()
    is_continued: bool = False
    drop: float = 0
    """Space above the first line, which is part of that line's height."""
    rows: Sequence[TableLine] = ()
    """A table has these in place of lines."""
    measures: Measures | None = None

    @property
    def role(self) -> Role:
        return self.paragraph.block.role

    def split(self, count: int) -> tuple["Piece", "Piece"]:
        def part(span: slice) -> Piece:
            lines, heights, aside = self.lines[span], self.heights[span], self.aside[span]
            return self._replace(
                lines=lines, heights=heights, height=sum(heights), aside=aside, rows=self.rows[span]
            )

        return part(slice(count)), part(slice(count, None))._replace(is_continued=True, drop=0)


def measure_blocks(
    blocks: Sequence[Block], metrics: Metrics, *, is_mirrored: bool = False
) -> list[Paragraph]:
    """Labels hang, ranged right against their text; one that is too wide runs in.

    On a sheet that `is_mirrored`, text in any script stands against the right. A clue's label is
    always on the sheet's side, where its heading is.
    """
    texts = [runs_of(block.text, block.role.style) for block in blocks]
    labels = [[Run(f"{b.label} ", Style(bold=True))] if b.label else [] for b in blocks]
    asides = [[Run(block.aside, Style())] if block.aside else [] for block in blocks]
    every, count = measure([*labels, *texts, *asides], metrics), len(blocks)
    widths = [sum(word.advance for word in label) for label in every[:count]]
    hang = max((each for each in widths if each <= _WIDEST_HANGING_LABEL), default=1) + LABEL_GAP
    found = []
    for index, given in enumerate(blocks):
        label, words, aside = every[index::count]
        block, is_leftwards = _directed(given, texts[index], is_mirrored=is_mirrored)
        if label:
            label[-1] = label[-1]._replace(advance=label[-1].advance + LABEL_GAP)
        lead, own_hang = (max(hang - widths[index] - LABEL_GAP, 0), hang) if label else (0, 0)
        indent, words = block.role.indent, label + words
        found.append(
            Paragraph(
                block,
                words,
                aside,
                lead + indent,
                own_hang + indent,
                len(label),
                is_leftwards,
                Extent.of(words),
                measure_table(block.table, metrics),
            )
        )
    return found


def _directed(block: Block, runs: Sequence[Run], *, is_mirrored: bool) -> tuple[Block, bool]:
    """The block as it is aligned, and whether it runs from the right."""
    if block.label or block.aside or not runs:
        return block, is_mirrored
    if is_right_to_left("".join(run.text for run in runs)):
        return block, True
    if is_mirrored and block.role.align != "center":
        other_side = block.role._replace(align="end" if block.role.align == "start" else "start")
        return block._replace(role=other_side), False
    return block, False


def set_pieces(
    paragraphs: Sequence[Paragraph], width: float, tallest: float, size: float, metrics: Metrics
) -> list[Piece]:
    return [
        _set(each, width, tallest, size * each.block.role.scale, metrics) for each in paragraphs
    ]


def in_parts(pieces: Sequence[Piece]) -> list[Piece]:
    """Very long ones are cut up, as each column that a piece runs through copies all the rest."""
    parts = []
    for whole in pieces:
        piece = whole
        while len(piece.heights) > 2 * _LINES_IN_A_PART:
            first, rest = piece.split(_LINES_IN_A_PART)
            parts.append(first)
            piece = rest._replace(gap=0)
        parts.append(piece)
    return parts


def aside_cell(block: Block, width: float) -> float:
    """Of a picture beside the text, in a column of that width."""
    assert block.picture
    room = width * block.role.aside_share * _FILLED_SHARE_OF_AN_ASIDE
    return min(room / block.picture.columns, block.picture.largest_cell)


def aside_start(block: Block, width: float, size: float) -> float:
    """How far into the column a picture beside the text is."""
    assert block.picture
    spare = width - aside_cell(block, width) * block.picture.columns
    return min(spare, _WIDEST_BESIDE_A_PICTURE * size)


def _set(
    paragraph: Paragraph, width: float, tallest: float, size: float, metrics: Metrics
) -> Piece:
    role, picture = paragraph.block.role, paragraph.block.picture
    if picture and not role.aside_share:
        cell = min(width / picture.columns, tallest / picture.rows, picture.largest_cell)
        return Piece(
            paragraph, size, role.gap * size, (), [cell * picture.rows], cell * picture.rows
        )
    if paragraph.rows:
        return _set_table(paragraph, width, size, metrics)
    room, beside = width / size * (1 - role.aside_share), width / size * role.aside_share * 0.9
    if picture:
        room = aside_start(paragraph.block, width, size) / size - _GAP_BEFORE_A_PICTURE
    words, extent, has_images = paragraph.words, paragraph.extent, "<img" in paragraph.block.text
    if has_images:
        words = with_images_within(words, min(role.tallest_image, tallest / size))
        extent = Extent.of(words)
    lines = wrap(words, room - paragraph.lead, room - paragraph.hang, metrics, extent)
    aside = wrap(paragraph.aside, beside, beside, metrics) if paragraph.aside else ()
    if aside and role.has_leader:
        aside = _with_leader(lines, aside[0], width / size, paragraph, metrics)
    if has_images:
        heights = [line_height(line, role.leading) * size for line in lines]
    else:
        heights = [role.leading * size] * len(lines)
    heights += [role.leading * size] * (len(aside) - len(lines))
    drop, gap = 0.0, max(role.gap, _GAP_ABOVE_AN_IMAGE if has_images else 0) * size
    if picture:
        # It stands beside the text, and the last line takes up whatever it is taller by.
        cell = aside_cell(paragraph.block, width)
        spare = max(picture.rows * cell - sum(heights), 0)
        last_baseline = sum(heights[:-1]) + _BASELINE_DEPTH * size
        drop = min(max(picture.baseline * cell - last_baseline, 0), spare)
        heights = [*heights[:-1], sum(heights[-1:]) + spare - drop]
        heights[0] += drop
    return Piece(paragraph, size, gap, lines, heights, sum(heights), aside, drop=drop)


def _set_table(paragraph: Paragraph, width: float, size: float, metrics: Metrics) -> Piece:
    role, measures = paragraph.block.role, share_width(paragraph.rows, width / size, metrics)
    rows = list(table_lines(paragraph.rows, measures, metrics))
    heights = [each.height(role.leading) * size for each in rows]
    gap = role.gap * size
    return Piece(paragraph, size, gap, (), heights, sum(heights), rows=rows, measures=measures)


def _with_leader(
    lines: Sequence[Line], number: Line, room: float, paragraph: Paragraph, metrics: Metrics
) -> list[Line]:
    """The page number goes beside the last line, padded so that the dots line up down the page."""
    text = "".join(run.text for word in number for run in word.runs).rjust(4, _DIGIT_SPACE)
    (dot,), padded = measure([[Run(_DOT, Style())], [Run(text, Style())]], metrics)
    used = (paragraph.hang if len(lines) > 1 else paragraph.lead) + dot.advance / 2
    spare = room - used - sum(word.advance for line in (*lines[-1:], padded) for word in line)
    return [*[()] * (len(lines) - 1), [*[dot] * int(spare / dot.advance), *padded]]
