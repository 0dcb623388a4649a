"""Answers and clues as they are compared: whatever their case, accents and spacing."""

import re
import unicodedata

from gridpress.model.letters import without_accents
from gridpress.model.text import tidy

_BETWEEN_WORDS = re.compile(r"[\s,.'’‐‑–—-]")
# Thai, Lao, Burmese, Khmer, kana and Han, which have no spaces to tell their words by.
_UNSPACED = re.compile(
    "[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff\U00020000-\U0003ffff]"
)
# Hebrew points and Arabic vowel marks, which are seldom typed, and the soft hyphen.
_OPTIONAL_MARKS = re.compile("[\u0591-\u05bd\u05bf\u05c1\u05c2\u05c7\u064b-\u0652\xad]")
_PLAIN_SPELLINGS = str.maketrans({"œ": "oe", "æ": "ae", "ø": "o", "ł": "l", "đ": "d", "ı": "i"})
_ASCII_WORD = re.compile("[a-z0-9]+")


def folded(text: str) -> str:
    """In small letters, with no accents."""
    if text.isascii():
        return text.lower()
    plain = without_accents(unicodedata.normalize("NFKC", tidy(text)).casefold())
    return _OPTIONAL_MARKS.sub("", plain).translate(_PLAIN_SPELLINGS)


def answer_key(answer: str) -> str:
    """ICEAGE for "ice age", and ELEVE for "élève"."""
    if answer.isascii() and answer.isalnum():
        return answer.upper()
    return _BETWEEN_WORDS.sub("", folded(answer)).upper()


def clue_words(text: str) -> list[str]:
    """As the full-text index has them. In a script with no spaces, each letter is a word."""
    if text.isascii():
        return _ASCII_WORD.findall(text.lower())
    spaced = _UNSPACED.sub(r" \g<0> ", folded(text))
    kept = (char if unicodedata.category(char)[0] in "LNM" else " " for char in spaced)
    return "".join(kept).split()


def clue_key(clue: str) -> str | None:
    """What to index in the clue's place. SQLite needs no help with ASCII."""
    return None if clue.isascii() else " ".join(clue_words(clue))


def phrase_query(words: list[str]) -> str:
    """A full-text query for `clue_words` in a row. Within quotes, nothing is syntax."""
    return f'"{" ".join(words)}"'
