"""xd's markup, such as {/italic/} and {*bold*}."""

import html
import re
from enum import Enum, auto

from gridpress.converters.common.markup import translate
from gridpress.converters.xd.styles import Style, read_declarations
from gridpress.model.codes import Code
from gridpress.model.notes import Notes
from gridpress.model.places import Where
from gridpress.model.text import RichText, escape

TITLE = "xd"
VERSION_4_MARKUP = re.compile(r"\{\\.{0,200}?\\\}|\|\s*+(?:href|src):[^|]*?[@!]\}")
_TAGS = {"/": "i", "*": "b", "_": "u", "-": "s", "~": "sub", "^": "sup"}
_SPAN = re.compile(r"\{([/*_~^=@!#-])((?:(?!\{[/*_~^=@!#-]).)*?)\1\}")
_LITERAL = re.compile(r"\{\\(.*?)\\\}|\{\\.*")
_OPENER = re.compile(r"\{(?=[/*_~^=@!#\\-])")
_ATTRIBUTES = re.compile(r"(?:^|;)\s*+(?:href|src|light)\s*+:", re.IGNORECASE)
_MOST_NESTED = 8
_LOOKALIKES = {"\\": "⧵", "{": "｛"}


class Backslash(Enum):
    """What one means outside a literal: a line break up to version 3, and itself in version 4."""

    TEXT = auto()
    BREAK = auto()
    LIKELY_BREAK = auto()


def read_markup(
    text: str, notes: Notes, place: Where, backslash: Backslash = Backslash.TEXT
) -> RichText:
    markup = escape(text)
    if "{" in text:
        markup = _LITERAL.sub(_literal, markup)
        for _ in range(_MOST_NESTED):
            markup = _SPAN.sub(_element, markup)
    if "\\" in markup and backslash is not Backslash.TEXT:
        markup = markup.replace("\\", "<br>")
        if backslash is Backslash.LIKELY_BREAK:
            message = "a backslash was read as a line break, as in xd 3; write {\\\\\\} to keep it"
            notes.warn(Code.CHARACTERS, message, place)
    return RichText.from_html(markup, notes, place)


def _literal(match: re.Match[str]) -> str:
    """As entities, its signs are out of the other spans' reach. An empty one is a line break."""
    if match[1] is None:
        return match[0]
    return re.sub(r"[{}|\\]", lambda sign: f"&#{ord(sign[0])};", match[1]) or "<br>"


def _element(match: re.Match[str]) -> str:
    sign, content = match[1], match[2]
    if sign in "@!#":
        return _with_attributes(sign, content)
    # A "|" within a span does not start the attributes of a link around it.
    content = content.replace("|", "&#124;")
    if sign == "=":
        return f'<span style="font-variant:small-caps">{content}</span>'
    return f"<{_TAGS[sign]}>{content}</{_TAGS[sign]}>"


def _with_attributes(sign: str, content: str) -> str:
    text, attributes = _split_attributes(sign, content)

    def value(name: str) -> str:
        return html.escape(attributes.get(name, ""))

    if sign == "@":
        return f'<a href="{value("href")}">{text}</a>' if value("href") else text
    if sign == "#":
        return f'<span style="color:{value("light")}">{text}</span>'
    sizes = "".join(f' {name}="{value(name)}"' for name in ("width", "height") if value(name))
    image = f'<img src="{value("src")}" alt="{html.escape(RichText(text).line)}"{sizes}>'
    return f"<div>{image}</div>" if value("display") == "block" else image


def _split_attributes(sign: str, content: str) -> tuple[str, Style]:
    """Version 4 names them. Puzzmo's dialect gives them in order, and an image's source first."""
    text, _, rest = content.partition("|")
    if _ATTRIBUTES.search(rest):
        return text.strip(), read_declarations(html.unescape(rest))
    if sign == "!":
        content = content.lstrip("!").strip().removeprefix("[").removesuffix("]")
    first, second, *_ = (*map(str.strip, content.split("|")), "")
    if sign == "!":
        return second, {"src": html.unescape(first)}
    return first, {"href" if sign == "@" else "light": html.unescape(second)}


def write_markup(text: RichText, notes: Notes, place: Where, *, line_break: str) -> str:
    """Lookalikes stand for what would be markup, since readers before version 4 have no escape."""

    def lookalikes(pattern: str, part: str) -> str:
        safe = re.sub(pattern, lambda match: _LOOKALIKES[match[0]], part)
        if safe != part:
            message = f"{TITLE} would take some characters for markup; they became lookalikes"
            notes.loss(Code.CHARACTERS, message, place)
        return safe

    def literal(part: str) -> str:
        return lookalikes(r"\\|\{(?=[/*_~^=@!#-])", part)

    patterns = {tag: f"{{{sign}%s{sign}}}" for sign, tag in _TAGS.items()}
    written = translate(text, patterns, literal, notes, TITLE, place)
    return lookalikes(r"\{(?=\n)", written).replace("\n", line_break)


def as_literal(text: str) -> str:
    """For a header, which is plain up to version 3 and may have markup in version 4."""
    if _SPAN.search(text) or VERSION_4_MARKUP.search(text):
        return _OPENER.sub(lambda _: "{\\{\\}", text)
    return text
