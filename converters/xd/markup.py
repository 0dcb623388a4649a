"""xd's markup, such as {/italic/} and {*bold*}. It has no escapes."""

import html
import re

from gridpress.converters.common.markup import translate
from gridpress.model.codes import Code
from gridpress.model.notes import Notes
from gridpress.model.places import Where
from gridpress.model.text import RichText, escape

TITLE = "xd"
_TAGS = {"/": "i", "*": "b", "_": "u", "-": "s", "~": "sub", "^": "sup"}
_SPAN = re.compile(r"\{([/*_~^=@!#-])((?:(?!\{[/*_~^=@!#-]).)*?)\1\}")
_MOST_NESTED = 8
_LOOKALIKES = {"\\": "⧵", "{": "｛"}


def read_markup(text: str, notes: Notes, place: Where) -> RichText:
    def element(match: re.Match[str]) -> str:
        sign, content = match[1], match[2]
        if sign in _TAGS:
            return f"<{_TAGS[sign]}>{content}</{_TAGS[sign]}>"
        if sign == "=":
            return f'<span style="font-variant:small-caps">{content}</span>'
        first, second, *_ = (*map(str.strip, content.lstrip("!").split("|")), "")
        first_value, second_value = (html.escape(html.unescape(each)) for each in (first, second))
        return {
            "@": f'<a href="{second_value}">{first}</a>',
            "!": f'<img src="{first_value}" alt="{second_value}">',
            "#": f'<span style="color:{second_value}">{first}</span>',
        }[sign]

    markup = escape(text)
    for _ in range(_MOST_NESTED if "{" in text else 0):
        markup = _SPAN.sub(element, markup)
    return RichText.from_html(markup.replace("\\", "<br>"), notes, place)


def write_markup(text: RichText, notes: Notes, place: Where) -> str:
    def literal(part: str) -> str:
        safe = re.sub(r"\\|\{(?=[/*_~^=@!#-])", lambda match: _LOOKALIKES[match[0]], part)
        if safe != part:
            message = f"{TITLE} would take some characters for markup; they became lookalikes"
            notes.loss(Code.CHARACTERS, message, place)
        return safe

    patterns = {tag: f"{{{sign}%s{sign}}}" for sign, tag in _TAGS.items()}
    return translate(text, patterns, literal, notes, TITLE, place).replace("\n", "\\")
