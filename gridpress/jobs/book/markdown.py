"""Markdown as rich text."""

import re
from collections.abc import Callable
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.token import Token

from gridpress.model.linked_pictures import Embedded, pictures_from
from gridpress.model.notes import Notes, PuzzleError
from gridpress.model.places import line_place
from gridpress.model.sanitise import EMBEDDED_IMAGE
from gridpress.model.text import RichText, escape

_SMALL_HEADINGS = ("h4", "h5", "h6")
# What site builders put at the top of a file.
_METADATA = re.compile(r"\A---\r?\n[\w-]+:.*\n(?:(?:\w[\w-]*:|[ -]).*\n)*?---\r?$", re.MULTILINE)


def from_markdown(text: str, embed: Callable[[str], str], notes: Notes, place: str) -> RichText:
    """`embed` turns a picture's path into a data: URL. Raw HTML is sanitised, as a puzzle's is."""
    parser = MarkdownIt("commonmark").enable(["table", "strikethrough"])
    tokens = parser.parse(_METADATA.sub(lambda found: "\n" * found[0].count("\n"), text))
    for token in tokens:
        if token.tag in _SMALL_HEADINGS:
            token.tag = "h3"
        elif token.type in ("fence", "code_block"):
            token.type, token.content = "html_block", _as_lines(token.content)
    _embed_pictures(tokens, embed)
    with pictures_from(lambda link, _: Embedded(embed(unquote(link)), 0, 0)):
        return RichText.from_html(parser.renderer.render(tokens, parser.options, {}), notes, place)


def _as_lines(code: str) -> str:
    """Rich text has no <pre>, and makes one space of several."""
    lines = escape(code.rstrip("\n").expandtabs(4)).split("\n")
    spaced = (line.replace("  ", "&nbsp;&nbsp;") for line in lines)
    return f"<p><code>{'<br>'.join(spaced)}</code></p>"


def _embed_pictures(tokens: list[Token], embed: Callable[[str], str]) -> None:
    for token in tokens:
        line = token.map[0] + 1 if token.map else 1
        for child in token.children or ():
            if child.type in ("softbreak", "hardbreak"):
                line += 1
            source = str(child.attrs.get("src", ""))
            if child.type == "image" and not EMBEDDED_IMAGE.fullmatch(source):
                try:
                    child.attrs["src"] = embed(unquote(source))
                except PuzzleError as error:
                    raise PuzzleError(error.cause, line_place(line), error.code) from None
