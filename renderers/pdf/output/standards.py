"""Mends what WeasyPrint leaves short of the PDF standard, or of the press, that was asked for."""

import io
import re
from collections.abc import Iterator

from pikepdf import Array, Dictionary, Name, Object, Pdf

from gridpress.renderers.pdf.design import Design
from gridpress.renderers.pdf.output.colour_profile import press_profile
from gridpress.renderers.pdf.output.inks import make_opaque, pictures_to_rgb, separate, streams_of

_PART_4_LEVEL = re.compile(rb' pdfaid:conformance="U"')
_HEADING = re.compile(r"/H(\d)")


def conform(pdf: Pdf, design: Design) -> None:
    if design.is_opaque:
        make_opaque(pdf)
    if design.is_cmyk:
        profile = press_profile(design.options.colour_profile)
        separate(pdf, profile)
        intent = Dictionary(
            Type=Name.OutputIntent,
            S=Name.GTS_PDFX,
            OutputConditionIdentifier="Custom",
            Info=profile.name,
            DestOutputProfile=pdf.make_stream(profile.data, N=4),
        )
        pdf.Root.OutputIntents = Array([intent])
    if design.variant == "pdf/a-4":
        pdf.Root.Metadata.write(_PART_4_LEVEL.sub(b"", pdf.Root.Metadata.read_bytes()))
    if design.variant.startswith("pdf/a"):
        _forbid_smoothing(pdf)
        pictures_to_rgb(pdf)
    if design.variant == "pdf/a-1a":
        # PDF 1.4 has no tag for a table's body.
        pdf.Root.StructTreeRoot.RoleMap = Dictionary(TBody=Name.NonStruct)
    if design.variant and pdf.pdf_version < "1.6":
        _unwrap_open_type(pdf)
    if design.is_tagged:
        elements = list(_elements_in(pdf.Root.StructTreeRoot))
        _close_gaps_in_headings(elements)
        _tag_bare_text(elements)


def _forbid_smoothing(pdf: Pdf) -> None:
    for picture in streams_of(pdf, Name.Image):
        picture.Interpolate = False


def _unwrap_open_type(pdf: Pdf) -> None:
    """Before version 1.6, a PDF holds only the outlines of an OpenType font."""
    from fontTools.ttLib import TTFont

    for font in streams_of(pdf, Name.OpenType):
        font.write(TTFont(io.BytesIO(font.read_bytes())).getTableData("CFF "))
        font.Subtype = Name.CIDFontType0C


def _elements_in(parent: Object) -> Iterator[Object]:
    for child in parent.get(Name.K, Array()).as_list():
        if isinstance(child, Dictionary) and Name.S in child:
            yield child
            yield from _elements_in(child)


def _close_gaps_in_headings(elements: list[Object]) -> None:
    """None may be more than a level below the one before, as it is on a sheet with no title."""
    level = 0
    for element in elements:
        if match := _HEADING.fullmatch(str(element.S)):
            level = min(int(match[1]), level + 1)
            element.S = Name(f"/H{level}")


def _tag_bare_text(elements: list[Object]) -> None:
    """PDF/UA-2 wants it in a paragraph."""
    for element in elements:
        if (element.S, element.P.get(Name.S)) == (Name.Span, Name.Div):
            element.P.S = Name.P
