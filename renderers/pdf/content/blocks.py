"""What a sheet is made of: blocks of text in their roles, and pictures."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from gridpress.model.text import NO_TEXT, RichText
from gridpress.renderers.drawing.svg import Drawing

TIE = "\ufdd0"
"""Stands for a no-break space, which rich text would turn into an ordinary one."""

_SMALL_SCALE = 0.72


class Style(NamedTuple):
    bold: bool = False
    italic: bool = False
    small: str = ""
    """The tag that makes it smaller, if any."""
    css: str = ""
    """Whatever has no bearing on its width."""

    @property
    def scale(self) -> float:
        return _SMALL_SCALE if self.small else 1


class Role(NamedTuple):
    """`name` is the block's class in the stylesheet. `gap` is the space above it, in its ems."""

    name: str
    tag: str = "p"
    scale: float = 1
    gap: float = 0.55
    leading: float = 1.2
    style: Style = Style()
    keeps_with_next: bool = False
    splits: bool = False
    aside_share: float = 0
    """Of the column's width, for an answer, a page number or a picture beside the text."""
    align: Literal["start", "center", "end"] = "start"
    indent: float = 0
    """In ems."""
    tallest_image: float = 7
    """In ems."""
    has_leader: bool = False
    """Whether dots lead from the text to the page number beside it."""


class Picture(NamedTuple):
    draw: Callable[[float], Drawing]
    """For a cell of so many points, which decides how heavy its lines and numbers are."""
    columns: float
    rows: float
    largest_cell: float
    baseline: float = 0
    """In cells from its top: the line that short text beside it stands on."""


class TableCell(NamedTuple):
    text: RichText = NO_TEXT
    span: int = 1
    """How many columns it takes."""
    is_heading: bool = False
    is_continued: bool = False
    """Whether it is the lower part of the cell above."""


class Block(NamedTuple):
    role: Role
    text: RichText = NO_TEXT
    label: str = ""
    aside: str = ""
    picture: Picture | None = None
    link: int = 0
    """The number of the page that it leads to."""
    table: Sequence[Sequence[TableCell]] = ()


class Sheet(NamedTuple):
    header: Sequence[Block]
    preamble: Sequence[Block] = ()
    grid: Picture | None = None
    text: Sequence[Block] = ()
    footer: Sequence[Block] = ()
    reminder: Sequence[Block] = ()
    """Heads each page after the first."""
    badge: str = ""
    """A square of SVG for the header's corner."""
    is_right_to_left: bool = False
    columns: int = 0
    grid_alone: bool = False
    narrowest: float = 0
    """The least width of a column in ems, if the text is a list of short items."""
    closing: Sequence[Block] = ()
    """Goes across the page, under the last of the columns."""
    is_written_on: bool = False
    """Whether the solver has to write letters in the grid."""
    has_grid_above: bool = False
    """Whether the text has to go under the grid, and never beside it."""
    least_cell: float = 0
    """In points, if the grid holds text that could not be read in a smaller cell."""
    least_column: float = 0
    """In points, if a picture among the text needs it."""
    blanks: Sequence[RichText] = ()
    """What goes before each line to write on above the header. The first line is the longest."""
    mark: RichText = NO_TEXT
    """Goes at the far end of the header's last line."""
    panel: Sequence[Block] = ()
    """Goes across the page in a frame, above the grid."""


class About(NamedTuple):
    """The metadata of a whole PDF."""

    title: str
    author: str
    language: str


class Bookmark(NamedTuple):
    title: str
    page: int
    """From 1."""
    children: Sequence["Bookmark"] = ()
    label: str = ""
    """A puzzle's number."""
