"""WeasyPrint, kept away from the network and from local files."""

import atexit
import base64
import contextlib
import io
import logging
import os
import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache, lru_cache, partial
from html import escape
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

OnProgress = Callable[[str, int, int], object]
"""Hears the stage, how much of it is done, and its total."""

_SVG = re.compile(r"<svg xmlns.*?</svg>", re.DOTALL)
_MEASURING_STYLE = """
@page { size: 100px 20000px } p { margin: 0; font-size: 100px; white-space: pre }
.b { font-weight: 700 } .i { font-style: italic }"""


def load_weasyprint() -> Any:
    try:
        with contextlib.redirect_stdout(io.StringIO()), contextlib.redirect_stderr(io.StringIO()):
            import weasyprint
    except OSError:
        raise SetupError(PANGO_HELP) from None
    return weasyprint


def write_pdf(
    html: str,
    style: str,
    css: Path | None,
    font: str,
    on_progress: OnProgress | None,
    **options: Any,
) -> tuple[bytes, set[str]]:
    """The PDF, and the characters that no font has.

    `css` is the user's own stylesheet, which alone may load local fonts.
    """
    weasyprint, (fonts, faces) = load_weasyprint(), _fonts(os.getpid(), font)
    sheets = [faces, _stylesheet(style)]
    if css:
        fetcher = weasyprint.urls.URLFetcher(allowed_protocols={"data", "file"})
        try:
            sheets.append(weasyprint.CSS(filename=css, url_fetcher=fetcher, font_config=fonts))
        except OSError as error:
            raise SetupError(f"cannot read {css}: {(error.strerror or '').lower()}") from None
    finisher, total = options.pop("finisher"), html.count("<section>")
    tell = on_progress or (lambda *_: None)
    with _listening(lambda number: tell("Laying out", number, total)) as missing:
        document = _document(_SVG.sub(_as_image, html)).render(fonts, stylesheets=sheets, **options)
        for number, page in enumerate(document.pages, 1):
            page.paint = partial(_paint, page.paint, partial(tell, "Drawing", number, total))
        return document.write_pdf(finisher=finisher, **options), missing


def _as_image(svg: re.Match[str]) -> str:
    """Inline, each of a drawing's elements would go through the HTML parser and the cascade."""
    data = base64.b64encode(svg[0].encode()).decode()
    return f'<img class="drawing" alt="Grid" src="data:image/svg+xml;base64,{data}">'


def _paint(paint: Callable[..., None], tell: Callable[[], object], *args: Any, **more: Any) -> None:
    paint(*args, **more)
    tell()


def measure(samples: Sequence[tuple[str, bool, bool]], font: str) -> list[float]:
    """The width in ems of each text, bold or italic or not, in whichever fonts would show it."""
    fonts, faces = _fonts(os.getpid(), font)
    body = "".join(
        f'<p><span id="{index}" class="{"b " * bold}{"i" * italic}">{escape(text)}</span></p>'
        for index, (text, bold, italic) in enumerate(samples)
    )
    sheets = [faces, _stylesheet(_MEASURING_STYLE)]
    pages = _document(body).render(font_config=fonts, stylesheets=sheets).pages
    boxes = {name: box for page in pages for name, box in page.anchors.items()}
    found = (boxes.get(str(index), (0, 0, 0)) for index in range(len(samples)))
    return [(box[2] - box[0]) / 100 for box in found]


@contextlib.contextmanager
def _listening(on_page: Callable[[int], object]) -> Iterator[set[str]]:
    """Gathers the characters that no font has. WeasyPrint tells of those, and pages, by logging."""
    missing: set[str] = set()

    def hear(record: logging.LogRecord) -> bool:
        values: Any = record.args
        if ".notdef" in record.msg:
            missing.add(values[0])
        elif record.msg.endswith("Page %d"):
            on_page(values[0])
        return record.levelno >= logging.WARNING

    loggers = [logging.getLogger(name) for name in ("weasyprint", "weasyprint.progress")]
    loggers[1].setLevel(logging.INFO)
    for logger in loggers:
        logger.addFilter(hear)
    try:
        yield missing
    finally:
        loggers[1].setLevel(logging.NOTSET)
        for logger in loggers:
            logger.removeFilter(hear)


def _document(html: str) -> Any:
    weasyprint = load_weasyprint()
    fetcher = weasyprint.urls.URLFetcher(allowed_protocols={"data"})
    return weasyprint.HTML(string=html, url_fetcher=fetcher)


@lru_cache(maxsize=4)
def _stylesheet(style: str) -> Any:
    weasyprint = load_weasyprint()
    fetcher = weasyprint.urls.URLFetcher(allowed_protocols={"data"})
    return weasyprint.CSS(string=style, url_fetcher=fetcher)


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
    chosen = re.sub(r'["\\\n]', "", font)
    if font and Path(font).is_file():
        chosen = "chosen"
        rules.append(
            f'@font-face {{ font-family: chosen; src: url("{Path(font).resolve().as_uri()}") }}'
        )
    families = ", ".join(f'"{each}"' for each in (chosen, FAMILY) if each)
    rules.append(f"html {{ font-family: {families}, sans-serif }}")
    rules.append("html { font-variant-ligatures: no-common-ligatures }")
    return fonts, weasyprint.CSS(string="".join(rules), font_config=fonts)
