"""Edits to a draft's clues and its other text."""

import datetime
import re
from typing import Any, Literal

from msgspec.structs import replace

from gridpress.model.clues import Clue
from gridpress.model.drafting.edit import Edit, EntryKey
from gridpress.model.drafting.following import enumerated, shows_enumerations, with_lengths
from gridpress.model.drafting.workings import with_written_for, written_for
from gridpress.model.enumeration import breaks, split_closing, total_length
from gridpress.model.limits import MAX_SIDE, check_text_length
from gridpress.model.notes import Notes, PuzzleError
from gridpress.model.puzzle import Puzzle
from gridpress.model.sanitise import TAGS
from gridpress.model.text import RichText
from gridpress.model.transforms import map_clues

_TAG = "|".join(TAGS)
_MARKUP = re.compile(rf"<({_TAG})\b[^<>]*>.*</\1>|<(?:br|hr|img)\b[^<>]*>|&lt;", re.I | re.S)
_STRAY_BRACKET = re.compile(rf"<(?!/?(?:{_TAG})\b[^<>]*>)", re.I)


def from_typed(typed: str) -> RichText:
    """It is HTML if it has a pair of tags, as "<i>Jaws</i> star" does. "a < b" is plain text."""
    if _MARKUP.search(typed):
        return RichText.from_html(_STRAY_BRACKET.sub("&lt;", typed), Notes(), "")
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
        is_shown = bool(clue.shown_enumeration) or shows_enumerations(puzzle)
        if self.field == "annotation":
            clue = replace(clue, annotation=from_typed(self.value))
        elif self.field == "enumeration":
            clue = enumerated(clue, self.value, is_shown=is_shown)
        else:
            clue = self._worded(clue, is_shown=is_shown)
        return map_clues(puzzle, {ref: clue}.get)

    def _worded(self, clue: Clue, *, is_shown: bool) -> Clue:
        if written_for(clue):
            is_fit = total_length(clue.enumeration) == len(self.entry.cells)
            enumeration = clue.enumeration if is_fit or not clue.enumeration else ""
            if clue.shown_enumeration and not enumeration:
                enumeration = str(len(self.entry.cells))
            clue = replace(with_written_for(clue, ""), answer="", enumeration=enumeration)
        bare, closing = split_closing(self.value.rstrip())
        length = total_length(closing) or 0
        # A miscount is taken too, for the check to find; "(1999)" is not.
        is_meant = 0 < length <= MAX_SIDE and (is_shown or bool(breaks(closing)))
        if bare and (is_meant or 0 < length == len(self.entry.cells)):
            return replace(enumerated(clue, closing, is_shown=True), text=from_typed(bare))
        return replace(clue, text=from_typed(self.value))


class ShowEnumerations(Edit, frozen=True):
    """Word breaks are kept while they are hidden."""

    are_shown: bool

    def apply(self, puzzle: Puzzle) -> Puzzle:
        puzzle = map_clues(
            puzzle, lambda _, x: enumerated(x, x.enumeration, is_shown=self.are_shown)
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
