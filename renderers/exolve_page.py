"""A page that plays a puzzle with the Exolve engine."""

import re

from markupsafe import Markup

from gridpress.converters.exolve.page import OWN_PAGE_MARK
from gridpress.converters.exolve.writer import to_spec
from gridpress.model.entries import Entries
from gridpress.model.notes import Notes, UsageError
from gridpress.model.puzzle import Puzzle
from gridpress.model.sanitise import is_safe_link
from gridpress.renderers.grid_svg import draw_grid
from gridpress.renderers.templating import render_template

ENGINE_URL = "https://viresh-ratnakar.github.io/"


def write(
    puzzle: Puzzle,
    notes: Notes,
    *,
    exolve_url: str = ENGINE_URL,
    engine: tuple[str, str] | None = None,
) -> bytes:
    """`engine` is Exolve's script and stylesheet, to put inside the page."""
    if not is_safe_link(exolve_url):
        raise UsageError(f"{exolve_url!r} is not an address to load Exolve from")
    script = exolve_url if exolve_url.endswith(".js") else f"{exolve_url.rstrip('/')}/exolve-m.js"
    page = render_template(
        "exolve/page.html",
        puzzle=puzzle,
        entries=Entries(puzzle),
        spec=to_spec(puzzle, notes),
        grid=draw_grid(puzzle),
        own_page_mark=Markup(OWN_PAGE_MARK),
        engine_url=script.removesuffix(".js"),
        engine=engine and [_inline(source) for source in engine],
    )
    return page.encode()


def _inline(source: str) -> Markup:
    """Script or style that cannot end its own element."""
    return Markup(
        re.sub(r"<(?=/script|/style)", r"<\\", source, flags=re.IGNORECASE).replace(
            "<!--", r"<\!--"
        )
    )
