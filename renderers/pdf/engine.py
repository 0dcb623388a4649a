"""WeasyPrint, for measuring and for drawing, kept away from the network and from local files."""

import atexit
import contextlib
import io
import os
import re
from functools import cache, lru_cache
from multiprocessing.util import Finalize
from pathlib import Path
from typing import Any

from gridpress.model.notes import SetupError
from gridpress.renderers.fonts import FAMILY, font_file

PANGO_HELP = """PDF needs the Pango library, which is not installed. To get it:
  Debian, Ubuntu   sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0
  Fedora           sudo dnf install pango
  macOS            brew install pango
  Windows          install MSYS2, run "pacman -S mingw-w64-x86_64-pango" in its shell, and set
                   WEASYPRINT_DLL_DIRECTORIES=C:\\msys64\\mingw64\\bin
Every other format works without it."""


def load_weasyprint() -> Any:
    try:
        with contextlib.redirect_stdout(io.StringIO()), contextlib.redirect_stderr(io.StringIO()):
            import weasyprint
    except OSError:
        raise SetupError(PANGO_HELP) from None
    return weasyprint


def parse_html(html: str) -> Any:
    weasyprint = load_weasyprint()
    fetcher = weasyprint.urls.URLFetcher(allowed_protocols={"data"})
    return weasyprint.HTML(string=html, url_fetcher=fetcher)


@lru_cache(maxsize=4)
def parse_css(style: str) -> Any:
    weasyprint = load_weasyprint()
    fetcher = weasyprint.urls.URLFetcher(allowed_protocols={"data"})
    return weasyprint.CSS(string=style, url_fetcher=fetcher)


def font_setup(font: str) -> tuple[Any, Any]:
    """WeasyPrint's font configuration, and the stylesheet that picks `font` or else our own."""
    return _fonts(os.getpid(), font)


def chosen_family(font: str) -> str:
    """The name that stylesheets and drawings know the user's `font` by."""
    return "chosen" if font and Path(font).is_file() else re.sub(r"""["'<&\\\n]""", "", font)


@cache
def _fonts(_process: int, font: str) -> tuple[Any, Any]:
    """Made once in each process: Pango hangs on a configuration that came through a fork."""
    weasyprint = load_weasyprint()
    fonts = weasyprint.text.fonts.FontConfiguration()
    # It tidies up when it is dropped, which fails once the interpreter is shutting down,
    # and never happens in a pool's worker.
    atexit.register(_fonts.cache_clear)
    Finalize(None, _fonts.cache_clear, exitpriority=0)
    rules = [
        f'@font-face {{ font-family: "{FAMILY}"; font-weight: {700 if bold else 400}; '
        f"font-style: {'italic' if italic else 'normal'}; "
        f'src: url("{font_file(bold=bold, italic=italic).as_uri()}") }}'
        for bold in (False, True)
        for italic in (False, True)
    ]
    chosen = chosen_family(font)
    if font and Path(font).is_file():
        rules.append(
            f'@font-face {{ font-family: chosen; src: url("{Path(font).resolve().as_uri()}") }}'
        )
    families = ", ".join(f'"{each}"' for each in (chosen, FAMILY) if each)
    rules.append(f"html {{ font-family: {families}, sans-serif }}")
    rules.append("html { font-variant-ligatures: no-common-ligatures }")
    return fonts, weasyprint.CSS(string="".join(rules), font_config=fonts)
