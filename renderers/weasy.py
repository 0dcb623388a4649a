"""WeasyPrint, kept away from the network and from local files."""

import atexit
import contextlib
import io
import os
from functools import cache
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


def to_pdf(html: str) -> bytes:
    weasyprint = load_weasyprint()
    fonts, faces = _fonts(os.getpid())
    fetcher = weasyprint.urls.URLFetcher(allowed_protocols={"data"})
    document = weasyprint.HTML(string=html, url_fetcher=fetcher)
    data: bytes = document.write_pdf(font_config=fonts, stylesheets=[faces])
    return data


@cache
def _fonts(_process: int) -> tuple[Any, Any]:
    """Made once in each process: Pango hangs on a configuration that came through a fork."""
    weasyprint = load_weasyprint()
    fonts = weasyprint.text.fonts.FontConfiguration()
    # It tidies up when it is dropped, which fails once the interpreter is shutting down.
    atexit.register(_fonts.cache_clear)
    rules = (
        f'@font-face {{ font-family: "{FAMILY}"; font-weight: {700 if bold else 400}; '
        f"font-style: {'italic' if italic else 'normal'}; "
        f'src: url("{font_file(bold=bold, italic=italic).as_uri()}") }}'
        for bold in (False, True)
        for italic in (False, True)
    )
    return fonts, weasyprint.CSS(string="".join(rules), font_config=fonts)
