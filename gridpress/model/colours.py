"""Colours, which the model holds as `#rrggbb`."""

import re
from functools import lru_cache
from math import isfinite

WHITE = "#ffffff"
BLACK = "#000000"
SHADE = "#dcdcdc"
"""For a format that shades a cell without naming a colour."""

HEX_COLOUR = re.compile(r"#[0-9a-f]{6}")

Channels = tuple[float, ...]


@lru_cache(maxsize=256)
def parse_colour(text: str) -> str | None:
    """Any CSS colour as it looks on white paper, or None if `text` is not one."""
    text = text.strip().lower()
    if HEX_COLOUR.fullmatch(text):
        return text
    parts = _parts(text)
    if parts is None:
        return None
    *colours, alpha = parts
    return from_channels(tuple(255 * (each * alpha + 1 - alpha) for each in colours))


def opacity_of(text: str) -> float:
    """Of a CSS colour, from 0 to 1. Anything else counts as solid."""
    parts = _parts(text.strip().lower())
    return parts[-1] if parts else 1


def _parts(text: str) -> Channels | None:
    """Red, green, blue and alpha, each from 0 to 1."""
    if len(text) > 60:
        return None
    from tinycss2 import color4

    try:
        parts = tuple(color4.parse_color(text).to("srgb"))
        return parts if all(isfinite(255 * each) for each in parts) else None
    except (AttributeError, NotImplementedError, TypeError, ValueError, OverflowError):
        return None


def channels(colour: str) -> Channels:
    return tuple(bytes.fromhex(colour[1:]))


def from_channels(values: Channels) -> str:
    return "#" + bytes(min(255, max(0, round(value))) for value in values).hex()


def tint(colour: str, strength: float) -> str:
    """`colour` laid over white: 1 leaves it as it is, less is paler, more is deeper."""
    return from_channels(tuple(255 - (255 - value) * strength for value in channels(colour)))


def luminance(colour: str) -> float:
    red, green, blue = ((value / 255) ** 2.2 for value in channels(colour))
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def is_dark(colour: str) -> bool:
    """Whether white letters read better on it than black ones."""
    return luminance(colour) < 0.18
