"""Reads <word> and <clues>. A linked entry is one word that runs through all its lights."""

import re
from dataclasses import dataclass
from xml.etree.ElementTree import Element

from gridpress.converters.common.clue_text import split_enumerations
from gridpress.converters.common.drafts import Draft, DraftList, add_silent_clue, finish
from gridpress.converters.common.extensions import without_scripts
from gridpress.converters.jpz import NAMESPACE
from gridpress.converters.jpz.xml import rich_text
from gridpress.model.clues import Clue, ClueList, Direction, clue_place, direction_named
from gridpress.model.codes import Code
from gridpress.model.enumeration import normalise_enumeration
from gridpress.model.grid import Grid, contains, is_light
from gridpress.model.notes import Notes, PuzzleError, quote
from gridpress.model.numbering import Light, Path, standard_lights
from gridpress.model.places import Where
from gridpress.model.text import RichText, join, tidy

_RANGE = re.compile(r"\s*([0-9]{1,4})\s*(?:-\s*([0-9]{1,4})\s*)?")
_WHOLLY_BOLD = re.compile(r"<b>((?:(?!</b>).)*)</b>")
_LABEL_PARTS = re.compile(r"\s*[,/&]\s*")


@dataclass
class _Pointer:
    """A "See 5" clue. Its word is the whole entry, or in some files just its own light."""

    draft: Draft
    direction: Direction | None


def read_clues(body: Element, grid: Grid, notes: Notes) -> tuple[ClueList, ...]:
    words = {word.get("id", ""): _path(word, grid) for word in body.iterfind("word")}
    lists: list[DraftList] = []
    pointers = []
    for group in body.iterfind("clues"):
        title = rich_text(group.find("title"), notes, "a clue heading")
        title = join("", bold[1]) if (bold := _WHOLLY_BOLD.fullmatch(title)) else title
        lists.append(home := DraftList(title, direction_named(title.line)))
        for index, element in enumerate(group.iterfind("clue")):
            draft = Draft(_clue(element, words, title, (len(lists) - 1, index), notes))
            home.drafts.append(draft)
            if element.get("is-link"):
                pointers.append(_Pointer(draft, home.direction))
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
    return split_enumerations(finish(lists, notes))


def _path(word: Element, grid: Grid) -> Path:
    place, cells = f"word {quote(word.get('id', ''))}", []
    for part in (each for each in word.iter() if each.get("x") and each.get("y")):
        rows, columns = (_span(part.get(name, ""), place) for name in "yx")
        if not all(contains(grid, (rows[n], columns[n])) for n in (0, -1)):
            raise PuzzleError("runs off the grid", place)
        cells += [(row, column) for row in rows for column in columns]
        if len(cells) > 2 * len(grid) * len(grid[0]):
            raise PuzzleError("is far longer than the grid", place, Code.LIMIT)
    return tuple(position for position in cells if is_light(grid, position))


def _span(text: str, place: Where) -> range:
    match = _RANGE.fullmatch(text)
    if match is None:
        raise PuzzleError(f"{quote(text)} is not a number or a range such as 1-5", place)
    first, last = int(match[1]) - 1, int(match[2] or match[1]) - 1
    return range(first, last + 1) if first <= last else range(first, last - 1, -1)


def _clue(
    element: Element, words: dict[str, Path], title: RichText, ref: tuple[int, int], notes: Notes
) -> Clue:
    fields = dict(element.items())
    label = tidy(fields.pop("number", ""))
    place = clue_place(title, label, ref)
    fields.pop("is-link", None)
    return Clue(
        label,
        rich_text(element, notes, place),
        normalise_enumeration(fields.pop("format", "")),
        words.get(fields.pop("word", ""), ()),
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
            self._parts[light.cells].update(cells=light.cells)
        return self._parts[light.cells]


def _find(whole: Path, part: Path, start: int) -> int:
    """Where `part` first lies in `whole` from `start` on, or 0."""
    return next((n for n in range(start, len(whole)) if whole[n : n + len(part)] == part), 0)
