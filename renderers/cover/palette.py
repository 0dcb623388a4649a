"""A cover's colours, all solid, from the one or two that were chosen."""

import colorsys
from typing import NamedTuple

from gridpress.model.colours import (
    BLACK,
    WHITE,
    channels,
    from_channels,
    luminance,
    parse_colour,
    tint,
)
from gridpress.renderers.cover.settings import CoverSettings

_GOLD, _RED = "#ffc933", "#d6352b"


class Palette(NamedTuple):
    ground: str
    on_ground: str
    pattern: str
    """Only just apart from the ground."""
    shadow: str
    deep: str
    """Nearly black, for the grid and the band at the foot."""
    accent: str
    on_accent: str
    highlight: str
    """Pale enough for a cell with a number in it."""


def palette_for(settings: CoverSettings) -> Palette:
    ground = parse_colour(settings.colour) or WHITE
    hue, lightness, saturation = colorsys.rgb_to_hls(*(each / 255 for each in channels(ground)))

    def at_lightness(value: float) -> str:
        values = colorsys.hls_to_rgb(hue, value, min(saturation, 0.8))
        return from_channels(tuple(255 * each for each in values))

    def ink_on(colour: str) -> str:
        return WHITE if luminance(colour) < 0.25 else deep

    deep = at_lightness(0.11)
    accent = parse_colour(settings.accent) or (_GOLD if ink_on(ground) == WHITE else _RED)
    return Palette(
        ground,
        ink_on(ground),
        _mixed(ground, WHITE, 0.07) if lightness < 0.2 else _mixed(ground, BLACK, 0.06),
        _mixed(ground, BLACK, 0.35),
        deep,
        accent,
        ink_on(accent),
        accent if luminance(accent) > 0.5 else tint(accent, 0.35),
    )


def _mixed(colour: str, other: str, share: float) -> str:
    pairs = zip(channels(colour), channels(other), strict=True)
    return from_channels(tuple(own + (theirs - own) * share for own, theirs in pairs))
