"""The puzzle, and the parts of it that are neither grid nor clue."""

import datetime
from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import force_setattr

from gridpress.model.clues import Clue, ClueList, ClueRef, clue_place
from gridpress.model.enums import member
from gridpress.model.grid import Cell, Extensions, Grid, Position
from gridpress.model.kinds import Kind
from gridpress.model.places import Place
from gridpress.model.shapes import USUAL_LAYOUT, Layout
from gridpress.model.text import NO_TEXT, RichText
from gridpress.model.validation import validate


class Alternative(Struct, frozen=True):
    """Another right answer for one cell."""

    cell: Position
    solution: str


class Nina(Struct, frozen=True, omit_defaults=True):
    """A hidden feature, in cells or in the spans of text that carry one of `text_classes`."""

    cells: tuple[Position, ...] = ()
    text_classes: tuple[str, ...] = ()
    colour: str = ""


class Question(Struct, frozen=True, omit_defaults=True):
    """Something asked of the solver beyond the grid."""

    text: RichText
    enumeration: str = ""
    enumeration_hidden: bool = False
    answer: str = ""
    keeps_case: bool = False
    hints: tuple[RichText, ...] = ()


class Submission(Struct, frozen=True):
    """Where entries are sent: the query keys are one for the grid, then one for each question."""

    url: str
    keys: tuple[str, ...]


class Message(Struct, frozen=True):
    """What the leftover letters of a word search spell."""

    text: str
    cells: tuple[Position, ...]


class SavedCell(Struct, frozen=True, omit_defaults=True):
    """What a solver has done in one cell."""

    cell: Position
    entry: str = ""
    revealed: bool = False
    wrong: bool = False
    once_wrong: bool = False
    pencilled: bool = False


class Timer(Struct, frozen=True, omit_defaults=True):
    """How long a solver has taken."""

    seconds: int
    running: bool = False


class Puzzle(Struct, frozen=True, omit_defaults=True, kw_only=True):
    """A whole puzzle. Making one checks it, so its clues always point at lights of its grid."""

    kind: Kind = Kind.CROSSWORD
    id: str = ""
    title: RichText = NO_TEXT
    author: RichText = NO_TEXT
    editor: RichText = NO_TEXT
    publisher: RichText = NO_TEXT
    copyright: RichText = NO_TEXT
    credits: tuple[RichText, ...] = ()
    date: datetime.date | None = None
    language: str = ""
    url: str = ""
    preamble: RichText = NO_TEXT
    layers: int = 1
    grid: Grid
    clue_lists: tuple[ClueList, ...] = ()
    alternatives: tuple[tuple[Alternative, ...], ...] = ()
    ninas: tuple[Nina, ...] = ()
    questions: tuple[Question, ...] = ()
    submission: Submission | None = None
    message: Message | None = None
    explanation: RichText = NO_TEXT
    postscript: RichText = NO_TEXT
    saved: tuple[SavedCell, ...] = ()
    timer: Timer | None = None
    extensions: Extensions = {}
    layout: Layout | None = None

    def __post_init__(self) -> None:
        force_setattr(self, "kind", member(Kind, self.kind, "kind"))
        force_setattr(self, "grid", tuple(map(tuple, self.grid)))
        force_setattr(self, "clue_lists", tuple(self.clue_lists))
        if self.layout == USUAL_LAYOUT:
            force_setattr(self, "layout", None)
        validate(self)

    @property
    def width(self) -> int:
        return len(self.grid[0])

    @property
    def height(self) -> int:
        return len(self.grid)

    @property
    def is_wordsearch(self) -> bool:
        return self.kind is Kind.WORDSEARCH

    @property
    def has_solution(self) -> bool:
        """Whether any letter, or any word's place, is known that the solver has to find."""
        return self.kind.rules.has_solution(self)

    def cell(self, position: Position) -> Cell:
        return self.grid[position[0]][position[1]]

    def clue(self, ref: ClueRef) -> Clue:
        return self.clue_lists[ref[0]].clues[ref[1]]

    def clue_name(self, ref: ClueRef) -> str:
        return self.clue_place(ref).name

    def clue_place(self, ref: ClueRef) -> Place:
        return clue_place(self.clue_lists[ref[0]].title, self.clue(ref).label, ref)

    def each_clue(self) -> Iterator[tuple[ClueRef, Clue]]:
        for list_index, clue_list in enumerate(self.clue_lists):
            for clue_index, clue in enumerate(clue_list.clues):
                yield ClueRef(list_index, clue_index), clue
