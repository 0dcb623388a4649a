"""Placed pages as a PDF."""

import logging
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple

from markupsafe import Markup

from gridpress.model.notes import SetupError
from gridpress.model.progress import OnProgress, no_progress
from gridpress.renderers.paper import MM
from gridpress.renderers.pdf.content.blocks import About
from gridpress.renderers.pdf.design import Design
from gridpress.renderers.pdf.engine import font_setup, load_weasyprint, parse_css, parse_html
from gridpress.renderers.pdf.layout.pages import Leaf
from gridpress.renderers.pdf.output.batches import render_in_batches
from gridpress.renderers.pdf.output.inks import Inks
from gridpress.renderers.pdf.output.lettering import is_outsize
from gridpress.renderers.pdf.output.markup import PageMarkup
from gridpress.renderers.pdf.output.stamps import Stamper
from gridpress.renderers.templating import render_template

_SHORTEST_CROP_MARK = 5 * MM
_TAGGED_VARIANT = re.compile(r"/ua-|/a-\da")


class Drawn(NamedTuple):
    data: bytes
    missing: frozenset[str]
    """The characters that no font has."""


def to_pdf(
    leaves: Sequence[Leaf],
    design: Design,
    about: About,
    on_progress: OnProgress = no_progress,
) -> Drawn:
    inks = Inks.for_design(design)
    with _missing_characters() as missing:
        data = _draw(leaves, design, about, inks, on_progress)
    if not missing:
        return Drawn(data, frozenset())
    inks = inks._replace(missing="".join(missing))
    return Drawn(_draw(leaves, design, about, inks, on_progress), frozenset(missing))


def _draw(
    leaves: Sequence[Leaf], design: Design, about: About, inks: Inks, on_progress: OnProgress
) -> bytes:
    options, variant = design.options, design.options.pdf_variant
    is_tagged = bool(_TAGGED_VARIANT.search(variant or ""))
    # Stamped text has no tags, and is out of the reach of a user's styles.
    stamps = not (is_tagged or options.css or options.templates) and is_outsize(leaves)
    markup = PageMarkup(inks, stamps_grids=stamps, stamps_text=stamps and not options.font)
    pages = list(map(markup.page, leaves))
    fonts, stylesheets = _styles(design)

    def render(some_pages: Sequence[Markup]) -> Any:
        html = render_template(
            "print/document.html",
            design.overrides,
            design=design,
            about=about,
            pages=some_pages,
            rules=markup.rules,
            # WeasyPrint draws crop marks in the outer half of what it takes for the bleed.
            slug=design.bleed and 2 * max(design.bleed, _SHORTEST_CROP_MARK),
            black=inks.black,
            has_bookmarks=len(leaves) > 2 and not design.is_print_on_demand,
        )
        return parse_html(inks.apply(html)).render(
            fonts, stylesheets=stylesheets, pdf_variant=variant
        )

    document = render_in_batches(pages, render, on_progress, is_tagged=is_tagged)
    if stamps:
        stamper = Stamper(fonts, inks)
        for page, lettering in zip(document.pages, markup.lettering, strict=True):
            stamper.add(page, lettering)

    def finish(_: Any, pdf: Any) -> None:
        _set_bleed_box(pdf, design.bleed)
        if design.is_print_on_demand:
            _ungroup(pdf)

    data: bytes = document.write_pdf(finisher=finish, pdf_variant=variant)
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
def _missing_characters() -> Iterator[set[str]]:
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


def _ungroup(pdf: Any) -> None:
    """WeasyPrint makes a transparency group of each centred text in a drawing, opaque as it is."""
    for each in pdf.objects:
        getattr(each, "extra", {}).pop("Group", None)
