"""Reads `exolve-shaped-cell` and `exolve-cell-decorator`, as the grid's cells call on them."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from gridpress.converters.exolve import NOT_CLICKABLE
from gridpress.converters.exolve.extras import note_invalid
from gridpress.converters.exolve.layout import read_pair
from gridpress.model.codes import Code
from gridpress.model.grid import Cell
from gridpress.model.limits import MAX_SVG_CHARACTERS, MAX_SVG_CHARACTERS_IN_A_GRID
from gridpress.model.linked_pictures import Purpose, linked_picture
from gridpress.model.notes import Notes, PuzzleError, quote
from gridpress.model.places import Where
from gridpress.model.sanitise import has_script, note_script, start_tags
from gridpress.model.sanitise_svg import TOO_LARGE, audit_svg, note_left_out, sanitise_svg
from gridpress.model.shapes import Decorator, Shape

_INDEX = re.compile(r"[1-9][0-9]{0,5}")
_PARAMETER = re.compile(r"\$([0-9]{0,4})")
# The rest is for the squares that stand in for any shapes that do not fit.
_ROOM = MAX_SVG_CHARACTERS_IN_A_GRID * 4 // 5


class Definition(NamedTuple):
    text: str
    place: Where = ""


class Drawings:
    """A puzzle's numbered definitions. Each is sanitised once its parameters are filled in."""

    def __init__(
        self,
        shapes: Sequence[Definition],
        decorators: Sequence[Definition],
        layers: int,
        notes: Notes,
    ) -> None:
        self._definitions = {"shaped-cell": shapes, "cell-decorator": decorators}
        self._layers, self._notes, self._room = layers, notes, _ROOM
        self._audited: set[Definition] = set()
        self.are_used = False
        for each in (*shapes, *decorators):
            if has_script(each.text):
                note_script(notes, each.place)

    def apply(self, cell: Cell, shape: str, decorators: Sequence[str], place: Where) -> Cell:
        """`shape` is such as "1" or "1,20,30", and each of `decorators` such as "2" or "2:red"."""
        found = [self._decorator(each, place) for each in decorators]
        pictures = [each for each in found if isinstance(each, str)]
        if len(pictures) > 1:
            self._notes.loss(Code.IMAGES, "a cell has only the last of its pictures", place)
        cell = replace(
            cell,
            image=pictures[-1] if pictures else cell.image,
            shape=self._shape(shape, place) if shape else cell.shape,
            decorators=(*cell.decorators, *(each for each in found if isinstance(each, Decorator))),
        )
        self.are_used |= bool(cell.shape or cell.decorators)
        return cell

    def _shape(self, use: str, place: Where) -> Shape | None:
        index, _, corner = use.partition(",")
        if not (definition := self._definition("shaped-cell", index, place)):
            return None
        if self._layers > 1:
            message = "Exolve has no shaped cells in a 3-D grid; they became squares"
            self._notes.loss(Code.SHAPES, message, place)
            return None
        label, bracket, rest = definition.text.partition("<")
        shape = Shape(self._svg(definition._replace(text=bracket + rest)))
        if label_at := read_pair(label.split()):
            shape = replace(shape, label_at=label_at)
        else:
            note_invalid(label.strip(), "shaped-cell", self._notes, definition.place)
        at = read_pair(corner.split(","))
        if corner and not at:
            note_invalid(corner, "shaped-cell", self._notes, place)
        return replace(shape, at=at)

    def _decorator(self, use: str, place: Where) -> Decorator | str | None:
        """One that is only a linked image becomes the cell's picture, as a data: URL."""
        # The engine reads the whole grid in capitals.
        index, *values = use.upper().split(":")
        if not (definition := self._definition("cell-decorator", index, place)):
            return None
        template, parameters = definition.text.removeprefix(NOT_CLICKABLE), ["$", *values]
        if not self._has_room(len(template), definition.place):
            return None
        wanted = _PARAMETER.findall(template)
        if not all(number and int(number) < len(parameters) for number in wanted):
            message = 'a decorator has a "$" for which its cell gives no value; left out'
            self._notes.loss(Code.EXOLVE_SETTING, message, place)
            return None
        if sum(len(parameters[int(number)]) for number in wanted) > MAX_SVG_CHARACTERS:
            note_left_out(TOO_LARGE, self._notes, place)
            return None
        filled = _PARAMETER.sub(lambda match: parameters[int(match[1])], template)
        if link := _image_link(filled):
            return linked_picture(link, Purpose.CELL, self._notes, place) or None
        svg = self._svg(definition._replace(text=filled))
        return Decorator(svg, clickable=template == definition.text) if svg else None

    def _definition(self, section: str, index: str, place: Where) -> Definition | None:
        if not _INDEX.fullmatch(index):
            note_invalid(index, section, self._notes, place)
            return None
        if int(index) > len(self._definitions[section]):
            cause = f"the grid uses exolve-{section} {quote(index)}, which is not defined"
            raise PuzzleError(cause, place)
        return self._definitions[section][int(index) - 1]

    def _svg(self, source: Definition) -> str:
        if not self._has_room(len(source.text), source.place):
            return ""
        if source not in self._audited:
            self._audited.add(source)
            audit_svg(source.text, self._notes, source.place)
        svg = sanitise_svg(source.text)
        self._room -= max(len(svg), len(source.text))
        return svg

    def _has_room(self, length: int, place: Where) -> bool:
        """A short file can ask for a long drawing in every cell."""
        if length > MAX_SVG_CHARACTERS:
            note_left_out(TOO_LARGE, self._notes, place)
        elif self._room < 0:
            message = f"the cells' drawings pass {_ROOM:,} characters; the rest were left out"
            self._notes.loss(Code.MARKUP, message)
        return length <= MAX_SVG_CHARACTERS and self._room >= 0


def _image_link(svg: str) -> str:
    """Empty unless the drawing is one image from a file, and nothing else."""
    tags = list(start_tags(svg))
    if [tag for tag, _ in tags] != ["image"]:
        return ""
    attributes = tags[0][1]
    link = attributes.get("href") or attributes.get("xlink:href", "")
    return "" if link.startswith("data:") or has_script(svg) else link
