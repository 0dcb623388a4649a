"""A picture file, made upright, small and plain enough for any page or printer."""

import base64
import io
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from pathlib import Path

from PIL import Image, ImageFile, ImageOps, UnidentifiedImageError

from gridpress.model.linked_pictures import Embedded, NoPicture, Purpose

_FORMATS = ("PNG", "JPEG", "GIF", "WEBP", "BMP", "TIFF")
_MOST_PIXELS = 64_000_000
# In CSS pixels, of which print takes 16 to an em.
_CLUE_BOX = (112, 72)
# A clue's is 300 dpi in large print.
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
        return Embedded(_data_url(picture), *picture.size)
    scale = min(room / side for room, side in zip(_CLUE_BOX, picture.size, strict=True))
    width, height = (max(1, round(side * scale)) for side in picture.size)
    return Embedded(_data_url(_opaque(picture)), width, height)


def _decoded(file: io.BufferedReader, largest: tuple[int, int]) -> Image.Image:
    """In RGB or RGBA, without its metadata, which may give the answer or a child's address."""
    with warnings.catch_warnings(action="ignore"), _refusing_cut_files():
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


@contextmanager
def _refusing_cut_files() -> Iterator[None]:
    """Importing WeasyPrint tells Pillow to read half a file as half a picture."""
    usual, ImageFile.LOAD_TRUNCATED_IMAGES = ImageFile.LOAD_TRUNCATED_IMAGES, False
    try:
        yield
    finally:
        ImageFile.LOAD_TRUNCATED_IMAGES = usual


def _too_large() -> NoPicture:
    return NoPicture(f"has more than {_MOST_PIXELS // 1_000_000} million pixels")


def _in_srgb(picture: Image.Image) -> Image.Image:
    if picture.mode.startswith("I"):
        # Pillow would clip 16-bit greys to white.
        return picture.convert("I").point(lambda grey: grey / 257).convert("RGB")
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
        return Image.alpha_composite(Image.new("RGBA", picture.size, colour), picture).convert(
            "RGB"
        )

    on_white = on("white")
    return on_white if any(on_white.convert("L").histogram()[:_PALEST_VISIBLE]) else on("dimgrey")


def _data_url(picture: Image.Image) -> str:
    """JPEG blurs a drawing, so it is only for what it makes much smaller: a photograph."""
    kind, data = "png", _saved(picture, "PNG")
    if picture.mode == "RGB":
        jpeg = _saved(picture, "JPEG", quality=_JPEG_QUALITY)
        if 2 * len(jpeg) < len(data):
            kind, data = "jpeg", jpeg
    return f"data:image/{kind};base64,{base64.b64encode(data).decode()}"


def _saved(picture: Image.Image, kind: str, **settings: int) -> bytes:
    picture.save(buffer := io.BytesIO(), kind, **settings)
    return buffer.getvalue()
