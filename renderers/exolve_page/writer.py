"""Writes the Exolve page."""

import re
from functools import cache
from pathlib import Path

from markupsafe import Markup

from gridpress.converters.exolve.page import OWN_PAGE_MARK
from gridpress.converters.exolve.writer import to_spec
from gridpress.model.entries import Entries
from gridpress.model.notes import Notes, SetupError
from gridpress.model.puzzle import Puzzle
from gridpress.renderers.drawing.grid import draw_grid
from gridpress.renderers.templating import render_template


def write(puzzle: Puzzle, notes: Notes, *, engine_url: str, engine_folder: str) -> bytes:
    """With an `engine_folder`, the engine goes inside the page."""
    script = engine_url if engine_url.endswith(".js") else f"{engine_url.rstrip('/')}/exolve-m.js"
    page = render_template(
        "exolve/page.html",
        puzzle=puzzle,
        entries=Entries(puzzle),
        spec=to_spec(puzzle, notes),
        grid=draw_grid(puzzle).svg(),
        own_page_mark=Markup(OWN_PAGE_MARK),
        engine_url=script.removesuffix(".js"),
        engine=_engine(Path(engine_folder)) if engine_folder else None,
    )
    return page.encode()


@cache
def _engine(folder: Path) -> list[Markup]:
    """Its script and its stylesheet."""
    try:
        sources = [(folder / name).read_text("utf-8") for name in ("exolve-m.js", "exolve-m.css")]
    except (OSError, UnicodeDecodeError):
        raise SetupError(f"{folder} should hold Exolve's exolve-m.js and exolve-m.css") from None
    return list(map(_inline, sources))


def _inline(source: str) -> Markup:
    """Script or style that cannot end its own element."""
    return Markup(
        re.sub(r"<(?=/script|/style)", r"<\\", source, flags=re.IGNORECASE).replace(
            "<!--", r"<\!--"
        )
    )
