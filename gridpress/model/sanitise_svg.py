"""The SVG subset of cells' shapes and decorators: plain shapes and text, which refer to nothing.

nh3 parses a fragment as a browser would, and keeps the listed elements and attributes. What it
leaves is written out again as XML, with each value checked and each style made an attribute.
"""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple
from xml.etree.ElementTree import Element, ParseError, fromstring, tostring

import nh3

from gridpress.model.codes import Code
from gridpress.model.limits import MAX_NESTING, MAX_SVG_CHARACTERS, MAX_SVG_TAGS
from gridpress.model.notes import Notes, quote
from gridpress.model.places import Where
from gridpress.model.sanitise import ACTIVE_TAGS, has_script, is_active, note_script, start_tags
from gridpress.model.svg_values import ATTRIBUTES
from gridpress.model.text import tidy

FIGURES = frozenset({"circle", "ellipse", "line", "path", "polygon", "polyline", "rect"})
TAGS = FIGURES | {"g", "text", "tspan"}
TOO_LARGE = f"SVG of more than {MAX_SVG_CHARACTERS:,} characters or {MAX_SVG_TAGS:,} tags"

_CHILDREN = {"g": TAGS - {"tspan"}, "text": {"tspan"}, "tspan": {"tspan"}}
_NEEDED = {
    "circle": ("r",), "ellipse": ("rx", "ry"), "path": ("d",), "polygon": ("points",),
    "polyline": ("points",), "rect": ("width", "height"),
}  # fmt: skip
# What is inside these is not drawn where it stands.
_UNDRAWN_TAGS = {
    *("clipPath", "defs", "desc", "filter", "foreignObject", "marker", "mask", "metadata"),
    *("pattern", "style", "symbol", "title", *ACTIVE_TAGS),
}
# These change nothing in the picture.
_UNMISSED = frozenset({"cursor", "id", "pointer-events", "style", "user-select", "xmlns"})
_CASED = ("d", "font-family", "transform")
_FONT = re.compile(r"(?:(italic) )?(?:(bold|[1-9]00) )?([0-9.]+(?:px|pt|em|%))(?:/\S+)? (.+)")
_FONT_PARTS = ("font-style", "font-weight", "font-size", "font-family")


class _Result(NamedTuple):
    svg: str
    left_out: tuple[str, ...] = ()
    had_script: bool = False


def sanitise_svg(markup: str) -> str:
    """`markup` cut down to the subset, as XML on one line. Empty if nothing is left."""
    return _sanitised(markup).svg


def audit_svg(markup: str, notes: Notes, place: Where) -> None:
    """Note whatever `sanitise_svg` removes from `markup`."""
    result = _sanitised(markup)
    if result.had_script:
        note_script(notes, place)
    for name in result.left_out:
        note_left_out(name, notes, place)


def note_left_out(name: str, notes: Notes, place: Where) -> None:
    notes.loss(Code.MARKUP, f"a cell's shape or decorator cannot have {name}; left out", place)


def parse_svg(svg: str) -> Element:
    """A sanitised fragment, as the children of a `g`."""
    return fromstring(f"<g>{svg}</g>")


def write_svg(group: Element) -> str:
    """The reverse of `parse_svg`."""
    return "".join(tostring(each, "unicode") for each in group).replace(" />", "/>")


@lru_cache(maxsize=1024)
def _sanitised(markup: str) -> _Result:
    if _is_too_large(markup):
        return _Result("", (TOO_LARGE,))
    cleaned = tidy(_cleaner().clean(f"<svg>{tidy(markup)}</svg>")).replace("&nbsp;", " ")
    try:
        source = parse_svg(cleaned)[0]
    except ParseError:
        return _Result("", ("markup that is not SVG",), has_script(markup))
    left_out = list(_unlisted(markup))
    source.tag = "g"
    svg = write_svg(_copy(source, "black", 0, left_out))
    if _is_too_large(svg):
        return _Result("", (TOO_LARGE,))
    if not (svg or left_out or "<" in markup) and markup.strip():
        left_out.append("markup that is not SVG")
    return _Result(svg, tuple(dict.fromkeys(left_out)), has_script(markup))


def _is_too_large(markup: str) -> bool:
    return len(markup) > MAX_SVG_CHARACTERS or markup.count("<") > MAX_SVG_TAGS


def _unlisted(markup: str) -> Iterator[str]:
    """What nh3 removes, but for scripts, which have a note of their own."""
    for tag, attributes in start_tags(markup):
        if tag in TAGS:
            for name, value in attributes.items():
                if name not in ATTRIBUTES and name not in _UNMISSED and not is_active(name, value):
                    yield f"the attribute {quote(name)}"
        elif tag not in ACTIVE_TAGS:
            yield f"the tag <{tag[:20]}>"


def _copy(source: Element, colour: str, depth: int, left_out: list[str]) -> Element:
    """`colour` is the one that `currentColor` stands for."""
    values = _values(source, left_out)
    if (own := values.pop("color", "none")) not in ("none", "currentcolor"):
        colour = own
    paints = {name: colour for name in ("fill", "stroke") if values.get(name) == "currentcolor"}
    copy = Element(source.tag, values | paints)
    is_text = source.tag in ("text", "tspan")
    copy.text = _spaced(source.text) if is_text else None
    for child in source:
        if child.tag not in _CHILDREN.get(source.tag, ()):
            hint = ' that does not end in "/>"' if source.tag in FIGURES else ""
            if child.tag in TAGS:
                left_out.append(f"a <{child.tag}> within a <{source.tag}>{hint}")
        elif depth == MAX_NESTING:
            left_out.append(f"tags nested more than {MAX_NESTING} deep")
        elif _draws(kept := _copy(child, colour, depth + 1, left_out)):
            kept.tail = _spaced(child.tail) if is_text else None
            copy.append(kept)
    return copy


def _draws(element: Element) -> bool:
    is_whole = all(name in element.attrib for name in _NEEDED.get(element.tag, ()))
    return is_whole and (element.tag != "g" or len(element) > 0)


def _spaced(text: str | None) -> str:
    return re.sub(" +", " ", text or "")


def _values(element: Element, left_out: list[str]) -> dict[str, str]:
    values = {}
    for name, written in (*element.attrib.items(), *_declarations(element.get("style", ""))):
        written = " ".join((written if name in _CASED else written.lower()).split())
        if name in _UNMISSED or written == "inherit":
            continue
        if name not in ATTRIBUTES:
            left_out.append(f"the style {quote(name)}")
        elif value := ATTRIBUTES[name](written):
            values[name] = value
        else:
            left_out.append(f"the {name} {quote(written)}")
            if name == "fill" and "url" in written:
                # Without its pattern or gradient, it would be solid black.
                values[name] = "none"
    return values


def _declarations(style: str) -> Iterator[tuple[str, str]]:
    for declaration in filter(str.strip, style.replace("!important", "").split(";")):
        name, _, value = (each.strip() for each in declaration.partition(":"))
        if name.lower() == "font" and (font := _FONT.fullmatch(value)):
            yield from (pair for pair in zip(_FONT_PARTS, font.groups(), strict=True) if pair[1])
        else:
            yield name.lower(), value


@cache
def _cleaner() -> nh3.Cleaner:
    return nh3.Cleaner(
        tags={"svg", *TAGS},
        clean_content_tags=_UNDRAWN_TAGS,
        attributes={"*": set(), **{tag: {"style", *ATTRIBUTES} for tag in TAGS}},
        link_rel=None,
    )
