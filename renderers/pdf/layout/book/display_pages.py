"""The title page, the copyright page, a section's opening page, and a page for notes."""

from collections.abc import Sequence

from gridpress.model.colours import BLACK
from gridpress.model.text import RichText, join
from gridpress.renderers.drawing.svg import PADDING, UNIT, Drawing
from gridpress.renderers.locale import Locale, copyright_line
from gridpress.renderers.paper import MM
from gridpress.renderers.pdf.content.blocks import Block, Picture, Role, Sheet
from gridpress.renderers.pdf.content.book import Book
from gridpress.renderers.pdf.content.sheets import BOLD, SMALL_PRINT, title_role
from gridpress.renderers.pdf.layout.book.text_pages import centred_if_short, text_pages
from gridpress.renderers.pdf.layout.flow import stack_height
from gridpress.renderers.pdf.layout.page_top import top_of
from gridpress.renderers.pdf.layout.pieces import Piece
from gridpress.renderers.pdf.layout.typesetter import Figure, Page, Typesetter

_TITLE = Role("book-title", "h1", scale=4.2, leading=1.05, style=BOLD, align="center")
_SECTION_TITLE = _TITLE._replace(name="section-title", scale=3.2)
_SUBTITLE = Role("book-subtitle", scale=1.7, gap=0.7, align="center")
_AUTHOR = Role("book-author", scale=1.6, gap=1.6, style=BOLD, align="center")
_PUBLISHER = Role("book-publisher", scale=1.15, align="center")
_ORNAMENT = Role("picture", gap=2.6, align="center")
_ORNAMENT_PATTERN = (".......", ".#.#.#.", ".......")
_LONGEST_NAME = 200


def title_page(book: Book, setter: Typesetter) -> Page:
    blocks = [
        *_named(_TITLE, book.title),
        *_named(_SUBTITLE, book.subtitle),
        _ornament(setter),
        *_named(_AUTHOR, book.author),
    ]
    imprint = _displayed(_named(_PUBLISHER, book.publisher), setter, 0.12)
    return [
        setter.column(_displayed(blocks, setter, 0.66), 0.17 * setter.height),
        setter.column(imprint, 0.97 * setter.height - stack_height(imprint)),
    ]


def opener(title: str, numbers: str, introduction: list[Block], setter: Typesetter) -> list[Page]:
    """`numbers` are those of the section's puzzles, as a range."""
    blocks = [*_named(_SECTION_TITLE, title), *_named(_SUBTITLE, numbers), _ornament(setter)]
    heading = _displayed(blocks, setter, 0.45)
    top = (0.1 if introduction else 0.26) * setter.height
    end = top + stack_height(heading) + 30
    return text_pages(
        centred_if_short(introduction), setter, [setter.column(heading, top)], end, is_narrow=True
    )


def copyright_pages(book: Book, locale: Locale, setter: Typesetter) -> list[Page]:
    """The puzzles' own notices are gathered here, once each. With nothing to say, it is blank."""
    own = copyright_line(RichText.from_plain(book.copyright))
    notices = dict.fromkeys(copyright_line(each.puzzle.copyright) for each in book.chapters)
    others = [each for each in notices if each.line.casefold() not in own.line.casefold()]
    publishers = dict.fromkeys(each.puzzle.publisher for each in book.chapters)
    paragraphs = [
        join("<br>", own, locale.text("rights_reserved") if own else ""),
        join("<br>", *others),
        RichText.from_plain(book.publisher) or join(" · ", *publishers),
        RichText.from_plain(book.isbn and f"ISBN {book.isbn}"),
    ]
    if not any(paragraphs):
        return [[]]
    name = [Block(SMALL_PRINT._replace(style=BOLD), RichText.from_plain(book.title))]
    blocks = name + [Block(SMALL_PRINT._replace(gap=1), each) for each in paragraphs if each]
    size = max(setter.design.type_size.least, 9)
    top = setter.height - stack_height(setter.stack(blocks, setter.width, size)) - 1
    return text_pages(blocks, setter, [], max(top, 0), size=size)


def notes_page(locale: Locale, setter: Typesetter) -> Page:
    role = title_role(setter.design)._replace(tag="p")
    page, top, _ = top_of(Sheet([Block(role, locale.text("notes_page"))]), setter)
    step = (13 if setter.design.options.large_print else 9) * MM
    lines = range(1, int((setter.height - top) / step) + 1)
    return [
        *page,
        *(Figure("writing-line", 0, top + (n - 0.3) * step, setter.width, 0) for n in lines),
    ]


def _named(role: Role, name: str) -> list[Block]:
    shown = name if len(name) <= _LONGEST_NAME else f"{name[:_LONGEST_NAME].rstrip()}…"
    return [Block(role, RichText.from_plain(shown))] if name else []


def _displayed(blocks: Sequence[Block], setter: Typesetter, share_of_height: float) -> list[Piece]:
    """As large as fits, with no word broken."""
    for shrinking in (1, 0.85, 0.7, 0.55, 0.45, 0.3):
        size = shrinking * min(setter.width / 36, 14)
        least = setter.design.type_size.least * min(1, 2 * shrinking)
        sized = [
            b._replace(role=b.role._replace(scale=max(b.role.scale, least / size))) for b in blocks
        ]
        pieces = setter.stack(sized, setter.width, size, share_of_height * setter.height / 3)
        is_whole = all(each.paragraph.extent.widest * each.size < setter.width for each in pieces)
        if is_whole and stack_height(pieces) < share_of_height * setter.height:
            break
    return pieces


def _ornament(setter: Typesetter) -> Block:
    """A strip of a lattice."""
    rows, columns = len(_ORNAMENT_PATTERN), len(_ORNAMENT_PATTERN[0])

    def draw(cell: float) -> Drawing:
        line = 0.8 * UNIT / cell
        style = f'width="{UNIT}" height="{UNIT}" stroke="{BLACK}" stroke-width="{line:.2f}"'
        fills = {"#": BLACK, ".": "none"}
        squares = [
            f'<rect x="{x * UNIT}" y="{y * UNIT}" {style} fill="{fills[mark]}"/>'
            for y, row in enumerate(_ORNAMENT_PATTERN)
            for x, mark in enumerate(row)
        ]
        return Drawing(columns, rows, squares)

    rim = 2 * PADDING / UNIT
    return Block(_ORNAMENT, picture=Picture(draw, columns + rim, rows + rim, setter.width / 34))
