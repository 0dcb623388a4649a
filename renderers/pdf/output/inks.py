"""What presses ask of a finished PDF's colours: no transparency, and CMYK in place of RGB."""

import re
import zlib
from collections.abc import Iterator
from functools import cache
from typing import cast

from pikepdf import Dictionary, Name, Pdf, PdfImage, Stream
from PIL import Image

from gridpress.renderers.pdf.output.colour_profile import Profile

# WeasyPrint writes an operator to a line.
_RGB = re.compile(rb"^([\d.]+) ([\d.]+) ([\d.]+) (rg|RG)$", re.MULTILINE)


def make_opaque(pdf: Pdf) -> None:
    """A picture goes on white. WeasyPrint makes a group of each centred text, opaque as it is."""
    for each in pdf.objects:
        if not isinstance(each, Dictionary | Stream):
            continue
        if Name.Group in each:
            del each[Name.Group]
        for state in each.get(Name.ExtGState, Dictionary()).as_dict().values():
            for key in state.keys() & {"/ca", "/CA"}:
                state[key] = 1
    for picture in streams_of(pdf, Name.Image):
        if Name.SMask in picture:
            image, mask = _image_of(picture), _image_of(cast(Stream, picture.SMask))
            white = Image.new(image.mode, image.size, "white")
            del picture[Name.SMask]
            _store(Image.composite(image, white, mask), picture)


def separate(pdf: Pdf, profile: Profile) -> None:
    """Black prints from the black plate alone, and greys as tints of it."""

    @cache
    def inks(*rgb: float) -> bytes:
        if min(rgb) == max(rgb):
            return b"0 0 0 %.3f" % (1 - rgb[0])
        pixel = Image.new("RGB", (1, 1), tuple(round(255 * each) for each in rgb))
        return b" ".join(b"%.3f" % (each / 255) for each in profile.separated(pixel).tobytes())

    def in_inks(match: re.Match[bytes]) -> bytes:
        return inks(*map(float, match.groups()[:3])) + (b" k" if match[4] == b"rg" else b" K")

    for page in pdf.pages:
        page.contents_coalesce()
    for content in (*(page.obj.Contents for page in pdf.pages), *streams_of(pdf, Name.Form)):
        content.write(_RGB.sub(in_inks, content.read_bytes()))
    for picture in streams_of(pdf, Name.Image):
        if picture.get(Name.ColorSpace) == Name.DeviceRGB:
            _store(profile.separated(_image_of(picture)), picture)
    # WeasyPrint lists two Lab spaces in case they are needed, and PDF/X-1a forbids them.
    for each in pdf.objects:
        if isinstance(each, Dictionary) and "/lab-d50" in each:
            del each["/lab-d50"], each["/lab-d65"]


def pictures_to_rgb(pdf: Pdf) -> None:
    """Those in CMYK are converted, to match an archival PDF's output intent."""
    for picture in streams_of(pdf, Name.Image):
        if picture.get(Name.ColorSpace) == Name.DeviceCMYK:
            _store(_image_of(picture).convert("RGB"), picture)
            if Name.Decode in picture:
                del picture[Name.Decode]


def streams_of(pdf: Pdf, subtype: Name) -> Iterator[Stream]:
    streams = [each for each in pdf.objects if isinstance(each, Stream)]
    return (each for each in streams if each.get(Name.Subtype) == subtype)


def _image_of(picture: Stream) -> Image.Image:
    image = PdfImage(picture).as_pil_image()
    return image.convert({"RGBA": "RGB", "LA": "L"}.get(image.mode, image.mode))


def _store(image: Image.Image, picture: Stream) -> None:
    picture.write(zlib.compress(image.tobytes()), filter=Name.FlateDecode)
    picture.ColorSpace = {"L": Name.DeviceGray, "CMYK": Name.DeviceCMYK}.get(
        image.mode, Name.DeviceRGB
    )
