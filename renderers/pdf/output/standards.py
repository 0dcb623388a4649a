"""Mends what WeasyPrint leaves short of the PDF standard, or of the press, that was asked for."""

import io
import re

from pikepdf import Array, Dictionary, Name, Object, Pdf, Stream

from gridpress.renderers.pdf.design import Design
from gridpress.renderers.pdf.output.colour_profile import press_profile
from gridpress.renderers.pdf.output.inks import make_opaque, separate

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
    if design.variant and pdf.pdf_version < "1.6":
        _unwrap_open_type(pdf)
    if design.is_tagged:
        _close_gaps_in_headings(pdf.Root.StructTreeRoot, [0])


def _unwrap_open_type(pdf: Pdf) -> None:
    """Before version 1.6, a PDF holds only the outlines of an OpenType font."""
    from fontTools.ttLib import TTFont

    for each in pdf.objects:
        if isinstance(each, Stream) and each.get(Name.Subtype) == Name.OpenType:
            each.write(TTFont(io.BytesIO(each.read_bytes())).getTableData("CFF "))
            each.Subtype = Name.CIDFontType0C


def _close_gaps_in_headings(element: Object, last_level: list[int]) -> None:
    """None may be more than a level below the one before, as it is on a sheet with no title."""
    if match := _HEADING.fullmatch(str(element.get(Name.S, ""))):
        last_level[0] = min(int(match[1]), last_level[0] + 1)
        element.S = Name(f"/H{last_level[0]}")
    for child in element.get(Name.K, Array()).as_list():
        if isinstance(child, Dictionary):
            _close_gaps_in_headings(child, last_level)
