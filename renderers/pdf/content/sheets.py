"""What a puzzle's sheet, its key and its manuscript say, before any of it is placed."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import chain

from gridpress.model.entries import Entries
from gridpress.model.grid import Position
from gridpress.model.notes import Notes
from gridpress.model.puzzle import Puzzle
from gridpress.model.text import RichText, escape, join
from gridpress.renderers.drawing.letters import progress_letters
from gridpress.renderers.drawing.svg import Look
from gridpress.renderers.kinds import renderer_for
from gridpress.renderers.locale import Locale, byline, copyright_line
from gridpress.renderers.paper import MM
from gridpress.renderers.pdf.content.blocks import TIE, Block, Picture, Role, Sheet, Style
from gridpress.renderers.pdf.content.pictures import grid_picture, qr_code
from gridpress.renderers.pdf.design import Design

BOLD = Style(bold=True)
TITLE = Role("title", "h1", scale=2.1, leading=1.1, style=BOLD, keeps_with_next=True)
BYLINE = Role("byline", gap=0.15)
REMINDER = Role("reminder", style=BOLD)
HEADING = Role("heading", "h2", 1.12, gap=0.85, style=BOLD, keeps_with_next=True)
CLUE = Role("clue", gap=0.16)
LEAD_IN = Role("lead-in", style=Style(italic=True), keeps_with_next=True)
PROSE = Role("prose", splits=True)
SMALL_PRINT = Role("small-print", splits=True)
PICTURE = Role("picture", gap=0.4)
UPSIDE_DOWN = Role("upside-down", gap=0.4)
MANUSCRIPT_CLUE = Role("clue", gap=0, leading=2, aside_share=0.3)

_LARGEST_SMALL_KEY_CELL = 5 * MM
_WRITING_LINE = "_" * 18


class Content:
    """A grid with lists of clues. A kind that prints in another way overrides what differs."""

    def __init__(self, puzzle: Puzzle, design: Design, locale: Locale, title: RichText) -> None:
        self.puzzle, self.design, self.locale, self.title = puzzle, design, locale, title
        self.entries, self.renderer = Entries(puzzle), renderer_for(puzzle.kind)

    @property
    def largest_cell(self) -> float:
        return self.design.cell.most

    def sheet(self, notes: Notes, *, has_inline_key: bool = False, anchor: str = "") -> Sheet:
        puzzle, options = self.puzzle, self.design.options
        letters = progress_letters(puzzle, options.show_progress, notes)
        self._check_clues(notes)
        text = [*self._clues(CLUE), *self._questions(), *_prose(PROSE, puzzle.postscript)]
        if has_inline_key:
            text += self.small_key(self.locale.text("solution"), UPSIDE_DOWN)
        return self._sheet(self.title, byline(puzzle, self.locale), anchor)._replace(
            preamble=_prose(PROSE, puzzle.preamble),
            grid=self._open_grid(letters),
            text=text,
            badge=qr_code(puzzle, options.qr, notes),
            is_written_on=self.renderer.has_boxes,
        )

    def key(self) -> Sheet:
        return self._sheet(self.title, self.locale.text("solution"))._replace(
            grid=self._solved_grid(),
            text=[*self._answers(), *self._key_extras()],
        )

    def small_key(self, caption: RichText, role: Role = PICTURE) -> list[Block]:
        """To go down a column. The answers are listed only if there is more to say of them."""
        cell = _LARGEST_SMALL_KEY_CELL * self.design.type_size.comfortable / 9
        cell *= 1.2 if self.design.options.large_print else 1
        picture = self._solved_grid(cell)
        is_annotated = any(clue.annotation for _, clue in self.puzzle.each_clue())
        answers = list(self._answers()) if is_annotated else []
        return [
            Block(HEADING, caption),
            Block(role, picture=picture),
            *answers,
            *self._key_extras(),
        ]

    def manuscript(self, notes: Notes) -> Sheet:
        puzzle = self.puzzle
        self._check_clues(notes)
        return self._sheet(self.title, byline(puzzle, self.locale))._replace(
            preamble=_prose(PROSE, puzzle.preamble),
            grid=self._solved_grid(),
            text=[
                *self._clues(MANUSCRIPT_CLUE),
                *self._key_extras(),
                *_prose(PROSE, puzzle.postscript),
            ],
            columns=1,
            grid_alone=True,
        )

    def _check_clues(self, notes: Notes) -> None:
        """A kind whose clues may be missing says so here."""

    def _open_grid(self, letters: Mapping[Position, str]) -> Picture:
        return grid_picture(
            self.puzzle,
            lambda look: self.renderer.draw(self.puzzle, self._worded(look), letters),
            self.design,
            self.largest_cell,
            has_letters=bool(letters),
        )

    def _solved_grid(self, largest_cell: float = 0) -> Picture:
        return grid_picture(
            self.puzzle,
            lambda look: self.renderer.draw_key(self.puzzle, self._worded(look)),
            self.design,
            largest_cell or self.largest_cell,
            has_letters=any(cell.solution for cell in chain(*self.puzzle.grid)),
        )

    def _worded(self, look: Look) -> Look:
        return look._replace(layer_caption=self.locale.page["layer"])

    def _sheet(self, title: RichText, subtitle: RichText, anchor: str = "") -> Sheet:
        puzzle = self.puzzle
        credits = join(" · ", copyright_line(puzzle.copyright), puzzle.publisher, *puzzle.credits)
        return Sheet(
            header=[Block(TITLE, title, anchor=anchor), *_prose(BYLINE, subtitle)],
            footer=_prose(SMALL_PRINT, credits),
            reminder=[Block(REMINDER, RichText.from_plain(title.line))],
            is_right_to_left=self.entries.right_to_left,
        )

    def _clues(self, role: Role) -> Iterable[Block]:
        entries = self.entries
        for ref, clue in self.puzzle.each_clue():
            if ref.clue_index == 0:
                yield from _prose(HEADING, self.puzzle.clue_lists[ref.list_index].title)
            yield from _prose(LEAD_IN, clue.lead_in)
            text = _enumerated(entries.text(ref), clue.shown_enumeration)
            is_answered = role is MANUSCRIPT_CLUE and entries.head(ref) == ref
            if text or clue.label:
                # One clue is too little to leave under a heading at a column's foot.
                is_first = ref.clue_index == 0 and len(self.puzzle.clue_lists[ref[0]].clues) > 2
                yield Block(
                    role._replace(keeps_with_next=is_first),
                    text,
                    entries.label(ref),
                    entries.answer(ref) if is_answered else "",
                )
            if is_answered and clue.annotation:
                yield Block(role._replace(style=Style(italic=True)), clue.annotation, "–")

    def _questions(self) -> Iterator[Block]:
        if self.puzzle.questions:
            yield Block(HEADING, self.locale.text("questions"))
        for question in self.puzzle.questions:
            enumeration = "" if question.enumeration_hidden else question.enumeration
            text = _enumerated(question.text, enumeration)
            yield Block(PROSE, join("<br>", text, _WRITING_LINE))

    def _answers(self) -> Iterable[Block]:
        heading = None
        for ref in self.entries.heads():
            text = join(
                " – ", escape(self.entries.answer(ref)), _italic(self.puzzle.clue(ref).annotation)
            )
            if text and heading != ref.list_index:
                heading = ref.list_index
                yield from _prose(HEADING._replace(scale=1), self.puzzle.clue_lists[heading].title)
            if text:
                yield Block(CLUE, text, self.entries.label(ref))

    def _key_extras(self) -> Iterable[Block]:
        puzzle = self.puzzle
        for question in (each for each in puzzle.questions if each.answer):
            yield Block(PROSE, join(" ", question.text, f"<b>{escape(question.answer)}</b>"))
        for nina in (each for each in puzzle.ninas if each.cells):
            if letters := "".join(puzzle.cell(position).solution for position in nina.cells):
                yield Block(PROSE, join(" ", self.locale.text("nina"), escape(letters)))
        yield from _prose(PROSE, puzzle.explanation)


def _prose(role: Role, text: RichText) -> list[Block]:
    return [Block(role, text)] if text else []


def _italic(text: RichText) -> str:
    return f"<i>{text}</i>" if text else ""


def _enumerated(text: RichText, enumeration: str) -> RichText:
    return join(TIE, text, f"({escape(enumeration)})") if enumeration else text
