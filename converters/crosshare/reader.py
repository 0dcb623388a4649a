"""Reads Crosshare JSON, in which a cell is named by its index in the grid."""

from typing import Annotated, Any

from msgspec import Meta, field

from gridpress.converters.common.assembly import assemble
from gridpress.converters.common.cells import at_indexes, in_rows, light, read_colour
from gridpress.converters.common.clue_collector import ClueCollector
from gridpress.converters.common.dates import date_of_timestamp
from gridpress.converters.common.drafts import DraftList
from gridpress.converters.common.json_shapes import Shape, as_extensions, shaped
from gridpress.converters.crosshare import NAMESPACE
from gridpress.converters.crosshare.hast import read_hast
from gridpress.model.colours import SHADE
from gridpress.model.grid import BLOCK, VOID, Grid, Position, Side, add_bars, update_cells
from gridpress.model.letters import capitals
from gridpress.model.notes import Notes
from gridpress.model.puzzle import Alternative, Puzzle
from gridpress.model.text import RichText

_BOOKKEEPING = (
    *("authorId", "comments", "constructorPage", "likes", "rating", "packId", "dailyMiniDate"),
    *("userTags", "autoTags", "forcedTags", "contestAnswerDigests", "contestWinningSubmissions"),
)
# These tell the site not to look for references in a clue, or not to list it.
_CLUE_SWITCHES = ("!@", "!#")


class _Size(Shape):
    rows: int
    cols: int


class _Clue(Shape):
    num: int
    dir: Annotated[int, Meta(ge=0, le=1)]
    clue: str = ""
    explanation: str = ""


class _Document(Shape):
    REPEATS = ("blogPostRaw",)

    size: _Size
    grid: list[str]
    clues: list[_Clue]
    clue_hasts: list[Any] = field(default_factory=list)
    id: str = ""
    title: str = ""
    author_name: str = ""
    guest_constructor: str = ""
    copyright: str = ""
    publish_time: float = 0
    constructor_notes: Any = ""
    blog_post: Any = ""
    v_bars: list[int] = field(default_factory=list)
    h_bars: list[int] = field(default_factory=list)
    hidden: list[int] = field(default_factory=list)
    cell_styles: dict[str, list[int]] = field(default_factory=dict)
    highlighted: list[int] = field(default_factory=list)
    highlight: str = "circle"
    alternate_solutions: list[list[tuple[int, str]]] = field(default_factory=list)


def read(raw: dict[str, Any], notes: Notes) -> Puzzle:
    document, rest = shaped(raw, _Document, notes)
    grid, guest = _grid(document, notes), document.guest_constructor
    return assemble(
        grid,
        _clue_lists(document, notes),
        notes,
        id=document.id,
        title=RichText.from_plain(document.title),
        author=RichText.from_plain(guest or document.author_name),
        publisher=RichText.from_plain(document.author_name if guest else ""),
        copyright=RichText.from_plain(document.copyright),
        date=date_of_timestamp(document.publish_time, "UTC", notes),
        preamble=read_hast(document.constructor_notes, notes, "preamble"),
        explanation=read_hast(document.blog_post, notes, "explanation"),
        alternatives=tuple(_alternative(grid, e) for e in document.alternate_solutions if e),
        extensions=as_extensions(NAMESPACE, rest, notes, _BOOKKEEPING),
    )


def _grid(document: _Document, notes: Notes) -> Grid:
    hidden = set(document.hidden)
    cells = [
        light(letters) if letters != "." else VOID if index in hidden else BLOCK
        for index, letters in enumerate(document.grid)
    ]
    grid = in_rows(cells, document.size.cols, document.size.rows, "grid")
    styles = ((document.highlight, document.highlighted), *document.cell_styles.items())
    looks: dict[Position, dict[str, Any]] = {}
    for style, indexes in styles:
        for position in at_indexes(grid, indexes, "cellStyles"):
            looks.setdefault(position, {}).update(_look(style, notes))
    grid = update_cells(grid, looks)
    right, below = (
        at_indexes(grid, document.v_bars, "vBars"),
        at_indexes(grid, document.h_bars, "hBars"),
    )
    return add_bars(
        grid, [*((at, Side.RIGHT) for at in right), *((at, Side.BELOW) for at in below)]
    )


def _look(style: str, notes: Notes) -> dict[str, Any]:
    if style == "circle":
        return {"circle": True}
    return {"colour": SHADE if style == "shade" else read_colour(style, notes, "cellStyles")}


def _clue_lists(document: _Document, notes: Notes) -> list[DraftList]:
    """The parsed texts stand in order of number, across before down."""
    in_order = sorted(document.clues, key=lambda clue: (clue.num, clue.dir))
    texts = document.clue_hasts
    if len(texts) != len(in_order):
        texts = [c.clue[2:] if c.clue.startswith(_CLUE_SWITCHES) else c.clue for c in in_order]
    clues = ClueCollector(notes)
    for clue, text in sorted(zip(in_order, texts, strict=True), key=lambda pair: pair[0].dir):
        heading, label = "Down" if clue.dir else "Across", str(clue.num)
        rich = read_hast(text, notes, clues.next_place(heading, label))
        clues.add(heading, label, rich, annotation=RichText.from_plain(clue.explanation))
    return clues.lists


def _alternative(grid: Grid, changes: list[tuple[int, str]]) -> tuple[Alternative, ...]:
    positions = at_indexes(grid, (index for index, _ in changes), "alternateSolutions")
    return tuple(map(Alternative, positions, (capitals(letters) for _, letters in changes)))
