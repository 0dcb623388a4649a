"""A file as a reader gets it."""

import re
from functools import cached_property
from typing import Any

from gridpress.converters.common.decoding import (
    Decoded,
    DecodingOptions,
    decode,
    doubtful_word,
    warn_of_encoding,
)
from gridpress.converters.common.zips import ZIP_SIGNATURES
from gridpress.model.notes import Notes, PuzzleError
from gridpress.model.options import OptionSet
from gridpress.model.places import line_place
from gridpress.model.text import composed

# The second is how UTF-8's looks when one bad byte has the file read as Windows-1252.
_BYTE_ORDER_MARKS = re.compile(r"\A(?:\ufeff|ï»¿)+")
_LINE_END = re.compile("\r\r?\n|\r")
_NO_BREAK_SPACES = re.compile("[\xa0\u202f\u2007]")
_CALL = re.compile(r"\s*+[\w.$]++\s*+\(")
_FENCE = re.compile(r"\s*+```[\w-]*[ \t]*\n")


class InputFile:
    """Its bytes become text at most once, however many formats look at them."""

    def __init__(self, data: bytes, suffix: str = "", options: OptionSet | None = None) -> None:
        self.data, self.suffix, self.options = data, suffix, options or OptionSet()
        self.named_encoding = self.options.of(DecodingOptions).encoding

    @property
    def is_zip(self) -> bool:
        return self.data.startswith(ZIP_SIGNATURES)

    @cached_property
    def text(self) -> str:
        """With `\\n` line ends, plain spaces and composed accents. Readers call `read_text`."""
        text = self._decoded.text.rstrip("\x1a\0")
        if "\r" in text:
            text = _LINE_END.sub("\n", text)
        if not text.isascii():
            text = composed(_NO_BREAK_SPACES.sub(" ", _BYTE_ORDER_MARKS.sub("", text)))
        return _without_fence(text)

    def read_text(self, notes: Notes) -> str:
        """`text`, with a warning if its letters may not be those that were typed."""
        decoded = self._decoded._replace(text=self.text)
        if word := doubtful_word(
            self.data, decoded, is_guess=decoded.encoding != self.named_encoding
        ):
            line = self.text.count("\n", 0, word.start()) + 1
            warn_of_encoding(word[0], decoded.encoding, notes, line_place(line))
        return self.text

    def has(self, pattern: str) -> bool:
        """Whether the text has a format's signature."""
        return re.search(pattern, self.text) is not None

    @cached_property
    def json(self) -> dict[str, Any] | PuzzleError:
        """The text as a JSON object, or why it is none. Its users must not change it."""
        from gridpress.converters.common.json_text import parse_object

        try:
            return parse_object(without_call(self.text))
        except PuzzleError as error:
            return error

    @cached_property
    def _decoded(self) -> Decoded:
        return decode(self.data, self.named_encoding)


def _without_fence(text: str) -> str:
    """Text copied from Markdown may bring its code fence. Lines keep their numbers."""
    opening = _FENCE.match(text)
    if opening and (rest := text[opening.end() :].rstrip()).endswith("\n```"):
        return "\n" * opening[0].count("\n") + rest.removesuffix("```")
    return text


def without_call(text: str) -> str:
    """JSON may be served wrapped in a function call. Lines and columns keep their numbers."""
    if call := _CALL.match(text):
        return re.sub(r"\S", " ", call[0]) + text[call.end() :].rstrip("; \t\n").removesuffix(")")
    return text
