"""The text of a .puz file. Version 2 is UTF-8; version 1 holds whatever its writer used."""

import re
from contextlib import suppress

import puz

from gridpress.converters.common.decoding import WESTERN, oddest_word, warn_of_encoding
from gridpress.model.letters import capitals
from gridpress.model.notes import Notes

# Western accents are the rule here, so only what hardly any Western word has is doubted.
_LETTER = r"[^\W\d_]"
_ODDITIES = (
    # Any other alphabet, or a byte that is no character.
    r"[À-ÖØ-öø-ÿ]{3}|\ufffd",
    # A sign within a word, or a capital after a small letter.
    rf"(?<={_LETTER})[¡-¦¨¬¯±µ¸¹³¼-¿†‡ˆ‰‹›˜™](?={_LETTER})|(?<=[a-z])[À-ÖØ-ÞŠŒŽŸ]",
    # Polish, whose letters become signs at either end of a word too.
    r"[£¥¯³¹¼¾](?=[a-z]{3})|(?<=[A-Za-z])[¹¿¾]|(?<=[aeiouyó])³|œ(?![uidns])",
    # Czech, Hungarian and Turkish: letters that are rare in the West, or rare in that position.
    r"[ðýþÐÝÞž]|(?<=[A-Za-z])š|[ìù](?=[a-z])|õ(?!e)",
    # Mac Roman's quotation marks, its É and its ñ.
    r"(?<!\w)[Òƒ](?=\w)|(?<=[.,!?_])[ÓÕ]|(?<=[A-Z])Õ(?=[a-z])|(?<=[a-z])–(?=[ao][a-z]{0,2}\b)",
    # UTF-8 that is damaged.
    "â€",
)
_NOT_WESTERN = re.compile("|".join(_ODDITIES))
_REPLACEMENT = re.compile("\ufffd")
# An É or a ß before a curly quote or a dash happens to be valid UTF-8 too.
_ONLY_LIKE_UTF8 = re.compile(
    rb"(?:[A-Z][\xc9\xd1\xd3\xd6\xda\xdc]|[a-z]\xdf)[\x85\x91-\x97\x99\xa0\xab\xae\xbb]"
)


def decode_string(data: bytes, encoding: str = "") -> str:
    """The format's own encoding is Windows-1252, but some writers put UTF-8 in its place.

    One string at a time, since a file that was edited in two programs may have both.
    """
    if not _ONLY_LIKE_UTF8.search(data):
        with suppress(UnicodeDecodeError):
            return data.decode()
    return data.decode(encoding or WESTERN, "replace")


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
        if self._has_warned or text.encode() == data:
            return text
        if word := oddest_word(text, _REPLACEMENT if self.encoding else _NOT_WESTERN):
            warn_of_encoding(word[0], self.encoding or WESTERN, self.notes)
            self._has_warned = True
        return text


def grid_letter(as_latin_1: str, encoding: str) -> str:
    """A cell is one byte, so it is never UTF-8."""
    return capitals(as_latin_1.encode("latin-1", "replace").decode(encoding or WESTERN, "replace"))
