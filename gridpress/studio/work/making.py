"""Tasks that make puzzles from a table of words, or from the built-in ones."""

from collections.abc import Iterator
from pathlib import Path, PurePosixPath
from typing import Literal

import msgspec
from msgspec.structs import replace

from gridpress.jobs.combine import CombinedFile, CombineOptions, distinct_notes, numbered_sources
from gridpress.jobs.making import generate, wordsearch
from gridpress.jobs.making.caller import Caller
from gridpress.jobs.making.codeword_theme import with_codeword_theme
from gridpress.jobs.making.options import SeriesOptions
from gridpress.jobs.making.word_sources import rows_in
from gridpress.jobs.pool import Workers
from gridpress.model.bank import Use
from gridpress.model.grid import each_cell
from gridpress.model.limits import check_file_size
from gridpress.model.notes import Level, Note, Notes, PuzzleError, UsageError
from gridpress.model.options import OptionSet
from gridpress.model.puzzle import Puzzle
from gridpress.pipeline.edit import EditOptions, edit
from gridpress.pipeline.write import EDIT_AND_WRITE_OPTIONS
from gridpress.storage.drafts import draft_bytes, plain_stem
from gridpress.storage.sources import Source
from gridpress.studio.messages import Json, notes_json
from gridpress.studio.work.base import Work, Workspace

_MOST_VERSIONS = 200


class ReadList(Work):
    name: str
    data: bytes
    needs_clues: bool
    """If not, "cat, dog" on a line is two words."""

    def run(self, workspace: Workspace) -> Json:
        try:
            check_file_size(len(self.data))
        except PuzzleError as error:
            error.cause = f"{error.cause.removesuffix(' a puzzle')} for a list in this table"
            raise error.in_file(self.name) from None
        source = Source(self.name, PurePosixPath(self.name), is_named=True, content=self.data)
        use = Use.CROSSWORD if self.needs_clues else Use.WORDSEARCH
        title, rows = rows_in(source, use, notes := Notes())
        if not rows:
            raise PuzzleError("no words were found in the list").in_file(self.name)
        return {"title": title, "rows": rows, "notes": notes_json(notes)}


class _Making(Work):
    kind: Literal["crossword", "codeword", "wordsearch"]
    rows: list[tuple[str, str]]
    """Answers and clues. With none, the built-in words are used."""

    def _options(self) -> OptionSet:
        job = wordsearch if self.kind == "wordsearch" else generate
        groups = (*job.OPTIONS, *EDIT_AND_WRITE_OPTIONS)
        style = {"style": "codeword"} if self.kind == "codeword" else {}
        return OptionSet.from_keywords(groups, self.keywords(groups) | style)

    def _made(self, options: OptionSet, workspace: Workspace, notes: list[Note]) -> list[Puzzle]:
        """The table becomes a JSON bank, the one kind of list that needs no guessing to read."""
        path = workspace.folder / "table.json"
        rows = [(x, [clue] if self.kind != "codeword" else []) for x, clue in self.rows]
        path.write_bytes(msgspec.json.encode(rows))

        def on_note(note: Note) -> None:
            notes.append(replace(note, message=note.message.removeprefix(f"{path}: ")))

        caller = Caller(on_note, workspace.on_progress)
        try:
            return list(self._run_job([path] if rows else [], options, caller))
        except PuzzleError as error:
            raise error.in_file("") from None

    def _run_job(self, lists: list[Path], options: OptionSet, caller: Caller) -> Iterator[Puzzle]:
        if self.kind == "wordsearch":
            return wordsearch.wordsearch(lists, options, 1, caller)
        if self.kind == "codeword" and lists:
            lists, options = with_codeword_theme(lists, options, caller)
        return generate.generate(lists, options, 1, caller)


class Make(_Making):
    def run(self, workspace: Workspace) -> Json:
        options, notes = self._options(), list[Note]()
        options = options.with_group(replace(options.of(SeriesOptions), count=1))
        puzzle = edit(self._made(options, workspace, notes)[0], options.of(EditOptions)).puzzle
        return {
            "document": draft_bytes(puzzle).decode(),
            "stem": plain_stem(puzzle.title.line, puzzle.kind.value),
            "size": f"{puzzle.width}×{puzzle.height}",
            "words": len(list(puzzle.each_clue())),
            "letters": [cell.solution for _, cell in each_cell(puzzle.grid)],
            "notes": notes_json(notes),
        }


class MakeSet(_Making):
    """A sheet for each pupil and then the keys, in one PDF."""

    def run(self, workspace: Workspace) -> Json:
        options, notes = self._options().with_group(CombineOptions(True)), list[Note]()
        if not 1 <= (count := options.of(SeriesOptions).count) <= _MOST_VERSIONS:
            raise UsageError(f"a class set here has from 1 to {_MOST_VERSIONS} versions")
        name = f"{plain_stem(options.of(EditOptions).title or '', self.kind)}-class-set.pdf"
        file = CombinedFile(str(workspace.files / name), (), options)
        sources = numbered_sources(self._made(options, workspace, notes), "version")
        report, pages = file.write(
            sources, Workers(), workspace.on_progress, marks_versions=count > 1, are_all_needed=True
        )
        notes += distinct_notes(report)
        for error in (note for note in notes if note.level is Level.ERROR):
            raise PuzzleError(error.message, code=error.code)
        return {"file": name, "pages": pages, "notes": notes_json(notes)}
