"""Rich text in a format that has only some of HTML's markup."""

import html
from collections.abc import Callable, Mapping

from gridpress.model.codes import Code
from gridpress.model.notes import Notes
from gridpress.model.picture_clues import STAND_IN, note_lost_pictures
from gridpress.model.places import Where
from gridpress.model.text import Element, RichText, flatten, with_line_breaks

_SAME_AS = {"em": "i", "cite": "i", "strong": "b", "del": "s", "strike": "s", "ins": "u"}


def translate(
    text: RichText,
    tags: Mapping[str, str],
    escape: Callable[[str], str],
    notes: Notes,
    title: str,
    place: Where,
) -> str:
    """`text` with each of `tags` spelt by its pattern, such as "{/%s/}", and the rest flattened.

    A line break comes out as a newline.
    """
    if "<" not in text:
        return escape(text.plain)

    def spell(element: Element, content: str) -> str:
        pattern = tags.get(_SAME_AS.get(element.tag, element.tag))
        if pattern is None and element.attributes.get("alt") == STAND_IN:
            note_lost_pictures(title, notes, place)
        elif element.tag != "br" and (pattern is None or element.attributes):
            notes.loss(
                Code.FORMATTING, f"{title} has no place for some formatting; made plain", place
            )
        if pattern is None:
            return (
                escape(flatten(element, "")) if element.tag == "img" else flatten(element, content)
            )
        return pattern.replace("%s", content) if content else ""

    return with_line_breaks(
        text.fold(spell, lambda part: escape(html.unescape(part).replace("\xa0", " ")))
    )
