"""Declares the picture of a printed sheet."""

from typing import Annotated

from msgspec.structs import replace

from gridpress.model.notes import Notes
from gridpress.model.options import Option, Options, OptionSet, Section
from gridpress.model.puzzle import Puzzle
from gridpress.renderers.pdf.format import PDF
from gridpress.renderers.print_options import PreviousPuzzle, PrintOptions


class PngOptions(Options, frozen=True):
    section = Section.FORMAT

    dpi: Annotated[
        int, Option("Dots to an inch in a PNG. [default: 300]", "N", least=36, most=2400)
    ] = 300


def _write(puzzle: Puzzle, notes: Notes, options: OptionSet) -> bytes:
    from gridpress.renderers.png.writer import write

    dpi, previous = options.of(PngOptions).dpi, options.of(PreviousPuzzle).puzzle
    return write(puzzle, notes, options.of(PrintOptions), dpi, previous)


PNG = replace(
    PDF,
    name="png",
    title="PNG",
    suffixes=(".png",),
    write=_write,
    write_options=(*PDF.write_options, PngOptions),
    is_download=False,
    purpose="to place it in a document",
    is_in_matrix=False,
)
FORMATS = (PNG,)
