"""A book's own prose, such as its introduction, as blocks."""

from collections.abc import Iterator
from itertools import count, repeat

from gridpress.model.text import NO_TEXT, Element, RichText, escape
from gridpress.renderers.pdf.content.blocks import Block, Role, Style
from gridpress.renderers.pdf.content.elements import first_number, split_at
from gridpress.renderers.pdf.content.sheets import HEADING, PROSE

_HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
_BLOCKS = (*_HEADINGS, "p", "ul", "ol", "blockquote", "hr", "div", "table")
_PARAGRAPH = PROSE._replace(leading=1.32, gap=0.7)
_ITEM = _PARAGRAPH._replace(gap=0.3)
_SUBHEADING = HEADING._replace(scale=1.25, gap=1.2)
_MINOR_HEADING = HEADING._replace(scale=1, gap=1.2)
_BREAK = Role("break", gap=0.9, align="center")
_FIGURE = Role("figure", gap=1, align="center", tallest_image=28)
_INDENT = 1.4
_DEEPEST_INDENT = 4 * _INDENT


def title_and_body(text: RichText) -> tuple[RichText, list[Block]]:
    """The title is the heading that it starts with, if any."""
    blocks = prose_blocks(text)
    if blocks and blocks[0].role.tag == HEADING.tag:
        return blocks[0].text, blocks[1:]
    return NO_TEXT, blocks


def prose_blocks(text: RichText) -> list[Block]:
    return list(_blocks(RichText(text.fold(_with_address)), _PARAGRAPH))


def _with_address(element: Element, content: str) -> str:
    """Paper cannot be clicked, so a link's address is printed after its words."""
    address = escape(element.attributes.get("href", "").removeprefix("mailto:"))
    is_said = (
        address.partition("//")[2].rstrip("/") in content if "//" in address else address in content
    )
    return element.around(content) if is_said else f"{content} (<code>{address}</code>)"


def _blocks(text: RichText, role: Role) -> Iterator[Block]:
    deeper = role._replace(indent=min(role.indent + _INDENT, _DEEPEST_INDENT))
    for element, content in split_at(text, _BLOCKS):
        match element.tag if element else "p":
            case "h1" | "h2":
                yield Block(_SUBHEADING, content)
            case tag if tag in _HEADINGS:
                yield Block(_MINOR_HEADING, content)
            case "hr":
                yield Block(_BREAK, RichText("* * *"))
            case "blockquote":
                yield from _blocks(content, deeper._replace(style=Style(italic=True)))
            case "div":
                yield from _blocks(content, role)
            case "ol" if element:
                numbers = count(first_number(element))
                yield from _items(content, (f"{number}." for number in numbers), role)
            case "ul":
                yield from _items(content, repeat("•"), role)
            case _:
                is_picture = (
                    content.startswith("<img") and content.count(">") == 1 and content.endswith(">")
                )
                yield Block(_FIGURE if is_picture else role, content)


def _items(text: RichText, labels: Iterator[str], outer: Role) -> Iterator[Block]:
    role = _ITEM._replace(indent=outer.indent, style=outer.style)
    under = role._replace(indent=min(role.indent + _INDENT, _DEEPEST_INDENT))
    for _, item in split_at(text, ["li"]):
        first, *rest = list(_blocks(item, under)) or [Block(role)]
        yield first._replace(role=role, label=next(labels))
        yield from rest
