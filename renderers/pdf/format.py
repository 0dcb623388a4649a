"""Declares the printed sheet. A book takes the same kinds and features."""

from gridpress.converters.declaration import Format
from gridpress.model.features import Feature as F
from gridpress.model.notes import Notes
from gridpress.model.options import OptionSet
from gridpress.model.puzzle import Puzzle
from gridpress.renderers.kinds import RENDERED_KINDS
from gridpress.renderers.print_options import PreviousPuzzle, PrintOptions
from gridpress.renderers.shown_features import SHOWN_FEATURES


def _write(puzzle: Puzzle, notes: Notes, options: OptionSet) -> bytes:
    from gridpress.renderers.pdf.writer import write

    return write(puzzle, notes, options.of(PrintOptions), options.of(PreviousPuzzle).puzzle)


PDF = Format(
    name="pdf",
    title="PDF",
    suffixes=(".pdf",),
    write=_write,
    write_options=(PrintOptions,),
    is_slow=True,
    is_download=True,
    kinds=RENDERED_KINDS,
    holds=SHOWN_FEATURES - {F.HINTS, F.SUBMISSION, F.TIMER},
    purpose="to print it",
)
FORMATS = (PDF,)
