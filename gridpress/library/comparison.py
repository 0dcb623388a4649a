"""Compares a setter's puzzle with a library: which answers are new, and which clues are not."""

import re
import sqlite3
from pathlib import Path
from typing import NamedTuple

from gridpress.library.database import open_library
from gridpress.library.keys import clue_words, phrase_query
from gridpress.library.locations import Location, Locations
from gridpress.library.records import entry_rows
from gridpress.model.codes import Code
from gridpress.model.fingerprint import fingerprint
from gridpress.model.notes import Notes, quote
from gridpress.model.puzzle import Puzzle


class Comparison(NamedTuple):
    answers: list[str]
    """The puzzle's own that are known, each once."""
    new_answers: list[str]
    own_files: list[str]
    """Those of the library's files that hold this very puzzle, and so were not counted."""


class _Use(NamedTuple):
    date: str
    fingerprint: str
    answer: str
    answer_key: str
    file: str


def compare(puzzle: Puzzle, file: Location | None, library: Path, notes: Notes) -> Comparison:
    """Warns of each clue that has been used. An earlier draft in the same `file` does not count."""
    with open_library(library) as connection:
        others = _OtherPuzzles(connection, library, fingerprint(puzzle), file)
        answers = {}
        for ref, (_, answer, clue, _, is_dependent, key, _) in entry_rows(puzzle).items():
            if key:
                answers[key] = answer
            # That "See 16-Across" has been used before tells a setter nothing.
            if not is_dependent and (uses := others.uses_of_clue(clue)):
                notes.warn(Code.USED_CLUE, _describe(clue, key, uses), puzzle.clue_place(ref))
        new = [answer for key, answer in answers.items() if not others.have_answer(key)]
        return Comparison(list(answers.values()), new, list(dict.fromkeys(others.own.values())))


class _OtherPuzzles:
    def __init__(
        self, connection: sqlite3.Connection, library: Path, own: str, file: Location | None
    ) -> None:
        self._connection, self._locations = connection, Locations(connection, library)
        self.own: dict[int, str] = {}
        """The puzzles that are left out, by id, with their files' names."""
        query = """
            SELECT puzzles.id, fingerprint, path, member, folder
            FROM puzzles JOIN files ON files.id = file_id
        """
        rows = connection.execute(query).fetchall()
        in_file = [
            row[0] for row in rows if (self._locations.present(row[2], row[4]), row[3]) == file
        ]
        # Of a file of several puzzles, there is no telling which was the draft of this one.
        draft = in_file[0] if len(in_file) == 1 else None
        for puzzle_id, stored, *place in rows:
            if stored == own or puzzle_id == draft:
                self.own[puzzle_id] = self._locations.name(*place)

    def have_answer(self, key: str) -> bool:
        rows = self._connection.execute("SELECT puzzle_id FROM entries WHERE answer_key = ?", [key])
        return any(puzzle_id not in self.own for (puzzle_id,) in rows)

    def uses_of_clue(self, clue: str) -> list[_Use]:
        """Those with the same words in the same order, newest first."""
        words, indexed = _words_and_blanks(clue), clue_words(clue)
        if not indexed:
            return []
        query = """
            SELECT puzzle_id, clue, coalesce(date, ''), fingerprint, answer, answer_key,
                path, member, folder
            FROM clue_search
            CROSS JOIN entries ON entries.id = clue_search.rowid
            CROSS JOIN puzzles ON puzzles.id = puzzle_id
            CROSS JOIN files ON files.id = file_id
            WHERE words MATCH ? ORDER BY date DESC, entries.id
        """
        rows = self._connection.execute(query, [f"^{phrase_query(indexed)}"])
        return [
            _Use(date, stored, answer, key, self._locations.name(*place))
            for puzzle_id, text, date, stored, answer, key, *place in rows
            if puzzle_id not in self.own and _words_and_blanks(text) == words
        ]


def _words_and_blanks(clue: str) -> list[list[str]]:
    """The words between its blanks, since "___ up" is not the same clue as "Up"."""
    return [clue_words(part) for part in re.split("_+", clue)]


def _describe(clue: str, key: str, uses: list[_Use]) -> str:
    """Of its uses for the same answer, if it has any."""
    same = [each for each in uses if each.answer_key == key]
    uses = same or uses
    dated = {each.fingerprint for each in uses if each.date}
    count = len({(x.fingerprint, x.date) for x in uses if x.date or x.fingerprint not in dated})
    latest = uses[0]
    times = {1: "once,", 2: "twice, last"}.get(count, f"{count:,} times, last")
    if same and key:
        times = f"for this answer {times}"
    elif latest.answer:
        times += f" for {quote(latest.answer)}"
    date = f" on {latest.date}" if latest.date else ""
    return f"the clue {quote(clue)} has been used {times}{date} in {latest.file}"
