"""Puzzle text: one sanitised HTML subset, carried in its own type."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from itertools import groupby
from typing import NamedTuple, Self, cast

from gridpress.model.limits import MAX_CLUE_CHARACTERS, check_text_length
from gridpress.model.notes import Notes
from gridpress.model.places import Where
from gridpress.model.sanitise import (
    BLOCK_TAGS,
    EMBEDDED_IMAGE,
    SLOW_SIGNS,
    audit,
    embed_images,
    sanitise,
)

_UNPRINTABLE = re.compile(
    "\x1b\\[[0-9;]*m|[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\ufeff\ufffe\uffff]"
)
_LINE_END = re.compile("\r\n|[\n\r\x0b\x0c\x85\u2028\u2029]")
_TOKEN = re.compile(r"<(/?)([a-z0-9]+)([^>]*)>")
_ATTRIBUTE = re.compile(r'([\w-]+)="([^"]*)"')
_EMPTY_STYLE = re.compile(r' style=""(?=[^<>]*>)')
_SPACE_BY_BREAK = re.compile(r" ?<br> ?")
# Most clues: a line of ASCII words with single spaces, which needs no tidying and no escapes.
_PLAINEST = re.compile(r"[!-%'-;=?-~]++(?: [!-%'-;=?-~]++){0,99}")
_MOST_MARKS_LEFT_UNSORTED = 200
_LONG_RUN_OF_SIGNS = re.compile(rf"[^\w\x00-\x7f]{{{_MOST_MARKS_LEFT_UNSORTED},}}")
# The only ones that clean text has. The ampersand has to be last.
_ENTITIES = {"&lt;": "<", "&gt;": ">", "&quot;": '"', "&nbsp;": " ", "\xa0": " ", "&amp;": "&"}
_LONGEST_ENTITY = len("&#x10ffff;")
_MOST_TEXTS_JOINED = 4
VOID_TAGS = ("br", "hr", "img")


class Element(NamedTuple):
    tag: str
    attributes: dict[str, str]
    start_tag: str

    def around(self, content: str) -> str:
        """The element as HTML again."""
        end_tag = "" if self.tag in VOID_TAGS else f"</{self.tag}>"
        return self.start_tag + content + end_tag


class RichText(str):
    """HTML that is safe to put in any page. The constructor sanitises what it is given."""

    __slots__ = ()

    def __new__(cls, markup: str = "") -> Self:
        return cast(Self, _trusted(_canonical(markup, "")))

    @staticmethod
    def from_html(markup: str, notes: Notes, place: Where) -> "RichText":
        """Text from a format that holds HTML, noting whatever had to go."""
        if _PLAINEST.fullmatch(markup):
            return str.__new__(RichText, markup)
        if len(markup) > MAX_CLUE_CHARACTERS:
            check_text_length(_bulk(markup), place)
        if "<" in markup:
            markup = embed_images(markup, notes, place)
            audit(markup, notes, place)
        return _trusted(_canonical(markup, place))

    @staticmethod
    def from_plain(text: str) -> "RichText":
        """Text from a format that holds no markup: every character stands for itself."""
        if _PLAINEST.fullmatch(text):
            return str.__new__(RichText, text)
        if text.isprintable():
            return _trusted(escape(tidy(text)))
        lines = (escape(tidy(line)) for line in _LINE_END.split(text.strip()))
        return _trusted("<br>".join(lines))

    def __html__(self) -> str:
        return str(self)

    @property
    def plain(self) -> str:
        """The text as an editor would type it without markup, `10^3` for a superscript."""
        if "<" not in self:
            return _unescape(self) if "&" in self else str(self)
        if not self.is_formatted:
            return with_line_breaks(_unescape(self.replace("<br>", "\n")))
        return with_line_breaks(self.fold(flatten, _unescape))

    @property
    def line(self) -> str:
        """`plain`, on one line."""
        return " ".join(self.plain.split())

    @property
    def is_formatted(self) -> bool:
        """Whether `plain` leaves anything out."""
        return "<" in self.replace("<br>", "")

    def fold(self, element: Callable[[Element, str], str], text: Callable[[str], str] = str) -> str:
        """Rewrite from the inside out: `element` gets each element and its rewritten content."""
        stack: list[tuple[Element | None, list[str]]] = [(None, [])]
        for token in self.tokens():
            if isinstance(token, str):
                stack[-1][1].append(text(token))
            elif token is None:
                opened, content = stack.pop()
                assert opened is not None
                stack[-1][1].append(element(opened, "".join(content)))
            elif token.tag in VOID_TAGS:
                stack[-1][1].append(element(token, ""))
            else:
                stack.append((token, []))
        return "".join(stack[0][1])

    def tokens(self) -> Iterator[str | Element | None]:
        """Runs of text, start tags, and None for each end tag."""
        done = 0
        for match in _TOKEN.finditer(self):
            yield self[done : match.start()]
            done = match.end()
            attributes = {name: _unescape(value) for name, value in _ATTRIBUTE.findall(match[3])}
            yield None if match[1] else Element(match[2], attributes, match[0])
        yield self[done:]


NO_TEXT = str.__new__(RichText, "")


def tidy(text: str) -> str:
    """One line of printable characters, with accents composed and spaces single."""
    if not (text.isascii() and text.isprintable()):
        text = composed(_UNPRINTABLE.sub("", text))
    return " ".join(text.split())


def composed(text: str) -> str:
    """In NFC. Python puts a run of accents in order in quadratic time, so that is done first."""
    if len(text) > _MOST_MARKS_LEFT_UNSORTED and not unicodedata.is_normalized("NFC", text):
        text = _LONG_RUN_OF_SIGNS.sub(_in_canonical_order, text)
    return unicodedata.normalize("NFC", text)


def _in_canonical_order(run: re.Match[str]) -> str:
    parts = run[0].translate(
        {ord(each): unicodedata.normalize("NFD", each) for each in set(run[0])}
    )
    groups = groupby(parts, key=lambda char: unicodedata.combining(char) > 0)
    return "".join("".join(sorted(group, key=unicodedata.combining)) for _, group in groups)


def escape(text: str) -> str:
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")


def join(separator: str, *parts: str) -> RichText:
    """The non-empty `parts`, all HTML, as one text."""
    return RichText(separator.join(filter(None, parts)))


def _trusted(markup: str) -> RichText:
    # One shared empty text lets JSON leave it out as a default.
    return str.__new__(RichText, markup) if markup else NO_TEXT


def _bulk(markup: str) -> int:
    """A quick, low guess at the length of the text, which takes no account of embedded images."""
    rest = EMBEDDED_IMAGE.sub("", markup)
    signs = sum(map(rest.count, SLOW_SIGNS))
    return max(rest.count("<") + rest.count(" "), signs, len(rest) // _LONGEST_ENTITY)


def _canonical(markup: str, place: Where) -> str:
    if len(markup) > MAX_CLUE_CHARACTERS:
        check_text_length(markup.count("<") // _MOST_TEXTS_JOINED, place)
    markup = tidy(markup)
    if "<" not in markup and "&" not in markup and ">" not in markup:
        return markup
    clean = tidy(_EMPTY_STYLE.sub("", sanitise(markup, place)))
    if "<span>" in clean:
        clean = tidy(_trusted(clean).fold(_without_bare_span))
    return _SPACE_BY_BREAK.sub("<br>", clean)


def _without_bare_span(element: Element, content: str) -> str:
    return content if element.start_tag == "<span>" else element.around(content)


def _unescape(text: str) -> str:
    for entity, character in _ENTITIES.items():
        text = text.replace(entity, character)
    return text


def with_line_breaks(flattened: str) -> str:
    """Finish text that has been through `flatten`."""
    text = "\n".join(block for block in map(str.strip, flattened.split("\0")) if block)
    return "\n".join(" ".join(line.split()) for line in text.split("\n")).strip()


def flatten(element: Element, content: str) -> str:
    """NUL marks the edge of a block, where any number of edges make one line break."""
    match element.tag:
        case "br":
            return "\n"
        case "img":
            return element.attributes.get("alt", "")
        case "q":
            return f"“{content}”"
        case "sup" if content.strip() and content not in ("st", "nd", "rd", "th"):
            return f"^{content}" if content.isalnum() else f"^({content})"
        case "td" | "th":
            return f"{content} "
        case "li":
            return f"\0- {content.strip()}\0"
    return f"\0{content}\0" if element.tag in BLOCK_TAGS else content
