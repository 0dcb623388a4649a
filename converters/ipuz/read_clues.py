"""Reads `clues`: strings, pairs and objects, in any direction."""

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from msgspec.structs import replace

from gridpress.converters.common.clue_text import split_enumerations
from gridpress.converters.common.drafts import (
    Draft,
    DraftList,
    add_silent_clue,
    finish,
    note_unplaced,
)
from gridpress.converters.common.fake_clues import is_borne_out
from gridpress.converters.ipuz import values
from gridpress.converters.ipuz.diagramless import has_diagram
from gridpress.converters.ipuz.fakes import FakeMarks
from gridpress.converters.ipuz.other_solvers import take_stated_base
from gridpress.converters.ipuz.placing import Placer
from gridpress.model.clues import Clue, ClueList, Direction, clue_place, direction_named
from gridpress.model.codes import Code
from gridpress.model.enumeration import normalise_enumeration, split_closing
from gridpress.model.grid import Grid, contains, is_light
from gridpress.model.linked_pictures import Purpose, has_assets, linked_picture
from gridpress.model.notes import Notes, PuzzleError, quote
from gridpress.model.numbering import Light, Path
from gridpress.model.places import Place, Where, cell_place
from gridpress.model.sanitise import EMBEDDED_IMAGE
from gridpress.model.text import RichText, escape, join

_LINKED_NUMBERS = re.compile(r"\d+\s*[a-zA-Z]*(?:\s*[,/&]\s*\d+\s*[a-zA-Z]*)+")


@dataclass
class _Raw:
    heading: str
    number: str
    place: Place
    fields: dict[str, Any]
    home: DraftList


class ClueReader:
    """Takes the settings that it reads out of `document`."""

    def __init__(
        self, document: dict[str, Any], grid: Grid, diagramless: bool, notes: Notes
    ) -> None:
        self.grid, self.diagramless, self.notes = grid, diagramless, notes
        self.hide_enumerations = document.pop("showenumerations", None) in (False, "false")
        self.fakes, self.stated_base = FakeMarks.take(document), take_stated_base(document)
        self._has_diagram = not diagramless or has_diagram(grid)
        self.placer = Placer(grid, trusts_numbers=self._has_diagram and not self.fakes.whole_file)
        self._lists: list[DraftList] = []
        self._by_number: dict[tuple[str, str], Draft] = {}

    def read(self, groups: Any) -> tuple[ClueList, ...]:
        if not isinstance(groups or {}, dict):
            raise PuzzleError("should map each direction to its clues", '"clues"')
        fake = self.fakes.keys_among(groups or {}, self.notes)
        raws = [
            raw
            for key, clues in (groups or {}).items()
            for raw in self._group(key, clues, placeless=key in fake)
        ]
        base = self._base([raw for raw in raws if not raw.home.placeless])
        if self.fakes.whole_file:
            self._mark_doubtful_lists(raws, base)
        self.placer.choose_across_step(
            [
                raw.number
                for raw in raws
                if raw.home.direction is Direction.ACROSS and raw.number and not raw.home.placeless
            ]
        )
        links = [(raw, self._links(raw), self._draft(raw, base)) for raw in raws]
        for raw, continuations, draft in links:
            for heading, number in continuations:
                self._link(raw, draft, heading, number)
        return split_enumerations(finish(self._lists, self.notes))

    def note_unplaced(self, clue_lists: tuple[ClueList, ...]) -> None:
        if self._has_diagram:
            reason = 'a clue has no "cells", and its number and direction lead to none'
            note_unplaced(clue_lists, reason, self.notes)

    def _mark_doubtful_lists(self, raws: list[_Raw], base: int) -> None:
        for raw in raws:
            path = values.path(raw.fields.get("cells"), base) or ()
            cells = path if all(contains(self.grid, position) for position in path) else ()
            label = raw.number or values.word(raw.fields.get("label"), raw.place)
            if not is_borne_out(raw.home.direction, [Clue(label, cells=cells)], self.grid):
                raw.home.placeless = True

    def _group(self, key: str, clues: Any, *, placeless: bool) -> list[_Raw]:
        heading, colon, title = key.partition(":")
        text = values.html(title if colon else heading, self.notes, "a clue heading")
        home = DraftList(text, direction_named(heading), placeless=placeless)
        self._lists.append(home)
        if not isinstance(clues, list):
            self.notes.warn(Code.CLUES, f"the clues under {quote(key)} are not a list")
            clues = [clues] if clues else []
        raws = []
        for index, clue in enumerate(clues):
            fields = values.clue_fields(clue)
            number = fields.pop("number", None)
            ref, is_plain = (len(self._lists) - 1, index), type(number) is int
            number = str(number) if is_plain else values.word(number, clue_place(text, "", ref))
            raws.append(_Raw(heading.strip(), number, clue_place(text, number, ref), fields, home))
        return raws

    def _links(self, raw: _Raw) -> list[tuple[str, str]]:
        """The heading and number of each continuation. Leaves `raw` with its own number alone."""
        links = []
        numbers = raw.fields.pop("numbers", None)
        if isinstance(numbers, list) and numbers and not raw.number:
            raw.number = ",".join(values.word(number, raw.place) for number in numbers)
        if raw.home.placeless:
            return []
        if _LINKED_NUMBERS.fullmatch(raw.number) and not raw.fields.get("cells"):
            (raw.number, _), *rest = re.findall(r"(\d+)\s*([a-zA-Z]*)", raw.number)
            links = [(heading, number) for number, heading in rest]
        continued = raw.fields.pop("continued", None) or []
        if not isinstance(continued, list) or not all(isinstance(each, dict) for each in continued):
            raise PuzzleError('"continued" should list directions and numbers', raw.place)
        named = [
            (
                values.word(each.get("direction"), raw.place),
                values.word(each.get("number"), raw.place),
            )
            for each in continued
        ]
        if named or links:
            raw.fields.pop("label", None)
        return named or links

    def _draft(self, raw: _Raw, base: int) -> Draft:
        fields, place = raw.fields, raw.place
        cells = () if raw.home.placeless else self._listed(raw, base) or self._numbered(raw)
        fields.pop("cells", None)
        text = values.html(fields.pop("clue", None), self.notes, place)
        if picture := self._picture(fields, place):
            text = join(" ", text, f'<img src="{picture}">')
        clue = Clue(raw.number, text, cells=cells, cells_hidden=self.diagramless and bool(cells))
        draft = Draft(self._with_details(clue, fields, place) if fields else clue)
        raw.home.drafts.append(draft)
        for heading in _keys(raw.heading, raw.home.title):
            self._by_number.setdefault((heading, raw.number), draft)
        return draft

    def _picture(self, fields: dict[str, Any], place: Where) -> str:
        """A link that leads to no picture stays among the fields, to be written back."""
        link = fields.get("image")
        if not isinstance(link, str) or not link:
            return ""
        picture = link if EMBEDDED_IMAGE.fullmatch(link) else ""
        if not picture and has_assets():
            picture = linked_picture(link, Purpose.TEXT, self.notes, place)
        if picture:
            del fields["image"]
        return picture

    def _numbered(self, raw: _Raw) -> Path:
        cells = self.placer.light(raw.heading, raw.number)
        if len(cells) == 1 and str(raw.fields.get("enumeration")) != "1":
            message = "no entry runs that way from a clue's number, so the clue has only that cell"
            self.notes.warn(Code.NO_LIGHT, message, raw.place)
        return cells

    def _with_details(self, clue: Clue, fields: dict[str, Any], place: Where) -> Clue:
        enumeration = normalise_enumeration(values.word(fields.pop("enumeration", None), place))
        bare = _without_closing(clue.text, enumeration)
        hints = fields.pop("hints", None) or []
        return replace(
            clue,
            label=values.word(fields.pop("label", None), place) or clue.label,
            text=bare,
            enumeration=enumeration,
            enumeration_hidden=self.hide_enumerations and bool(enumeration) and bare == clue.text,
            answer=values.word(fields.pop("answer", None), place),
            annotation=values.html(fields.pop("explanation", None), self.notes, place),
            hints=tuple(self._hints(hints if isinstance(hints, list) else [hints], place)),
            extensions=values.extensions(fields, self.notes),
        )

    def _hints(self, hints: list[Any], place: Where) -> list[RichText]:
        return [text for hint in hints if (text := values.html(hint, self.notes, place))]

    def _base(self, raws: list[_Raw]) -> int:
        """Whether cells count from 1 or from 0: whichever suits the grid and its labels."""
        listed = [raw for raw in raws if raw.fields.get("cells")]

        def fit(base: int) -> tuple[int, bool, int]:
            paths = [(raw.number, _path(raw, base)) for raw in listed]
            whole = [(n, path) for n, path in paths if all(is_light(self.grid, p) for p in path)]
            labelled = sum(self.grid[p[0][0]][p[0][1]].label == n != "" for n, p in whole)
            return len(whole), base == self.stated_base, labelled

        return max((1, 0), key=fit)

    def _listed(self, raw: _Raw, base: int) -> Path:
        cells = _path(raw, base) if raw.fields.get("cells") else ()
        for position in cells:
            if not contains(self.grid, position):
                pair = [position[1] + base, position[0] + base]
                raise PuzzleError(f"the cell {pair} is off the grid", raw.place)
            if not is_light(self.grid, position):
                message = "a clue's cells include a block, which was skipped"
                name = f"{raw.place}, {cell_place(position)}"
                self.notes.warn(Code.CLUE_CELLS, message, Place(name, position, raw.place.clue))
        return tuple(position for position in cells if is_light(self.grid, position))

    def _link(self, raw: _Raw, head: Draft, heading: str, number: str) -> None:
        headings = [heading] if heading else [raw.heading, "across", "down"]
        child = next(filter(None, (self._part(head, each, number) for each in headings)), None)
        if child is None:
            self.notes.loss(
                Code.LINKS, f"a link to {quote(number)} leads nowhere; left out", raw.place
            )
            return
        head.continuations.append(child)
        # Some writers list the whole entry's cells under its first part.
        cells, more = head.clue.cells, child.clue.cells
        starts = (n for n in range(1, len(cells)) if more and cells[n : n + len(more)] == more)
        if cut := next(starts, 0):
            head.update(cells=cells[:cut])

    def _part(self, head: Draft, heading: str, number: str) -> Draft | None:
        draft = self._by_number.get((_key(heading), number))
        direction, cells = direction_named(heading), self.placer.light(heading, number)
        if draft is None and direction and len(cells) > 1:
            draft = add_silent_clue(self._lists, Light(number, direction, cells))
            draft.update(cells_hidden=self.diagramless)
            self._by_number[_key(heading), number] = draft
        return None if draft is head else draft


def _without_closing(text: RichText, enumeration: str) -> RichText:
    """`text` without the enumeration, if it ends with that in brackets."""
    if not enumeration or not text.endswith(")"):
        return text
    bare, closing = split_closing(text)
    if closing != enumeration:
        bare = text.removesuffix(f"({escape(enumeration)})")
    return text if bare == text else join("", bare)


@lru_cache(maxsize=16)
def _keys(heading: str, title: str) -> tuple[str, str]:
    """The ways in which a link may name a list."""
    return _key(heading), _key(f"{heading}:{title}")


def _key(heading: str) -> str:
    return direction_named(heading) or heading.lower()


def _path(raw: _Raw, base: int) -> Path:
    if (path := values.path(raw.fields["cells"], base)) is not None:
        return path
    raise PuzzleError('"cells" should be a list of [column, row] pairs', raw.place)
