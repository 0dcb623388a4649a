"""Enumerations in formats that keep them at the end of the clue's text."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from gridpress.model.clues import Clue, ClueList
from gridpress.model.enumeration import normalise_enumeration, split_closing, total_length
from gridpress.model.text import join


def split_enumerations(clue_lists: Sequence[ClueList]) -> tuple[ClueList, ...]:
    """Move each closing "(4,3)" out of the text.

    Where most clues have none, "(1996)" is a year: only a length that fits the light is taken.
    """
    clues = [clue for each in clue_lists for clue in each.clues]
    count = sum(1 for clue in clues if clue.text.endswith(")") and split_closing(clue.text)[1])
    if not count:
        return tuple(clue_lists)
    is_the_rule = count * 2 > len(clues)

    def split(clue: Clue) -> Clue:
        text, enumeration = split_closing(clue.text)
        length = total_length(enumeration) or 0
        linked = sum(len(clue_lists[i].clues[j].cells) for i, j in clue.continuations)
        fits = length - len(clue.cells) in (0, linked) or (is_the_rule and length < 1000)
        if clue.enumeration or not enumeration or not fits:
            return clue
        return replace(clue, text=join("", text), enumeration=enumeration)

    return tuple(replace(each, clues=tuple(map(split, each.clues))) for each in clue_lists)


def with_enumeration(text: str, enumeration: str) -> str:
    return f"{text} ({enumeration})".lstrip() if enumeration else text


def split_enumeration_for(text: str, length: int) -> tuple[str, str]:
    """A plain clue and its closing enumeration, if that fits an answer of `length` letters."""
    bare, enumeration = split_closing(text)
    return (bare, enumeration) if bare and total_length(enumeration) == length else (text, "")


def word_lengths(enumeration: str, text: str, *, is_shown: bool) -> dict[str, Any]:
    """A clue's fields, from a file that gives every entry's lengths whether or not they show.

    One hidden length says nothing, and a clue whose `text` ends with its own needs no other.
    """
    enumeration = normalise_enumeration(enumeration)
    if split_closing(text.rstrip())[1] == enumeration or (enumeration.isdigit() and not is_shown):
        return {}
    return {"enumeration": enumeration, "enumeration_hidden": bool(enumeration) and not is_shown}
