"""Lays out a book. Page 1 is the title page, and odd pages are on the right."""

from collections.abc import Sequence

from gridpress.model.codes import Code
from gridpress.model.notes import Notes, PuzzleError
from gridpress.model.progress import OnProgress
from gridpress.model.puzzle import Puzzle
from gridpress.model.text import join
from gridpress.renderers.drawing.letters import wanted_solution
from gridpress.renderers.kinds import renderer_for, title_of
from gridpress.renderers.locale import load_locale
from gridpress.renderers.pdf.content.blocks import About
from gridpress.renderers.pdf.content.book import Chapter
from gridpress.renderers.pdf.design import Design
from gridpress.renderers.pdf.layout.book_parts import Binding, BookParts, Entry
from gridpress.renderers.pdf.layout.metrics import metrics_for
from gridpress.renderers.pdf.layout.pages import Leaf, Page, Typesetter
from gridpress.renderers.pdf.layout.small_cells import check_cells


class BookLayout:
    def __init__(
        self, chapters: Sequence[Chapter], design: Design, about: About, gutter: float
    ) -> None:
        self.chapters, self.design = chapters, design
        self.locale = load_locale(about.language, design.overrides)
        titles = {renderer_for(each.puzzle.kind).book_title_key for each in chapters}
        usual_title = self.locale.page[titles.pop() if len(titles) == 1 else "puzzles"]
        self.about = About(
            about.title or usual_title,
            about.author,
            about.language or self.locale.code,
        )
        self.binding = Binding(design, gutter)
        metrics = metrics_for(design.options.font)
        self.typesetter = Typesetter(design, metrics, *self.binding.area)
        self.parts = BookParts(self.typesetter, self.locale, self.about)
        self.solution = design.options.solution or "page"

    def leaves(self, on_progress: OnProgress) -> list[Leaf]:
        entries = [self._entry(n, each.puzzle) for n, each in enumerate(self.chapters, 1)]
        # The contents take as many pages whatever numbers they show.
        pages: list[Page] = [self.parts.title_page(), []]
        front = len(self.parts.contents(entries, keys_page=1))
        pages += [[] for _ in range(front)]
        feet: dict[int, Entry] = {}
        for number, (entry, chapter) in enumerate(zip(entries, self.chapters, strict=True), 1):
            entry.has_key = wanted_solution(chapter.puzzle, self.solution, chapter.notes) != "none"
            if self.solution != "only":
                own = self._puzzle_pages(entry, chapter.notes)
                # A puzzle of several pages starts on the left, to face its second.
                if len(own) > 1 and len(pages) % 2 == 0:
                    pages.append([])
                entry.page = len(pages) + 1
                pages += own
                feet[len(pages)] = entry
            on_progress("Fitting", number, len(entries))
        keyed = [each for each in entries if each.has_key and self.solution != "inline"]
        keys_page = len(pages) + 1 if keyed else 0
        pages += self.parts.keys(keyed, keys_page)
        listed = self.parts.contents(entries, keys_page)
        pages[2 : 2 + front] = listed + [[]] * (front - len(listed))
        if 0 < self.design.pages < len(pages):
            fitting = len(entries) * (self.design.pages - 3) // (len(pages) - 3)
            cause = (
                f"these {len(entries)} puzzles need {len(pages)} pages; about {fitting} would fit"
            )
            raise PuzzleError(cause, "--pages", Code.PAGES)
        pages += [[]] * (self.design.pages - len(pages) if self.design.pages else len(pages) % 2)
        return [
            self.binding.leaf(self._with_margins(page, number, keys_page, feet.get(number)), number)
            for number, page in enumerate(pages, 1)
        ]

    def _entry(self, number: int, puzzle: Puzzle) -> Entry:
        name = title_of(puzzle, self.locale)
        title = join(" ", f"{number}.", name)
        content = renderer_for(puzzle.kind).printed(puzzle, self.design, self.locale, title)
        return Entry(number, name, content)

    def _puzzle_pages(self, entry: Entry, notes: Notes) -> list[Page]:
        is_inline = entry.has_key and self.solution == "inline"
        sheet = entry.content.sheet(notes, has_inline_key=is_inline, anchor=entry.anchor)
        pages = self.typesetter.pages(sheet)
        check_cells(sheet, pages[0], self.design, notes)
        return pages

    def _with_margins(self, page: Page, number: int, keys_page: int, entry: Entry | None) -> Page:
        if number <= 2 or not page:
            return page
        is_key = 0 < keys_page <= number
        section = self.locale.page["solutions"] if is_key else self.about.author
        head = section if number % 2 and section else self.about.title
        return [*page, *self.parts.head_and_foot(number, head, entry)]
