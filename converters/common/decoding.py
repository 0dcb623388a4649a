"""Bytes to text, and a warning where that may have gone wrong."""

import re
from itertools import islice
from typing import Annotated, NamedTuple

from gridpress.model.codes import Code
from gridpress.model.notes import Notes, UsageError, quote
from gridpress.model.options import Option, Options, Section
from gridpress.model.places import Where

WESTERN = "cp1252"
_UNMISTAKABLE = ("utf-8", "utf-8-sig", "utf-16", "utf-32")
# Asked freely, chardet takes a short Western sheet for some other code page.
_ENCODINGS = ("ascii", *_UNMISTAKABLE, "utf-16-le", "utf-16-be", WESTERN)
# Every Windows code page has these at the same bytes, so they cannot have been misread.
_SHARED_SIGNS = "\x00-\x7f\xa0‘’“”–—…•©®™«»°§·€"
_OTHER_CHARACTER = re.compile(f"[^{_SHARED_SIGNS}]")
_REPLACEMENT = re.compile("\ufffd")
_CHARACTERS_COMPARED = 500


class DecodingOptions(Options, frozen=True):
    section = Section.READING

    encoding: Annotated[
        str,
        Option(
            "The encoding of text that is not Unicode, such as cp1250. [default: cp1252]",
            "NAME",
            suggestions=("utf-8", "cp1250", "cp1251", "cp1252", "cp1253", "mac-roman", "shift-jis"),
        ),
    ] = ""

    def __post_init__(self) -> None:
        try:
            b"test".decode(self.encoding or WESTERN, "replace")
        except (LookupError, ValueError):
            cause = f"{self.encoding!r} is not an encoding such as utf-8 or cp1250"
            raise UsageError(cause) from None


class Decoded(NamedTuple):
    text: str
    encoding: str


def decode(data: bytes, named: str = "") -> Decoded:
    """A byte that does not fit becomes U+FFFD.

    The `named` encoding spares Unicode, as one run may meet an old sheet and a new ipuz.
    """
    found = _detect(data)
    encoding = found if found in _UNMISTAKABLE else named or found or "utf-8"
    return Decoded(data.decode(encoding, "replace"), encoding)


def _detect(data: bytes) -> str:
    import chardet  # takes a tenth of a second to load its models, so not before it is needed

    found = chardet.detect(
        data.rstrip(b"\0"),
        max_bytes=len(data) + 1,
        compat_names=False,
        include_encodings=_ENCODINGS,
    )
    return found["encoding"] or ""


def doubtful_word(data: bytes, decoded: Decoded, *, is_guess: bool) -> re.Match[str] | None:
    """The word that would best show a reader whether the encoding was the wrong one."""
    if is_guess and decoded.encoding == WESTERN:
        return oddest_word(decoded.text, _OTHER_CHARACTER)
    has_own_replacements = "\ufffd".encode() in data
    return None if has_own_replacements else oddest_word(decoded.text, _REPLACEMENT)


def oddest_word(text: str, odd: re.Pattern[str]) -> re.Match[str] | None:
    """Of the first words in which `odd` is found, the one that has it most often."""
    word = re.compile(r"[^\s,;|\"<>]+")
    words = [
        each
        for found in islice(odd.finditer(text), _CHARACTERS_COMPARED)
        for each in word.finditer(text, max(found.start() - 20, 0), found.end() + 20)
        if each.start() <= found.start() < each.end()
    ]
    return max(words, key=lambda each: len(odd.findall(each[0])), default=None)


def warn_of_encoding(word: str, encoding: str, notes: Notes, place: Where = "") -> None:
    if "\ufffd" in word:
        doubt = f"some of the text is not {encoding}, so a word was read as {quote(word)};"
    else:
        doubt = f"the text is not Unicode, and was read as {encoding}; if {quote(word)} is wrong,"
    notes.warn(Code.ENCODING, f"{doubt} name its encoding, as in --encoding cp1250", place)
