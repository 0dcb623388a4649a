"""Reads every source before any page is made, since one puzzle may decide another's fate."""

import datetime
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from gridpress.converters.common.dates import latest_unread_date
from gridpress.jobs.outcome import Outcome
from gridpress.jobs.pool import Workers, map_in_order
from gridpress.model.likeness import Likeness, likeness_of
from gridpress.model.notes import Level, Note
from gridpress.model.options import OptionSet
from gridpress.model.progress import OnProgress
from gridpress.model.puzzle import Puzzle
from gridpress.renderers.site.listing import pattern_of
from gridpress.storage.resume_cache import content_of, options_digest
from gridpress.storage.site_cache import SiteCache
from gridpress.storage.sources import Source

_SOURCES_WORTH_A_POOL = 32
_LONGEST_TITLE = 300


class Facts(Struct, frozen=True, kw_only=True):
    """What a puzzle's file says that bears on whether it is published, and where."""

    id: str = ""
    title: str = ""
    pattern: str = ""
    likeness: Likeness
    date: datetime.date | None
    is_date_doubtful: bool = False
    """If so, `date` is the last day that could be meant."""


class Survey(Struct, frozen=True, kw_only=True):
    content: str = ""
    """The digest of what was read."""
    options: str = ""
    puzzles: tuple[Facts, ...] = ()
    errors: tuple[Note, ...] = ()
    last_good: tuple[Facts, ...] = ()
    """If there are no puzzles now, those that an earlier build read from this file."""


def survey_all(
    sources: list[Source],
    options: OptionSet,
    cache: SiteCache[Survey],
    workers: Workers,
    on_progress: OnProgress,
) -> list[Survey]:
    """Only the sources whose bytes have changed are read again."""
    stamp = options_digest(options)
    earlier = [cache.get(source) for source in sources]
    stale = [i for i, source in enumerate(sources) if not _is_current(earlier[i], source, stamp)]
    fresh = map_in_order(
        partial(_survey, options=options),
        [sources[index] for index in stale],
        workers,
        _SOURCES_WORTH_A_POOL,
        lambda source: Survey(errors=tuple(Outcome.lost(source).notes)),
    )
    surveys = [each or Survey() for each in earlier]
    for done, (index, survey) in enumerate(zip(stale, fresh, strict=True), 1):
        last_good = () if survey.puzzles else surveys[index].puzzles or surveys[index].last_good
        surveys[index] = replace(survey, options=stamp, last_good=last_good)
        cache.put(sources[index], surveys[index])
        on_progress("Reading", done, len(stale))
    return surveys


def _is_current(survey: Survey | None, source: Source, options: str) -> bool:
    if survey is None or survey.errors:
        return False
    return (survey.options, survey.content) == (options, content_of(source))


def _survey(source: Source, options: OptionSet) -> Survey:
    outcome, puzzles = Outcome(source), []
    if loaded := outcome.load(options):
        with outcome.step():
            puzzles = [_facts(each, outcome.notes) for each in loaded.puzzles]
    errors = tuple(note for note in outcome.notes if note.level is Level.ERROR)
    return Survey(content=outcome.content, puzzles=tuple(puzzles), errors=errors)


def _facts(puzzle: Puzzle, notes: list[Note]) -> Facts:
    latest = None if puzzle.date else latest_unread_date(puzzle, notes)
    return Facts(
        id=puzzle.id,
        title=puzzle.title.line[:_LONGEST_TITLE],
        pattern=pattern_of(puzzle),
        likeness=likeness_of(puzzle),
        date=puzzle.date or latest,
        is_date_doubtful=latest is not None,
    )
