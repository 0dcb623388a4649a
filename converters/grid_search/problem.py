"""What is known of a grid that has to be worked out, and the form that a search's results take."""

from collections.abc import Iterator
from typing import NamedTuple

from gridpress.model.clues import Direction
from gridpress.model.letters import without_accents

# Each step of a search costs more as the lights grow in number.
MAX_LIGHTS = 500


class Wanted(NamedTuple):
    """A light to be placed. Numbers rise in reading order, which alone ties them to places."""

    number: int
    direction: Direction
    lengths: tuple[int, ...]
    """Those that it may have, rising."""
    letters: tuple[str, ...] = ()
    """If it has one length: an item a cell, empty where the letter is unknown."""

    @property
    def name(self) -> str:
        return f"{self.number} {self.direction.title()}"


class Link(NamedTuple):
    """Lights, by their indices, whose lengths are known only as a sum."""

    lights: tuple[int, ...]
    total: int


class Problem(NamedTuple):
    lights: tuple[Wanted, ...]
    """By number, across before down."""
    links: tuple[Link, ...] = ()


class Placed(NamedTuple):
    row: int
    column: int
    length: int


Layout = tuple[Placed, ...]
"""Where each of a problem's lights lies."""

Search = Iterator[Layout | None]
"""Yields None for every step that finds nothing, so that its caller can share work and stop it."""


def comparable(letters: list[str]) -> tuple[str, ...]:
    """Crossing answers may differ in an accent."""
    return tuple(map(without_accents, letters))


def agree(first: str, second: str) -> bool:
    return first == second or not (first and second)
