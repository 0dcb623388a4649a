"""One row a format: its names, how to tell it, its reader and writer, and what it holds."""

from collections.abc import Callable
from importlib import import_module
from typing import Any

from msgspec import Struct

from gridpress.model.features import Feature as F


class Format(Struct, frozen=True, kw_only=True):
    name: str
    title: str
    suffixes: tuple[str, ...]
    """The first is the one written."""
    signature: str = ""
    """A pattern that finds the format in the start of a file's text."""
    reader: str = ""
    writer: str = ""
    """Modules with a `read` or `write` function, imported only when they are needed."""
    options: tuple[str, ...] = ()
    """Those that its reader or writer takes as keywords."""
    holds: frozenset[F] = frozenset()
    refuses: frozenset[F] = frozenset({F.WORD_SEARCH})
    """Without these it would be a different puzzle."""
    extensions: str | None = ""
    """The namespace of the extensions that it gets back; None for all."""
    is_presentation: bool = False
    """Nothing reads it back, so of other formats' extensions it misses only what would show."""

    def function(self, module: str, name: str) -> Callable[..., Any]:
        found: Callable[..., Any] = getattr(import_module(f"gridpress.{module}"), name)
        return found


def _all_but(*features: F) -> frozenset[F]:
    return frozenset(F) - {F.WORD_SEARCH, *features}


_JSON_START = r"(?s)\A\s*(?:[\w.$]+\s*\(\s*)?\{"
_EXOLVE_HOLDS = _all_but(F.VOIDS, F.TEXT_COLOURS, F.IMAGES, F.SAVED, F.TIMER)

_ROWS = (
    Format(
        name="json",
        title="gridpress JSON",
        suffixes=(".json",),
        signature=_JSON_START + r'.*"format"\s*:\s*"gridpress"',
        reader="converters.native",
        writer="converters.native",
        holds=frozenset(F),
        refuses=frozenset(),
        extensions=None,
    ),
    Format(
        name="ipuz",
        title="ipuz",
        suffixes=(".ipuz",),
        signature=_JSON_START + r""".*(?:ipuz\.org\\?/|dimensions["']?\s*:\s*\{)""",
        reader="converters.ipuz.reader",
    ),
    Format(
        name="exolve",
        title="Exolve",
        suffixes=(".exolve",),
        signature=r"(?im)exolve-begin[ \t]*(?:$|\r|\\[nr]|#)|^[ \t]*+exolve-grid\b",
        reader="converters.exolve.reader",
        writer="converters.exolve.writer",
        holds=_EXOLVE_HOLDS,
        extensions="exolve",
    ),
    Format(
        name="html",
        title="Exolve",
        suffixes=(".html", ".htm"),
        reader="converters.exolve.reader",
        writer="renderers.exolve_page",
        options=("exolve_url", "exolve_dir"),
        holds=_EXOLVE_HOLDS,
        extensions="exolve",
    ),
    Format(
        name="standalone",
        title="the player",
        suffixes=(".html",),
        writer="renderers.site.puzzle_page",
        holds=_all_but(),
        is_presentation=True,
    ),
    Format(
        name="puz",
        title=".puz",
        suffixes=(".puz",),
        signature=r"(?i)ACROSS&DOWN\x00|\A\s*<ACROSS PUZZLE",
        reader="converters.puz.reader",
        options=("unlock",),
    ),
    Format(
        name="csv",
        title="a clue sheet",
        suffixes=(".csv", ".tsv", ".xlsx"),
        reader="converters.sheet.reader",
        options=("columns",),
    ),
    Format(
        name="pdf",
        title="PDF",
        suffixes=(".pdf",),
        writer="renderers.pdf",
        options=("paper", "solution"),
        holds=_all_but(F.HINTS, F.SUBMISSION, F.SAVED, F.TIMER),
        is_presentation=True,
    ),
)

FORMATS = {row.name: row for row in _ROWS}
READABLE = [row.name for row in _ROWS if row.reader]
WRITABLE = [row.name for row in _ROWS if row.writer]


def format_for_suffix(suffix: str) -> Format | None:
    return next((row for row in _ROWS if suffix.lower() in row.suffixes), None)
