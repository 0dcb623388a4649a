"""Reads <clues>. A linked entry is one word that runs through all its lights."""

import re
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
from gridpress.converters.common.extensions import without_scripts
from gridpress.converters.common.fake_clues import is_borne_out
from gridpress.converters.common.xml_tree import is_true, rich_text
from gridpress.converters.jpz import NAMESPACE
from gridpress.converters.jpz.read_words import Word, read_words
from gridpress.model.clues import Clue, ClueList, Direction, clue_place, direction_named
from gridpress.model.codes import Code
from gridpress.model.enumeration import normalise_enumeration
from gridpress.model.grid import Grid
from gridpress.model.notes import Notes
from gridpress.model.numbering import Light, Path, standard_lights
from gridpress.model.text import RichText, join, tidy

_WHOLLY_BOLD = re.compile(r"<b>((?:(?!</b>).)*)</b>")
_LABEL_PARTS = re.compile(r"\s*[,/&]\s*")


@dataclass
class _Pointer:
    """A "See 5" clue. Its word is the whole entry, or in some files just its own light."""

    draft: Draft
    direction: Direction | None


def read_clues(body: Element, grid: Grid, notes: Notes, *, all_fake: bool) -> tuple[ClueList, ...]:
    """`all_fake` is the mark on the whole file."""
    words = read_words(body, grid, notes)
    lists: list[DraftList] = []
    pointers = []
    for group in body.iterfind("clues"):
        title = rich_text(group.find("title"), notes, "a clue heading")
        title = join("", bold[1]) if (bold := _WHOLLY_BOLD.fullmatch(title)) else title
        lists.append(home := DraftList(title, direction_named(title.line)))
        elements = group.findall("clue")
        clues = [_clue(e, words, title, (len(lists) - 1, n), notes) for n, e in enumerate(elements)]
        home.placeless = is_true(group.get("fake", "")) or (
            all_fake and not is_borne_out(home.direction, clues, grid)
        )
        home.drafts = [Draft(_unplaced(clue) if home.placeless else clue) for clue in clues]
        pointers += [
            _Pointer(draft, home.direction)
            for draft, element in zip(home.drafts, elements, strict=True)
            if element.get("is-link") and not home.placeless
        ]
    # An arrowword keeps its clues in its cells.
    if in_cells := body.findall("grid/cell/clue"):
        notes.loss(Code.ARROWS, "clues in cells were moved to a list, and their arrows left out")
        title = RichText("Clues")
        drafts = [
            Draft(_clue(element, words, title, (len(lists), index), notes))
            for index, element in enumerate(in_cells)
        ]
        lists.append(DraftList(title, None, drafts))
    _Linker(lists, pointers, grid).link()
    clue_lists = split_enumerations(finish(lists, notes))
    note_unplaced(clue_lists, "a clue's <word> is missing or empty", notes)
    return clue_lists


def _unplaced(clue: Clue) -> Clue:
    """A fake clue's word is some other clue's, and so is that word's answer."""
    return replace(clue, cells=(), answer="") if clue.cells else clue


def _clue(
    element: Element, words: dict[str, Word], title: RichText, ref: tuple[int, int], notes: Notes
) -> Clue:
    fields = dict(element.items())
    label = tidy(fields.pop("number", ""))
    place = clue_place(title, label, ref)
    fields.pop("is-link", None)
    word = words.get(fields.pop("word", "").strip(), Word())
    return Clue(
        label,
        rich_text(element, notes, place),
        normalise_enumeration(fields.pop("format", "")),
        word.cells,
        answer=word.answer,
        annotation=RichText.from_plain(fields.pop("citation", "")),
        extensions={NAMESPACE: without_scripts(fields, notes)} if fields else {},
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
