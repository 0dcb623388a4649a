"""Edits to a draft's clues and its other text."""

import datetime
import re
from typing import Any, Literal

from msgspec.structs import replace

from gridpress.model.clues import Clue, ClueRef, direction_named
from gridpress.model.drafting.edit import Edit, EntryKey
from gridpress.model.drafting.following import shows_enumerations, with_lengths
from gridpress.model.drafting.workings import with_written_for, written_for
from gridpress.model.entries import Entries
from gridpress.model.enumeration import normalise_enumeration, split_closing, total_length
from gridpress.model.limits import check_text_length
from gridpress.model.notes import Notes, PuzzleError, quote
from gridpress.model.puzzle import Puzzle
from gridpress.model.sanitise import TAGS
from gridpress.model.text import RichText
from gridpress.model.transforms import map_clues

_MARKUP = re.compile(rf"</(?:{'|'.join(TAGS)})>|<(?:br|hr|img)\b[^<>]*>|&lt;", re.IGNORECASE)
_LIGHT_NAME = re.compile(r"(\d+)[\s-]*([^\W\d]*)")


def from_typed(typed: str) -> RichText:
    """It is HTML if it closes a tag, as "<i>Jaws</i> star" does. "a < b" is plain text."""
    if _MARKUP.search(typed):
        return RichText.from_html(typed, Notes(), "")
    check_text_length(len(typed), "")
    return RichText.from_plain(typed)


def as_typed(text: RichText) -> str:
    """The reverse of `from_typed`."""
    return text.plain if from_typed(text.plain) == text else str(text)


class SetClue(Edit, frozen=True):
    """A clue whose text is set is taken to be for the answer that is there now."""

    entry: EntryKey
    field: Literal["text", "enumeration", "annotation"]
    value: str

    @property
    def field_typed_in(self) -> object:
        return self.entry, self.field

    def apply(self, puzzle: Puzzle) -> Puzzle:
        ref = self.entry.find(puzzle)
        clue = puzzle.clue(ref)
        if self.field == "annotation":
            clue = replace(clue, annotation=from_typed(self.value))
        elif self.field == "enumeration":
            clue = _enumerated(clue, self.value, is_shown=shows_enumerations(puzzle))
        else:
            clue = self._worded(clue)
        return _with_clue(puzzle, ref, clue)

    def _worded(self, clue: Clue) -> Clue:
        if written_for(clue):
            is_fit = total_length(clue.enumeration) == len(self.entry.cells)
            enumeration = clue.enumeration if is_fit or not clue.enumeration else ""
            if clue.shown_enumeration and not enumeration:
                enumeration = str(len(self.entry.cells))
            clue = replace(with_written_for(clue, ""), answer="", enumeration=enumeration)
        bare, closing = split_closing(self.value.rstrip())
        if bare and total_length(closing) == len(self.entry.cells):
            return replace(_enumerated(clue, closing, is_shown=True), text=from_typed(bare))
        return replace(clue, text=from_typed(self.value))


class Link(Edit, frozen=True):
    """`lights` is such as "5d, 12 Across", or empty to unlink."""

    entry: EntryKey
    lights: str

    def apply(self, puzzle: Puzzle) -> Puzzle:
        head, entries = self.entry.find(puzzle), Entries(puzzle)
        names = filter(None, map(str.strip, re.split("[,/&]", self.lights)))
        rest = tuple(dict.fromkeys(_light_named(puzzle, name) for name in names))
        for ref in rest:
            if ref == head or (len(entries.segments(ref)) > 1 and entries.head(ref) != head):
                raise PuzzleError("is part of a linked entry already", puzzle.clue_place(ref))
        linked = _with_clue(puzzle, head, replace(puzzle.clue(head), continuations=rest))
        return with_lengths(linked, are_shown=shows_enumerations(puzzle))


class ShowEnumerations(Edit, frozen=True):
    """Word breaks are kept while they are hidden."""

    are_shown: bool

    def apply(self, puzzle: Puzzle) -> Puzzle:
        puzzle = map_clues(
            puzzle, lambda _, x: _enumerated(x, x.enumeration, is_shown=self.are_shown)
        )
        return with_lengths(puzzle, are_shown=self.are_shown)


class SetDetail(Edit, frozen=True):
    field: Literal[
        "title", "author", "editor", "publisher", "copyright", "preamble", "date", "language"
    ]
    value: str

    @property
    def field_typed_in(self) -> object:
        return self.field

    def apply(self, puzzle: Puzzle) -> Puzzle:
        changes: dict[str, Any] = {self.field: self._parsed()}
        return replace(puzzle, **changes)

    def _parsed(self) -> object:
        if self.field == "language":
            return self.value.strip()
        if self.field != "date":
            return from_typed(self.value)
        try:
            return datetime.date.fromisoformat(self.value) if self.value else None
        except ValueError:
            raise PuzzleError("should be written like 2027-01-31", "date") from None


def _with_clue(puzzle: Puzzle, ref: ClueRef, clue: Clue) -> Puzzle:
    return map_clues(puzzle, lambda each, old: clue if each == ref else old)


def _enumerated(clue: Clue, typed: str, *, is_shown: bool) -> Clue:
    """A hidden length says nothing."""
    enumeration = normalise_enumeration(typed)
    if enumeration.isdigit() and not is_shown:
        enumeration = ""
    is_hidden = bool(enumeration) and not is_shown
    return replace(clue, enumeration=enumeration, enumeration_hidden=is_hidden)


def _light_named(puzzle: Puzzle, name: str) -> ClueRef:
    match = _LIGHT_NAME.fullmatch(name)
    found = [ref for ref, clue in puzzle.each_clue() if match and clue.label == match[1]]
    if match and match[2]:
        way = direction_named(match[2])
        found = [ref for ref in found if way and puzzle.clue_lists[ref[0]].direction is way]
    if len(found) > 1:
        raise PuzzleError(f"{quote(name)} could be {' or '.join(map(puzzle.clue_name, found))}")
    if not found:
        raise PuzzleError(f'the grid has no entry {quote(name)}; name one as "17A" or "5 Down"')
    return found[0]
