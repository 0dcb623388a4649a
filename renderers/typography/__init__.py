"""Turns typed quotes, dashes and dots into printed ones. Whatever is in doubt stays as typed."""

import re
import unicodedata
from collections.abc import Iterator, Sequence

from gridpress.model.sanitise import BLOCK_TAGS
from gridpress.model.text import RichText
from gridpress.renderers.pdf.content.blocks import TIE
from gridpress.renderers.typography.marks import Marks, marks_for
from gridpress.renderers.typography.punctuation import dashes, ellipses, french_spaces
from gridpress.renderers.typography.quotes import quotes

_TYPED = re.compile(r"""['"]|--|\.\.\.|-[ <&]""")
_SPACED_IN_FRENCH = re.compile("[?!:;«»]")
_PIECE = re.compile(r"<(/?)([a-z0-9]+)([^>]*)>|&\w+;|[^<&]+|.")
_VERBATIM_TAGS = ("code", "kbd", "tt")
_ENTITIES = {"&lt;": "<", "&gt;": ">", "&amp;": "&", "&quot;": '"', "&nbsp;": " "}
# Stands in for whatever must not change. The rules take it for a letter, as it is one.
_HIDDEN = "ǂ"
_LITERAL = re.compile(
    r"""
    (?:https?://|www\.)[^\s"]*[\w/]                        # an address
    | (?<![\w'])\d++'\ ?\d++(?:[.½¼¾]\d*+)?(?:"|'')        # feet and inches
    | (?<![^\s"(])[:;=]['"]?-{0,2}[()DPp](?![\w(])         # an emoticon
    """,
    re.VERBOSE,
)


def typeset(text: RichText, language: str, *, is_clue: bool = True) -> RichText:
    """`text` with the marks of `language`, in which a no-break space is `TIE`.

    No language means English, unless the text is in another script. Text in a language whose
    marks are not known is left alone.
    """
    marks = marks_for(language)
    if marks is None or not _may_change(text, marks):
        return text
    if not language and not _is_latin(text):
        return text
    markup, marks = str(text), marks._replace(may_be_blanks=is_clue)
    # One mark can settle the doubt about another, and a second call has to change nothing.
    while _may_change(markup, marks) and (changed := _one_pass(markup, marks)) != markup:
        markup = changed
    return text if markup == text else RichText(markup)


def _may_change(markup: str, marks: Marks) -> bool:
    return bool(_TYPED.search(markup) or (marks.spaced_signs and _SPACED_IN_FRENCH.search(markup)))


def _is_latin(text: RichText) -> bool:
    """Mostly, as an English clue may have a Greek letter in it."""
    if text.isascii():
        return True
    letters = [char for char in text.plain if char.isalpha()]
    latin = sum(unicodedata.name(char, "").startswith("LATIN") for char in letters)
    return 2 * latin >= len(letters)


def _one_pass(markup: str, marks: Marks) -> str:
    places: Sequence[int]
    if "<" in markup or "&" in markup:
        characters = list(_characters(markup))
        pieces, line = [piece for piece, _ in characters], "".join(char for _, char in characters)
        places = [index for index, (_, char) in enumerate(characters) if char]
    else:
        pieces, line, places = list(markup), markup, range(len(markup))
    line = _LITERAL.sub(lambda match: _HIDDEN * len(match[0]), line.replace(TIE, " "))
    for rule in (quotes, dashes, ellipses, french_spaces):
        for index, replacement in rule(line, marks):
            pieces[places[index]] = replacement
    return "".join(pieces)


def _characters(markup: str) -> Iterator[tuple[str, str]]:
    """Each character, entity and tag, with the character that a reader sees there, if any."""
    verbatim = [False]
    for match in _PIECE.finditer(markup):
        piece, (is_end, tag, attributes) = match[0], match.groups()
        if tag is None:
            for each in (piece,) if piece.startswith("&") else piece:
                yield each, _HIDDEN if verbatim[-1] else _ENTITIES.get(each, each[0])
            continue
        if is_end:
            verbatim.pop()
        elif tag not in ("br", "hr", "img"):
            verbatim.append(verbatim[-1] or tag in _VERBATIM_TAGS or ' lang="' in attributes)
        yield piece, _HIDDEN if tag == "img" else "\n" if tag == "br" or tag in BLOCK_TAGS else ""
