"""WeasyPrint, for measuring and for drawing, kept away from the network and from local files."""

import atexit
import io
import os
import re
from collections import defaultdict
from contextlib import redirect_stderr, redirect_stdout
from functools import cache, lru_cache
from multiprocessing.util import Finalize
from pathlib import Path
from threading import Lock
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

# By process, and then by font. A worker may neither use a configuration that came through a fork,
# on which Pango hangs, nor drop it, which would delete its parent's files.
_setups: defaultdict[int, dict[str, tuple[Any, Any]]] = defaultdict(dict)


# Two threads that redirect the standard streams at once may never get them back.
_REDIRECTING = Lock()


@cache
def load_weasyprint() -> Any:
    """Without Pango, importing it prints advice of its own, which ours replaces."""
    dropped = io.StringIO()
    try:
        with _REDIRECTING, redirect_stdout(dropped), redirect_stderr(dropped):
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
    own = _setups[os.getpid()]
    if not own:
        # A configuration deletes its files when it is dropped, which fails once the interpreter is
        # shutting down, and never happens in a pool's worker.
        atexit.register(own.clear)
        Finalize(None, own.clear, exitpriority=0)
    if font not in own:
        own[font] = _new_font_setup(font)
    return own[font]


def chosen_family(font: str) -> str:
    """The name that stylesheets and drawings know the user's `font` by."""
    return "chosen" if _is_file(font) else re.sub(r"""["'<&\\\n]""", "", font)


def _is_file(font: str) -> bool:
    return os.path.isfile(font)  # noqa: PTH113 (pathlib raises for a name that is too long)


def _new_font_setup(font: str) -> tuple[Any, Any]:
    weasyprint = load_weasyprint()
    fonts = weasyprint.text.fonts.FontConfiguration()
    rules = [
        f'@font-face {{ font-family: "{FAMILY}"; font-weight: {700 if bold else 400}; '
        f"font-style: {'italic' if italic else 'normal'}; "
        f'src: url("{font_file(bold=bold, italic=italic).as_uri()}") }}'
        for bold in (False, True)
        for italic in (False, True)
    ]
    chosen = chosen_family(font)
    if _is_file(font):
        rules.append(
            f'@font-face {{ font-family: chosen; src: url("{Path(font).resolve().as_uri()}") }}'
        )
    families = ", ".join(f'"{each}"' for each in (chosen, FAMILY) if each)
    rules.append(f"html {{ font-family: {families}, sans-serif }}")
    rules.append("html { font-variant-ligatures: no-common-ligatures }")
    return fonts, weasyprint.CSS(string="".join(rules), font_config=fonts)
