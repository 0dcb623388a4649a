"""The text of a .puz file. Version 2 is UTF-8; version 1 holds whatever its writer used."""

import re

import puz

from gridpress.converters.common.decoding import WESTERN, decode, oddest_word, warn_of_encoding
from gridpress.model.letters import capitals
from gridpress.model.notes import Notes

# Western accents are the rule here, so only what no Western word has is doubted: a sign within a
# word, a capital after a small letter, three accents together, or a byte that is no character.
_NOT_WESTERN = re.compile(
    r"(?<=[^\W\d])[¡-¦¨¬¯±´µ¸¹³¼-¿†‡ˆ‰‹›˜](?=[^\W\d])|(?<=[a-z])[À-ÞŠŒŽ]|[À-ÿ]{3}|\ufffd"
)
# The format's own encoding is Windows-1252, but some writers put UTF-8 in its place.
_MAY_BE_UTF8 = re.compile(b"[\x80-\xff]{2}")


def decode_string(data: bytes, encoding: str = "") -> str:
    """One string at a time, since a file that was edited in two programs may mix encodings."""
    own = "" if _MAY_BE_UTF8.search(data) else WESTERN
    # The space keeps a clue that starts "BM" from being taken for a bitmap.
    return decode(b" " + data, encoding or own).text[1:]


class Strings:
    """Puts right what puzpy read as Latin-1. `encoding` is the one that the user named, if any."""

    def __init__(self, file: puz.Puzzle, encoding: str, notes: Notes) -> None:
        self.is_unicode = file.encoding == puz.ENCODING_UTF8
        self.encoding, self.notes = "" if self.is_unicode else encoding, notes
        self._has_warned = False

    def text(self, as_latin_1: str) -> str:
        if self.is_unicode or as_latin_1.isascii():
            return as_latin_1
        return self.from_bytes(as_latin_1.encode("latin-1"))

    def from_bytes(self, data: bytes) -> str:
        text = decode_string(data, self.encoding)
        is_guess = not self.encoding and text.encode() != data
        if is_guess and not self._has_warned and (word := oddest_word(text, _NOT_WESTERN)):
            warn_of_encoding(word[0], WESTERN, self.notes)
            self._has_warned = True
        return text


def grid_letter(as_latin_1: str, encoding: str) -> str:
    """A cell is one byte, so it is never UTF-8."""
    return capitals(as_latin_1.encode("latin-1", "replace").decode(encoding or WESTERN, "replace"))
