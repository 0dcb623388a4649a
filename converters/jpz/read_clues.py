"""Reads <clues>. A linked entry is one word that runs through all its lights."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from xml.etree.ElementTree import Element

from msgspec.structs import replace

from gridpress.converters.common.clue_text import split_enumerations
from gridpress.converters.common.drafts import (
    Draft,
    DraftList,
    add_silent_clue,
    finish,
    note_unplaced,
)
from gridpress.converters.common.extensions import kept_extensions
from gridpress.converters.common.fake_clues import is_borne_out
from gridpress.converters.common.ranges import span
from gridpress.converters.common.xml_tree import is_true, rich_text
from gridpress.converters.jpz import NAMESPACE
from gridpress.converters.jpz.read_words import Word, read_words
from gridpress.model.clues import Clue, ClueList, Direction, clue_place, direction_named
from gridpress.model.codes import Code
from gridpress.model.enumeration import normalise_enumeration
from gridpress.model.grid import CellType, Grid
from gridpress.model.kinds import Kind
from gridpress.model.notes import Notes
from gridpress.model.numbering import Light, Path, standard_lights
from gridpress.model.places import Place, cell_place
from gridpress.model.text import RichText, join, tidy

_WHOLLY_BOLD = re.compile(r"<b>((?:(?!</b>).)*)</b>")
_LABEL_PARTS = re.compile(r"\s*[,/&]\s*")


@dataclass
class _Pointer:
    """A "See 5" clue. Its word is the whole entry, or in some files just its own light."""

    draft: Draft
    direction: Direction | None


def read_clues(
    body: Element, grid: Grid, kind: Kind, notes: Notes, *, all_fake: bool
) -> tuple[ClueList, ...]:
    """`all_fake` is the mark on the whole file."""
    words = read_words(body, grid, notes)
    lists: list[DraftList] = []
    pointers = []
    by_word: dict[str, Draft] = {}
    for group in body.iterfind("clues"):
        title = rich_text(group.find("title"), notes, "a clue heading")
        title = join("", bold[1]) if (bold := _WHOLLY_BOLD.fullmatch(title)) else title
        lists.append(home := DraftList(title, direction_named(title.line)))
        elements = group.findall("clue")
        places = (
            clue_place(title, tidy(element.get("number", "")), (len(lists) - 1, index))
            for index, element in enumerate(elements)
        )
        clues = [_clue(e, words, place, notes) for e, place in zip(elements, places, strict=True)]
        home.placeless = is_true(group.get("fake", "")) or (
            all_fake and not is_borne_out(home.direction, clues, grid)
        )
        home.drafts = [Draft(_unplaced(clue) if home.placeless else clue) for clue in clues]
        by_word.update(zip(map(_word_id, elements), home.drafts, strict=True))
        pointers += [
            _Pointer(draft, home.direction)
            for draft, element in zip(home.drafts, elements, strict=True)
            if element.get("is-link") and not home.placeless
        ]
    _Linker(lists, pointers, grid).link()
    if in_cells := list(_clues_in_cells(body, words, grid, kind, notes)):
        _add_clues_in_cells(in_cells, lists, by_word)
    clue_lists = split_enumerations(finish(lists, notes))
    note_unplaced(clue_lists, "a clue's <word> is missing or empty", notes)
    return clue_lists


def _word_id(clue: Element) -> str:
    return clue.get("word", "").strip()


def _clues_in_cells(
    body: Element, words: dict[str, Word], grid: Grid, kind: Kind, notes: Notes
) -> Iterator[tuple[str, Clue]]:
    """Each with its word's id."""
    for cell in body.iterfind("grid/cell[clue]"):
        row, column = (min(span(cell.get(axis, ""), "a <cell>")) for axis in "yx")
        place = cell_place((row, column))
        can_hold = kind.rules.has_clues_in_cells and grid[row][column].type is CellType.BLOCK
        if not can_hold:
            notes.loss(
                Code.ARROWS, "a clue was moved to a list, as its cell cannot hold one", place
            )
        for element in cell.iterfind("clue"):
            clue = _clue(element, words, place, notes)
            yield _word_id(element), replace(clue, location=(row, column) if can_hold else None)


def _add_clues_in_cells(
    clues: list[tuple[str, Clue]], lists: list[DraftList], by_word: dict[str, Draft]
) -> None:
    """A file may list them as well, for solvers that show no clue in a cell."""
    from gridpress.model.kinds.arrowword import direction_of, title_for

    homes = {
        way: DraftList(title_for(way), way) for way in (Direction.ACROSS, Direction.DOWN, None)
    }
    for word_id, clue in sorted(clues, key=lambda each: each[1].cells[:1]):
        listed = by_word.pop(word_id, None)
        if listed and clue.text in ("", listed.clue.text):
            listed.update(location=clue.location)
        else:
            homes[direction_of(clue)].drafts.append(Draft(clue))
    lists += homes.values()


def _unplaced(clue: Clue) -> Clue:
    """A fake clue's word is some other clue's, and so is that word's answer."""
    return replace(clue, cells=(), answer="") if clue.cells else clue


def _clue(element: Element, words: dict[str, Word], place: Place, notes: Notes) -> Clue:
    fields = dict(element.items())
    label = tidy(fields.pop("number", ""))
    fields.pop("is-link", None)
    word = words.get(fields.pop("word", "").strip(), Word())
    return Clue(
        label,
        rich_text(element, notes, place),
        normalise_enumeration(fields.pop("format", "")),
        word.cells,
        answer=word.answer,
        annotation=RichText.from_plain(fields.pop("citation", "")),
        extensions=kept_extensions(NAMESPACE, fields, notes),
    )


class _Linker:
    def __init__(self, lists: list[DraftList], pointers: list[_Pointer], grid: Grid) -> None:
        self.lists, self.pointers, self.grid = lists, pointers, grid
        self._parts: dict[Path, Draft] = {}

    def link(self) -> None:
        drafts = [draft for each in self.lists for draft in each.drafts]
        is_pointer = {pointer.draft for pointer in self.pointers}
        heads = [
            d
            for d in drafts
            if d not in is_pointer and (self.pointers or _LABEL_PARTS.search(d.clue.label))
        ]
        lights = standard_lights(self.grid) if heads else []
        self._lights = [
            light._replace(label=self.grid[light.cells[0][0]][light.cells[0][1]].label)
            for light in lights
        ]
        self._words = {pointer.draft: pointer.draft.clue.cells for pointer in self.pointers}
        for head in heads:
            self._split(head)

    def _split(self, head: Draft) -> None:
        whole = head.clue.cells
        own, *labels = (
            re.sub(r"(?<=\d)\s*(?:ac?|dn?|across|down)$", "", part, flags=re.I)
            for part in _LABEL_PARTS.split(head.clue.label)
        )
        labels = labels or [
            d.clue.label for d, word in self._words.items() if whole and word == whole
        ]
        parts, cuts = [], [0]
        for label in labels:
            found = (
                (start, each)
                for each in self._candidates(label, whole)
                if (start := _find(whole, each.cells, cuts[-1] + 1))
            )
            start, light = min(found, default=(0, None))
            if light is None:
                return
            parts.append(light)
            cuts.append(start)
        if not parts:
            return
        first = next(
            (each.cells for each in self._lights if each.cells == whole[: cuts[1] + 1]),
            whole[: cuts[1]],
        )
        head.update(label=own, cells=first)
        head.continuations = [self._part(light, whole) for light in parts]

    def _candidates(self, label: str, whole: Path) -> list[Light]:
        own = [
            Light(label, pointer.direction or Direction.ACROSS, word)
            for pointer in self.pointers
            if pointer.draft.clue.label == label
            and (word := self._words[pointer.draft]) not in ((), whole)
        ]
        return own or [light for light in self._lights if light.label == label]

    def _part(self, light: Light, whole: Path) -> Draft:
        pointers = [
            pointer
            for pointer in self.pointers
            if pointer.draft.clue.label == light.label
            and self._words[pointer.draft] in (whole, light.cells)
        ]
        pointers.sort(key=lambda pointer: pointer.direction is not light.direction)
        if light.cells not in self._parts:
            self._parts[light.cells] = (
                pointers[0].draft if pointers else add_silent_clue(self.lists, light)
            )
            part = self._parts[light.cells]
            # The answer of a word that it shares with its head is the head's.
            part.update(
                cells=light.cells, answer="" if part.clue.cells == whole else part.clue.answer
            )
        return self._parts[light.cells]


def _find(whole: Path, part: Path, start: int) -> int:
    """Where `part` first lies in `whole` from `start` on, or 0."""
    return next((n for n in range(start, len(whole)) if whole[n : n + len(part)] == part), 0)
