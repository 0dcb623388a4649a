"""What goes into a book."""

from collections.abc import Sequence
from typing import NamedTuple

from gridpress.model.notes import Notes
from gridpress.model.puzzle import Puzzle
from gridpress.model.text import NO_TEXT, RichText


class Chapter(NamedTuple):
    """A puzzle, and where to say whatever printing it brings up."""

    puzzle: Puzzle
    notes: Notes


class Section(NamedTuple):
    chapters: Sequence[Chapter]
    title: str = ""
    """Without one, the section has no opening page and no heading in the contents."""
    introduction: RichText = NO_TEXT


class Book(NamedTuple):
    sections: Sequence[Section]
    title: str
    language: str
    subtitle: str = ""
    author: str = ""
    publisher: str = ""
    copyright: str = ""
    isbn: str = ""
    front: Sequence[RichText] = ()
    """Each text starts a page. One that starts with a heading is listed in the contents."""
    back: Sequence[RichText] = ()

    @property
    def chapters(self) -> list[Chapter]:
        return [chapter for section in self.sections for chapter in section.chapters]
