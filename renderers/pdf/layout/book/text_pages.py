"""Pages of running text, and the contents."""

from collections.abc import Iterator, Sequence
from itertools import count

from gridpress.model.text import RichText
from gridpress.renderers.pdf.content.blocks import Block, Bookmark, Role, Sheet
from gridpress.renderers.pdf.content.sheets import BOLD, title_role
from gridpress.renderers.pdf.design import Scale
from gridpress.renderers.pdf.layout.flow import Frame, flow
from gridpress.renderers.pdf.layout.page_top import top_of
from gridpress.renderers.pdf.layout.pages import SheetLayout
from gridpress.renderers.pdf.layout.pieces import in_parts
from gridpress.renderers.pdf.layout.typesetter import Page, Typesetter

_PROSE_SIZE, _LONGEST_LINE_IN_EMS, _NARROW_LINE_IN_EMS = 11.5, 42, 28
_LINE = Role("contents-line", gap=0.35, aside_share=0.14, has_leader=True)
_PART = _LINE._replace(gap=1, style=BOLD)
_CONTENTS_SIZE, _WIDTH_FOR_TWO_COLUMNS_IN_EMS = 10.5, 32
# In characters.
_LONGEST_NAME, _SHORT_TEXT = 200, 200


def prose_pages(title: RichText, body: Sequence[Block], setter: Typesetter) -> list[Page]:
    """A short text with no title, such as a dedication, is centred and set low on its page."""
    if not title and _is_short(body):
        return text_pages(centred_if_short(body), setter, [], setter.height / 4, is_narrow=True)
    header = [Block(title_role(setter.design), title)] if title else []
    page, top, displaced = top_of(Sheet(header), setter)
    return text_pages([*displaced, *body], setter, page, top)


def centred_if_short(blocks: Sequence[Block]) -> Sequence[Block]:
    if not _is_short(blocks):
        return blocks
    return [each._replace(role=each.role._replace(align="center")) for each in blocks]


def _is_short(blocks: Sequence[Block]) -> bool:
    return len(blocks) == 1 and len(blocks[0].text) < _SHORT_TEXT and not blocks[0].label


def text_pages(
    blocks: Sequence[Block],
    setter: Typesetter,
    first: Page,
    top: float,
    *,
    size: float = 0,
    is_narrow: bool = False,
) -> list[Page]:
    """The text starts at `top`, under what is on the `first` page already."""
    size = size or max(setter.design.type_size.least, min(_PROSE_SIZE, setter.width / 28))
    width = min(setter.width, (_NARROW_LINE_IN_EMS if is_narrow else _LONGEST_LINE_IN_EMS) * size)
    x = (setter.width - width) / 2 if is_narrow else 0
    frames = (Frame(page, x, 0 if page else top, width, setter.height) for page in count())
    pieces = in_parts(setter.stack(blocks, width, size, 0.7 * setter.height))
    pages = [list(first)]
    for column in flow(pieces, frames, setter.height) or ():
        if column.frame.page:
            pages.append([])
        pages[-1].append(setter.column(column.pieces, column.frame.top, width, x))
    return pages


def contents_pages(title: RichText, entries: Sequence[Bookmark], setter: Typesetter) -> list[Page]:
    """They take as many pages whatever numbers they show."""
    size = max(_CONTENTS_SIZE, setter.design.type_size.least)
    sheet = Sheet(
        [Block(title_role(setter.design), title)],
        text=list(_lines(entries, has_links=setter.design.has_links)),
        columns=1,
        is_right_to_left=setter.is_mirrored,
    )
    pages = SheetLayout(sheet, setter).pages(Scale(size, 0))
    if len(pages) > 1 and setter.width >= _WIDTH_FOR_TWO_COLUMNS_IN_EMS * size:
        return SheetLayout(sheet._replace(columns=2), setter).pages(Scale(size, 0))
    return pages


def _lines(entries: Sequence[Bookmark], *, has_links: bool) -> Iterator[Block]:
    for entry in entries:
        role = _LINE if entry.label else _PART._replace(keeps_with_next=bool(entry.children))
        text = RichText.from_plain(entry.title[:_LONGEST_NAME])
        yield Block(role, text, entry.label, str(entry.page), link=entry.page if has_links else 0)
        yield from _lines(entry.children, has_links=has_links)
