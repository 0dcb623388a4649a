"""Fills in a puzzle's missing date and editor from what else it says."""

import datetime
import re
from pathlib import PurePosixPath

from msgspec.structs import replace

from gridpress.converters.common.dates_in_text import Mention, dates_in, weekday_in
from gridpress.model.codes import Code
from gridpress.model.notes import Notes, quote
from gridpress.model.puzzle import Puzzle
from gridpress.model.text import RichText

_BY = re.compile(r"(?:(?:constructed|created|set|puzzle) )?by[ :]+(?=\S)", re.IGNORECASE)
_EDITED_BY = r"(?:edited by|ed(?:itors?)?(?:\.|:| by))[ :]*"
_BYLINES = [
    re.compile(each, re.IGNORECASE)
    for each in (
        rf"(?P<author>.*?) ?\({_EDITED_BY}(?P<editor>[^()]+)\)",
        rf"(?P<author>.*?)(?:^| ?[/|,;·•–—] ?| - | ){_EDITED_BY}(?P<editor>.+)",
        r"(?P<author>.+?) ?[/|;·•] ?(?P<editor>[^/]+?)(?:, editor| \((?:ed\.|editor)\))",
        # Across Lite has no field for an editor, so newspapers put theirs after a slash.
        r"(?P<author>[^/]+) / (?P<editor>[^/]+)",
    )
]
_LONGEST_BYLINE = 300


def tidy(puzzle: Puzzle, path: PurePosixPath, notes: Notes) -> Puzzle:
    """`path` is its file's, within the input. No date or editor that it has is changed."""
    puzzle = _with_byline_parted(puzzle, notes)
    return puzzle if puzzle.date else replace(puzzle, date=_found_date(puzzle, path, notes))


def _with_byline_parted(puzzle: Puzzle, notes: Notes) -> Puzzle:
    byline, editor = puzzle.author.line, puzzle.editor.line
    if puzzle.author.is_formatted or len(byline) > _LONGEST_BYLINE:
        return puzzle
    author, changes = byline, {}
    parts = next(filter(None, (each.fullmatch(byline) for each in _BYLINES)), None)
    if parts and editor in ("", parts["editor"]):
        author = parts["author"].rstrip(" /,;")
        if not editor:
            changes["editor"] = parts["editor"]
    if by := _BY.match(author):
        author = author[by.end() :]
    if author == byline:
        return puzzle
    changes = {"author": author} | changes
    outcome = " and ".join(f"the {name} {quote(text)}" for name, text in changes.items() if text)
    notes.warn(Code.TIDIED, f"the byline {quote(byline)} became {outcome or 'only its editor'}")
    return replace(puzzle, **{name: RichText.from_plain(text) for name, text in changes.items()})


def _found_date(puzzle: Puzzle, path: PurePosixPath, notes: Notes) -> datetime.date | None:
    doubts = []
    for where, text in (("the title", puzzle.title.line), ("the file's name", str(path))):
        for mention in dates_in(text):
            readings = _likely_readings(mention, puzzle)
            if len(readings) == 1:
                notes.warn(Code.TIDIED, f"the date {readings[0]} was taken from {where}")
                return readings[0]
            if readings:
                doubts.append(f"{quote(mention.text)} in {where} may be {_either(readings)}")
    if doubts:
        notes.warn(Code.TIDIED, f"{doubts[0]}, so no date was set")
    return None


def _likely_readings(mention: Mention, puzzle: Puzzle) -> list[datetime.date]:
    """A year in the copyright line, or a weekday in the title, may settle a doubt."""
    readings, weekday = mention.readings, weekday_in(puzzle.title.line)
    if not mention.has_whole_year:
        readings = [each for each in readings if str(each.year) in puzzle.copyright]
    return [each for each in readings if each.weekday() == weekday] or readings


def _either(dates: list[datetime.date]) -> str:
    return " or ".join(map(str, sorted(dates)))
