"""Decides which puzzles are held back today, and which solutions are withheld."""

import datetime
from typing import NamedTuple

from gridpress.jobs.site.survey import Facts
from gridpress.model.likeness import Likeness, LikenessIndex
from gridpress.model.notes import printable
from gridpress.pipeline.edit import EditOptions
from gridpress.renderers.site.settings import NEVER, PuzzleSettings
from gridpress.storage.site_record import PublishedPage


class Hold(NamedTuple):
    until: datetime.date
    reason: str = ""
    """If it is not simply what the puzzle's own date or settings ask."""

    def __str__(self) -> str:
        until = "" if self.until == NEVER else f" until a build on or after {self.until}"
        return until + (f", as {self.reason}" if self.reason else "")


class Embargo(NamedTuple):
    page: Hold | None = None
    solution: Hold | None = None

    def forbids(self, page: PublishedPage) -> bool:
        return bool(self.page or (self.solution and not page.is_withheld))


class _Secret(NamedTuple):
    file: str
    embargo: Embargo
    file_date: datetime.date | None = None


class Embargoes:
    """A copy of a secret puzzle is as secret as it is."""

    def __init__(self, today: datetime.date, edits: EditOptions) -> None:
        self.today, self.edits = today, edits
        self._secrets: LikenessIndex[_Secret] = LikenessIndex()
        self._without_letters: LikenessIndex[_Secret] = LikenessIndex()
        self._unreadable: list[_Secret] = []

    def add(self, file: str, facts: Facts, settings: PuzzleSettings) -> bool:
        """Every puzzle is added before any is asked about. Returns whether it is a secret."""
        if any(embargo := self._own(facts, settings)):
            secret = _Secret(printable(file), embargo, facts.date)
            self._secrets.add(facts.likeness, secret)
            if not facts.likeness.is_filled:
                self._without_letters.add(facts.likeness, secret)
        return any(embargo)

    def add_letters(self, likeness: Likeness) -> None:
        """A secret that has no letters takes those of a copy, by which other drafts are told."""
        if likeness.is_filled:
            for secret in self._without_letters.like(likeness):
                self._secrets.add(likeness, secret)

    def add_unreadable(self, file: str, settings: PuzzleSettings) -> bool:
        """Any puzzle might be a copy of this one, so nothing new is given away meanwhile."""
        if any(embargo := self._own(None, settings)):
            self._unreadable.append(_Secret(printable(file), embargo))
        return any(embargo)

    def of(self, facts: Facts, settings: PuzzleSettings, earlier: PublishedPage | None) -> Embargo:
        own = self._own(facts, settings)
        pages, solutions = [own.page], [own.solution or self._asked_by_option()]
        for secret in self._secrets.like(facts.likeness):
            reason = f"it is a copy of {secret.file}"
            # With a date of its own, it is the same puzzle printed on another day.
            is_rerun = settings.date or facts.date not in (None, secret.file_date)
            if secret.embargo.page and not is_rerun:
                pages.append(Hold(secret.embargo.page.until, reason))
            if secret.embargo.solution:
                solutions.append(Hold(secret.embargo.solution.until, reason))
        for secret in self._unreadable:
            hold = Hold(NEVER, f"it may be a copy of {secret.file}, which cannot be read")
            if secret.embargo.page and not (earlier or settings.date or facts.date):
                pages.append(hold)
            if not any(solutions) and not _has_shown_solution(earlier, facts):
                solutions.append(hold)
        return Embargo(_longest(pages), _longest(solutions))

    def _own(self, facts: Facts | None, settings: PuzzleSettings) -> Embargo:
        day, reason = settings.date or self.edits.date, ""
        if facts and not day:
            day = facts.date
            if facts.is_date_doubtful:
                reason = "its date may mean that day; write it as YYYY-MM-DD"
        return Embargo(
            Hold(day, reason) if day and day > self.today else None,
            Hold(settings.solution_day) if settings.withholds_solution(self.today) else None,
        )

    def _asked_by_option(self) -> Hold | None:
        return Hold(NEVER, "--no-solution asks") if self.edits.no_solution else None


def _has_shown_solution(page: PublishedPage | None, facts: Facts) -> bool:
    if page is None or page.is_withheld:
        return False
    # A page of the first release has no likeness on record.
    return not page.likeness.lines or page.likeness.is_like(facts.likeness)


def _longest(holds: list[Hold | None]) -> Hold | None:
    """The first of those that last equally long."""
    return max(filter(None, holds), key=lambda hold: hold.until, default=None)
