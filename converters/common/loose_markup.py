"""HTML in text that is meant to be plain but often is not, such as Across Lite's.

Markup is a tag of our subset together with its end tag, a tag that needs no end, such as `<br>`,
or an entity with its semicolon. All else is text, so `1 < 2`, `<word>` and `AT&T` are safe.
"""

import html
import re
from collections import defaultdict
from html.entities import html5

from gridpress.model.notes import Notes
from gridpress.model.places import Where
from gridpress.model.sanitise import TAGS
from gridpress.model.text import RichText, escape

_TAG = re.compile(
    r"""<(/?)([a-z][a-z0-9]*+)((?:\s++[\w-]++=(?:"[^"<>]*+"|'[^'<>]*+'|[^\s<>]++))*+)\s*+/?>""",
    re.IGNORECASE,
)
_ENTITY = re.compile(r"&(#[0-9]{1,7};|#[xX][0-9a-fA-F]{1,6};|[A-Za-z][A-Za-z0-9]{1,31};)")
_LINE_END = re.compile(r"\r\n|[\r\n]")


def read_markup(text: str, notes: Notes, place: Where) -> RichText:
    if "<" not in text and "&" not in text:
        return RichText.from_plain(text)
    tags = _tags(text)
    if not tags:
        return RichText.from_plain(_without_entities(text))
    pieces, done = [], 0
    for tag in tags:
        pieces += [escape(_without_entities(text[done : tag.start()])), tag[0]]
        done = tag.end()
    pieces.append(escape(_without_entities(text[done:])))
    return RichText.from_html(_LINE_END.sub("<br>", "".join(pieces).strip()), notes, place)


def as_literal(text: str) -> str:
    """Plain `text`, with an entity only where a character would be taken for markup."""
    if "&" in text:
        text = _ENTITY.sub(lambda each: f"&amp;{each[1]}" if _is_known(each) else each[0], text)
    if "<" not in text:
        return text
    starts = {tag.start() for tag in _tags(text)}
    return re.sub("<", lambda each: "&lt;" if each.start() in starts else "<", text)


def _tags(text: str) -> list[re.Match[str]]:
    """Those that are markup, in order."""
    found: list[re.Match[str]] = []
    unclosed: dict[str, list[re.Match[str]]] = defaultdict(list)
    for tag in _TAG.finditer(text):
        is_end, name, attributes = tag[1], tag[2].lower(), tag[3]
        # At the very end, after a space, it breaks no line: the clue is about the tag.
        is_break = name == "br" and not (tag.end() == len(text) and text[: tag.start()][-1:] == " ")
        if is_break or (name == "img" and attributes):
            found.append(tag)
        elif name in TAGS and not is_end:
            unclosed[name].append(tag)
        elif unclosed[name]:
            found += [unclosed[name].pop(), tag]
    return sorted(found, key=re.Match.start)


def _is_known(entity: re.Match[str]) -> bool:
    return entity[1].startswith("#") or entity[1] in html5


def _without_entities(text: str) -> str:
    if "&" not in text:
        return text
    return _ENTITY.sub(lambda each: html.unescape(each[0]) if _is_known(each) else each[0], text)
