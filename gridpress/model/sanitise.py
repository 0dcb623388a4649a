"""The HTML subset of puzzle text. nh3 enforces it; the audit says what that took away."""

import html
import re
from collections.abc import Iterator
from functools import cache

import nh3

from gridpress.model.codes import Code
from gridpress.model.limits import MAX_NESTING, check_nesting
from gridpress.model.linked_pictures import Purpose, linked_picture
from gridpress.model.notes import Notes
from gridpress.model.places import Where

INLINE_TAGS = frozenset(
    {"a", "abbr", "b", "big", "br", "cite", "code", "del", "em", "font", "i", "img", "ins", "kbd"}
    | {"mark", "q", "rp", "rt", "ruby", "s", "small", "span", "strike", "strong", "sub", "sup"}
    | {"tt", "u"}
)
BLOCK_TAGS = frozenset(
    {"blockquote", "center", "dd", "div", "dl", "dt", "h1", "h2", "h3", "h4", "h5", "h6", "hr"}
    | {"li", "ol", "p", "table", "tbody", "td", "th", "thead", "tr", "ul"}
)
TAGS = INLINE_TAGS | BLOCK_TAGS
ATTRIBUTES = {
    "*": {"class", "dir", "lang", "style", "title"},
    "a": {"href"},
    "font": {"color"},
    "img": {"alt", "height", "src", "width"},
    "ol": {"start"},
    "span": {"data-reveal"},
    "td": {"colspan", "rowspan"},
    "th": {"colspan", "rowspan"},
}
STYLE_PROPERTIES = frozenset(
    {"background-color", "color", "font-style", "font-variant", "font-weight", "text-align"}
    | {"text-decoration"}
)
LINK_SCHEMES = frozenset({"http", "https", "mailto"})
ACTIVE_TAGS = frozenset({"script", "iframe", "object", "embed"})
# Elements that end without a closing tag, and so cannot pile up.
_SELF_ENDING = frozenset({"br", "dd", "dt", "hr", "img", "li", "p", "td", "th", "tr"})
# These change how a link opens, not what the text says.
_UNMISSED_ATTRIBUTES = frozenset({"target", "rel"})

EMBEDDED_IMAGE = re.compile(r"data:image/(?:png|jpeg|gif|webp);base64,[A-Za-z0-9+/]+={0,2}")
SLOW_SIGNS = "&" + "".join(map(chr, range(0xA0, 0xC0)))
"""At each of these, nh3 searches all the rest of the text, which is quadratic."""
# Text without tags can be cleaned in parts, as long as no entity is cut in two.
_STRETCH = re.compile(r".{1,5000}[^&]*", re.DOTALL)
_TAG = re.compile(r"<(/?)([a-zA-Z][^\s/<>]*+)([^<>]*+)")
_ATTRIBUTE = re.compile(r"""([^\s"'=/]++)(?:\s*+=\s*+(?:"([^"]*+)"|'([^']*+)'|(\S*+)))?""")
_IMAGE_TAG = re.compile("<img", re.IGNORECASE)
_SCHEME = re.compile(r"([a-z][a-z0-9+.-]*):")
_ACTIVE_STYLE = re.compile(r"url\s*\(|expression|script:|\\", re.IGNORECASE)
_SOURCELESS_IMAGE = re.compile(r'<img(?:\s+(?!src=)[\w-]+="[^"]*")*>')
_ALT = re.compile(r'\salt="([^"]*)"')


def sanitise(markup: str, place: Where = "") -> str:
    """`markup` cut down to the subset, with every tag closed."""
    if "<" not in markup:
        return "".join(map(_cleaner().clean, _STRETCH.findall(markup)))
    _check_depth(markup, place)
    return _SOURCELESS_IMAGE.sub(_alt_text, _cleaner().clean(markup))


def audit(markup: str, notes: Notes, place: Where) -> None:
    """Note whatever `sanitise` removes from `markup`, but for images, which `embed_images` does."""
    for tag, attributes in start_tags(markup):
        if tag in ACTIVE_TAGS or any(is_active(*pair) for pair in attributes.items()):
            note_script(notes, place)
        elif tag not in TAGS:
            notes.loss(Code.MARKUP, f"the HTML tag <{tag[:20]}> is not supported; left out", place)
        elif tag != "img" or EMBEDDED_IMAGE.fullmatch(attributes.get("src", "")):
            for name in _dropped(tag, attributes):
                notes.loss(Code.MARKUP, f"the HTML {name[:40]} is not supported; left out", place)


def embed_images(markup: str, notes: Notes, place: Where) -> str:
    """`markup`, still to be sanitised, with each linked image that can be had put in it."""

    def embedded(tag: re.Match[str]) -> str:
        if tag[1] or tag[2].lower() != "img":
            return tag[0]
        attributes = _attributes(tag[3])
        link = attributes.get("src", "")
        if EMBEDDED_IMAGE.fullmatch(link) or has_script(tag[0]):
            return tag[0]
        if not (source := linked_picture(link, Purpose.TEXT, notes, place)):
            return tag[0]
        pairs = (attributes | {"src": source}).items()
        return "<img" + "".join(f' {name}="{html.escape(value)}"' for name, value in pairs)

    return _TAG.sub(embedded, markup) if _IMAGE_TAG.search(markup) else markup


def note_script(notes: Notes, place: Where) -> None:
    notes.loss(Code.SCRIPT, "scripts, event handlers and javascript: links were removed", place)


def start_tags(markup: str) -> Iterator[tuple[str, dict[str, str]]]:
    """Each start tag with its attributes: near enough for a note, never relied on for safety."""
    for slash, tag, rest in _TAG.findall(markup):
        if not slash:
            yield tag.lower(), _attributes(rest)


def _attributes(text: str) -> dict[str, str]:
    return {
        name.lower(): html.unescape("".join(value)) for name, *value in _ATTRIBUTE.findall(text)
    }


def has_script(markup: str) -> bool:
    return any(
        tag in ACTIVE_TAGS or any(is_active(*pair) for pair in attributes.items())
        for tag, attributes in start_tags(markup)
    )


def is_active(attribute: str, value: str) -> bool:
    return attribute.startswith("on") or _scheme(value) in ("javascript", "vbscript")


def is_web_address(url: str) -> bool:
    return re.fullmatch(r"""https?://[^\s<>"]+""", url, re.IGNORECASE) is not None


def is_safe_link(url: str) -> bool:
    """Whether following `url`, which may be relative, can only open a page or a mail."""
    return re.fullmatch(r"""[^\s<>"]+""", url) is not None and _scheme(url) in ("", *LINK_SCHEMES)


def _dropped(tag: str, attributes: dict[str, str]) -> Iterator[str]:
    allowed = ATTRIBUTES["*"] | ATTRIBUTES.get(tag, set())
    for name, value in attributes.items():
        if name in _UNMISSED_ATTRIBUTES:
            continue
        if name not in allowed or _filter_attribute(tag, name, value) is None:
            yield f"attribute {name}"
        elif name == "style":
            properties = (rule.partition(":")[0].strip().lower() for rule in value.split(";"))
            yield from (f"style {p}" for p in properties if p and p not in STYLE_PROPERTIES)


def _scheme(url: str) -> str:
    match = _SCHEME.match(re.sub(r"[\x00-\x20]", "", url).lower())
    return match[1] if match else ""


def _filter_attribute(tag: str, name: str, value: str) -> str | None:
    if name == "src":
        return value if EMBEDDED_IMAGE.fullmatch(value) else None
    if name == "href":
        return value if _scheme(value) in ("", *LINK_SCHEMES) else None
    if name == "style" and _ACTIVE_STYLE.search(value):
        return None
    # With no angle bracket inside a value, every "<" and ">" of clean text belongs to a tag.
    return None if "<" in value or ">" in value or is_active(name, value) else value


def _alt_text(image: re.Match[str]) -> str:
    alt = _ALT.search(image[0])
    return alt[1].replace("&quot;", '"') if alt else ""


def _check_depth(markup: str, place: Where) -> None:
    """The HTML parser takes quadratic time on deep nesting, so look before it does."""
    if markup.count("<") <= MAX_NESTING:
        return
    open_tags: list[str] = []
    for match in _TAG.finditer(markup):
        tag = match[2].lower()
        if not match[1] and tag not in _SELF_ENDING:
            open_tags.append(tag)
            check_nesting(len(open_tags), "the markup", place)
        elif match[1] and tag in open_tags:
            open_tags.remove(tag)


@cache
def _cleaner() -> nh3.Cleaner:
    return nh3.Cleaner(
        tags=set(TAGS),
        clean_content_tags={"style", *ACTIVE_TAGS},
        attributes=ATTRIBUTES,
        attribute_filter=_filter_attribute,
        filter_style_properties=set(STYLE_PROPERTIES),
        url_schemes={"data", *LINK_SCHEMES},
        link_rel=None,
    )
