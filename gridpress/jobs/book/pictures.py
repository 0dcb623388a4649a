"""Loads the pictures that a book file and its Markdown name."""

import base64
import io
from pathlib import Path

from gridpress.model.codes import Code
from gridpress.model.notes import PuzzleError
from gridpress.renderers.cover.content import Picture
from gridpress.storage.sources import Source

_MOST_MEGABYTES = 100
_FORMATS = ("PNG", "JPEG", "GIF", "WEBP")


def load_picture(path: Path) -> Picture:
    from PIL import Image, ImageOps

    data = Source.named(str(path)).load(_MOST_MEGABYTES * 1_000_000)
    if len(data) > _MOST_MEGABYTES * 1_000_000:
        raise PuzzleError(f"{path} is larger than {_MOST_MEGABYTES} MB", code=Code.LIMIT)
    try:
        image = Image.open(io.BytesIO(data), formats=_FORMATS)
        size = ImageOps.exif_transpose(image).size
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        raise PuzzleError(f"{path} is not a whole PNG, JPEG, GIF or WebP picture") from None
    if image.mode.startswith("I"):
        # WeasyPrint draws 16-bit greys as noise.
        eight_bit = ImageOps.exif_transpose(image).point(lambda grey: grey / 256).convert("L")
        eight_bit.save(buffer := io.BytesIO(), "PNG")
        data = buffer.getvalue()
    # A phone's JPEG may hold a second view, which Pillow takes for another format.
    kind = "jpeg" if image.format == "MPO" else str(image.format).lower()
    return Picture(f"data:image/{kind};base64,{base64.b64encode(data).decode()}", *size)
