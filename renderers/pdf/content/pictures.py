"""A puzzle's grid and its QR code, as things to place on a page."""

from collections.abc import Callable

from gridpress.model.codes import Code
from gridpress.model.notes import Notes
from gridpress.model.puzzle import Puzzle
from gridpress.renderers.drawing.svg import PADDING, UNIT, Drawing, Look
from gridpress.renderers.pdf.content.blocks import Picture
from gridpress.renderers.pdf.design import Design

_THINNEST_LINE, _SMALLEST_LABELLED_CELL = 0.4, 13.5
# What print-on-demand services ask for, and the cell that has room for such a number and a letter.
_THINNEST_SAFE_LINE, _SMALLEST_SAFE_TYPE, _SMALLEST_SAFE_LABELLED_CELL = 0.75, 7, 17.5
_LARGEST_CAPTION = 22
_LONGEST_ADDRESS = 200


def grid_picture(
    extent: tuple[float, float],
    draw: Callable[[Look], Drawing],
    design: Design,
    largest_cell: float,
    *,
    has_letters: bool = False,
) -> Picture:
    """`extent` is the drawing's width and height in cells."""
    (columns, rows), rim = extent, 2 * PADDING / UNIT
    return Picture(
        lambda cell: draw(_look(design, cell, has_letters)),
        columns + rim,
        rows + rim,
        largest_cell,
    )


def _look(design: Design, cell: float, has_letters: bool) -> Look:
    """A cell too small for both a number and a letter keeps only the letter."""
    is_safe, usual, units = design.is_print_on_demand, Look(), UNIT / cell
    label_size = min(usual.label_size, 0.72 * design.type_size.most * units)
    if is_safe or design.options.large_print:
        least_label = 16 if design.options.large_print else 13
        label_size = min(max(label_size, _SMALLEST_SAFE_TYPE * units, least_label), 19)
    least_letter = design.type_size.least if design.options.large_print else _SMALLEST_SAFE_TYPE
    smallest_labelled = _SMALLEST_SAFE_LABELLED_CELL if is_safe else _SMALLEST_LABELLED_CELL
    is_thumbnail = has_letters and cell < smallest_labelled
    thinnest = _THINNEST_SAFE_LINE if is_safe else _THINNEST_LINE
    caption_size = min(usual.caption_size, design.type_size.most * units)
    look = Look(
        saves_ink=design.options.ink_saver,
        marks_word_breaks=not design.options.no_word_breaks,
        label_size=label_size,
        least_letter_size=least_letter * units,
        line=max(usual.line, thinnest * units),
        thinnest=thinnest * units,
        is_opaque=design.is_opaque,
        caption_size=min(max(caption_size, _SMALLEST_SAFE_TYPE * units), _LARGEST_CAPTION),
    )
    return without_labels(look) if is_thumbnail else look


def without_labels(look: Look) -> Look:
    """The letters get their room."""
    return look._replace(label_size=0, letter_size=31)


def qr_code(puzzle: Puzzle, asked: bool | str, notes: Notes) -> str:
    """`asked` is an address, or True for the puzzle's own."""
    address = puzzle.url if asked is True else asked or ""
    if asked and not 0 < len(address) <= _LONGEST_ADDRESS:
        cause = "its address is too long to scan" if address else "the puzzle has no address"
        notes.warn(Code.QR, f"there is no QR code, as {cause}; give one with --qr URL")
        return ""
    if not address:
        return ""
    import segno

    code = segno.make_qr(address, error="l")
    svg: str = code.svg_inline(border=0, omitsize=True, dark="#000000")
    return svg.replace("<svg", '<svg xmlns="http://www.w3.org/2000/svg"', 1)
