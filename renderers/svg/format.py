"""Declares the drawing of a grid."""

from gridpress.converters.declaration import Format
from gridpress.model.notes import Notes
from gridpress.model.options import OptionSet
from gridpress.model.puzzle import Puzzle
from gridpress.renderers.kinds import RENDERED_KINDS
from gridpress.renderers.print_options import PrintOptions
from gridpress.renderers.shown_features import SHOWN_FEATURES


def _write(puzzle: Puzzle, notes: Notes, options: OptionSet) -> bytes:
    from gridpress.renderers.svg.writer import write

    return write(puzzle, notes, options.of(PrintOptions))


SVG = Format(
    name="svg",
    title="SVG",
    suffixes=(".svg",),
    write=_write,
    write_options=(PrintOptions,),
    kinds=RENDERED_KINDS,
    # It is asked for as the grid alone, so the text is not missed.
    holds=SHOWN_FEATURES,
    purpose="to draw its grid",
    is_in_matrix=False,
)
FORMATS = (SVG,)
