"""Small archives in the current folder, and ways to look into their library."""

import datetime
import sqlite3
from contextlib import closing
from pathlib import Path

import gridpress
from gridpress import Cell, Clue, ClueList, Puzzle, RichText

LIBRARY = "library.db"


def strip(entries, title="", author="", date=None, publisher="", is_cryptic=False):
    """A puzzle with a row for each answer and clue. An answer that is a list has a text a cell."""
    pairs = list(entries.items()) if isinstance(entries, dict) else entries
    width = max(len(answer) for answer, _ in pairs)
    grid, clues = [], []
    for row, (answer, text) in enumerate(pairs):
        label = str(row + 1)
        lights = [Cell(solution=x, label="" if n else label) for n, x in enumerate(answer)]
        grid.append(lights + [Cell(type="block")] * (width - len(answer)))
        cells = [(row, column) for column in range(len(answer))]
        enumeration = str(len(answer)) if is_cryptic else ""
        clues.append(Clue(label, RichText.from_plain(text), enumeration=enumeration, cells=cells))
    texts = {"title": title, "author": author, "publisher": publisher}
    return Puzzle(
        kind="crossword",
        grid=grid,
        clue_lists=[ClueList(RichText("Across"), "across", clues)],
        date=date and datetime.date.fromisoformat(str(date)),
        **{name: RichText.from_plain(text) for name, text in texts.items()},
    )


def save(name, entries, **fields):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_bytes(gridpress.to_bytes(strip(entries, **fields), "json"))


def index(*inputs, library=LIBRARY, **options):
    """What became of each file."""
    report = gridpress.index(inputs or "in", library, **options)
    return {each.input: str(each.reason or each.status) for each in report.files}


def found(words="", library=LIBRARY, field="answer", **options):
    return [getattr(each, field) for each in gridpress.search(library, words, limit=0, **options)]


def files(library=LIBRARY):
    return sorted(set(found(library=library, field="file")))


def sql(statement, library=LIBRARY):
    with closing(sqlite3.connect(library)) as connection, connection:
        return connection.execute(statement).fetchall()


def assert_sound(library=LIBRARY):
    """The file, its references, and the full-text index against the clues."""
    assert sql("PRAGMA integrity_check", library) == [("ok",)]
    assert sql("PRAGMA foreign_key_check", library) == []
    sql("INSERT INTO clue_search (clue_search, rank) VALUES ('integrity-check', 1)", library)
