"""Breaks a clue into the short lines of a cell. Widths are in ems."""

import re
from functools import cache, lru_cache

import pyphen

from gridpress.model.letters import graphemes
from gridpress.renderers.drawing.svg import text_width
from gridpress.renderers.fonts import advances

_FALLBACK_LANGUAGE = "en_US"
_SOFT_HYPHEN = "\u00ad"
# A line may end after a space, after a dash or a slash, and between ideographs.
_PIECE = re.compile(
    r"[\u3040-\u9fff]\s*|[^\s\u3040-\u9fff/–—-]*(?:[/–—-]+\s*|\s+)|[^\s\u3040-\u9fff]+"
)


@lru_cache(maxsize=4096)
def line_width(text: str) -> float:
    widths = advances()
    return sum(widths.get(each) or text_width(each) for each in graphemes(text.rstrip()))


def wrap(text: str, width: float, language: str, *, hyphenates: bool) -> list[str] | None:
    """None if a word is too long for a line, even in parts."""
    lines = [""]
    for piece in _PIECE.findall(text):
        rest = piece
        while line_width(_visible(lines[-1] + rest)) > width:
            # A word that has room on a line of its own is easier to read whole.
            is_long = line_width(_visible(rest)) > width
            parts = _parts(rest, lines[-1], width, language) if hyphenates and is_long else None
            if parts:
                lines[-1], rest = lines[-1] + parts[0], parts[1]
            elif not lines[-1]:
                return None
            lines.append("")
        lines[-1] += rest
    return [_visible(line).strip() for line in lines]


def _parts(word: str, line: str, width: float, language: str) -> tuple[str, str] | None:
    """The longest start of `word` that can end `line`, with its hyphen, and the rest."""
    for cut in reversed(_cuts(word, language)):
        if line_width(_visible(f"{line}{word[:cut]}-")) <= width:
            return f"{word[:cut]}-", word[cut:]
    return None


def _cuts(word: str, language: str) -> list[int]:
    """The setter's own soft hyphens come before the dictionary's."""
    if _SOFT_HYPHEN in word:
        return [index + 1 for index, char in enumerate(word) if char == _SOFT_HYPHEN]
    return [
        letters.start() + cut
        for letters in re.finditer(r"[^\W\d_]{4,}", word)
        for cut in _dictionary(language).positions(letters[0])
    ]


@cache
def _dictionary(language: str) -> pyphen.Pyphen:
    known = pyphen.language_fallback(language) if language else None
    return pyphen.Pyphen(lang=known or _FALLBACK_LANGUAGE)


def _visible(text: str) -> str:
    return text.replace(_SOFT_HYPHEN, "")
