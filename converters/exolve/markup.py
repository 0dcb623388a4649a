"""Puzzle text to and from a line of Exolve, where it is live HTML with a syntax of its own."""

import html
import re

from gridpress.converters.exolve.clue_line import ENUMERATION_PATTERNS
from gridpress.model.notes import Notes
from gridpress.model.places import Where
from gridpress.model.text import Element, RichText, escape, tidy
from gridpress.model.validation import CLASS_NAME

DEFINITION = "definition"
EMPTY = "<span></span>"
"""Stands where the engine needs some text and there is none."""

_REVEAL = re.compile(r"~\{(?:\{([^{}]*)\})?((?:(?!~\{).)*?)\}~")
_COMMENT_MARK = re.compile(r"(?<!\S)#(?=\s)|#$")


def read_clue_text(markup: str, notes: Notes, place: Where) -> RichText:
    def span(match: re.Match[str]) -> str:
        style = (match[1] or "").strip()
        name = style if CLASS_NAME.fullmatch(style) else DEFINITION
        return f'<span data-reveal="{name}">{match[2]}</span>'

    return RichText.from_html(_REVEAL.sub(span, markup) if "~{" in markup else markup, notes, place)


def read_plain(markup: str, notes: Notes, place: Where) -> str:
    """A label or an answer, which the model holds without markup."""
    if "<" in markup:
        return RichText.from_html(markup, notes, place).line
    return tidy(html.unescape(markup))


def write_text(text: str) -> str:
    """HTML that no comment mark cuts short, and that cannot be taken for a section."""
    text = _COMMENT_MARK.sub("&#35;", text)
    return entity_first(text) if text[:7].lower() == "exolve-" else text


def write_beside_enumeration(text: str) -> str:
    """HTML with nothing in it that could pass for the enumeration or the end of the clue."""
    # The engine would pair a stray "(" with the enumeration's own ")".
    if text.count("(") != text.count(")") or any(p.search(text) for p in ENUMERATION_PATTERNS):
        text = text.replace("(", "&#40;")
    return write_text(text.replace("[]", "&#91;]"))


def write_clue_text(text: RichText) -> str:
    def mark(element: Element, content: str) -> str:
        style = element.attributes.get("data-reveal")
        if style is None:
            return element._replace(start_tag=_without_marks(element.start_tag)).around(content)
        if "~{" in content:
            return content
        content = entity_first(content) if content.startswith("{") else content
        is_named = style != DEFINITION and CLASS_NAME.fullmatch(style)
        return "~{" + (f"{{{style}}}" if is_named else "") + content + "}~"

    return write_beside_enumeration(text.fold(mark, _without_marks))


def write_in_brackets(plain: str) -> str:
    return write_beside_enumeration(escape(plain).replace("]", "&#93;"))


def write_label(label: str) -> str:
    """For square brackets, where the engine drops a closing full stop."""
    text = write_in_brackets(label)
    return text.removesuffix(".") + "&#46;" if text.endswith(".") else text


def entity_first(text: str) -> str:
    """The same HTML, not starting with a character that means something there."""
    return text if text[:1] in ("", "<", "&") else f"&#{ord(text[0])};{text[1:]}"


def _without_marks(text: str) -> str:
    return text.replace("~", "&#126;") if "{" in text or "}" in text else text
