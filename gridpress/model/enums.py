"""Lets a program give an enum's string, as the JSON format spells it, in place of the member."""

from enum import StrEnum
from typing import TypeVar

from gridpress.model.notes import PuzzleError, quote

Member = TypeVar("Member", bound=StrEnum)


def member(enum: type[Member], value: str, field: str) -> Member:
    try:
        return enum(value)
    except ValueError:
        raise PuzzleError(f"{quote(value)} is not one of {', '.join(enum)}", field) from None
