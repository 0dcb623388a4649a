"""Sets the sheets of a book or of a class set, sharing the puzzles among processes."""

from collections import defaultdict
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from gridpress.model.codes import Code
from gridpress.model.notes import Notes
from gridpress.model.progress import OnProgress
from gridpress.model.puzzle import Puzzle
from gridpress.model.sharing import Share
from gridpress.model.text import NO_TEXT, RichText, join
from gridpress.renderers.kinds import renderer_for
from gridpress.renderers.locale import Locale, load_locale
from gridpress.renderers.pdf.content.blocks import Sheet
from gridpress.renderers.pdf.content.run_in import with_clues_run_in
from gridpress.renderers.pdf.content.sheets import Content
from gridpress.renderers.pdf.design import Design, Scale
from gridpress.renderers.pdf.layout.keys import Key
from gridpress.renderers.pdf.layout.one_page import is_on_one_page, no_room
from gridpress.renderers.pdf.layout.pages import SheetLayout
from gridpress.renderers.pdf.layout.scales import shared_scale, usual_length
from gridpress.renderers.pdf.layout.small_cells import check_cells
from gridpress.renderers.pdf.layout.solver import Survey
from gridpress.renderers.pdf.layout.typesetter import Typesetter
from gridpress.renderers.pdf.output.markup import MarkedPage, mark_up

_PAGES_IN_A_SPREAD = 2
_RUN_IN = "the clues are set as running text, so that they all face the grid"
_OVERLEAF = "some clues are overleaf from the grid; a larger --paper or a smaller --margin may do"


class Item(NamedTuple):
    """A puzzle, and how it is to be printed."""

    puzzle: Puzzle
    title: RichText
    language: str
    """Of its labels."""
    has_inline_key: bool = False
    mark: RichText = NO_TEXT
    """Says which version it is."""
    scale: Scale | None = None

    def content(self, design: Design) -> Content:
        locale = load_locale(self.language, design.overrides)
        return renderer_for(self.puzzle.kind).printed(self.puzzle, design, locale, self.title)

    def key(self, design: Design, locale: Locale, caption: RichText) -> Key:
        content = self.content(design)
        continued = RichText.from_plain(locale.page["continued"].replace("{title}", caption.line))
        return Key(caption, continued, content.small_key(caption)[1:], content.small_key_width)


class SheetSetter(NamedTuple):
    setter: Typesetter
    must_face: bool = False
    """Whether every clue has to be on the same spread as its grid."""
    are_versions: bool = False
    """Whether the puzzles are one class's, and so should look alike whatever their sizes."""

    def set_all(
        self, items: Sequence[Item], on_progress: OnProgress, share: Share
    ) -> list[tuple[list[MarkedPage], Notes]]:
        done = []
        for each in share(self._set, items):
            done.append(each)
            on_progress("Fitting", len(done), len(items))
        return done

    def with_shared_scales(
        self, items: Sequence[Item], on_progress: OnProgress, share: Share
    ) -> list[Item]:
        """Puzzles of one kind and size get one type size and one cell size."""
        by_size = defaultdict(list)
        for index, (puzzle, *_) in enumerate(items):
            size = None if self.are_versions else (puzzle.width, puzzle.height)
            by_size[puzzle.kind, size].append(index)
        groups = [group for group in by_size.values() if len(group) > 1]
        wanted, surveys = [index for group in groups for index in group], {}
        for index, found in zip(
            wanted, share(self._survey, [items[n] for n in wanted]), strict=True
        ):
            surveys[index] = found
            on_progress("Measuring", len(surveys), len(wanted))
        scaled = list(items)
        for group in groups:
            own = [surveys[index] for index in group]
            length = max(each.pages for each in own) if self.are_versions else usual_length(own)
            short = [index for index in group if surveys[index].pages < length]
            again = share(partial(self._survey, least_pages=length), [items[n] for n in short])
            surveys.update(zip(short, again, strict=True))
            own = [surveys[index] for index in group]
            may_run_on = not (self.must_face or self.are_versions)
            scale = shared_scale(own, self.setter.design, may_run_on=may_run_on)
            for index in group:
                scaled[index] = items[index]._replace(scale=scale)
        return scaled

    def _survey(self, item: Item, least_pages: int = 1) -> Survey:
        sheet = self._sheet(item, self.setter.design, Notes())
        if self.must_face:
            least_pages = min(least_pages, _PAGES_IN_A_SPREAD)
        found = self._layout(item, sheet).survey(least_pages)
        if self.must_face and found.pages > _PAGES_IN_A_SPREAD:
            run_in = self._layout(item, with_clues_run_in(sheet)).survey(least_pages)
            return run_in if run_in.pages <= _PAGES_IN_A_SPREAD else found
        return found

    def _set(self, item: Item) -> tuple[list[MarkedPage], Notes]:
        design, notes = self.setter.design, Notes()
        sheet = self._sheet(item, design, notes)
        pages = self._layout(item, sheet).pages(item.scale)
        if self.must_face and len(pages) > _PAGES_IN_A_SPREAD:
            run_in = self._layout(item, with_clues_run_in(sheet)).pages(item.scale)
            pages = run_in if len(run_in) <= _PAGES_IN_A_SPREAD else pages
            notes.warn(Code.LARGE_PRINT, _RUN_IN if len(pages) <= _PAGES_IN_A_SPREAD else _OVERLEAF)
        if design.options.fit and not is_on_one_page(sheet, pages, design):
            raise no_room(
                lambda other: self._sheet(item, other, Notes()), self.setter, item.title.line
            )
        check_cells(sheet, pages[0], design, notes)
        return [mark_up(page, design) for page in pages], notes

    def _sheet(self, item: Item, design: Design, notes: Notes) -> Sheet:
        sheet = item.content(design).sheet(notes, has_inline_key=item.has_inline_key)
        # Clues that face their grid need its room more than a reminder of its name.
        reminder = () if self.must_face and sheet.is_written_on else sheet.reminder
        marked = [each._replace(text=join(" · ", item.mark, each.text)) for each in reminder]
        return sheet._replace(mark=item.mark, reminder=marked)

    def _layout(self, item: Item, sheet: Sheet) -> SheetLayout:
        return SheetLayout(
            sheet, self.setter._replace(language=item.puzzle.language or item.language)
        )
