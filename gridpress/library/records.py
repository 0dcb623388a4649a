"""What a library keeps of a file and of its puzzles."""

from typing import NamedTuple

from gridpress.library.dependent_clues import DependentClues
from gridpress.library.keys import answer_key, clue_key
from gridpress.library.locations import Location
from gridpress.model.clues import Clue, ClueRef
from gridpress.model.entries import Entries
from gridpress.model.letters import answer_letters
from gridpress.model.notes import Note
from gridpress.model.puzzle import Puzzle
from gridpress.model.summary import Summary

EntryRow = tuple[str, str, str, str, bool, str, str | None]
"""The columns of `entries`, from `label` on. Millions pass between processes, and a named tuple
takes several times as long to pickle."""


class PuzzleRecord(NamedTuple):
    summary: Summary
    entries: list[EntryRow]


class FileRecord(NamedTuple):
    location: Location
    folder: str
    """The input folder that it was found under, or else its own."""
    format: str
    stamp: str
    digest: str
    settings: str
    """A digest of all that the record depends on, but for the file."""
    notes: tuple[Note, ...]
    puzzles: list[PuzzleRecord]


def record_of(puzzle: Puzzle, summary: Summary) -> PuzzleRecord:
    return PuzzleRecord(summary, list(entry_rows(puzzle).values()))


def entry_rows(puzzle: Puzzle) -> dict[ClueRef, EntryRow]:
    """A row for each entry whose answer or clue is known. Linked clues make one entry."""
    entries, dependent = Entries(puzzle), DependentClues(puzzle)
    lists_answer = puzzle.kind.rules.lists_answer
    continuations = {ref for _, clue in puzzle.each_clue() for ref in clue.continuations}
    headings = [each.title.line for each in puzzle.clue_lists]
    markers, rows = puzzle.kind.rules.markers(puzzle), {}
    for ref, clue in puzzle.each_clue():
        if ref in markers or (ref in continuations and not clue.continuations):
            continue
        answer, text = _answer(entries, ref, clue), clue.text.line
        if lists_answer(clue):
            answer, text = answer or "".join(answer_letters(text)), ""
        if answer or text:
            rows[ref] = (
                f"{clue.label} {headings[ref.list_index]}".strip(),
                answer,
                text,
                clue.enumeration,
                "<img" in clue.text or dependent.includes(ref, text),
                answer_key(answer),
                clue_key(text),
            )
    return rows


def _answer(entries: Entries, ref: ClueRef, clue: Clue) -> str:
    """Empty unless every letter is known. The setter's own wording comes before the grid's."""
    if clue.answer:
        return "".join(answer_letters(clue.answer))
    if clue.continuations and not all(entries.puzzle.clue(x).cells for x in entries.segments(ref)):
        return ""
    grid, cells = entries.puzzle.grid, entries.cells(ref) if clue.continuations else clue.cells
    letters = [grid[row][column].solution for row, column in cells]
    return "".join(letters) if all(letters) else ""
