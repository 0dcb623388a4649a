"""What is done with every picture file, whether it is for a puzzle or for a book."""

import base64
import io
import warnings
from collections.abc import Iterator
from contextlib import contextmanager

from PIL import Image, ImageFile


@contextmanager
def strict_decoding() -> Iterator[None]:
    """Importing WeasyPrint tells Pillow to read half a file as half a picture. This undoes that."""
    usual, ImageFile.LOAD_TRUNCATED_IMAGES = ImageFile.LOAD_TRUNCATED_IMAGES, False
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    finally:
        ImageFile.LOAD_TRUNCATED_IMAGES = usual


def has_16_bit_greys(picture: Image.Image) -> bool:
    """Pillow would clip them to white, and WeasyPrint would draw them as noise."""
    return picture.mode.startswith("I")


def with_8_bit_greys(picture: Image.Image) -> Image.Image:
    return picture.convert("I").point(lambda grey: grey / 257).convert("L")


def encoded(picture: Image.Image, kind: str, **settings: int) -> bytes:
    picture.save(buffer := io.BytesIO(), kind, **settings)
    return buffer.getvalue()


def data_url(kind: str, data: bytes) -> str:
    return f"data:image/{kind.lower()};base64,{base64.b64encode(data).decode()}"
