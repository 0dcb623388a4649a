"""What a puzzle's sheet, its key and its manuscript say, before any of it is placed."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from itertools import chain, groupby

from gridpress.model.clues import ClueRef
from gridpress.model.codes import Code
from gridpress.model.entries import Entries
from gridpress.model.grid import Position
from gridpress.model.letters import is_right_to_left, without_accents
from gridpress.model.notes import Notes
from gridpress.model.puzzle import Puzzle
from gridpress.model.text import RichText, escape, join
from gridpress.renderers.drawing.letters import progress_letters
from gridpress.renderers.drawing.placing import printed_geometry
from gridpress.renderers.drawing.svg import Drawing, Look
from gridpress.renderers.kinds import renderer_for
from gridpress.renderers.locale import Locale, byline, copyright_line
from gridpress.renderers.paper import MM
from gridpress.renderers.pdf.content.blocks import TIE, Block, Picture, Role, Sheet, Style
from gridpress.renderers.pdf.content.pictures import grid_picture, qr_code, without_labels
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
PICTURE = Role("picture", gap=0.4, align="center")
UPSIDE_DOWN = Role("upside-down", gap=0.4)
_WORD_BANK = Role("word-bank", gap=0.2, leading=1.4, splits=True, align="center")
MANUSCRIPT_CLUE = Role("clue", gap=0, leading=2, aside_share=0.3)

_LARGEST_SMALL_KEY_CELL = 5 * MM
# In points, for letters of 18.
_LARGE_PRINT_KEY_CELL = 23.3
_PUPILS_BLANKS = ("pupil_name", "pupil_date")
_LEAST_PREVIOUS_CELL = 2.2 * MM
_END_OF_THE_WORDS = re.compile(r"(?:<br><img [^>]*>)?\Z")
_WRITING_LINE = "_" * 18


class Content:
    """A grid with lists of clues. A kind that prints in another way overrides what differs."""

    def __init__(self, puzzle: Puzzle, design: Design, locale: Locale, title: RichText) -> None:
        self.puzzle, self.design, self.locale, self.title = puzzle, design, locale, title
        self.entries, self.renderer = Entries(puzzle), renderer_for(puzzle.kind)

    @property
    def largest_cell(self) -> float:
        return self.design.cell.most

    @property
    def small_key_width(self) -> float:
        """In cells."""
        return printed_geometry(self.puzzle).width

    def sheet(self, notes: Notes, *, has_inline_key: bool = False) -> Sheet:
        puzzle, options = self.puzzle, self.design.options
        letters = progress_letters(puzzle, options.show_progress, notes)
        self._check_clues(notes)
        text = [*self._clues(CLUE), *self._questions(), *_prose(PROSE, puzzle.postscript)]
        if has_inline_key:
            text += self.small_key(self.locale.text("solution"), UPSIDE_DOWN)
        return self._sheet(self.title, byline(puzzle, self.locale))._replace(
            preamble=_prose(PROSE, puzzle.preamble),
            grid=self._open_grid(letters),
            text=text,
            badge=qr_code(puzzle, options.qr, notes),
            is_written_on=self.renderer.has_boxes,
            blanks=list(map(self.locale.text, _PUPILS_BLANKS)) if options.worksheet else (),
            panel=self._word_bank(notes) if options.word_bank else (),
        )

    def key(self) -> Sheet:
        return self._sheet(self.title, self.locale.text("solution"))._replace(
            grid=self._solved_grid(),
            text=[*self._answers(), *self._key_extras()],
        )

    def bare_key(self) -> Sheet:
        """For a box: the grid alone, under one line."""
        caption = [Block(REMINDER, join(": ", self.locale.text("solution"), self.title))]
        return Sheet(
            header=[] if self.design.options.no_heading else caption,
            grid=self._solved_grid(),
            has_grid_above=True,
        )

    def with_key_under(self, sheet: Sheet) -> Sheet:
        """Another puzzle's sheet, with this one's key at the end."""
        heading, *key = self.small_key(self.locale.text("previous_solution"), is_brief=True)
        name = self.puzzle.title or (
            self.puzzle.date and escape(self.locale.date(self.puzzle.date))
        )
        named = _prose(LEAD_IN._replace(gap=0), RichText(name or ""))
        key = [block._replace(role=block.role._replace(align="start")) for block in key]
        return sheet._replace(
            text=[*sheet.text, heading._replace(role=heading.role._replace(scale=1)), *named, *key],
            least_column=(self.small_key_width + 0.5) * _LEAST_PREVIOUS_CELL + 6,
        )

    def small_key(
        self, caption: RichText, role: Role = PICTURE, *, is_brief: bool = False
    ) -> list[Block]:
        """To go down a column. The answers are listed only if there is more to say of them."""
        is_large = self.design.options.large_print
        cell = _LARGEST_SMALL_KEY_CELL * self.design.type_size.comfortable / 9

        def draw(look: Look) -> Drawing:
            return self._draw_small_key(without_labels(look) if is_large else look)

        largest = _LARGE_PRINT_KEY_CELL if is_large else cell
        picture = self._picture(draw, largest, has_letters=self._has_letters)
        if is_brief:
            return [Block(HEADING, caption), Block(role, picture=picture)]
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
        sheet = self._sheet(self.title, byline(puzzle, self.locale))
        # An editor has many loose pages on the desk, so each says whose it is.
        names = " · ".join(filter(None, (self.title.line, puzzle.author.line)))
        return sheet._replace(
            reminder=[each._replace(text=RichText.from_plain(names)) for each in sheet.reminder],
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

    def _is_listed(self, ref: ClueRef) -> bool:
        """Whether a clue is printed in the lists."""
        return True

    def _draw_open(self, letters: Mapping[Position, str], look: Look) -> Drawing:
        return self.renderer.draw(self.puzzle, look, letters)

    def _draw_solved(self, look: Look) -> Drawing:
        return self.renderer.draw_key(self.puzzle, look)

    def _draw_small_key(self, look: Look) -> Drawing:
        return self._draw_solved(look)

    def _extent(self, draw: Callable[[Look], Drawing]) -> tuple[float, float]:
        """In cells. A drawing that is only the grid need not be drawn to be measured."""
        geometry = printed_geometry(self.puzzle)
        return geometry.width, geometry.height

    @property
    def _has_letters(self) -> bool:
        return any(cell.solution for cell in chain(*self.puzzle.grid))

    def _open_grid(self, letters: Mapping[Position, str]) -> Picture:
        draw = partial(self._draw_open, letters)
        return self._picture(draw, self.largest_cell, has_letters=bool(letters))

    def _solved_grid(self) -> Picture:
        return self._picture(self._draw_solved, self.largest_cell, has_letters=self._has_letters)

    def _picture(
        self, draw: Callable[[Look], Drawing], largest_cell: float, *, has_letters: bool
    ) -> Picture:
        def worded(look: Look) -> Drawing:
            return draw(look._replace(layer_caption=self.locale.page["layer"]))

        extent = self._extent(draw)
        return grid_picture(extent, worded, self.design, largest_cell, has_letters=has_letters)

    def _sheet(self, title: RichText, subtitle: RichText) -> Sheet:
        puzzle = self.puzzle
        credits = join(" · ", copyright_line(puzzle.copyright), puzzle.publisher, *puzzle.credits)
        options = self.design.options
        header = [Block(title_role(self.design), title), *_prose(BYLINE, subtitle)]
        return Sheet(
            header=[] if options.no_heading else header,
            footer=_prose(SMALL_PRINT, credits),
            reminder=[]
            if options.no_heading
            else [Block(REMINDER, RichText.from_plain(title.line))],
            is_right_to_left=self._is_right_to_left,
        )

    @property
    def _is_right_to_left(self) -> bool:
        """As most of the clues are, or with none in words, as the grid is."""
        texts = (clue.text.plain for _, clue in self.puzzle.each_clue())
        ways = [is_right_to_left(text) for text in texts if any(map(str.isalpha, text))]
        return 2 * sum(ways) > len(ways) if ways else self.entries.right_to_left

    def _clues(self, role: Role) -> Iterable[Block]:
        listed = (ref for ref, _ in self.puzzle.each_clue() if self._is_listed(ref))
        for list_index, refs in groupby(listed, key=lambda ref: ref.list_index):
            clue_list = self.puzzle.clue_lists[list_index]
            yield from _prose(HEADING, clue_list.title)
            for ref in refs:
                clue, block = self.puzzle.clue(ref), self._clue(ref, role)
                yield from _prose(LEAD_IN, clue.lead_in)
                if block.text or clue.label or block.picture:
                    # One clue is too little to leave under a heading at a column's foot.
                    is_first = ref.clue_index == 0 and len(clue_list.clues) > 2
                    yield block._replace(role=block.role._replace(keeps_with_next=is_first))
                if self._is_answered(ref, role) and clue.annotation:
                    yield Block(role._replace(style=Style(italic=True)), clue.annotation, "–")

    def _clue(self, ref: ClueRef, role: Role) -> Block:
        entries = self.entries
        text = _enumerated(entries.text(ref), self.puzzle.clue(ref).shown_enumeration)
        answer = entries.answer(ref) if self._is_answered(ref, role) else ""
        return Block(role, text, entries.label(ref), answer)

    def _is_answered(self, ref: ClueRef, role: Role) -> bool:
        return role is MANUSCRIPT_CLUE and self.entries.head(ref) == ref

    def _word_bank(self, notes: Notes) -> list[Block]:
        answers = set(filter(None, self._answers_to_find()))
        if not answers:
            notes.warn(Code.NO_SOLUTION, "there is no word bank, as there are no answers to list")
            return []
        ordered = sorted(answers, key=lambda each: (without_accents(each).casefold(), each))
        # Rich text would close an em space up.
        words = join(f"{TIE * 6} ", *(escape(each).replace(" ", TIE) for each in ordered))
        heading = HEADING._replace(scale=1, align="center")
        return [Block(heading, self.locale.text("word_bank")), Block(_WORD_BANK, words)]

    def _answers_to_find(self) -> Iterable[str]:
        return map(self.entries.answer, self.entries.heads())

    def _questions(self) -> Iterator[Block]:
        if self.puzzle.questions:
            yield Block(HEADING, self.locale.text("questions"))
        for question in self.puzzle.questions:
            enumeration = "" if question.enumeration_hidden else question.enumeration
            text = _enumerated(question.text, enumeration)
            yield Block(PROSE, join("<br>", text, _WRITING_LINE))

    def _answers(self) -> Iterable[Block]:
        heading = None
        for ref in filter(self._is_listed, self.entries.heads()):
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


def title_role(design: Design) -> Role:
    """In large print the title is enlarged less, as it is large already."""
    return TITLE._replace(scale=1.45) if design.options.large_print else TITLE


def _prose(role: Role, text: RichText) -> list[Block]:
    return [Block(role, text)] if text else []


def _italic(text: RichText) -> str:
    return f"<i>{text}</i>" if text else ""


def _enumerated(text: RichText, enumeration: str) -> RichText:
    """It follows the words, and not a picture that is under them."""
    if not enumeration:
        return text
    length = f"{TIE}({escape(enumeration)})" if text else f"({escape(enumeration)})"
    return RichText(_END_OF_THE_WORDS.sub(lambda end: length + end[0], text, count=1))
