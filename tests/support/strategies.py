"""Generated puzzles: any script, awkward characters, every feature."""

import datetime
from itertools import chain

from hypothesis import strategies as st
from msgspec.structs import replace

from gridpress import Cell, Clue, ClueList, Decorator, Layout, Puzzle, RichText, Shape
from gridpress.model.clues import DEFAULT_TITLES, ClueRef, Direction
from gridpress.model.colours import SHADE
from gridpress.model.grid import (
    BLOCK,
    VOID,
    Corner,
    Mark,
    Side,
    WordBreak,
    add_bars,
    each_cell,
    update_cells,
)
from gridpress.model.kinds.arrowword import with_clues_housed
from gridpress.model.numbering import standard_lights, with_labels
from gridpress.model.puzzle import Alternative, Nina, Question, SavedCell, Submission, Timer
from gridpress.model.text import escape, join
from gridpress.model.transforms import map_cells, set_on_clues
from tests.support.puzzles import PIXEL

GIF_PIXEL = "data:image/gif;base64,R0lGODlhAQABAIAAAAAAAP///ywAAAAAAQABAAACAkQBADs="
ALPHABETS = ["ABCXYZ", "AÅÄÖÑ", "ЖЯДБ", "ΑΩΣ", "אבג", "衆知血", ["से", "ह", "त्प"], "A01#.?&@-_=:"]
# Each of these means something in at least one format.
AWKWARD = [
    *(
        "word",
        "two words",
        "café",
        "Ωμέγα",
        "日本語",
        "👩‍🎨",
        "“quoted”",
        '"',
        "'",
        "&",
        "<b>",
        "&amp;",
        "</script>",
    ),
    *(
        "#",
        "# 1",
        "exolve-end",
        "(3)",
        "(",
        ")",
        "[]",
        "[x]",
        "~{",
        "}~",
        "*",
        "_",
        "___",
        ", 2",
        ".",
        "and 2",
        "---",
    ),
    *(
        "=1+1",
        "+",
        "-",
        "@",
        ";",
        "|",
        "\\",
        "`${x}`",
        "{/x/}",
        " ~ ",
        "## Grid",
        "A1. x ~ Y",
        "Hint:",
        "Ã©",
        "5",
    ),
]
FEATURES = [
    *(
        "voids",
        "bars",
        "circles",
        "colours",
        "art",
        "givens",
        "rebus",
        "unsolved",
        "partial",
        "diagramless",
        "layers",
    ),
    *(
        "links",
        "reversed",
        "free",
        "unplaced",
        "placeless",
        "jigsaw",
        "titles",
        "labels",
        "unclued",
        "enumerations",
        "asides",
    ),
    *("formatting", "alternatives", "extras", "metadata", "saved"),
    *("shapes", "decorators", "layout"),
]

plain_texts = (
    st.lists(st.sampled_from(AWKWARD), min_size=1, max_size=3)
    .map(" ".join)
    .map(RichText.from_plain)
)
formatted_texts = st.builds(
    lambda before, pattern, inside: join(" ", before, pattern % inside),
    plain_texts,
    st.sampled_from(
        [
            "<i>%s</i>",
            "<b>%s</b>",
            "x<sup>%s</sup>",
            "<u>%s</u>",
            "x<br>%s",
            '<a href="https://example.org/">%s</a>',
        ]
    ),
    plain_texts,
)


lengths = st.integers(10, 60) | st.floats(10, 60)
pairs = st.tuples(lengths, lengths)
drawings = st.sampled_from(
    [
        '<polygon points="15,0 31,15 15,31 0,15" stroke="#123"/>',
        '<g transform="rotate(45)" style="opacity:.5"><path d="M0 0h9a3 3 0 013 3z"/></g>',
    ]
) | st.sampled_from([*AWKWARD, "$1"]).map(lambda text: f'<text y="9">{escape(text)}</text>')
shapes = st.builds(Shape, drawings, pairs, st.none() | pairs)
decorators = st.lists(st.builds(Decorator, drawings, st.booleans()), max_size=2).map(tuple)
layouts = st.builds(
    Layout,
    cell_size=st.just((31, 31)) | pairs,
    spacing=st.none() | pairs,
    bounds=st.none() | pairs,
    line=st.sampled_from([0, 1, 2.5]),
    margin=st.sampled_from([(0, 0), (8, 0), (4, 12)]),
    background=st.sampled_from(["#000000", "", "#ffffff", "#203080"]),
)


def _placeless(clue_list):
    clues = (replace(clue, cells=(), cells_hidden=False) for clue in clue_list.clues)
    return replace(clue_list, clues=tuple(clues), placeless=True)


class _Builder:
    def __init__(self, draw):
        self.draw = draw
        self.uses = draw(st.sets(st.sampled_from(FEATURES), max_size=6))
        self.letters = st.sampled_from(draw(st.sampled_from(ALPHABETS)))
        self.texts = plain_texts | formatted_texts if "formatting" in self.uses else plain_texts

    def maybe(self, feature, value, otherwise=None):
        if feature not in self.uses or not self.draw(st.booleans()):
            return otherwise
        return self.draw(value) if isinstance(value, st.SearchStrategy) else value

    def cell(self):
        solution = self.draw(self.letters) + self.maybe("rebus", self.letters, "")
        is_unknown = "unsolved" in self.uses or self.maybe("partial", True)
        given = self.maybe("givens", True, False)
        return Cell(
            solution="" if is_unknown and not given else solution,
            given=given,
            circle=self.maybe("circles", True, False),
            colour=self.maybe("colours", st.sampled_from([SHADE, "#ffe0c0", "#203080"]), ""),
            text_colour=self.maybe("art", "#cc0000", ""),
            image=self.maybe("art", PIXEL, ""),
            solution_image=self.maybe("art", GIF_PIXEL, ""),
            marks=self.maybe(
                "art", st.tuples(st.builds(Mark, st.sampled_from(Corner), st.just("7"))), ()
            ),
            word_breaks=self.maybe("art", (WordBreak(Side.RIGHT, hyphen=True),), ()),
            shape=None if self.uses & {"layers", "diagramless"} else self.maybe("shapes", shapes),
            decorators=self.maybe("decorators", decorators, ()),
        )

    def grid(self):
        width, height = self.draw(st.integers(2, 4)), self.draw(st.sampled_from([2, 3, 4]))
        places = st.tuples(st.integers(0, height - 1), st.integers(0, width - 1))
        dark = self.draw(st.sets(places, max_size=2)) - {(0, 0), (0, 1)}
        grid = tuple(
            tuple(
                self.maybe("voids", VOID, BLOCK) if (r, c) in dark else self.cell()
                for c in range(width)
            )
            for r in range(height)
        )
        bars = self.maybe(
            "bars",
            st.lists(
                st.tuples(places.filter(lambda at: at > (0, 1)), st.sampled_from(Side)), max_size=2
            ),
            [],
        )
        return add_bars(grid, bars)

    def clue(self, label, cells):
        size = len(cells) or 4
        enumerations = st.sampled_from(
            [str(size), f"1,{size - 1 or 1}", f"1-{size - 1 or 1}", "9", "two words"]
        )
        enumeration = self.maybe("enumerations", enumerations, "")
        is_secret = bool(cells) and self.maybe("jigsaw", True, False)
        return Clue(
            label=self.maybe("labels", st.sampled_from(["A", "2-3", "7", ""]), label),
            text=self.maybe(
                "asides",
                self.texts.map(lambda t: join("", f'<span data-reveal="definition">{t}</span>')),
                None,
            )
            or self.draw(self.texts),
            enumeration=enumeration,
            enumeration_hidden=bool(enumeration) and self.maybe("asides", True, False),
            cells=self.maybe("reversed", cells[::-1], cells),
            cells_hidden=is_secret,
            answer=self.maybe("asides", "Spelt out", "") if cells else "",
            annotation=self.maybe("asides", self.texts, join("")),
            hints=self.maybe("asides", st.tuples(self.texts), ()),
            lead_in=self.maybe("asides", self.texts, join("")),
        )

    def clue_lists(self, lights, cells):
        lists = []
        for way in (Direction.ACROSS, Direction.DOWN):
            clued = [
                each for each in lights if each.direction is way and not self.maybe("unclued", True)
            ]
            title = self.maybe("titles", self.texts, DEFAULT_TITLES[way])
            lists.append(
                ClueList(title, way, tuple(self.clue(each.label, each.cells) for each in clued))
            )
        paths = st.lists(st.sampled_from(cells), min_size=2, max_size=4, unique=True).map(tuple)
        others = [self.clue("P", self.draw(paths))] * ("free" in self.uses) + [
            self.clue("Q", ())
        ] * ("unplaced" in self.uses)
        lists = [self.maybe("placeless", _placeless(each), each) for each in lists]
        return [
            each
            for each in (*lists, ClueList(RichText("Pieces"), None, tuple(others)))
            if each.clues
        ]

    def linked(self, lists):
        refs = [
            ClueRef(i, j)
            for i, each in enumerate(lists)
            for j, clue in enumerate(each.clues)
            if clue.cells
        ]
        if "links" not in self.uses or len(refs) < 2:
            return tuple(lists)
        head, *tails = self.draw(
            st.lists(st.sampled_from(refs), min_size=2, max_size=3, unique=True)
        )

        def link(ref, clue):
            if ref in tails:
                return Clue(
                    clue.label,
                    self.draw(st.sampled_from([join(""), RichText("See above")])),
                    cells=clue.cells,
                )
            return replace(clue, continuations=tuple(tails)) if ref == head else clue

        return tuple(
            replace(e, clues=tuple(link((i, j), c) for j, c in enumerate(e.clues)))
            for i, e in enumerate(lists)
        )

    def fields(self, grid, cells):
        places, blank = st.sampled_from(cells), join("")
        solved = [
            at for at in cells if grid[at[0]][at[1]].solution and not grid[at[0]][at[1]].given
        ]
        open_cells = [at for at in cells if not grid[at[0]][at[1]].given]
        fields = {
            n: self.maybe("metadata", plain_texts, blank)
            for n in ("title", "author", "editor", "publisher", "copyright")
        }
        fields |= {
            n: self.maybe("extras", self.texts, blank)
            for n in ("preamble", "explanation", "postscript")
        }
        fields |= {
            "credits": self.maybe("metadata", st.tuples(plain_texts), ()),
            "date": self.maybe(
                "metadata", st.dates(datetime.date(1913, 12, 21), datetime.date(2100, 1, 1))
            ),
            "language": self.maybe("metadata", st.sampled_from(["it", "pt-BR"]), ""),
            "url": self.maybe("metadata", "https://example.org/?a=1&b=2", ""),
            "id": self.maybe("metadata", "no-42", ""),
            "ninas": self.maybe("extras", st.tuples(st.builds(Nina, st.tuples(places))), ()),
            "timer": self.maybe("saved", st.builds(Timer, st.integers(1, 9999), st.booleans())),
        }
        if self.maybe("extras", True):
            fields["questions"] = (
                Question(self.draw(self.texts), "4", answer="A (1) B", hints=(RichText("Look"),)),
            )
            fields["submission"] = self.maybe(
                "extras", Submission("https://example.org/?go", ("grid", "q"))
            )
        if solved and "alternatives" in self.uses:
            group = self.draw(
                st.lists(st.sampled_from(solved), min_size=1, max_size=2, unique=True)
            )
            fields["alternatives"] = (tuple(Alternative(at, "Q") for at in group),)
        if open_cells and "saved" in self.uses:
            fields["saved"] = (
                SavedCell(
                    self.draw(st.sampled_from(open_cells)),
                    self.draw(self.letters),
                    *self.draw(st.tuples(st.booleans(), st.booleans())),
                    pencilled=self.draw(st.booleans()),
                ),
            )
        return fields

    def puzzle(self):
        grid = self.grid()
        cells = [at for at, cell in each_cell(grid) if cell.is_light]
        if "layers" in self.uses and len(grid) % 2 == 0:
            bare = update_cells(grid, {at: {"bars": ()} for at, _ in each_cell(grid)})
            shaft = [at for at in ((0, 0), (len(grid) // 2, 0)) if at in cells]
            lists = (
                ClueList(
                    RichText("Shafts"),
                    None,
                    (self.clue("S", tuple(shaft * 2)[:2] if len(shaft) == 2 else ()),),
                ),
            )
            return Puzzle(grid=bare, layers=2, clue_lists=lists, **self.fields(grid, cells))
        lights = standard_lights(grid)
        is_diagramless = (
            "diagramless" in self.uses and "unsolved" not in self.uses and VOID not in chain(*grid)
        )
        puzzle = Puzzle(
            grid=with_labels(grid, lights, hidden=is_diagramless),
            clue_lists=self.linked(self.clue_lists(lights, cells)),
            layout=self.maybe("layout", layouts),
            **self.fields(grid, cells),
        )
        if is_diagramless:
            puzzle = set_on_clues(
                map_cells(puzzle, lambda cell: replace(cell, diagramless=True)), cells_hidden=True
            )
        return puzzle


@st.composite
def puzzles(draw):
    return _Builder(draw).puzzle()


@st.composite
def other_kinds(draw):
    """Any grid at all as an acrostic, a codeword or an arrowword, as a careless file may be."""
    puzzle = replace(
        draw(puzzles()), kind=draw(st.sampled_from(["acrostic", "codeword", "arrowword"]))
    )
    if puzzle.kind == "arrowword":
        return with_clues_housed(puzzle)
    labels = st.sampled_from(["1", "2", "3", "26"])
    return map_cells(
        puzzle, lambda c: replace(c, label=draw(labels)) if c.is_light and not c.label else c
    )
