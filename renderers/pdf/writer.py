"""One puzzle as a sheet to print."""

from gridpress.model.notes import Notes
from gridpress.model.puzzle import Puzzle
from gridpress.renderers.drawing.letters import wanted_solution
from gridpress.renderers.kinds import renderer_for, title_of
from gridpress.renderers.locale import load_locale
from gridpress.renderers.pdf.content.blocks import About, Sheet
from gridpress.renderers.pdf.content.sheets import Content
from gridpress.renderers.pdf.design import make_design
from gridpress.renderers.pdf.layout.metrics import metrics_for
from gridpress.renderers.pdf.layout.pages import Leaf, Typesetter
from gridpress.renderers.pdf.layout.small_cells import check_cells
from gridpress.renderers.pdf.output.document import to_pdf
from gridpress.renderers.pdf.output.missing_glyphs import warn_of_glyphs
from gridpress.renderers.print_options import PrintOptions


def write(puzzle: Puzzle, notes: Notes, options: PrintOptions) -> bytes:
    design = make_design(options)
    locale = load_locale(puzzle.language, design.overrides)
    title = title_of(puzzle, locale)
    content = renderer_for(puzzle.kind).printed(puzzle, design, locale, title)
    typesetter = Typesetter(design, metrics_for(options.font), *design.area)
    sheets = _sheets(content, notes)
    pages = [page for sheet in sheets for page in typesetter.pages(sheet)]
    check_cells(sheets[0], pages[0], design, notes)
    leaves = [Leaf(page, design.margin, design.margin) for page in pages]
    about = About(title.line, puzzle.author.line, puzzle.language or locale.code)
    drawn = to_pdf(leaves, design, about)
    warn_of_glyphs(drawn.missing, notes, puzzle)
    return drawn.data


def _sheets(content: Content, notes: Notes) -> list[Sheet]:
    options = content.design.options
    if options.manuscript:
        wanted_solution(content.puzzle, "page", notes)
        return [content.manuscript(notes)]
    solution = wanted_solution(content.puzzle, options.solution or "none", notes)
    if solution == "only":
        return [content.key()]
    sheet = content.sheet(notes, has_inline_key=solution == "inline")
    return [sheet, content.key()] if solution == "page" else [sheet]
