"""Clue lists while a reader is still joining their clues up."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from msgspec.structs import replace

from gridpress.model.clues import DEFAULT_TITLES, Clue, ClueList, ClueRef, Direction, clue_place
from gridpress.model.codes import Code
from gridpress.model.notes import Notes
from gridpress.model.numbering import Light
from gridpress.model.text import RichText


@dataclass(eq=False)
class Draft:
    """A clue whose continuations are other drafts, since no list has its final order yet."""

    clue: Clue
    continuations: list["Draft"] = field(default_factory=list)
    is_in_file: bool = True

    def update(self, **fields: object) -> None:
        self.clue = replace(self.clue, **fields)


@dataclass
class DraftList:
    title: RichText
    direction: Direction | None
    drafts: list[Draft] = field(default_factory=list)
    placeless: bool = False


def add_silent_clue(lists: list[DraftList], light: Light) -> Draft:
    """Give a continuation that has no line of its own a textless clue, in number order."""
    homes = [each for each in lists if each.direction is light.direction and not each.placeless]
    if not homes:
        lists.append(DraftList(DEFAULT_TITLES[light.direction], light.direction))
        homes = lists[-1:]
    draft = Draft(Clue(light.label, cells=light.cells), is_in_file=False)
    later = (
        (home, index)
        for home in homes
        for index, other in enumerate(home.drafts)
        if _number(other.clue.label) > _number(light.label)
    )
    home, index = next(later, (homes[-1], len(homes[-1].drafts)))
    home.drafts.insert(index, draft)
    return draft


def finish(lists: list[DraftList], notes: Notes) -> tuple[ClueList, ...]:
    """The lists that have any clue, with links turned into references."""
    filled = [each for each in lists if each.drafts]
    refs = {d: ClueRef(i, j) for i, each in enumerate(filled) for j, d in enumerate(each.drafts)}
    if len(filled) < len(lists) or not all(draft.is_in_file for draft in refs):
        notes.move_clues(dict(_moves(lists, refs)))

    def clue(draft: Draft) -> Clue:
        continuations = tuple(refs[each] for each in draft.continuations)
        return replace(draft.clue, continuations=continuations) if continuations else draft.clue

    return tuple(
        ClueList(each.title, each.direction, tuple(map(clue, each.drafts)), each.placeless)
        for each in filled
    )


def note_unplaced(clue_lists: Sequence[ClueList], reason: str, notes: Notes) -> None:
    """Names each clue that was left without cells, unless its list is meant to have none."""
    places = [
        clue_place(each.title, clue.label, (list_index, index))
        for list_index, each in enumerate(clue_lists)
        for index, clue in enumerate(each.clues)
        if not clue.cells and not each.placeless
    ]
    if places:
        notes.warn(Code.UNPLACED, f"{reason}, so the clue has no place", *places)


def _moves(
    lists: list[DraftList], refs: dict[Draft, ClueRef]
) -> Iterator[tuple[tuple[int, int], tuple[int, int]]]:
    """Where each clue stands in the file, which is all that its reader knew, and in the puzzle."""
    for list_index, each in enumerate(lists):
        for index, draft in enumerate(draft for draft in each.drafts if draft.is_in_file):
            yield (list_index, index), (refs[draft].list_index, refs[draft].clue_index)


def _number(label: str) -> int:
    return int(label) if label.isascii() and label.isdigit() and len(label) < 9 else 0
