"""Fits a puzzle's characters to what .puz apps can show.

Version 1 is Windows-1252, but several apps decode it as ISO-8859-1, where the bytes from 0x80 to
0x9F are control characters. Version 2 is UTF-8, which other apps garble or refuse.
"""

from collections.abc import Iterable

from gridpress.converters.common.decoding import WESTERN
from gridpress.converters.puz.strings import decode_string
from gridpress.model.codes import Code
from gridpress.model.notes import Notes
from gridpress.model.places import Where

LATIN_1 = "latin-1"
_PLAIN_PUNCTUATION = str.maketrans(
    dict.fromkeys("‘’‚‛′ʼ‹›", "'")
    | dict.fromkeys("“”„‟″", '"')
    | dict.fromkeys("‐‑‒–−", "-")
    | dict.fromkeys("—―", "--")
    | {"…": "...", "•": "*"}
)
# The rest of what Windows-1252 has and ISO-8859-1 lacks.
_STAND_INS = str.maketrans({
    "€": "EUR", "™": "(TM)", "‰": "o/oo", "†": "+", "‡": "++", "ˆ": "^", "˜": "~", "ƒ": "f",
    "Œ": "OE", "œ": "oe", "Š": "S", "š": "s", "Ž": "Z", "ž": "z", "Ÿ": "Y",
})  # fmt: skip


def plain_punctuation(text: str, notes: Notes, place: Where) -> str:
    plain = text.translate(_PLAIN_PUNCTUATION)
    if plain != text:
        message = (
            "typographers' quotes, dashes and the like became plain ones, since many .puz apps "
            "cannot show them; --keep-punctuation keeps them"
        )
        notes.warn(Code.PUNCTUATION, message, place)
    return plain


def with_stand_ins(text: str, notes: Notes, place: Where) -> str:
    for char in dict.fromkeys(char for char in text if ord(char) in _STAND_INS):
        message = (
            f'many .puz apps cannot show "{char}", so it became "{_STAND_INS[ord(char)]}"; '
            "--keep-punctuation keeps it"
        )
        notes.loss(Code.CHARACTERS, message, place)
    return text.translate(_STAND_INS)


def narrow_encoding(texts: Iterable[str], answers: Iterable[str], *, keep: bool) -> str:
    """That of version 1, or "" if it takes version 2. An answer never gets a stand-in."""
    encoding = WESTERN if keep else LATIN_1
    written = [*answers, *(text if keep else text.translate(_STAND_INS) for text in texts)]
    try:
        reads_back = all(decode_string(text.encode(encoding)) == text for text in written)
    except UnicodeEncodeError:
        return ""
    return encoding if reads_back else ""
