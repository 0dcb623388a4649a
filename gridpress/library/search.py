"""Finds the uses of an answer, or of some words in a clue."""

import datetime
import re
import sqlite3
from collections.abc import Generator, Iterator
from pathlib import Path
from typing import Annotated

from msgspec import Struct

from gridpress.library.database import open_library, stored_date
from gridpress.library.keys import answer_key, clue_words, folded, phrase_query
from gridpress.library.locations import Locations
from gridpress.model.notes import UsageError, quote
from gridpress.model.options import Option, Options
from gridpress.model.text import tidy

_LONGEST_QUERY = 1000
_MOST_MATCHES_SORTED = 5000
_IDS_BY_WORDS = "SELECT rowid FROM clue_search WHERE words MATCH ?"
_IDS_BY_ANSWER = "SELECT id FROM entries WHERE answer_key GLOB ?"


class QueryOptions(Options, frozen=True):
    answer: Annotated[
        str | None, Option("The answer, with ? for one letter and * for any number.", "PATTERN")
    ] = None
    author: Annotated[str | None, Option("Any part of the author's name.", "A")] = None
    since: Annotated[datetime.date | None, Option("List no puzzle from before this day.")] = None
    until: Annotated[datetime.date | None, Option("List no puzzle from after this day.")] = None
    limit: Annotated[int, Option("How many to list; 0 lists all. [default: 50]", "N", least=0)] = 50

    def __post_init__(self) -> None:
        if self.answer is not None and not answer_key(tidy(self.answer)):
            raise UsageError(f"the pattern {quote(self.answer)} has no letter, ? or *")
        if self.since and self.until and self.since > self.until:
            raise UsageError(f"--since {self.since} is after --until {self.until}")


class SearchResult(Struct, frozen=True):
    """One use of an answer. `answer` is empty if the puzzle has no solution."""

    answer: str
    clue: str
    date: datetime.date | None
    title: str
    author: str
    file: str


def search(library: Path, words: str, query: QueryOptions) -> Generator[SearchResult, None, None]:
    """Newest first, and the undated last. A clue has to have all the `words`."""
    for text in (words, query.answer or "", query.author or ""):
        _check_text(text)
    with open_library(library) as connection:
        connection.create_function("folded", 1, folded, deterministic=True)
        locations = Locations(connection, library)
        rows = connection.execute(*_statement(connection, tidy(words).split(), query))
        for answer, clue, date, title, author, *file in rows:
            name = locations.name(*file)
            yield SearchResult(answer, clue, stored_date(date), title, author, name)


def _check_text(text: str) -> None:
    if len(text) > _LONGEST_QUERY:
        raise UsageError(f"what is searched for may have at most {_LONGEST_QUERY:,} characters")
    # Without the letters that were lost on the way, it would find something else.
    if re.search(r"[\ud800-\udfff]", text):
        raise UsageError(f"{quote(text)} is not Unicode; check the terminal's encoding")


def _statement(
    connection: sqlite3.Connection, words: list[str], query: QueryOptions
) -> tuple[str, list[object]]:
    """SQLite cannot tell how common a word or a pattern is, so the order of the joins is set here.

    The matches are sorted by their ids and dates alone, and only those listed are read whole.
    """
    conditions = [*_puzzle_conditions(query), *_entry_conditions(words, query)]
    if (ids := _few_candidates(connection, words, query)) is not None:
        tables = "entries CROSS JOIN puzzles"
        conditions.append(("entries.id IN (SELECT value FROM json_each(?))", str(ids)))
    else:
        # Going back from the newest puzzle, the limit is soon reached.
        tables = "puzzles CROSS JOIN entries INDEXED BY entries_by_puzzle"
    where = " AND ".join(["puzzles.id = puzzle_id", *(text for text, _ in conditions)])
    statement = f"""
        SELECT answer, clue, found.date, title, author, path, member, folder
        FROM (
            SELECT date, puzzles.id AS puzzle, entries.id AS entry FROM {tables} WHERE {where}
            ORDER BY date DESC, puzzles.id, entries.id LIMIT ?
        ) AS found
        CROSS JOIN entries ON entries.id = entry
        CROSS JOIN puzzles ON puzzles.id = puzzle
        CROSS JOIN files ON files.id = file_id
        ORDER BY found.date DESC, puzzle, entry
    """
    limit = query.limit if 0 < query.limit < 2**63 else -1
    return statement, [*(value for _, value in conditions), limit]


def _puzzle_conditions(query: QueryOptions) -> Iterator[tuple[str, object]]:
    if query.since:
        yield "date >= ?", query.since.isoformat()
    if query.until:
        yield "date <= ?", query.until.isoformat()
    if query.author:
        authors = "SELECT author FROM puzzles GROUP BY author HAVING instr(folded(max(author)), ?)"
        yield f"author IN ({authors})", folded(tidy(query.author))


def _entry_conditions(words: list[str], query: QueryOptions) -> Iterator[tuple[str, object]]:
    if query.answer:
        yield "answer_key GLOB ?", _glob(query.answer)
    if phrases := _phrases(words):
        # The + keeps SQLite from starting with these, however many they are.
        yield f"+entries.id IN ({_IDS_BY_WORDS})", phrases
    # The full-text index has no signs, so a word that is all signs is looked for as it is.
    for signs in dict.fromkeys(each for each in words if not clue_words(each)):
        yield "instr(clue, ?)", signs


def _few_candidates(
    connection: sqlite3.Connection, words: list[str], query: QueryOptions
) -> list[int] | None:
    """The ids of the entries that fit the words, or else the pattern, unless there are many."""
    for statement, value in (
        (_IDS_BY_WORDS, _phrases(words)),
        (_IDS_BY_ANSWER, query.answer and _glob(query.answer)),
    ):
        if value:
            rows = connection.execute(f"{statement} LIMIT ?", (value, _MOST_MATCHES_SORTED))
            if len(ids := [each for (each,) in rows]) < _MOST_MATCHES_SORTED:
                return ids
    return None


def _phrases(words: list[str]) -> str:
    return " ".join(phrase_query(each) for each in map(clue_words, words) if each)


def _glob(pattern: str) -> str:
    """No pattern matches an answer that is unknown."""
    glob = answer_key(tidy(pattern)).replace("[", "[[]")
    return glob if glob.strip("*") else "?*"
