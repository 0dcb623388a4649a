"""What one cell holds: a letter of any script, counted by grapheme, or several as a rebus."""

import re
import unicodedata

from gridpress.model.text import tidy

_WORD_SEPARATORS = re.compile(r"[\s,.'’‐‑–—-]")


def capitals(text: str) -> str:
    """`text` as a grid holds it. A letter with no single capital, such as ß, is left alone."""
    text = tidy(text)
    upper = text.upper()
    if len(upper) != len(text):
        upper = "".join(char if len(char.upper()) > 1 else char.upper() for char in text)
    return upper if upper.isascii() else unicodedata.normalize("NFC", upper)


def graphemes(text: str) -> list[str]:
    """`text` split into what a reader sees as single letters."""
    if len(text) < 2 or text.isascii():
        return list(text)
    import regex  # slow to import, and most puzzles are ASCII

    return regex.findall(r"\X", text)


def is_rebus(solution: str) -> bool:
    return len(solution) > 1 and len(graphemes(solution)) > 1


def answer_letters(answer: str) -> list[str]:
    """The letters that a written answer such as "jack-in-the-box" puts in the grid."""
    return graphemes(capitals(_WORD_SEPARATORS.sub("", answer)))


def without_accents(text: str) -> str:
    """`text` less the accents of Latin, Greek and Cyrillic, which crosswords often ignore."""
    return unicodedata.normalize(
        "NFC", re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", text))
    )


def is_right_to_left(text: str) -> bool:
    """By its first letter."""
    kinds = map(unicodedata.bidirectional, text)
    return next((kind for kind in kinds if kind in ("L", "R", "AL")), "L") != "L"


def primary_language(language: str) -> str:
    """The "pt" of "pt-BR", in lower case. Empty if the language is."""
    return language.partition("-")[0].lower()
