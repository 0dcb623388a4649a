"""A picture file, made upright, small and plain enough for any page or printer."""

import io
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from PIL import Image, ImageOps, UnidentifiedImageError

from gridpress.model.linked_pictures import Embedded, NoPicture, Purpose
from gridpress.pipeline.picture_decoding import (
    data_url,
    encoded,
    has_16_bit_greys,
    strict_decoding,
    with_8_bit_greys,
)

_FORMATS = ("PNG", "JPEG", "GIF", "WEBP", "BMP", "TIFF")
_MOST_PIXELS = 64_000_000
# In CSS pixels, of which print takes 16 to an em.
_CLUE_BOX = (112, 72)
# In pixels. A clue's picture of this size has 300 dpi even in large print.
_LARGEST_SIZES = {Purpose.CLUE: (560, 360), Purpose.CELL: (400, 400), Purpose.TEXT: (1200, 1200)}
_JPEG_QUALITY = 85
_PALEST_VISIBLE = 235


def embed(path: Path, purpose: Purpose) -> Embedded:
    """Raises NoPicture."""
    try:
        if not path.is_file():
            raise NoPicture("is not a file")
        status = path.stat()
        return _embed(path, purpose, status.st_size, status.st_mtime_ns, status.st_ctime_ns)
    except OSError as error:
        raise NoPicture(f"cannot be read: {(error.strerror or '').lower()}") from None


@lru_cache(maxsize=64)
def _embed(path: Path, purpose: Purpose, *_version: int) -> Embedded:
    with path.open("rb") as file:
        try:
            picture = _decoded(file, _LARGEST_SIZES[purpose])
        except NoPicture:
            raise
        except UnidentifiedImageError:
            raise NoPicture("is not of a kind that can be read; save it as PNG or JPEG") from None
        except Image.DecompressionBombError:
            raise _too_large() from None
        except Exception:  # Pillow's decoders raise errors of many types.
            raise NoPicture("is damaged or cut short") from None
    if purpose is not Purpose.CLUE:
        return Embedded(_compact_url(picture), *picture.size)
    scale = min(room / side for room, side in zip(_CLUE_BOX, picture.size, strict=True))
    width, height = (max(1, round(side * scale)) for side in picture.size)
    return Embedded(_compact_url(_opaque(picture)), width, height)


def _decoded(file: io.BufferedReader, largest: tuple[int, int]) -> Image.Image:
    """In RGB or RGBA, without its metadata, which may give the answer or a child's address."""
    with strict_decoding():
        opened = Image.open(file, formats=_FORMATS)
        opened.draft(None, (2 * max(largest),) * 2)
        if opened.width * opened.height > _MOST_PIXELS:
            raise _too_large()
        ImageOps.exif_transpose(opened, in_place=True)
    picture = _in_srgb(opened)
    picture.thumbnail(largest, Image.Resampling.LANCZOS)
    if picture.mode == "RGBA" and picture.getchannel("A").getextrema()[0] == 255:
        picture = picture.convert("RGB")
    picture.info = {}
    return picture


def _too_large() -> NoPicture:
    return NoPicture(f"has more than {_MOST_PIXELS // 1_000_000} million pixels")


def _in_srgb(picture: Image.Image) -> Image.Image:
    if has_16_bit_greys(picture):
        return with_8_bit_greys(picture).convert("RGB")
    if picture.has_transparency_data:
        return picture.convert("RGBA")
    if profile := picture.info.get("icc_profile"):
        from PIL import ImageCms

        with suppress(ImageCms.PyCMSError):
            srgb = ImageCms.createProfile("sRGB")
            converted = ImageCms.profileToProfile(
                picture, io.BytesIO(profile), srgb, outputMode="RGB"
            )
            return converted or picture
    return picture.convert("RGB")


def _opaque(picture: Image.Image) -> Image.Image:
    """On white, so that it shows on a dark page too; or on grey, if it is drawn in white."""
    if picture.mode != "RGBA":
        return picture

    def on(colour: str) -> Image.Image:
        background = Image.new("RGBA", picture.size, colour)
        return Image.alpha_composite(background, picture).convert("RGB")

    on_white = on("white")
    return on_white if any(on_white.convert("L").histogram()[:_PALEST_VISIBLE]) else on("dimgrey")


def _compact_url(picture: Image.Image) -> str:
    """JPEG blurs a drawing, so it is only for what it makes much smaller: a photograph."""
    kind, data = "png", encoded(picture, "PNG")
    if picture.mode == "RGB":
        jpeg = encoded(picture, "JPEG", quality=_JPEG_QUALITY)
        if 2 * len(jpeg) < len(data):
            kind, data = "jpeg", jpeg
    return data_url(kind, data)
