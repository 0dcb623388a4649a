"""gridpress, the pandoc of crosswords. Only the names in `__all__` are promised to last."""

from gridpress.api import build_book, build_site, convert, read, read_all, to_bytes, write
from gridpress.batch.report import FileResult, Report
from gridpress.model.clues import Clue, ClueList
from gridpress.model.grid import Cell
from gridpress.model.notes import Note, PuzzleError, PuzzleWarning, SetupError, UsageError
from gridpress.model.puzzle import Puzzle
from gridpress.model.text import RichText
from gridpress.version import __version__

__all__ = [
    "Cell",
    "Clue",
    "ClueList",
    "FileResult",
    "Note",
    "Puzzle",
    "PuzzleError",
    "PuzzleWarning",
    "Report",
    "RichText",
    "SetupError",
    "UsageError",
    "__version__",
    "build_book",
    "build_site",
    "convert",
    "read",
    "read_all",
    "to_bytes",
    "write",
]
