"""What is done to WeasyPrint's files to make the one that the user gets."""

import io
from collections.abc import Sequence
from hashlib import blake2b

import pikepdf

from gridpress.renderers.pdf.content.blocks import Bookmark
from gridpress.renderers.pdf.design import Design
from gridpress.renderers.pdf.output.imposition import impose
from gridpress.renderers.pdf.output.navigation import add_navigation
from gridpress.renderers.pdf.output.standards import conform


def finish(
    parts: Sequence[bytes], design: Design, bookmarks: Sequence[Bookmark], *, fills_sheets: bool
) -> bytes:
    """The metadata is the first part's. `fills_sheets` repeats each page over its sheet."""
    pdf, *others = (pikepdf.open(io.BytesIO(part)) for part in parts)
    for number, other in enumerate(others):
        _rename_font_subsets(other, number)
        pdf.pages.extend(other.pages)
    if design.has_links:
        add_navigation(pdf, bookmarks)
    impose(pdf, design.options.per_page, design.options.booklet, copies=fills_sheets)
    conform(pdf, design)
    pdf.save(result := io.BytesIO(), deterministic_id=True, fix_metadata_version=False)
    return result.getvalue()


def _rename_font_subsets(pdf: pikepdf.Pdf, number: int) -> None:
    """Some printers take subsets of one name for one font, and so lose letters."""
    for each in pdf.objects:
        for key in ("/BaseFont", "/FontName") if isinstance(each, pikepdf.Dictionary) else ():
            if key in each:
                old_tag, _, name = str(each[key]).partition("+")
                digest = blake2b(f"{number}{old_tag}".encode(), digest_size=6).digest()
                tag = "".join(chr(ord("A") + byte % 26) for byte in digest)
                each[key] = pikepdf.Name(f"/{tag}+{name}")
