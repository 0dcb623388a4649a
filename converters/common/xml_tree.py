"""From an XML file to a tree of elements without namespaces."""

import html
import re
from collections.abc import Collection
from html.entities import html5
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import fromstring

from gridpress.converters.common.input_file import InputFile
from gridpress.converters.common.loose_markup import read_markup
from gridpress.model.codes import Code
from gridpress.model.limits import MAX_NESTING, check_nesting
from gridpress.model.notes import Notes, PuzzleError
from gridpress.model.places import Where, line_place
from gridpress.model.text import RichText, escape

_DECLARATION = re.compile(r"\A\s*<\?xml[^>]*\?>")
_AMPERSAND = re.compile(
    r"<!\[CDATA\[.*?(?:\]\]>|\Z)|&+(?=&)|&(?:(#[0-9]{1,7}|#x[0-9a-fA-F]{1,6}|\w{1,40});)?",
    re.DOTALL,
)
# Found without building millions of elements first.
_PLAINLY_TOO_DEEP = re.compile(rf"(?:<\w[^<>]*+(?<!/)>[^<]*+){{{MAX_NESTING + 1}}}")
_FORBIDDEN = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def parse(file: InputFile, notes: Notes) -> Element:
    text = _DECLARATION.sub(lambda match: "\n" * match[0].count("\n"), file.read_text(notes))
    if _PLAINLY_TOO_DEEP.search(text):
        check_nesting(MAX_NESTING + 1, "the XML")
    try:
        root = _tree(_AMPERSAND.sub(_reference, _FORBIDDEN.sub("", text)), notes)
    except DefusedXmlException:
        raise PuzzleError("the XML defines entities of its own, which is not allowed") from None
    level, depth = [root], 1
    while level:
        check_nesting(depth, "the XML")
        for element in level:
            element.tag = element.tag.rpartition("}")[2]
        level, depth = [child for element in level for child in element], depth + 1
    return root


def is_true(value: str) -> bool:
    return value.strip().lower() in ("true", "1")


def rich_text(
    element: Element | None, notes: Notes, place: Where, *, has_lines: bool = False
) -> RichText:
    """An element's content. Line breaks are only layout, unless it `has_lines`."""
    markup = "" if element is None else _inner(element).strip()
    return RichText.from_html(markup.replace("\n", "<br>") if has_lines else markup, notes, place)


def loose_text(element: Element | None, notes: Notes, place: Where) -> RichText:
    """An element's content, in a format whose text is plain but may hold tags, escaped or not."""
    if element is None or len(element):
        return rich_text(element, notes, place)
    return read_markup(element.text or "", notes, place)


def required(parent: Element, tag: str) -> Element:
    child = parent.find(tag)
    if child is None:
        raise PuzzleError(f"has no <{tag}>", f"<{parent.tag[:40]}>")
    return child


def note_unknown_children(parent: Element, known: Collection[str], notes: Notes) -> None:
    filled = (each for each in parent if len(each) or each.attrib or (each.text or "").strip())
    if names := [f"<{each.tag[:40]}>" for each in filled if each.tag not in known]:
        notes.loss(
            Code.UNKNOWN_FIELD, "elements that gridpress does not know were left out", *names
        )


def _tree(text: str, notes: Notes) -> Element:
    try:
        root: Element = fromstring(text)
    except ParseError as error:
        from gridpress.converters.common.stray_names import parse_without_namespaces

        root = parse_without_namespaces(text)
        message = "an XML name has a prefix that is empty or not declared; read without it"
        notes.warn(Code.STRAY_TEXT, message, line_place(error.position[0], error.position[1] + 1))
    return root


def _inner(element: Element) -> str:
    parts = [escape(element.text or "")]
    for child in element:
        attributes = "".join(f' {name}="{html.escape(value)}"' for name, value in child.items())
        end = "" if child.tag in ("br", "img") else f"</{child.tag}>"
        parts += [f"<{child.tag}{attributes}>", _inner(child), end, escape(child.tail or "")]
    return "".join(parts)


def _reference(match: re.Match[str]) -> str:
    """Real files have HTML's entities and bare ampersands, which XML has not."""
    name = match[1] or ""
    if match[0].startswith("<") or name.startswith("#"):
        return match[0]
    if f"{name};" in html5:
        return "".join(f"&#{ord(char)};" for char in html5[f"{name};"])
    return match[0].replace("&", "&amp;")
