"""What goes across the top of a sheet's first page, above its grid and its columns."""

from typing import NamedTuple

from gridpress.renderers.paper import MM
from gridpress.renderers.pdf.content.blocks import Block, Role, Sheet
from gridpress.renderers.pdf.layout.flow import stack_height
from gridpress.renderers.pdf.layout.pieces import Piece
from gridpress.renderers.pdf.layout.typesetter import Figure, Page, Typesetter

_BADGE_SIDE = 17 * MM
_RULE_GAP = 0.55
# Of the page's height. Whatever is taller joins the columns instead.
_TALLEST_HEADER, _TALLEST_PREAMBLE, _TALLEST_PANEL = 0.2, 0.2, 0.22
_BLANK, _MARK = Role("blank"), Role("version", align="end")
_SHARE_OF_THE_FIRST_BLANK = 0.62


class Top(NamedTuple):
    page: Page
    height: float
    displaced: list[Block]
    """The blocks that were too tall for it."""


def top_of(sheet: Sheet, setter: Typesetter) -> Top:
    top = Top([], 0, [])
    for add in (_with_blanks, _with_header, _with_preamble, _with_panel):
        top = add(top, sheet, setter)
    return top


def reminder_of(sheet: Sheet, setter: Typesetter) -> Top:
    """What heads each later page."""
    size = setter.display_size
    pieces = [
        piece for each in sheet.reminder for piece in setter.one_line(each, setter.width, size)
    ]
    return _ruled(Top([setter.column(pieces, 0)], stack_height(pieces), []), setter)


def _with_blanks(top: Top, sheet: Sheet, setter: Typesetter) -> Top:
    if not sheet.blanks:
        return top
    size, page, x = setter.display_size, list(top.page), 0.0
    others = (1 - _SHARE_OF_THE_FIRST_BLANK) / max(len(sheet.blanks) - 1, 1)
    for number, label in enumerate(sheet.blanks, 1):
        width = setter.width * (_SHARE_OF_THE_FIRST_BLANK if number == 1 else others)
        pieces = setter.one_line(Block(_BLANK, label), width / 2, size)
        start = (pieces[0].paragraph.extent.whole + 0.5) * size if label else 0
        length = max(width - start - (1.5 * size if number < len(sheet.blanks) else 0), width / 3)
        page.append(setter.column(pieces, 0.4 * size, width / 2, x))
        page.append(Figure("writing-line", setter.side(x + start, length), 1.5 * size, length, 0))
        x += width
    return Top(page, 2.7 * size, top.displaced)


def _with_header(top: Top, sheet: Sheet, setter: Typesetter) -> Top:
    badge = _BADGE_SIDE if sheet.badge else 0
    width = setter.width - 1.2 * badge
    if setter.design.is_tiny:
        size = setter.display_size
        header = [piece for each in sheet.header for piece in setter.one_line(each, width, size)]
        return Top([setter.column(header, 0)], 1.1 * stack_height(header), [])
    mark = (
        setter.one_line(Block(_MARK, sheet.mark), width / 2, setter.display_size)
        if sheet.mark
        else []
    )
    taken = sum((each.paragraph.extent.whole + 1) * each.size for each in mark)
    header, displaced = _shrunk_header(sheet, setter, width - taken)
    height = max(stack_height(header), stack_height(mark), badge)
    if not height:
        return top._replace(displaced=displaced)
    page = [
        *top.page,
        setter.column(header, top.height + height - stack_height(header), width - taken),
        setter.column(mark, top.height + height - stack_height(mark), width),
    ]
    if badge:
        x = setter.side(setter.width - badge, badge)
        page.append(Figure("badge", x, top.height, badge, badge, sheet.badge))
    return _ruled(Top(page, top.height + height, displaced), setter)


def _shrunk_header(
    sheet: Sheet, setter: Typesetter, width: float
) -> tuple[list[Piece], list[Block]]:
    """The header as set, or else its blocks if it is too tall."""
    for scale in (1, 0.85, 0.7, 0.55):
        smaller = [
            each._replace(role=each.role._replace(scale=max(each.role.scale * scale, 1)))
            for each in sheet.header
        ]
        header = setter.stack(smaller, width, setter.display_size)
        if all(len(each.lines) <= 2 for each in header):
            break
    is_too_tall = stack_height(header) > _TALLEST_HEADER * setter.height
    return ([], smaller) if is_too_tall else (header, [])


def _with_preamble(top: Top, sheet: Sheet, setter: Typesetter) -> Top:
    size = setter.display_size
    pieces = setter.stack(sheet.preamble, setter.width, _text_size(setter))
    if top.displaced or stack_height(pieces) > _TALLEST_PREAMBLE * setter.height:
        return top._replace(displaced=[*top.displaced, *sheet.preamble])
    if not pieces:
        return top
    column = setter.column(pieces, max(top.height - 0.2 * size, 0))
    return Top([*top.page, column], top.height + stack_height(pieces) + 0.7 * size, [])


def _with_panel(top: Top, sheet: Sheet, setter: Typesetter) -> Top:
    size = setter.display_size
    padding, width = 0.6 * size, setter.width - 2 * size
    pieces = setter.stack(sheet.panel, width, _text_size(setter))
    height = stack_height(pieces) + 2 * padding
    if not pieces or height > _TALLEST_PANEL * setter.height:
        return top._replace(displaced=[*top.displaced, *sheet.panel])
    frame = Figure("frame", 0, top.height, setter.width, height)
    page = [*top.page, frame, setter.column(pieces, top.height + padding, width, size)]
    return Top(page, top.height + height + 1.1 * size, top.displaced)


def _text_size(setter: Typesetter) -> float:
    return max(0.95 * setter.display_size, setter.design.type_size.least)


def _ruled(top: Top, setter: Typesetter) -> Top:
    if not top.height:
        return top
    # Large type would take more than it needs.
    size = min(setter.display_size, 11)
    y = top.height + _RULE_GAP * size
    return Top([*top.page, Figure("rule", 0, y, setter.width, 1)], y + 1.1 * size, top.displaced)
