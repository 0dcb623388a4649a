"""The words that gridpress itself puts in lists of clues, in the puzzle's language."""

from msgspec.structs import replace

from gridpress.model.clues import DEFAULT_TITLES, Clue, ClueList, ClueRef, Direction
from gridpress.model.entries import Entries
from gridpress.model.puzzle import Puzzle
from gridpress.model.text import RichText
from gridpress.renderers.locale import Locale


def with_local_wording(puzzle: Puzzle, locale: Locale) -> Puzzle:
    """Its headings, and the pointers between the parts of linked clues."""
    puzzle = _with_headings(puzzle, locale)
    if any(clue.continuations for each in puzzle.clue_lists for clue in each.clues):
        return _with_pointers(puzzle, locale)
    return puzzle


def _with_headings(puzzle: Puzzle, locale: Locale) -> Puzzle:
    """Readers and generators head lists in English. A heading of the setter's own is kept."""
    lists = tuple(replace(each, title=_heading(each, locale)) for each in puzzle.clue_lists)
    return puzzle if lists == puzzle.clue_lists else replace(puzzle, clue_lists=lists)


def _heading(clue_list: ClueList, locale: Locale) -> RichText:
    direction = clue_list.direction
    if direction is None or clue_list.title != DEFAULT_TITLES[direction]:
        return clue_list.title
    if direction is Direction.AWAY:
        return locale.text("away")
    return RichText.from_plain(locale.script["across" if direction is Direction.ACROSS else "down"])


def _with_pointers(puzzle: Puzzle, locale: Locale) -> Puzzle:
    """Such as "See 1 Across", for each later part of a linked clue that has no text."""
    entries = Entries(puzzle)

    def worded(ref: ClueRef, clue: Clue) -> Clue:
        head = entries.head(ref)
        if clue.text or head == ref:
            return clue
        pointer = locale.page["see_clue"].replace("{clue}", puzzle.clue_name(head))
        return replace(clue, text=RichText.from_plain(pointer))

    lists = tuple(
        replace(each, clues=tuple(worded(ClueRef(i, j), c) for j, c in enumerate(each.clues)))
        for i, each in enumerate(puzzle.clue_lists)
    )
    return replace(puzzle, clue_lists=lists)
