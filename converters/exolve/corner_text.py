"""Labels and corner marks that no clue accounts for, drawn with cell decorators."""

import html
import re

from gridpress.converters.exolve.markup import write_text
from gridpress.model.grid import Corner
from gridpress.model.text import escape

LABEL = "label"
UNSEEN = '<tspan display="none">{}</tspan>'
"""The engine copies a clue's label into its first cell. Wrapped so, it shows in the list alone."""

# In the engine's 31-pixel cell.
_ANCHORS = {
    LABEL: (2, 9, "start"),
    Corner.TOP_LEFT: (2, 9, "start"),
    Corner.TOP_RIGHT: (29, 9, "end"),
    Corner.BOTTOM_LEFT: (2, 29, "start"),
    Corner.BOTTOM_RIGHT: (29, 29, "end"),
}
_DECORATOR = re.compile(rf'<text data-role="({"|".join(_ANCHORS)})"[^>]*>([^<]*)</text>')


def decorator(role: str, text: str) -> str:
    x, y, anchor = _ANCHORS[role]
    content = write_text(escape(text).replace("$", "&#36;"))
    look = 'font-size="9" font-family="sans-serif"'
    return (
        f'<text data-role="{role}" x="{x}" y="{y}" text-anchor="{anchor}" {look}>{content}</text>'
    )


def recognise(svg: str) -> tuple[str, str] | None:
    """The role and text of a decorator that `decorator` made."""
    match = _DECORATOR.fullmatch(svg)
    return (match[1], html.unescape(match[2])) if match else None


def shown_in_cell(label_markup: str) -> str:
    return "" if label_markup.startswith(UNSEEN.partition("{")[0]) else label_markup


def shown_in_list(label_markup: str) -> str:
    opening, _, closing = UNSEEN.partition("{}")
    return label_markup.removeprefix(opening).removesuffix(closing)
