"""Has WeasyPrint draw some marked-up pages as a PDF."""

import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple

from markupsafe import Markup

from gridpress.model.notes import SetupError
from gridpress.renderers.paper import MM
from gridpress.renderers.pdf.content.blocks import About
from gridpress.renderers.pdf.design import Design
from gridpress.renderers.pdf.engine import font_setup, load_weasyprint, parse_css, parse_html
from gridpress.renderers.pdf.output.markup import Leaf
from gridpress.renderers.pdf.output.missing_glyphs import with_boxes
from gridpress.renderers.pdf.output.stamps import Stamper
from gridpress.renderers.templating import render_template

_SHORTEST_CROP_MARK = 5 * MM


class Drawn(NamedTuple):
    data: bytes
    missing: frozenset[str]
    """The characters that no font has."""


def draw(design: Design, about: About, leaves: Sequence[Leaf]) -> Drawn:
    with missing_characters() as missing:
        data = _draw(leaves, design, about, frozenset())
    if missing:
        data = _draw(leaves, design, about, frozenset(missing))
    return Drawn(data, frozenset(missing))


def weasyprint_variant(design: Design) -> str | None:
    """It has plain PDF/A-4 under a wrong name, which `standards.py` puts right."""
    return "pdf/a-4u" if design.variant == "pdf/a-4" else design.variant or None


def _draw(leaves: Sequence[Leaf], design: Design, about: About, missing: frozenset[str]) -> bytes:
    rules = {name: css for leaf in leaves for name, css in leaf.page.rules.items()}
    html = render_template(
        "print/document.html",
        design.overrides,
        design=design,
        about=about,
        pages=[leaf.html() for leaf in leaves],
        rules=Markup("".join(f".{name}{{{css}}}" for name, css in rules.items())),
        # WeasyPrint draws crop marks in the outer half of what it takes for the bleed.
        slug=design.bleed and 2 * max(design.bleed, _SHORTEST_CROP_MARK),
        # A user's own template may ask for these two. Inks and bookmarks are seen to later.
        black="#000",
        has_bookmarks=False,
    )
    (fonts, stylesheets), variant = _styles(design), weasyprint_variant(design)
    parsed = parse_html(with_boxes(html, missing))
    document = parsed.render(fonts, stylesheets=stylesheets, pdf_variant=variant)
    stamper = Stamper(design.options.font, missing)
    # A user's own template may add pages, but then nothing is stamped.
    for page, leaf in zip(document.pages, leaves, strict=False):
        stamper.add(page, leaf)
    data: bytes = document.write_pdf(
        finisher=lambda _, pdf: _set_bleed_box(pdf, design.bleed), pdf_variant=variant
    )
    return data


def _styles(design: Design) -> tuple[Any, list[Any]]:
    """The font configuration and the stylesheets. The user's own alone may load local fonts."""
    weasyprint, (fonts, faces) = load_weasyprint(), font_setup(design.options.font)
    stylesheets = [faces, parse_css(render_template("print/print.css", design.overrides))]
    if css := design.options.css:
        fetcher = weasyprint.urls.URLFetcher(allowed_protocols={"data", "file"})
        try:
            stylesheets.append(weasyprint.CSS(filename=css, url_fetcher=fetcher, font_config=fonts))
        except OSError as error:
            raise SetupError(f"cannot read {css}: {(error.strerror or '').lower()}") from None
    return fonts, stylesheets


@contextmanager
def missing_characters() -> Iterator[set[str]]:
    """WeasyPrint reports the characters that no font has only in its log."""
    missing: set[str] = set()

    def collect(record: logging.LogRecord) -> bool:
        values: Any = record.args
        if ".notdef" in record.msg:
            missing.add(values[0])
        return True

    logger = logging.getLogger("weasyprint")
    logger.addFilter(collect)
    try:
        yield missing
    finally:
        logger.removeFilter(collect)


def _set_bleed_box(pdf: Any, bleed: float) -> None:
    for each in pdf.objects if bleed else ():
        if isinstance(each, dict) and "TrimBox" in each:
            edges = zip(each["TrimBox"], (-1, -1, 1, 1), strict=True)
            each["BleedBox"][:] = [edge + way * bleed for edge, way in edges]
