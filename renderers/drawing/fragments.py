"""A setter's own SVG, put in its place in a drawing and made fit to print."""

from functools import lru_cache
from xml.etree.ElementTree import Element

from gridpress.model.colours import BLACK, WHITE, opacity_of, parse_colour, tint
from gridpress.model.sanitise_svg import parse_svg, write_svg
from gridpress.model.shapes import Pair, Shape
from gridpress.renderers.drawing.svg import Look

TEXT_SIZE = 16
"""Of a fragment's text that sets none, as in a browser."""
_PAINTS = ("fill", "stroke")


def placed(svg: str, origin: Pair, scale: float, look: Look, **paints: str) -> str:
    """`paints` are the fill and stroke of whatever in `svg` has none of its own."""
    # A fragment that scales itself has widths that say nothing of how its lines print.
    thinnest = 0 if "scale(" in svg or "matrix(" in svg else round(look.thinnest / scale, 2)
    if look.is_opaque and is_translucent(svg):
        svg = _flattened(svg, **paints)
    attributes = "".join(f' {name}="{value}"' for name, value in paints.items())
    return (
        f'<g transform="translate({origin[0]:g} {origin[1]:g}) scale({scale:g})" '
        f'font-size="{TEXT_SIZE}" stroke-width="{max(1, thinnest):g}"{attributes}>'
        f"{_thickened(svg, thinnest)}</g>"
    )


def outline_colour(shape: Shape, *, is_on_dark: bool) -> str:
    """A shape with no line of its own needs one, unless a dark background sets it off."""
    return "none" if is_on_dark or "stroke=" in shape.svg else BLACK


@lru_cache(maxsize=1024)
def is_translucent(svg: str) -> bool:
    return any(
        (name.endswith("opacity") and _share(value) < 1)
        or (name in _PAINTS and opacity_of(value) < 1)
        for element in parse_svg(svg).iter()
        for name, value in element.items()
    )


@lru_cache(maxsize=1024)
def _thickened(svg: str, thinnest: float) -> str:
    root = parse_svg(svg)
    for element in root.iter():
        width = element.get("stroke-width", "em").removesuffix("px").removesuffix("pt")
        if not width.endswith("em") and 0 < float(width) < thinnest:
            element.set("stroke-width", f"{thinnest:g}")
    return write_svg(root)


@lru_cache(maxsize=1024)
def _flattened(svg: str, fill: str = BLACK, stroke: str = "none") -> str:
    """Each translucent colour becomes the solid one that it makes on white paper."""

    def flatten(element: Element, inherited: dict[str, str], strength: float) -> None:
        own = inherited | element.attrib
        strength *= _share(element.attrib.pop("opacity", "1"))
        for name in _PAINTS:
            element.attrib.pop(f"{name}-opacity", None)
            share = strength * _share(own.get(f"{name}-opacity", "1"))
            is_seen = own[name] != "none" and share * opacity_of(own[name]) > 0
            element.set(name, tint(parse_colour(own[name]) or WHITE, share) if is_seen else "none")
        for child in element:
            flatten(child, own, strength)

    root = parse_svg(svg)
    flatten(root, {"fill": fill, "stroke": stroke}, 1)
    return write_svg(root)


def _share(opacity: str) -> float:
    return min(1, float(opacity.removesuffix("%")) / (100 if opacity.endswith("%") else 1))
