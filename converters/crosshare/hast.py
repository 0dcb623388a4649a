"""Crosshare sends its Markdown already parsed, as HTML syntax trees in the hast format."""

import html
from typing import Any

from gridpress.model.notes import Notes
from gridpress.model.places import Where
from gridpress.model.text import RichText, escape

_ATTRIBUTES = ("href", "src", "alt")
_EMPTY_TAGS = ("br", "hr", "img")


def read_hast(node: Any, notes: Notes, place: Where) -> RichText:
    """From a tree, or from plain text."""
    if isinstance(node, str):
        return RichText.from_plain(node)
    markup = _html(node).strip()
    if markup.startswith("<p>") and markup.endswith("</p>") and markup.count("<p>") == 1:
        markup = markup.removeprefix("<p>").removesuffix("</p>")
    return RichText.from_html(markup, notes, place)


def _html(node: Any) -> str:
    if isinstance(node, list):
        return "".join(map(_html, node))
    if not isinstance(node, dict):
        return escape(node) if isinstance(node, str) else ""
    if node.get("type") == "text":
        return _html(node.get("value"))
    content, tag = _html(node.get("children")), node.get("tagName")
    if not isinstance(tag, str) or not tag.isalnum():
        return content
    properties = found if isinstance(found := node.get("properties"), dict) else {}
    attributes = "".join(
        f' {name}="{html.escape(str(properties[name]))}"'
        for name in _ATTRIBUTES
        if name in properties
    )
    return f"<{tag}{attributes}>{content}" + ("" if tag in _EMPTY_TAGS else f"</{tag}>")
