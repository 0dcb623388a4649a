"""Enumerations such as "4,3-2": their lengths, word breaks and hyphens."""

import re
from collections.abc import Sequence
from functools import lru_cache

_NUMERIC = re.compile(r"[1-9]\d{0,3}(?:\s*[-,.'’\s]\s*[1-9]\d{0,3})*[.'’]?")
_PART = re.compile(r"(\d+)\s*(\D?)")
_TOTAL_IN_WORDS = re.compile(r"(\d{1,4})(?:\s*l\w*|\s*,\s*\w+\s*w\w*\.?|\s*,\s*hyph\w*\.?)", re.I)
_CLOSING = re.compile(r"\(([^()]{1,60})\)$")


# An archive of cryptics asks about the same few hundred again and again.
@lru_cache(maxsize=1024)
def normalise_enumeration(text: str) -> str:
    """One spelling for a numeric enumeration: "(4, 3)" and "4 3" are both "4,3"."""
    text = " ".join(text.split())
    if text.startswith("(") and text.endswith(")"):
        text = text[1:-1].strip()
    dashed = re.sub("[‐‑–—]", "-", text)
    if not _NUMERIC.fullmatch(dashed):
        return text
    return re.sub(r" ?([-,.'’]) ?", r"\1", dashed).replace(" ", ",")


def parts(enumeration: str) -> list[tuple[int, str]]:
    """Each word's length and the mark that follows it; none unless the enumeration is numeric."""
    if not _NUMERIC.fullmatch(enumeration):
        return []
    return [(int(n), mark) for n, mark in _PART.findall(normalise_enumeration(enumeration))]


@lru_cache(maxsize=1024)
def total_length(enumeration: str) -> int | None:
    """How many letters it asks for, also from "7, two words"; None if it does not say."""
    if words := parts(enumeration):
        return sum(length for length, _ in words)
    match = _TOTAL_IN_WORDS.fullmatch(enumeration)
    return int(match[1]) if match else None


def breaks(enumeration: str) -> dict[int, bool]:
    """After how many letters each word ends, and whether with a hyphen."""
    found, letters = {}, 0
    for length, mark in parts(enumeration)[:-1]:
        letters += length
        if mark in ",.-":
            found[letters] = mark == "-"
    return found


def punctuate(letters: Sequence[str], enumeration: str) -> str:
    """`letters` spaced and hyphenated as the enumeration says, if it fits them."""
    words = parts(enumeration)
    if sum(length for length, _ in words) != len(letters):
        return "".join(letters)
    pieces, start = [], 0
    for length, mark in words:
        pieces += [*letters[start : start + length], mark.replace(",", " ")]
        start += length
    return "".join(pieces)


def enumeration_of(words: Sequence[tuple[int, str]]) -> str:
    """The reverse of `parts`."""
    return "".join(f"{length}{mark}" for length, mark in words)


def split_closing(text: str) -> tuple[str, str]:
    """A clue and the enumeration in brackets at its end, if what is there looks like one."""
    match = _CLOSING.search(text[-62:]) if text.endswith(")") else None
    enumeration = normalise_enumeration(match[1]) if match else ""
    if match is None or total_length(enumeration) is None:
        return text, ""
    return text[: -len(match[0])].rstrip(), enumeration
