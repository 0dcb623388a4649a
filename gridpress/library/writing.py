"""Changes a library. Each change is one transaction, so a kill leaves whole files or none."""

import json
import os
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

import msgspec

from gridpress.library import schema
from gridpress.library.database import check_version, when_unlocked
from gridpress.library.locations import Location, Locations, folder_of, to_column
from gridpress.library.records import FileRecord, PuzzleRecord
from gridpress.model.notes import Note
from gridpress.model.summary import Summary

_ENTRIES_OF_FILE = "puzzle_id IN (SELECT id FROM puzzles WHERE file_id = ?)"


class StoredFile(NamedTuple):
    folder: str
    format: str
    """Empty if it is no puzzle."""
    stamp: str
    digest: str
    settings: str


class Findings(msgspec.Struct):
    """What a report says of a file, kept for the runs that do not read it."""

    notes: tuple[Note, ...]
    puzzles: tuple[Summary, ...]


class LibraryWriter:
    """Other runs may write between its transactions, so it finds rows by path and never by id."""

    def __init__(self, connection: sqlite3.Connection, path: Path) -> None:
        """An empty file becomes a library."""
        self._connection = connection
        with self._transaction():
            check_version(connection, path)
            if not connection.execute("SELECT 1 FROM sqlite_master").fetchone():
                self._create(path)
            self._follow_move(path)

    def files(self) -> dict[Location, StoredFile]:
        query = "SELECT path, member, folder, format, stamp, digest, settings FROM files"
        return {
            Location(os.fsdecode(path), member): StoredFile(os.fsdecode(folder), *rest)
            for path, member, folder, *rest in when_unlocked(self._connection, query)
        }

    def findings(self) -> dict[Location, Findings]:
        """A file is left out, and so read again, if another gridpress wrote them in another way."""
        rows = when_unlocked(self._connection, "SELECT path, member, findings FROM files")
        found = {}
        for path, member, text in rows:
            with suppress(ValueError, msgspec.ValidationError):
                findings = msgspec.convert(json.loads(text), Findings)
                found[Location(os.fsdecode(path), member)] = findings
        return found

    def store(self, files: Sequence[FileRecord]) -> None:
        """In place of whatever the library has of them."""
        with self._transaction():
            self._delete(each.location for each in files)
            (last,) = self._connection.execute("SELECT max(id) FROM entries").fetchone()
            for file in files:
                self._insert_file(file)
            self._connection.execute(
                "INSERT INTO clue_search (rowid, words) SELECT * FROM clue_keys WHERE id > ?",
                (last or 0,),
            )

    def restamp(self, files: dict[Location, StoredFile]) -> None:
        """For files that hold what they did, but were touched or found under another input."""
        with self._transaction():
            self._connection.executemany(
                "UPDATE files SET folder = ?, stamp = ? WHERE digest = ? AND path = ? "
                "AND member = ?",
                (
                    (to_column(file.folder), file.stamp, file.digest, to_column(path), member)
                    for (path, member), file in files.items()
                ),
            )

    def forget(self, locations: Iterable[Location]) -> None:
        with self._transaction():
            self._delete(locations)

    def drop_answer_index(self) -> None:
        with self._transaction():
            self._connection.execute(schema.DROP_ANSWER_INDEX)

    def create_answer_index(self) -> None:
        with self._transaction():
            self._connection.execute(schema.CREATE_ANSWER_INDEX)

    @contextmanager
    def _transaction(self) -> Iterator[None]:
        when_unlocked(self._connection, "BEGIN IMMEDIATE")
        try:
            yield
            when_unlocked(self._connection, "COMMIT")
        finally:
            self._connection.rollback()

    def _create(self, path: Path) -> None:
        self._connection.execute(f"PRAGMA application_id = {schema.APPLICATION_ID}")
        self._connection.execute(f"PRAGMA user_version = {schema.VERSION}")
        for statement in schema.TABLES:
            self._connection.execute(statement)
        self._connection.execute("INSERT INTO library VALUES (?)", (to_column(folder_of(path)),))

    def _follow_move(self, library: Path) -> None:
        locations = Locations(self._connection, library)
        if not locations.has_moved:
            return
        rows = self._connection.execute("SELECT id, path, member, folder FROM files").fetchall()
        moves = {
            (locations.present(path, folder), member): (file_id, locations.present(folder, folder))
            for file_id, path, member, folder in rows
        }
        # Two rows may now name one file, and a row's new path may be another's old one.
        for file_id in {row[0] for row in rows} - {file_id for file_id, _ in moves.values()}:
            self._delete_file(file_id)
        self._connection.execute("UPDATE files SET path = id")
        self._connection.executemany(
            "UPDATE files SET path = ?, folder = ? WHERE id = ?",
            (
                (to_column(path), to_column(folder), file_id)
                for (path, _), (file_id, folder) in moves.items()
            ),
        )
        self._connection.execute("UPDATE library SET folder = ?", (to_column(folder_of(library)),))

    def _delete(self, locations: Iterable[Location]) -> None:
        query = "SELECT id FROM files WHERE path = ? AND member = ?"
        for path, member in locations:
            if row := self._connection.execute(query, (to_column(path), member)).fetchone():
                self._delete_file(row[0])

    def _delete_file(self, file_id: int) -> None:
        for statement in (
            "INSERT INTO clue_search (clue_search, rowid, words) "
            f"SELECT 'delete', id, coalesce(clue_key, clue) FROM entries WHERE {_ENTRIES_OF_FILE}",
            f"DELETE FROM entries WHERE {_ENTRIES_OF_FILE}",
            "DELETE FROM puzzles WHERE file_id = ?",
            "DELETE FROM files WHERE id = ?",
        ):
            self._connection.execute(statement, (file_id,))

    def _insert_file(self, file: FileRecord) -> None:
        path, member = file.location
        findings = Findings(file.notes, tuple(each.summary for each in file.puzzles))
        # Unlike msgspec, json can encode a file's name that is not valid Unicode.
        text = json.dumps(msgspec.to_builtins(findings), separators=(",", ":"))
        place = (to_column(path), member, to_column(file.folder))
        file_id = self._connection.execute(
            "INSERT INTO files VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)",
            (*place, file.format, file.stamp, file.digest, file.settings, text),
        ).lastrowid
        for puzzle in file.puzzles:
            self._insert_puzzle(file_id, puzzle)

    def _insert_puzzle(self, file_id: int | None, puzzle: PuzzleRecord) -> None:
        summary = puzzle.summary
        puzzle_id = self._connection.execute(
            "INSERT INTO puzzles VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            (
                *(file_id, summary.title, summary.author, summary.editor, summary.publisher),
                summary.date and summary.date.isoformat(),
                *(summary.width, summary.height, summary.kind.value, summary.language),
                " ".join(summary.features),
                summary.fingerprint,
            ),
        ).lastrowid
        self._connection.executemany(
            "INSERT INTO entries VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)",
            [(puzzle_id, *row) for row in puzzle.entries],
        )
