"""Puts a book's pages in order and numbers them."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import groupby, islice, takewhile
from typing import NamedTuple

from msgspec.structs import replace

from gridpress.model.letters import is_right_to_left
from gridpress.model.notes import Notes
from gridpress.model.progress import OnProgress
from gridpress.model.puzzle import Puzzle
from gridpress.model.sharing import Share
from gridpress.model.text import NO_TEXT, RichText, join
from gridpress.renderers.drawing.letters import wanted_solution
from gridpress.renderers.kinds import title_of
from gridpress.renderers.locale import load_locale
from gridpress.renderers.pdf.content.blocks import Block, Bookmark, Sheet
from gridpress.renderers.pdf.content.book import Book, Section
from gridpress.renderers.pdf.content.prose import prose_blocks, title_and_body
from gridpress.renderers.pdf.content.sheets import title_role
from gridpress.renderers.pdf.layout.book import display_pages
from gridpress.renderers.pdf.layout.book.binding import Binding
from gridpress.renderers.pdf.layout.book.text_pages import contents_pages, prose_pages
from gridpress.renderers.pdf.layout.keys import Key, KeyLayout
from gridpress.renderers.pdf.layout.page_top import top_of
from gridpress.renderers.pdf.layout.typesetter import Page, Typesetter
from gridpress.renderers.pdf.many_sheets import Item, SheetSetter
from gridpress.renderers.pdf.output.markup import Leaf, MarkedPage, mark_up

_LEFT, _RIGHT = 0, 1


@dataclass
class _Entry:
    """A puzzle's place in the book. A page's number is 0 until it is known."""

    number: int
    item: Item
    has_key_at_back: bool
    pages: Sequence[MarkedPage] = ()
    notes: Notes = field(default_factory=Notes)
    page: int = 0
    key_page: int = 0


@dataclass
class _Part:
    """A section, a text of the book's own, or the keys."""

    title: str
    pages: Sequence[Page]
    """Its text, or its opening."""
    entries: Sequence[_Entry] = ()
    page: int = 0


class _Side(NamedTuple):
    page: MarkedPage
    head: str | None
    """Its running head, if it is on the right. With None, it has no page number either."""
    ends: _Entry | None = None
    """The puzzle whose last page it is."""


class BookPages:
    def __init__(self, book: Book, binding: Binding) -> None:
        self.book, self.binding, self.design = book, binding, binding.design
        self.locale = load_locale(book.language, self.design.overrides)
        is_mirrored = is_right_to_left(book.title)
        self.setter = Typesetter(self.design, book.language, *binding.area, is_mirrored)
        self.entries = [self._entry(n, *each) for n, each in enumerate(book.chapters, 1)]
        self.keyed = [each for each in self.entries if each.has_key_at_back]
        self.front, self.back = (
            list(map(self._prose_part, each)) for each in (book.front, book.back)
        )
        waiting = iter(self.entries)
        self.sections = [
            self._section(each, list(islice(waiting, len(each.chapters)))) for each in book.sections
        ]
        self.keys = _Part(self.locale.page["solutions"], ())
        self.sides: list[_Side] = []

    def set_puzzles(self, on_progress: OnProgress, share: Share) -> None:
        if self.design.options.solution == "only":
            return
        sheets = SheetSetter(self.setter, must_face=self.design.options.large_print)
        items = sheets.with_shared_scales([each.item for each in self.entries], on_progress, share)
        results = sheets.set_all(items, on_progress, share)
        for entry, (pages, notes) in zip(self.entries, results, strict=True):
            entry.pages, entry.notes = pages, notes

    def arrange(self) -> None:
        """Everything but the padding at the end."""
        self._add([display_pages.title_page(self.book, self.setter)], None)
        self._add(display_pages.copyright_pages(self.book, self.locale, self.setter), None)
        self._pad_to(_RIGHT)
        dedications = list(takewhile(lambda part: not part.title, self.front))
        for part in dedications:
            self._add_text(part)
            self._pad_to(_RIGHT)
        # The contents are set twice, first to learn their length.
        start, title = len(self.sides), self.locale.text("contents")
        self._add(contents_pages(title, self.bookmarks(), self.setter), "")
        for part in self.front[len(dedications) :]:
            self._pad_to(_RIGHT)
            self._add_text(part)
        for part in self.sections:
            self._add_section(part)
        if self.keyed:
            self._add_keys()
        for part in self.back:
            self._add_text(part)
        for index, page in enumerate(contents_pages(title, self.bookmarks(), self.setter), start):
            self.sides[index] = _Side(mark_up(page, self.design), "")

    def leaves(self, length: int) -> list[Leaf]:
        """Padded to that `length`."""
        sides, leaves = self.sides + [self._notes_side] * (length - len(self.sides)), []
        for number, (page, head, entry) in enumerate(sides, 1):
            if head is not None:
                page = page.with_more(mark_up(self._margins(number, head, entry), self.design))
            leaves.append(Leaf(page, *self.binding.corner(number)))
        return leaves

    def bookmarks(self) -> list[Bookmark]:
        """They are the lines of the contents too."""
        found = []
        for part in (*self.front, *self.sections, *([self.keys] if self.keyed else ()), *self.back):
            puzzles = self._puzzle_bookmarks(part.entries)
            if not part.title:
                found += puzzles
            else:
                page = puzzles[0].page if puzzles and not part.page else part.page
                found.append(Bookmark(part.title, page, puzzles))
        return found

    def _puzzle_bookmarks(self, entries: Sequence[_Entry]) -> list[Bookmark]:
        """Puzzles in a row that have one name share a line."""
        found = []
        for name, group in groupby(
            entries, lambda each: title_of(each.item.puzzle, self.locale).line
        ):
            run = list(group)
            found.append(Bookmark(name, run[0].page or run[0].key_page, label=_number_range(run)))
        return found

    def _entry(self, number: int, puzzle: Puzzle, notes: Notes) -> _Entry:
        solution = wanted_solution(puzzle, self.design.options.solution or "page", notes)
        name = title_of(puzzle, self.locale)
        title = join(" ", f"{number}.", name) if puzzle.title else join(" ", name, str(number))
        # What holds for the whole book is said once, at the front.
        author = NO_TEXT if puzzle.author.line == self.book.author else puzzle.author
        puzzle = replace(puzzle, copyright=NO_TEXT, publisher=NO_TEXT, author=author)
        item = Item(puzzle, title, self.book.language, has_inline_key=solution == "inline")
        return _Entry(number, item, has_key_at_back=solution in ("page", "only"))

    def _prose_part(self, text: RichText) -> _Part:
        title, body = title_and_body(text)
        return _Part(title.line, prose_pages(title, body, self.setter))

    def _section(self, section: Section, entries: list[_Entry]) -> _Part:
        introduction, pages = prose_blocks(section.introduction), []
        if (section.title or introduction) and self.design.options.solution != "only":
            pages = display_pages.opener(
                section.title, _number_range(entries), introduction, self.setter
            )
        return _Part(section.title, pages, entries)

    def _add_text(self, part: _Part) -> None:
        part.page = len(self.sides) + 1
        self._add(part.pages[:1], "" if part.title else None)
        self._add(part.pages[1:], part.title)

    def _add_section(self, part: _Part) -> None:
        if part.pages:
            self._add_opener(part)
        head = part.title or self.book.author or self.book.title
        for entry in (each for each in part.entries if each.pages):
            if len(entry.pages) > 1:
                self._pad_to(_LEFT)
            entry.page = len(self.sides) + 1
            self.sides += (_Side(page, head) for page in entry.pages[:-1])
            self.sides.append(_Side(entry.pages[-1], head, entry))

    def _add_opener(self, part: _Part) -> None:
        self._pad_to(_RIGHT)
        part.page = len(self.sides) + 1
        self._add(part.pages[:1], None)
        self._add(part.pages[1:], part.title)

    def _add_keys(self) -> None:
        part, header = self.keys, []
        if self.design.options.large_print or any(each.pages for each in self.sections):
            part.pages = display_pages.opener(part.title, "", [], self.setter)
            self._add_opener(part)
        else:
            part.page = len(self.sides) + 1
            header = [Block(title_role(self.design), RichText.from_plain(part.title))]
        keys = list(map(self._key, self.keyed))
        layout = KeyLayout(keys, self.setter, top_of(Sheet(header), self.setter))
        for entry, start in zip(self.keyed, layout.starts, strict=True):
            entry.key_page = len(self.sides) + 1 + start
        self._add(layout.pages, part.title)

    def _key(self, entry: _Entry) -> Key:
        key = entry.item.key(self.design, self.locale, entry.item.title)
        reference, link = self._reference("puzzle_on_page", entry.page)
        return key._replace(reference=reference, link=link)

    def _margins(self, number: int, head: str, entry: _Entry | None) -> Page:
        reference = self._reference("solution_on_page", entry.key_page if entry else 0)
        shown = head if number % 2 or not head else self.book.title
        return self.binding.margins(self.setter, number, shown, *reference)

    def _reference(self, label: str, page: int) -> tuple[RichText, int]:
        """Its words, and the page that it links to."""
        words = self.locale.page[label].replace("{page}", str(page)) if page else ""
        return RichText.from_plain(words), page if self.design.has_links else 0

    def _add(self, pages: Sequence[Page], head: str | None) -> None:
        self.sides += (_Side(mark_up(page, self.design), head) for page in pages)

    def _pad_to(self, side: int) -> None:
        """So that the next page is on that side. Before the first puzzle, it pads with a blank."""
        if (len(self.sides) + 1) % 2 != side:
            has_begun = any(each.page for each in self.entries)
            self.sides.append(self._notes_side if has_begun else _Side(MarkedPage(), None))

    @cached_property
    def _notes_side(self) -> _Side:
        return _Side(mark_up(display_pages.notes_page(self.locale, self.setter), self.design), "")


def _number_range(entries: Sequence[_Entry]) -> str:
    first, last = entries[0].number, entries[-1].number
    return str(first) if first == last else f"{first}–{last}"
