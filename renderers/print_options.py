"""The options of whatever is printed or drawn."""

from typing import Annotated, Literal

from gridpress.model.notes import UsageError
from gridpress.model.options import Option, Options, Section
from gridpress.model.puzzle import Puzzle
from gridpress.renderers.paper import PAPER_NAMES, page_size, parse_length, parse_paper

Solution = Literal["none", "page", "inline", "only"]
Variant = Literal[
    "pdf/a-1b", "pdf/a-2b", "pdf/a-3b", "pdf/a-2u", "pdf/a-3u", "pdf/a-4", "pdf/a-4u", "pdf/a-1a",
    "pdf/a-2a", "pdf/a-3a", "pdf/ua-1", "pdf/ua-2", "pdf/x-1a", "pdf/x-3", "pdf/x-4", "pdf/x-5g",
]  # fmt: skip


class PrintOptions(Options, frozen=True):
    section = Section.FINE_PRINT

    paper: Annotated[
        str,
        Option(
            "A4, A5, Letter, Legal, or a size such as 6x9in or 170x240mm. [default: A4]",
            "SIZE",
            suggestions=PAPER_NAMES,
            section=Section.PRINT,
        ),
    ] = "A4"
    landscape: Annotated[bool, Option("Turn the paper on its side.", section=Section.PRINT)] = False
    margin: Annotated[
        str | float | None, Option("The page's margins, such as 15mm or 0.5in.", "LENGTH")
    ] = None
    grid: Annotated[Literal["right", "left"], Option("The grid's side of the page.")] = "right"
    solution: Annotated[
        Solution | None,
        Option(
            "Print the key (the solved grid) on a page of its own, after the clues, or alone.",
            section=Section.PRINT,
        ),
    ] = None
    show_progress: Annotated[bool, Option("Print the solver's letters so far.")] = False
    ink_saver: Annotated[bool, Option("Print the blocks in grey.", section=Section.PRINT)] = False
    no_word_breaks: Annotated[bool, Option("Leave the marks between words off the grid.")] = False
    large_print: Annotated[
        bool, Option("Use type of 18 points or more.", section=Section.PRINT)
    ] = False
    min_font: Annotated[
        float | None,
        Option("The smallest type for clues. [default: 8]", "POINTS", least=4, most=72),
    ] = None
    font: Annotated[
        str, Option("An installed font family, or a font file.", "NAME|FILE", path="maybe")
    ] = ""
    css: Annotated[str, Option("A stylesheet to add to ours.", path="file")] = ""
    templates: Annotated[
        str, Option("A folder of templates and locales to use in place of ours.", path="folder")
    ] = ""
    qr: Annotated[
        bool | str,
        Option(
            "Add a QR code of this address, or of the puzzle's own.",
            "[URL]",
            optional_value=r"https?://.*",
        ),
    ] = False
    pdf_variant: Annotated[
        Variant | None,
        Option("A standard to follow, such as pdf/a-3b, pdf/ua-1 or pdf/x-4.", "VARIANT"),
    ] = None
    colour_profile: Annotated[
        str, Option("Your printer's CMYK profile (.icc), for PDF/X.", path="file")
    ] = ""
    bleed: Annotated[str | float, Option("Add this much bleed, and crop marks.", "LENGTH")] = 0
    manuscript: Annotated[
        bool, Option("Print the filled grid, then clues with answers.", section=Section.PRINT)
    ] = False
    fit: Annotated[
        bool, Option("Make exactly one page, or say what size would do.", section=Section.PRINT)
    ] = False
    previous: Annotated[str, Option("Add the key of this other puzzle.", path="file")] = ""
    no_heading: Annotated[bool, Option("Leave off the title and the byline.")] = False
    worksheet: Annotated[
        bool, Option("Add lines for a name and a date.", section=Section.PRINT)
    ] = False
    word_bank: Annotated[
        bool, Option("List the answers, in alphabetical order.", section=Section.PRINT)
    ] = False
    per_page: Annotated[
        int,
        Option(
            "Put 2 or 4 smaller pages on each sheet of paper.",
            "2|4",
            least=1,
            most=4,
            section=Section.PRINT,
        ),
    ] = 1
    booklet: Annotated[bool, Option("Arrange half-size pages to print two-sided and fold.")] = False

    def __post_init__(self) -> None:
        parse_paper(self.paper)
        parse_length(self.margin or 0, "margin")
        parse_length(self.bleed, "bleed")
        page_size(parse_paper(self.paper), self.per_page, self.booklet)
        if self.fit and (self.solution == "page" or self.manuscript):
            raise UsageError(
                "--fit makes one page; use --solution inline or only, and no --manuscript"
            )
        if self.previous and (self.solution == "only" or self.manuscript):
            raise UsageError("--previous goes under a puzzle, not under a key or a --manuscript")
        if self.colour_profile and not (self.pdf_variant or "").startswith("pdf/x"):
            raise UsageError("--colour-profile is for PDF/X; add --pdf-variant pdf/x-4")


class PreviousPuzzle(Options, frozen=True):
    """What `previous` names. The pipeline reads it and adds this, as a writer opens no puzzles."""

    puzzle: Puzzle | None = None


class BookOptions(Options, frozen=True):
    order: Annotated[
        Literal["given", "name", "date"], Option("The order of the puzzles. [default: given]")
    ] = "given"
    print_on_demand: Annotated[
        bool, Option("Follow the usual rules of print-on-demand services.")
    ] = False
    pages: Annotated[
        int,
        Option("Make the book exactly this long, with pages for notes.", "N", least=0, most=10_000),
    ] = 0
