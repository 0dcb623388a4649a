"""The parts of a book that are not puzzles: margins, title page, contents, keys, running heads."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from gridpress.model.text import RichText
from gridpress.renderers.drawing.placing import printed_geometry
from gridpress.renderers.locale import Locale
from gridpress.renderers.paper import INCH
from gridpress.renderers.pdf.content.blocks import About, Block, Role, Sheet
from gridpress.renderers.pdf.content.sheets import BOLD, REMINDER, TITLE, Content
from gridpress.renderers.pdf.design import Design
from gridpress.renderers.pdf.layout.flow import Column, stack_height
from gridpress.renderers.pdf.layout.pages import Figure, Leaf, Page, Typesetter

_BOOK_TITLE = Role("book-title", "h1", scale=3.4, leading=1.1, style=BOLD)
_BOOK_AUTHOR = Role("book-author", scale=1.5)
_CONTENTS_LINE = Role("contents-line", gap=0.4, aside_share=0.16)
_REFERENCE = Role("reference", gap=0.1, keeps_with_next=True)
_HEAD_ROOM_IN_EMS = 2.1
# Its letters come out at this many times the least type size.
_LEAST_KEY_CELL_IN_EMS = 1.2
_MOST_KEY_COLUMNS = 3
_MOST_LINES_IN_ONE_COLUMN = 36


@dataclass
class Entry:
    """A puzzle's place in the book. A page is 0 until it is known."""

    number: int
    name: RichText
    content: Content
    page: int = 0
    key_page: int = 0
    has_key: bool = False

    @property
    def anchor(self) -> str:
        return f"puzzle-{self.number}"


class Binding(NamedTuple):
    design: Design
    gutter: float

    @property
    def inner(self) -> float:
        return max(self.gutter, self.design.margin + self.gutter - 0.25 * INCH)

    @property
    def strip(self) -> float:
        """The room for a running head, and again for a page number."""
        return _HEAD_ROOM_IN_EMS * self.design.type_size.least

    @property
    def area(self) -> tuple[float, float]:
        design = self.design
        return design.width - design.margin - self.inner, design.area[1] - 2 * self.strip

    def leaf(self, page: Page, number: int) -> Leaf:
        margin = self.design.margin
        return Leaf(page, self.inner if number % 2 else margin, margin + self.strip)


class BookParts(NamedTuple):
    typesetter: Typesetter
    locale: Locale
    about: About

    def title_page(self) -> Page:
        setter, size = self.typesetter, self.typesetter.display_size
        title, author = (RichText.from_plain(each[:200]) for each in self.about[:2])
        for scale in (1, 0.7, 0.45, 0.3):
            heading = setter.stack([Block(_BOOK_TITLE, title)], setter.width, size * scale)
            credit = setter.stack([Block(_BOOK_AUTHOR, author)], setter.width, size * scale)
            if stack_height(heading + credit) < 0.45 * setter.height:
                break
        top = 0.22 * setter.height
        rule = top + stack_height(heading) + 1.4 * size
        return [
            setter.column(heading, top),
            Figure("rule", 0.42 * setter.width, rule, 0.16 * setter.width, 2),
            setter.column(credit, rule + 1.7 * size),
        ]

    def contents(self, entries: Sequence[Entry], keys_page: int) -> list[Page]:
        lines = [
            self._line(str(each.number), each.name, each.page, each.anchor)
            if each.page
            else self._line(str(each.number), each.name, each.key_page, "")
            for each in entries
        ]
        if keys_page:
            lines.append(self._line("", self._word("solutions"), keys_page, "keys"))
        is_long = len(lines) > _MOST_LINES_IN_ONE_COLUMN
        is_wide = self.typesetter.width > 34 * self.typesetter.design.type_size.least
        return self._section("contents", lines, 2 if is_long and is_wide else 1)

    def keys(self, entries: Sequence[Entry], first_page: int) -> list[Page]:
        """Also tells each entry the page of its key."""
        if not entries:
            return []
        blocks, by_anchor = [], {f"key-{each.anchor}": each for each in entries}
        for anchor, entry in by_anchor.items():
            caption, *rest = entry.content.small_key(entry.content.title)
            blocks.append(caption._replace(anchor=anchor, role=caption.role._replace(gap=1.2)))
            if entry.page:
                text = self._word("puzzle_on_page", entry.page)
                blocks.append(Block(_REFERENCE, text, link=self._link(entry.anchor)))
            blocks += rest
        widest = max(printed_geometry(each.content.puzzle).width for each in entries)
        narrowest = (widest * _LEAST_KEY_CELL_IN_EMS + 1.5) * self.typesetter.design.type_size.least
        columns = max(1, min(_MOST_KEY_COLUMNS, int(self.typesetter.width / narrowest)))
        pages = self._section("solutions", blocks, columns, "keys")
        for number, page in enumerate(pages, first_page):
            for piece in (p for item in page if isinstance(item, Column) for p in item.pieces):
                if piece.paragraph.block.anchor in by_anchor and not piece.is_continued:
                    by_anchor[piece.paragraph.block.anchor].key_page = number
        return pages

    def head_and_foot(self, number: int, head: str, entry: Entry | None) -> Page:
        """The running head and the page number at the outer edge, and which page has the key."""
        setter, size = self.typesetter, self.typesetter.design.type_size.least
        outer, inner = (
            ("flush-right", "flush-left") if number % 2 else ("flush-left", "flush-right")
        )
        foot = setter.height + (_HEAD_ROOM_IN_EMS - 1.3) * size
        parts = [
            (
                Block(Role(f"running-head {outer}"), RichText.from_plain(head)),
                -_HEAD_ROOM_IN_EMS * size,
            ),
            (Block(Role(f"folio {outer}", style=BOLD), RichText(str(number))), foot),
        ]
        if entry and entry.key_page:
            text, link = self._word("solution_on_page", entry.key_page), f"key-{entry.anchor}"
            parts.append((Block(Role(f"reference {inner}"), text, link=self._link(link)), foot))
        return [
            setter.column([setter.stack([block], setter.width, size)[0].split(1)[0]], top)
            for block, top in parts
        ]

    def _section(
        self, name: str, blocks: list[Block], columns: int, anchor: str = ""
    ) -> list[Page]:
        setter, title = self.typesetter, self._word(name)
        size = setter.design.type_size.comfortable * (1.15 if name == "contents" else 1)
        fixed = setter.design._replace(
            type_size=setter.design.type_size._replace(least=size, most=size)
        )
        reminder = [Block(REMINDER, title)] if name == "contents" else []
        sheet = Sheet(
            [Block(TITLE, title, anchor=anchor)], text=blocks, columns=columns, reminder=reminder
        )
        return setter._replace(design=fixed).pages(sheet)

    def _line(self, label: str, title: RichText, page: int, anchor: str) -> Block:
        text = RichText.from_plain(title.line[:200])
        return Block(_CONTENTS_LINE, text, label, str(page), link=self._link(anchor))

    def _link(self, anchor: str) -> str:
        return "" if self.typesetter.design.is_print_on_demand else anchor

    def _word(self, key: str, page: int = 0) -> RichText:
        return RichText.from_plain(self.locale.page[key].replace("{page}", str(page)))
