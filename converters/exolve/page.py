"""Finds Exolve puzzles in the HTML pages that setters keep."""

import html
import re
from collections.abc import Iterator
from typing import NamedTuple

from gridpress.model.codes import Code
from gridpress.model.notes import Notes
from gridpress.model.places import Place

OWN_PAGE_MARK = '<meta name="generator" content="gridpress">'

_PART = re.compile(
    r"<!--.*?(?:-->|\Z)|<(script|style|title)\b([^<>]*)>(.*?)(?:</\1\s*>|\Z)",
    re.DOTALL | re.IGNORECASE,
)
# A line of a string literal ends with a real line break or an escaped one.
_BEGIN = re.compile(r"exolve-begin(?=[ \t]*(?:\n|\\[nr]|#))")
_END = re.compile(r"(?:^|\\n)(?:[ \t]|\\t)*+exolve-end", re.MULTILINE)
_ESCAPE = re.compile(
    r"\\(?:u\{([0-9a-fA-F]{1,6})\}|u([0-9a-fA-F]{4})|x([0-9a-fA-F]{2})|(.))", re.DOTALL
)
_SIMPLE_ESCAPES = {"n": "\n", "r": "", "t": "\t", "b": "", "f": " ", "v": " ", "0": "", "\n": ""}
_ENGINE_FILE = re.compile(r"exolve[\w-]*\.(?:js|css)")
_LITERAL_OR_COMMENT = re.compile(r"""`[^`]*`|"[^"\n]*"|'[^'\n]*'|//.*|/\*(?s:.*?)(?:\*/|\Z)""")
_SET_UP_WORDS = frozenset(
    {"createExolve", "createPuzzle", "Exolve", "ExolveWidgetCreator", "String", "raw"}
    | {"new", "const", "let", "var", "true", "false", "null"}
)


class Found(NamedTuple):
    text: str
    first_line: int


def is_page(text: str) -> bool:
    begin = text.find("exolve-begin")
    return (
        re.search(r"<(?:!doctype|html|script|body|div)\b", text[: max(begin, 0)], re.I) is not None
    )


def find_specs(page: str, notes: Notes) -> list[Found]:
    """The puzzles of `page`, noting what else the page had."""
    found: list[Found] = []
    left_behind: dict[str, None] = {}
    for kind, attributes, start, end in _parts(page):
        spans = list(_spans(page, start, end)) if kind in ("script", "text") else []
        for begin, finish in spans:
            line = page.count("\n", 0, begin) + 1
            before, raw = page[start:begin], page[begin:finish]
            if kind == "script" and "text/plain" not in attributes and "String.raw`" not in before:
                raw = _unescape(raw, notes, line)
            found.append(Found(raw, line))
        rest = _without(page, start, end, spans)
        if name := _left_behind(kind, attributes, rest):
            left_behind[name] = None
    if left_behind and found and OWN_PAGE_MARK not in page:
        notes.loss(Code.PAGE, f"the page's own {' and '.join(left_behind)} were not carried over")
    return found


def _parts(page: str) -> Iterator[tuple[str, str, int, int]]:
    """The kind, attributes and extent of each script, style and stretch of other content."""
    done = 0
    for match in _PART.finditer(page):
        yield "text", "", done, match.start()
        if match[1]:
            yield match[1].lower(), match[2], *match.span(3)
        done = match.end()
    yield "text", "", done, len(page)


def _spans(page: str, start: int, end: int) -> Iterator[tuple[int, int]]:
    while begin := _BEGIN.search(page, start, end):
        finish = _END.search(page, begin.end(), end)
        start = finish.end() if finish else end
        yield begin.start(), start


def _without(page: str, start: int, end: int, spans: list[tuple[int, int]]) -> str:
    edges = [start, *(edge for span in spans for edge in span), end]
    return "".join(page[a:b] for a, b in zip(edges[::2], edges[1::2], strict=True))


def _left_behind(kind: str, attributes: str, content: str) -> str:
    """What to call a part of the page, if it does more than load and start the engine."""
    if kind == "style":
        return "styles" if content.strip() and ".xlv-frame" not in content else ""
    if kind == "script":
        if "src=" in attributes:
            return "" if _ENGINE_FILE.search(attributes) else "scripts"
        return "" if "function Exolve(" in content or _only_starts_engine(content) else "scripts"
    if kind == "text":
        links = re.findall(r"<link\b[^<>]*stylesheet[^<>]*>", content, re.IGNORECASE)
        if not all(map(_ENGINE_FILE.search, links)):
            return "styles"
        return "text passages" if html.unescape(re.sub(r"<[^<>]*>", "", content)).strip() else ""
    return ""


def _only_starts_engine(script: str) -> bool:
    code = _LITERAL_OR_COMMENT.sub("", script)
    variables = set(re.findall(r"(?<![\w.])(\w++)\s*+=", code))
    return set(re.findall(r"[A-Za-z_]\w*", code)) <= _SET_UP_WORDS | variables


def _unescape(literal: str, notes: Notes, line: int) -> str:
    """The value of a JavaScript string."""
    if "\n" in literal and re.search(r"(?<!\\)\$\{", literal):
        message = "the page's script fills in ${...} here; it was kept as it is written"
        notes.warn(Code.TEMPLATE, message, Place(f"the puzzle at line {line}", line=line))

    def character(match: re.Match[str]) -> str:
        if match[4] is not None:
            return _SIMPLE_ESCAPES.get(match[4], match[4])
        return chr(min(int(match[1] or match[2] or match[3], 16), 0x10FFFF))

    text = _ESCAPE.sub(character, literal)
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
