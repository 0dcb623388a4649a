"""Rich text as a flat row of runs, each in one style. Lists and tables become lines."""

import base64
import html
import io
import re
import struct
from collections.abc import Iterator
from typing import NamedTuple

import regex

from gridpress.model.sanitise import BLOCK_TAGS
from gridpress.model.text import Element, RichText
from gridpress.renderers.fonts import MISSING
from gridpress.renderers.pdf.content.blocks import TIE, Style
from gridpress.renderers.pdf.content.elements import first_number

LINE_END = "\n"
_BOLD_TAGS = {"b", "strong", "th", "dt", "h1", "h2", "h3", "h4", "h5", "h6"}
_ITALIC_TAGS = {"i", "em", "cite"}
_SMALL = {"sup": "sup", "sub": "sub", "small": "small", "rt": "sup"}
_DECORATIONS = {"u": "underline", "ins": "underline"} | dict.fromkeys(
    ("s", "strike", "del"), "line-through"
)
_BACKGROUNDS = {"mark": "#fff0a0"}
_PIXELS_IN_AN_EM = 16
# The EXIF orientations of a picture that is stored on its side.
_SIDEWAYS = (5, 6, 7, 8)
# These would never fill a line, and Pango takes quadratic time over one that is very long.
_MANY_WITHOUT_WIDTH = regex.compile(r"[\p{M}\p{Cf}]{200}")
_COLOUR = re.compile(r"[#\w(),.% ]+")


class Image(NamedTuple):
    source: str
    width: float
    height: float
    """In ems."""
    description: str


class Run(NamedTuple):
    text: str
    style: Style
    image: Image | None = None


def runs_of(text: RichText, style: Style) -> list[Run]:
    if "<" not in text:
        return [Run(_plain(text), style)] if text else []
    runs: list[Run] = []
    for run in _walk(text, style):
        # An empty run is the edge of a block, and any number of those make one line end.
        if run.text or run.image:
            runs.append(run)
        elif runs and runs[-1].text.strip(" ") not in (LINE_END, "•"):
            runs.append(Run(LINE_END, style))
        if len(runs) > 1 and runs[-1].text == " " and runs[-2].text == LINE_END:
            runs.pop()
    while runs and runs[-1].text.isspace():
        runs.pop()
    return runs


def _walk(text: RichText, base: Style) -> Iterator[Run]:
    stack = [("", base)]
    counters: list[int | None] = [None]
    for token in text.tokens():
        style = stack[-1][1]
        if isinstance(token, str):
            if token:
                yield Run(_plain(token), style)
        elif token is None:
            tag, _ = stack.pop()
            if tag in ("ol", "ul"):
                counters.pop()
            if tag in BLOCK_TAGS or tag == "q":
                yield Run({"td": "\u2003", "th": "\u2003", "q": "”"}.get(tag, ""), style)
        elif token.tag in ("br", "hr"):
            yield Run(LINE_END if token.tag == "br" else "", style)
        elif token.tag == "img":
            yield _image(token, style)
        else:
            stack.append((token.tag, _restyled(style, token)))
            yield from (Run(each, style) for each in _opening(token, counters))


def _plain(text: str) -> str:
    text = html.unescape(text).replace(TIE, "\xa0").replace("\xad", "")
    return text if text.isascii() else _MANY_WITHOUT_WIDTH.sub(rf"\g<0>{LINE_END}", text)


def _opening(element: Element, counters: list[int | None]) -> Iterator[str]:
    """`counters` has the next number of each open list, or None for bullets."""
    if element.tag in BLOCK_TAGS - {"td", "th"}:
        yield ""
    if element.tag in ("ol", "ul"):
        counters.append(first_number(element) if element.tag == "ol" else None)
    elif element.tag == "li" and (number := counters[-1]) is not None:
        yield f"{number}. "
        counters[-1] = number + 1
    elif element.tag == "li":
        yield "• "
    elif element.tag == "q":
        yield "“"


def _restyled(style: Style, element: Element) -> Style:
    pairs = (each.partition(":") for each in element.attributes.get("style", "").split(";"))
    own = {name.strip(): value.strip() for name, _, value in pairs}
    shown = {
        "color": own.get("color") or element.attributes.get("color"),
        "background-color": own.get("background-color") or _BACKGROUNDS.get(element.tag),
        "text-decoration": own.get("text-decoration") or _DECORATIONS.get(element.tag),
    }
    return Style(
        style.bold or element.tag in _BOLD_TAGS or own.get("font-weight") in ("bold", "700"),
        style.italic != (element.tag in _ITALIC_TAGS or own.get("font-style") == "italic"),
        style.small or _SMALL.get(element.tag, ""),
        style.css + "".join(f"{k}:{v};" for k, v in shown.items() if v and _is_plain(v)),
    )


def _is_plain(value: str) -> bool:
    return bool(_COLOUR.fullmatch(value.replace("-", "")))


def _image(element: Element, style: Style) -> Run:
    source = element.attributes["src"]
    size = _size_in_pixels(source)
    if size is None:
        return Run(element.attributes.get("alt") or MISSING, style)
    width, height = size
    asked = [
        int(value) / side
        for name, side in (("width", width), ("height", height))
        if (value := element.attributes.get(name, "")[:5]).isdecimal() and int(value)
    ]
    scale = min(asked, default=1) / _PIXELS_IN_AN_EM
    description = element.attributes.get("alt", "")
    return Run("", style, Image(source, width * scale, height * scale, description))


def _size_in_pixels(data_url: str) -> tuple[int, int] | None:
    """The right way up, as WeasyPrint will draw it. None if it is no picture."""
    import PIL.Image
    from PIL.ExifTags import Base

    try:
        image = PIL.Image.open(io.BytesIO(base64.b64decode(data_url.partition(",")[2])))
        is_sideways = "exif" in image.info and image.getexif().get(Base.Orientation) in _SIDEWAYS
    except (OSError, ValueError, SyntaxError, struct.error, PIL.Image.DecompressionBombError):
        return None
    return (image.height, image.width) if is_sideways else image.size
