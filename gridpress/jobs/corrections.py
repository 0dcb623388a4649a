"""Applies a catalogue that its user has corrected in a spreadsheet."""

import datetime
import os
import re
from collections.abc import Iterable
from functools import lru_cache
from typing import Any, NamedTuple

from msgspec.structs import replace

from gridpress.converters.common.decoding import DecodingOptions
from gridpress.converters.sheet.date_column import DateColumn
from gridpress.converters.sheet.office import read_office
from gridpress.converters.sheet.table import SEPARATORS, Row, clean, declared_separator, split_table
from gridpress.model.codes import Code
from gridpress.model.fingerprint import fingerprint
from gridpress.model.limits import MAX_LIST_BYTES
from gridpress.model.notes import Note, Notes, PuzzleError, UsageError, quote
from gridpress.model.options import OptionSet
from gridpress.model.places import Where
from gridpress.model.puzzle import Puzzle
from gridpress.model.summary import catalogue_text
from gridpress.model.text import RichText, tidy
from gridpress.pipeline.edit import TEXT_FIELDS
from gridpress.storage.resume_cache import stamp_of
from gridpress.storage.sources import Source, open_one

_FIELDS = (*TEXT_FIELDS, "date")
_CLEARED = "-"
_KEY_COLUMN = re.compile(r"\b(?:file|fingerprint)\b", re.IGNORECASE)
_ROWS_SEARCHED = 10


class _Correction(NamedTuple):
    place: Where
    cells: dict[str, str]
    """By the column's name, those that are not blank."""


class Corrections:
    def __init__(self, path: str, corrections: list[_Correction], doubts: Iterable[Note]) -> None:
        self.path, self.doubts = path, list(doubts)
        self._by_file: dict[str, list[_Correction]] = {}
        self._by_fingerprint: dict[str, list[_Correction]] = {}
        for each in corrections:
            self._by_file.setdefault(_file_key(each.cells.get("file", "")), []).append(each)
            self._by_fingerprint.setdefault(each.cells.get("fingerprint", ""), []).append(each)
        self._dates = DateColumn([each.cells.get("date", "") for each in corrections])

    def apply(self, puzzle: Puzzle, source: Source, notes: Notes) -> Puzzle:
        found = self._rows_for(source, fingerprint(puzzle))
        if not found:
            notes.warn(Code.CATALOGUE, f"{self.path} has no row for this puzzle")
            return puzzle
        changes, *others = (self._changes(puzzle, each) for each in found)
        if any(each != changes for each in others):
            rows = " and ".join(str(each.place) for each in found)
            raise PuzzleError(f"{rows} of {self.path} disagree on this puzzle", code=Code.CATALOGUE)
        if changes:
            notes.warn(Code.CATALOGUE, f"the catalogue changed the {', '.join(changes)}")
            for doubt in self.doubts:
                notes.warn(doubt.code, f"in {self.path}, {doubt.message}")
        return replace(puzzle, **changes)

    def said_of(self, source: Source, own: str) -> list[object]:
        """All that bears on the puzzle with this fingerprint, to tell when that has changed."""
        return [
            (list(map(cells.get, _FIELDS)), self._dates.readings(cells.get("date", "")))
            for _, cells in self._rows_for(source, own)
        ]

    def _rows_for(self, source: Source, own: str) -> list[_Correction]:
        """By its file, or else by its `own` fingerprint, which outlasts a move or a conversion."""
        names = (source.name, str(source.relative), source.relative.name)
        of_file = next(filter(None, (self._by_file.get(_file_key(each)) for each in names)), [])
        if len(of_file) > 1:  # it holds several puzzles
            return [each for each in of_file if each.cells.get("fingerprint", own) == own]
        return of_file or self._by_fingerprint.get(own, [])

    def _changes(self, puzzle: Puzzle, correction: _Correction) -> dict[str, Any]:
        """A text that is as the catalogue first gave it keeps its formatting and its length."""
        changes: dict[str, Any] = {}
        for name in filter(correction.cells.__contains__, TEXT_FIELDS):
            text = correction.cells[name]
            text = "" if text == _CLEARED else text
            if text != catalogue_text(getattr(puzzle, name)).strip():
                changes[name] = RichText.from_plain(text)
        if text := correction.cells.get("date", ""):
            date = None if text == _CLEARED else self._date(text, puzzle, correction.place)
            if date != puzzle.date:
                changes["date"] = date
        return changes

    def _date(self, text: str, puzzle: Puzzle, place: Where) -> datetime.date:
        readings = self._dates.readings(text)
        if puzzle.date and puzzle.date in readings:
            return puzzle.date
        if len(readings) != 1:
            fault = "could be day or month first" if readings else "was not understood"
            cause = f"the date {quote(text)} {fault}; write it as YYYY-MM-DD"
            raise PuzzleError(f"{self.path}, {place}: {cause}", code=Code.CATALOGUE)
        return readings[0]


def load_corrections(path: str, options: OptionSet) -> Corrections:
    """Read once a process. A catalogue that is of no use stops the run."""
    return _load(path, stamp_of(path), options.of(DecodingOptions))


@lru_cache(maxsize=1)
def _load(path: str, _stamp: str, decoding: DecodingOptions) -> Corrections:
    try:
        rows = _rows(path, decoding, notes := Notes())
        return Corrections(path, _corrections(rows), notes)
    except PuzzleError as error:
        raise UsageError(str(error.in_file(path))) from None


def _rows(path: str, decoding: DecodingOptions, notes: Notes) -> list[Row]:
    file = open_one(path, OptionSet(decoding), MAX_LIST_BYTES)
    if file.is_zip:
        return [row for table in read_office(file.data)[:1] for row in table.rows]
    declared, text = declared_separator(file.read_text(notes))
    header = next(filter(_KEY_COLUMN.search, text.split("\n", _ROWS_SEARCHED)), "")
    return split_table(text, declared or max(SEPARATORS, key=header.count)).rows


def _corrections(rows: list[Row]) -> list[_Correction]:
    for position, header in enumerate(rows[:_ROWS_SEARCHED]):
        names = [each.strip().lower() for each in header.fields]
        if {"file", "fingerprint"}.intersection(names) and set(_FIELDS).intersection(names):
            return [_correction(row, names) for row in rows[position + 1 :]]
    raise PuzzleError(f"a catalogue needs a column File, and one or more of {', '.join(_FIELDS)}")


def _correction(row: Row, names: list[str]) -> _Correction:
    if any(map(str.strip, row.fields[len(names) :])):
        cause = "this row has more fields than the header; quote any that holds a separator"
        raise PuzzleError(cause, row.place)
    cells = (tidy(clean(each, row.place)) for each in row.fields)
    return _Correction(row.place, {n: text for n, text in zip(names, cells, strict=False) if text})


def _file_key(name: str) -> str:
    return os.path.normpath(tidy(name).replace("\\", "/"))
