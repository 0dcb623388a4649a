"""Loads the pictures that a book file and its Markdown name.

Unlike a puzzle's pictures, they keep their full size, as one may fill a cover.
"""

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

    from gridpress.pipeline import picture_decoding as decoding

    data = Source.named(str(path)).load(_MOST_MEGABYTES * 1_000_000)
    if len(data) > _MOST_MEGABYTES * 1_000_000:
        raise PuzzleError(f"{path} is larger than {_MOST_MEGABYTES} MB", code=Code.LIMIT)
    try:
        with decoding.strict_decoding():
            image = Image.open(io.BytesIO(data), formats=_FORMATS)
            upright = ImageOps.exif_transpose(image)
    except Image.DecompressionBombError:
        cause = f"{path} has too many pixels; save a smaller copy"
        raise PuzzleError(cause, code=Code.LIMIT) from None
    except Exception:  # Pillow's decoders raise errors of many types.
        raise PuzzleError(f"{path} is not a whole PNG, JPEG, GIF or WebP picture") from None
    if decoding.has_16_bit_greys(image):
        data = decoding.encoded(decoding.with_8_bit_greys(upright), "PNG")
    # A phone's JPEG may hold a second view, which Pillow takes for another format.
    kind = "JPEG" if image.format == "MPO" else str(image.format)
    return Picture(decoding.data_url(kind, data), *upright.size)
