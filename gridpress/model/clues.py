"""Clues, and the titled lists they stand in."""

from enum import StrEnum
from itertools import starmap
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import force_setattr

from gridpress.model.enums import member
from gridpress.model.grid import Extensions, Position
from gridpress.model.places import Place
from gridpress.model.text import NO_TEXT, RichText


class Direction(StrEnum):
    """What a list stands for, whatever its title. `away` and `through` are for 3-D grids."""

    ACROSS = "across"
    DOWN = "down"
    AWAY = "away"
    THROUGH = "through"


class ClueRef(NamedTuple):
    """A clue's list and its place in that list, from 0."""

    list_index: int
    clue_index: int


class Clue(Struct, frozen=True, omit_defaults=True):
    """One clue. `cells` is its own light in entry order, and empty if its place is unknown."""

    label: str = ""
    text: RichText = NO_TEXT
    enumeration: str = ""
    cells: tuple[Position, ...] = ()
    continuations: tuple[ClueRef, ...] = ()
    enumeration_hidden: bool = False
    cells_hidden: bool = False
    answer: str = ""
    annotation: RichText = NO_TEXT
    hints: tuple[RichText, ...] = ()
    lead_in: RichText = NO_TEXT
    extensions: Extensions = {}
    location: Position | None = None
    """In an arrowword, the block that the clue is written in."""

    def __post_init__(self) -> None:
        if self.location is not None:
            force_setattr(self, "location", tuple(self.location))
        if type(self.cells) is not tuple or (self.cells and type(self.cells[0]) is not tuple):
            force_setattr(self, "cells", tuple(map(tuple, self.cells)))
        if self.continuations:
            force_setattr(self, "continuations", tuple(starmap(ClueRef, self.continuations)))

    @property
    def shown_enumeration(self) -> str:
        return "" if self.enumeration_hidden else self.enumeration


def is_plain(clue: Clue) -> bool:
    """Whether it has only a label, its text, a shown enumeration and its cells."""
    asides = clue.answer or clue.annotation or clue.hints or clue.lead_in or clue.extensions
    return not (asides or clue.continuations or clue.cells_hidden or clue.enumeration_hidden)


class ClueList(Struct, frozen=True, omit_defaults=True):
    """Clues under one heading."""

    title: RichText = NO_TEXT
    direction: Direction | None = None
    clues: tuple[Clue, ...] = ()
    placeless: bool = False
    """The setter keeps back where these clues go: their order and labels point at no cells."""

    def __post_init__(self) -> None:
        force_setattr(self, "clues", tuple(self.clues))
        if self.direction is not None:
            force_setattr(self, "direction", member(Direction, self.direction, "direction"))


DEFAULT_TITLES = {
    Direction.ACROSS: RichText("Across"),
    Direction.DOWN: RichText("Down"),
    Direction.AWAY: RichText("Away"),
    Direction.THROUGH: RichText("Down"),
}

_DIRECTION_WORDS = {
    Direction.ACROSS: "across a ac acr h horizontal horizontally horizontales horizontalement "
    "horizontais horizontaal orizzontale orizzontali oriz waagerecht waagrecht vågrätt vandret "
    "vannrett vaakasuoraan poziomo vodorovně vízszintes горизонталь горизонтали οριζόντια ヨコ 横",
    Direction.DOWN: "down d dn v vertical vertically verticales verticalement verticais verticaal "
    "verticale verticali vert vertikal senkrecht lodrätt lodret loddrett pystysuoraan pionowo "
    "svisle függőleges вертикаль вертикали κάθετα タテ 縦",
}
_DIRECTIONS = {word: way for way, words in _DIRECTION_WORDS.items() for word in words.split()}


def direction_named(name: str) -> Direction | None:
    """The direction that a word such as "Across", "D" or "Orizzontali" names."""
    return _DIRECTIONS.get(name.strip(" .:").lower().removeprefix("по "))


def standard_list(direction: Direction, clues: list[Clue]) -> ClueList:
    return ClueList(DEFAULT_TITLES[direction], direction, tuple(clues))


def clue_place(title: RichText, label: str, ref: tuple[int, int]) -> Place:
    """Named "5 Across", or "clue 2 of Pieces" where the clue has no label."""
    heading, (list_index, index) = title.line[:40].rstrip(": "), ref
    if label:
        name = f"{label[:20]} {heading}".strip()
    else:
        name = f"clue {index + 1} of {heading}" if heading else f"clue {index + 1}"
    return Place(name, clue=(list_index, index))
