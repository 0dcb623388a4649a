"""Takes rich text apart at its elements."""

from collections.abc import Collection, Iterator

from gridpress.model.text import VOID_TAGS, Element, RichText


def split_at(text: RichText, tags: Collection[str]) -> Iterator[tuple[Element | None, RichText]]:
    """Each outermost element of those tags with its content, and with None the text between."""
    found: Element | None = None
    open_tags: list[str] = []
    markup, depth = "", 0
    for token in text.tokens():
        if isinstance(token, str):
            markup += token
        elif token is None:
            tag = open_tags.pop()
            if found and len(open_tags) == depth:
                yield found, RichText(markup) if tag not in ("table", "tr") else _whole(markup)
                found, markup = None, ""
            else:
                markup += f"</{tag}>"
        else:
            if found or token.tag not in tags:
                markup += token.start_tag
            else:
                yield from _between(markup)
                markup = ""
                if token.tag in VOID_TAGS:
                    yield token, RichText()
                else:
                    found, depth = token, len(open_tags)
            if token.tag not in VOID_TAGS:
                open_tags.append(token.tag)
    yield from _between(markup)


def first_number(numbered_list: Element) -> int:
    start = numbered_list.attributes.get("start", "")[:6]
    return int(start) if start.isdecimal() else 1


def _between(markup: str) -> Iterator[tuple[None, RichText]]:
    text = RichText(markup)
    if text.plain or "<img" in text:
        yield None, text


def _whole(rows_or_cells: str) -> RichText:
    """Outside a table, the sanitiser would drop their tags."""
    return RichText(f"<table>{rows_or_cells}</table>")
