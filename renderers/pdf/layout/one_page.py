"""Holds a sheet to one page, or finds the paper that would."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from math import ceil

from msgspec.structs import replace

from gridpress.model.codes import Code
from gridpress.model.notes import PuzzleError, UsageError, quote
from gridpress.renderers.paper import MM, parse_paper
from gridpress.renderers.pdf.content.blocks import Sheet
from gridpress.renderers.pdf.design import Design, make_design
from gridpress.renderers.pdf.layout.pages import SheetLayout
from gridpress.renderers.pdf.layout.small_cells import too_small_grid
from gridpress.renderers.pdf.layout.typesetter import Page, Typesetter

_STEP_IN_MM, _MOST_GROWTH_OF_ONE_SIDE, _MOST_GROWTH = 5, 2, 40


def is_on_one_page(sheet: Sheet, pages: Sequence[Page], design: Design) -> bool:
    return len(pages) == 1 and not too_small_grid(sheet, pages[0], design)


def no_room(
    sheet_for: Callable[[Design], Sheet], setter: Typesetter, name: str = ""
) -> PuzzleError:
    """Every size that it names has been tried."""
    design = setter.design

    def fits(paper: str) -> bool:
        try:
            # Sizes are given the way up that they print.
            other = make_design(replace(design.options, paper=paper, landscape=False))
        except UsageError:
            return False
        sheet, (width, height) = sheet_for(other), other.area
        layout = SheetLayout(sheet, Typesetter(other, setter.language, width, height))
        return is_on_one_page(sheet, layout.pages(), other)

    sides = parse_paper(design.options.paper)
    width, height = (
        round(each / MM) for each in (sorted(sides)[::-1] if design.options.landscape else sides)
    )
    taller = [f"{width}x{each}mm" for each in _longer(height, _MOST_GROWTH_OF_ONE_SIDE)]
    wider = [f"{each}x{height}mm" for each in _longer(width, _MOST_GROWTH_OF_ONE_SIDE)]
    larger = [f"{each}x{ceil(each * height / width)}mm" for each in _longer(width, _MOST_GROWTH)]
    papers = [*_first_that(fits, taller), *_first_that(fits, wider)] or _first_that(fits, larger)
    upright = ", without --landscape" if design.options.landscape else ""
    advice = f"--paper {' or '.join(papers)} would do{upright}" if papers else "leave --fit out"
    cause = (
        f"{quote(name) if name else 'the puzzle'} does not fit on one page of "
        f"{design.options.paper} in type of {design.type_size.least:g} points, with cells that "
        f"can be used; {advice}"
    )
    return PuzzleError(cause, code=Code.NO_ROOM)


def _longer(side: int, growth: int) -> range:
    return range(side + _STEP_IN_MM - side % _STEP_IN_MM, growth * side + 1, _STEP_IN_MM)


def _first_that(fits: Callable[[str], bool], papers: list[str]) -> list[str]:
    """As a list, which is empty if there is none."""
    first = bisect_left(papers, True, key=fits)
    return papers[first : first + 1]
