"""Reads `clues`: strings, pairs and objects, in any direction."""

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from msgspec.structs import replace

from gridpress.converters.common.clue_text import split_enumerations
from gridpress.converters.common.drafts import Draft, DraftList, add_silent_clue, finish
from gridpress.converters.ipuz import values
from gridpress.converters.ipuz.placing import Placer
from gridpress.model.clues import Clue, ClueList, Direction, clue_place, direction_named
from gridpress.model.codes import Code
from gridpress.model.enumeration import normalise_enumeration, split_closing
from gridpress.model.grid import Grid, contains, is_light
from gridpress.model.notes import Notes, PuzzleError, quote
from gridpress.model.numbering import Light, Path
from gridpress.model.places import Place, Where, cell_place
from gridpress.model.sanitise import EMBEDDED_IMAGE
from gridpress.model.text import RichText, join

_LINKED_NUMBERS = re.compile(r"\d+\s*[a-zA-Z]*(?:\s*[,/&]\s*\d+\s*[a-zA-Z]*)+")


@dataclass
class _Raw:
    heading: str
    number: str
    place: Place
    fields: dict[str, Any]
    home: DraftList


class ClueReader:
    def __init__(
        self, grid: Grid, *, hide_enumerations: bool, diagramless: bool, notes: Notes
    ) -> None:
        self.grid, self.notes, self.placer = grid, notes, Placer(grid)
        self.hide_enumerations, self.diagramless = hide_enumerations, diagramless
        self._lists: list[DraftList] = []
        self._by_number: dict[tuple[str, str], Draft] = {}

    def read(self, groups: Any) -> tuple[ClueList, ...]:
        if not isinstance(groups or {}, dict):
            raise PuzzleError("should map each direction to its clues", '"clues"')
        raws = [raw for key, clues in (groups or {}).items() for raw in self._group(key, clues)]
        across = [r.number for r in raws if r.home.direction is Direction.ACROSS and r.number]
        self.placer.choose_across_step(across)
        base = self._base(raws)
        links = [(raw, self._links(raw), self._draft(raw, base)) for raw in raws]
        for raw, continuations, draft in links:
            for heading, number in continuations:
                self._link(raw, draft, heading, number)
        return split_enumerations(finish(self._lists, self.notes))

    def _group(self, key: str, clues: Any) -> list[_Raw]:
        heading, colon, title = key.partition(":")
        text = values.html(title if colon else heading, self.notes, "a clue heading")
        home = DraftList(text, direction_named(heading))
        self._lists.append(home)
        if not isinstance(clues, list):
            self.notes.warn(Code.CLUES, f"the clues under {quote(key)} are not a list")
            clues = [clues] if clues else []
        raws = []
        for index, clue in enumerate(clues):
            if isinstance(clue, list):
                clue = {"number": clue[0], "clue": clue[1]} if len(clue) == 2 else {"clue": clue}
            fields = dict(clue) if isinstance(clue, dict) else {"clue": clue}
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
        cells = self._listed(raw, base) or self.placer.light(raw.heading, raw.number)
        fields.pop("cells", None)
        if raw.number and raw.home.direction and not cells and not self.diagramless:
            message = "the grid has no cell with a clue's number, so the clue has no place"
            self.notes.warn(Code.UNPLACED, message, place)
        text = values.html(fields.pop("clue", None), self.notes, place)
        if EMBEDDED_IMAGE.fullmatch(str(fields.get("image"))):
            text = join(" ", text, f'<img src="{fields.pop("image")}">')
        clue = Clue(raw.number, text, cells=cells, cells_hidden=self.diagramless and bool(cells))
        draft = Draft(self._with_details(clue, fields, place) if fields else clue)
        raw.home.drafts.append(draft)
        for heading in _keys(raw.heading, raw.home.title):
            self._by_number.setdefault((heading, raw.number), draft)
        return draft

    def _with_details(self, clue: Clue, fields: dict[str, Any], place: Where) -> Clue:
        enumeration = normalise_enumeration(values.word(fields.pop("enumeration", None), place))
        is_repeated = bool(enumeration) and split_closing(clue.text)[1] == enumeration
        hints = fields.pop("hints", None) or []
        return replace(
            clue,
            label=values.word(fields.pop("label", None), place) or clue.label,
            text=join("", split_closing(clue.text)[0]) if is_repeated else clue.text,
            enumeration=enumeration,
            enumeration_hidden=self.hide_enumerations and bool(enumeration) and not is_repeated,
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

        def fit(base: int) -> tuple[int, int]:
            paths = [(raw.number, _path(raw, base)) for raw in listed]
            whole = [(n, path) for n, path in paths if all(is_light(self.grid, p) for p in path)]
            return len(whole), sum(self.grid[p[0][0]][p[0][1]].label == n != "" for n, p in whole)

        return max((1, 0), key=fit)

    def _listed(self, raw: _Raw, base: int) -> Path:
        cells = _path(raw, base) if raw.fields.get("cells") else ()
        for position in cells:
            if not contains(self.grid, position):
                pair = [position[1] + base, position[0] + base]
                raise PuzzleError(f"the cell {pair} is off the grid", raw.place)
            if not is_light(self.grid, position):
                message = "a clue's cells take in a block, which was skipped"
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
