"""A build's sources and their puzzles, as the plan for each is filled in."""

import os
from pathlib import PurePosixPath

from msgspec import Struct

from gridpress.jobs.site.embargoes import Embargo
from gridpress.jobs.site.slugs import slugify
from gridpress.jobs.site.survey import Facts, Survey
from gridpress.model.notes import Note, printable
from gridpress.renderers.site.settings import PuzzleSettings
from gridpress.storage.cache import digest
from gridpress.storage.site_record import Name, PublishedPage
from gridpress.storage.sources import Source


class Entry(Struct):
    """One puzzle."""

    source: str
    """As a site's record names its file."""
    number: int
    facts: Facts
    asked: Name
    wanted: Name
    """`asked`, made distinct from the other puzzles of its file."""
    earlier: PublishedPage | None = None
    embargo: Embargo = Embargo()
    name: Name | None = None
    """None if it is held back."""


class Input(Struct):
    """One source."""

    source: Source
    settings: PuzzleSettings
    survey: Survey
    entries: list[Entry]
    last_good: list[PublishedPage] = []
    """The pages that stay if no new ones can be made."""
    taken_down: list[str] = []
    """The paths of its pages that showed what is now a secret."""
    is_expected: bool = False
    """Whether it has to be a puzzle, because it was published or its solution is a secret."""
    notes: list[Note] = []
    """What planning has to say of it."""

    @staticmethod
    def of(source: Source, settings: PuzzleSettings, survey: Survey) -> "Input":
        made = Input(source, settings, survey, [])
        slug, key = made.slug, made.key
        for number, facts in enumerate(survey.puzzles, 1):
            ending = f"-{number}" if number > 1 else ""
            wanted_id = (settings.id and settings.id + ending) or facts.id or slug + ending
            asked = Name(slug, settings.id or facts.id)
            made.entries.append(Entry(key, number, facts, asked, Name(slug + ending, wanted_id)))
        return made

    @property
    def key(self) -> str:
        return digest(os.fsencode(self.source.relative))

    @property
    def slug(self) -> str:
        relative = self.source.relative
        return slugify(self.settings.slug or str(relative).removesuffix(relative.suffix))

    @property
    def has_puzzles(self) -> bool:
        """Counting those that cannot be read just now."""
        return bool(self.entries) or (self.is_expected and not self.is_unopened)

    @property
    def is_unopened(self) -> bool:
        """Whether it is a folder or a zip that cannot be opened, or a path that is not there."""
        return bool(self.source.fault) or self._is_missing

    def may_hold(self, page: PublishedPage) -> bool:
        """Of one that is unopened. A misspelt path may have been meant for any input."""
        folder = printable(str(self.source.relative))
        return self._is_missing or PurePosixPath(page.listing.collection).is_relative_to(folder)

    @property
    def _is_missing(self) -> bool:
        source = self.source
        return source.is_named and bool(source.path) and not os.path.lexists(source.path)
