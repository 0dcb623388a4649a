"""gridpress, the pandoc of crosswords. Only the names in `__all__` are promised to last."""

from importlib import import_module
from typing import TYPE_CHECKING

from gridpress.checkout import missing_links
from gridpress.version import __version__

if TYPE_CHECKING:
    from gridpress.api.batches import build_book, build_site, convert, iter_convert
    from gridpress.api.libraries import index, new_answers, search, stats
    from gridpress.api.making import build_bank, fill, generate, suggest, wordsearch
    from gridpress.api.puzzles import check, read, read_all, to_bytes, write, write_set
    from gridpress.generators.suggest import Suggestion
    from gridpress.library.gaps import Gap, Series
    from gridpress.library.search import SearchResult
    from gridpress.library.statistics import Statistics
    from gridpress.model.clues import Clue, ClueList
    from gridpress.model.codes import Code
    from gridpress.model.grid import Cell, CellType
    from gridpress.model.kinds import Kind
    from gridpress.model.notes import Note, PuzzleError, PuzzleWarning, SetupError, UsageError
    from gridpress.model.places import Place
    from gridpress.model.puzzle import Puzzle
    from gridpress.model.report import FileResult, Report
    from gridpress.model.shapes import Decorator, Layout, Shape
    from gridpress.model.text import RichText

__all__ = [
    "Cell",
    "CellType",
    "Clue",
    "ClueList",
    "Code",
    "Decorator",
    "FileResult",
    "Gap",
    "Kind",
    "Layout",
    "Note",
    "Place",
    "Puzzle",
    "PuzzleError",
    "PuzzleWarning",
    "Report",
    "RichText",
    "SearchResult",
    "Series",
    "SetupError",
    "Shape",
    "Statistics",
    "Suggestion",
    "UsageError",
    "__version__",
    "build_bank",
    "build_book",
    "build_site",
    "check",
    "convert",
    "fill",
    "generate",
    "index",
    "iter_convert",
    "new_answers",
    "read",
    "read_all",
    "search",
    "stats",
    "suggest",
    "to_bytes",
    "wordsearch",
    "write",
    "write_set",
]

_NAMES_BY_MODULE = {
    "model.notes": ("Note", "PuzzleError", "PuzzleWarning", "SetupError", "UsageError"),
    "model.codes": ("Code",),
    "model.places": ("Place",),
    "model.text": ("RichText",),
    "model.grid": ("Cell", "CellType"),
    "model.shapes": ("Decorator", "Layout", "Shape"),
    "model.clues": ("Clue", "ClueList"),
    "model.kinds": ("Kind",),
    "model.puzzle": ("Puzzle",),
    "model.report": ("FileResult", "Report"),
    "library.gaps": ("Gap", "Series"),
    "library.search": ("SearchResult",),
    "library.statistics": ("Statistics",),
    "api.libraries": ("index", "new_answers", "search", "stats"),
    "api.puzzles": ("check", "read", "read_all", "to_bytes", "write", "write_set"),
    "api.batches": ("build_book", "build_site", "convert", "iter_convert"),
    "api.making": ("build_bank", "fill", "generate", "suggest", "wordsearch"),
    "generators.suggest": ("Suggestion",),
}


def __getattr__(name: str) -> object:
    """Names are imported when first used, so that the command line starts quickly."""
    for module, names in _NAMES_BY_MODULE.items():
        if name in names:
            if advice := missing_links():
                raise ImportError(advice)
            return globals().setdefault(name, getattr(import_module(f"gridpress.{module}"), name))
    raise AttributeError(f"module 'gridpress' has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
