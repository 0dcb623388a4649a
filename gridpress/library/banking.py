"""Makes a clue bank of the answers in many puzzles, scored by how often and how lately used."""

import datetime
import math
from collections import defaultdict
from collections.abc import Generator, Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from gridpress.library.database import open_library, stored_date
from gridpress.library.records import PuzzleRecord
from gridpress.model.bank import USUAL_SCORE, Bank, Clued, Use, normalise_answer
from gridpress.model.codes import Code
from gridpress.model.enumeration import punctuate, total_length
from gridpress.model.letters import graphemes
from gridpress.model.limits import MAX_SIDE
from gridpress.model.notes import Notes, quote

_POINTS_FOR_TWICE_THE_USES = 5
_YEARS_TO_HALVE_A_USE = 5
_AGE_OF_THE_UNDATED = 10
# Older uses all weigh the same, which keeps a date in the year 1 from weighing nothing at all.
_GREATEST_AGE = 100
_LOWEST_SCORE, _HIGHEST_SCORE = 1, 100
_DAYS_IN_A_YEAR = 365.25

UsedEntry = tuple[str, str, str, bool]
"""The answer, the clue, the enumeration, and whether the clue needs its own puzzle."""


class UsedPuzzle(NamedTuple):
    title: str
    fingerprint: str
    date: datetime.date | None
    entries: Iterable[UsedEntry]

    @staticmethod
    def of(record: PuzzleRecord) -> "UsedPuzzle":
        summary, entries = record.summary, [row[1:5] for row in record.entries]
        return UsedPuzzle(summary.title, summary.fingerprint, summary.date, entries)


def puzzles_in(library: Path) -> Generator[UsedPuzzle, None, None]:
    query = "SELECT answer, clue, enumeration, is_dependent FROM entries WHERE puzzle_id = ?"
    with open_library(library) as connection:
        puzzles = connection.execute("""
            SELECT puzzles.id, title, fingerprint, date
            FROM puzzles JOIN files ON files.id = file_id ORDER BY path, member, puzzles.id
        """)
        for puzzle_id, title, fingerprint, date in puzzles:
            entries = connection.execute(f"{query} ORDER BY id", [puzzle_id])
            yield UsedPuzzle(title, fingerprint, stored_date(date), entries)


class AnswerTally:
    """Gathers puzzles for a bank. A score depends on them all, so `finish` fills the bank."""

    def __init__(self, bank: Bank) -> None:
        self.bank = bank
        self._title = ""
        # By fingerprint, so that the copies of a puzzle count once.
        self._answers: dict[str, list[str]] = {}
        self._dates: dict[str, set[datetime.date]] = {}
        self._clues: dict[str, dict[Clued, None]] = {}
        self._spellings: dict[tuple[str, str], tuple[str, str] | None] = {}
        self._unusable: dict[str, None] = {}
        self._dependent_clues = 0

    @property
    def puzzle_count(self) -> int:
        return len(self._answers)

    def add(self, puzzle: UsedPuzzle) -> None:
        if puzzle.fingerprint not in self._answers:
            self._title = puzzle.title
            self._answers[puzzle.fingerprint] = list(self._take_clues(puzzle.entries))
            self._dates[puzzle.fingerprint] = set()
        if puzzle.date:
            self._dates[puzzle.fingerprint].add(puzzle.date)

    def finish(self, notes: Notes) -> None:
        """As with a list, a crossword has no use for a word with no clue where most have one."""
        bank, weights = self.bank, self._weights()
        if self.puzzle_count == 1 and not bank.scores:
            bank.title = self._title
        needs_clue = bank.use is Use.CROSSWORD and 2 * len(self._clues) > len(weights)
        unclued = []
        for answer, weight in weights.items():
            if needs_clue and answer not in self._clues and answer not in bank.scores:
                unclued.append(answer)
                continue
            bank.add(answer, _score(weight), [])
            if answer in self._clues:
                clues = (*bank.clues.get(answer, ()), *self._clues.pop(answer))
                bank.clues[answer] = list(dict.fromkeys(clues))
        self._note_what_is_left_out(unclued, notes)

    def _take_clues(self, entries: Iterable[UsedEntry]) -> Iterator[str]:
        """Yields each answer, as the bank spells it."""
        for letters, clue, enumeration, is_dependent in entries:
            if not letters or not (spelling := self._spelling(letters, enumeration)):
                continue
            answer, enumeration = spelling
            if is_dependent:
                self._dependent_clues += 1
            elif clue:
                self._clues.setdefault(answer, {})[Clued(clue, enumeration)] = None
            yield answer

    def _spelling(self, letters: str, enumeration: str) -> tuple[str, str] | None:
        """The answer and the enumeration for a new grid, or None if no grid can hold it."""
        key = (letters, enumeration)
        if key not in self._spellings:
            try:
                self._spellings[key] = self._respelt(letters, enumeration)
            except ValueError:
                self._spellings[key], self._unusable[letters] = None, None
        return self._spellings[key]

    def _respelt(self, letters: str, enumeration: str) -> tuple[str, str]:
        bank = self.bank
        written = punctuate(graphemes(letters), enumeration) if enumeration else letters
        answer, own_enumeration = normalise_answer(written, bank.language)
        if len(answer) > MAX_SIDE:
            raise ValueError("its answer is longer than any grid")
        if written != answer:
            bank.spellings.setdefault(answer, written)
        is_fitting = total_length(enumeration) == len(graphemes(answer))
        return answer, enumeration if is_fitting else own_enumeration

    def _weights(self) -> dict[str, float]:
        """How often each answer was used, where a use counts for less as it ages."""
        dates = [each for own in self._dates.values() for each in own]
        # One mistyped year must not make all the other puzzles old.
        today = datetime.date.today()
        newest = max((each for each in dates if each <= today), default=today)
        weights: dict[str, float] = defaultdict(float)
        for fingerprint, answers in self._answers.items():
            ages = [(newest - each).days / _DAYS_IN_A_YEAR for each in self._dates[fingerprint]]
            weight = sum(map(_weight, ages or [_AGE_OF_THE_UNDATED if dates else 0]))
            for answer in answers:
                weights[answer] += weight
        return weights

    def _note_what_is_left_out(self, unclued: list[str], notes: Notes) -> None:
        if self._dependent_clues and self.bank.use is not Use.WORDSEARCH:
            clues = _counted(self._dependent_clues, "clue")
            message = f'left out {clues} of the kind that needs its own puzzle, as "See 3" does'
            notes.warn(Code.DEPENDENT_CLUE, message)
        for answers, cause in (
            (unclued, "with no clue to use"),
            (list(self._unusable), "that no grid can hold"),
        ):
            if answers:
                counted, example = _counted(len(answers), "answer"), quote(answers[0])
                notes.warn(Code.DROPPED_ROW, f"left out {counted} {cause}, such as {example}")


def _weight(age: float) -> float:
    return math.pow(0.5, min(max(age, 0), _GREATEST_AGE) / _YEARS_TO_HALVE_A_USE)


def _score(weight: float) -> int:
    score = round(USUAL_SCORE + _POINTS_FOR_TWICE_THE_USES * math.log2(weight))
    return min(max(score, _LOWEST_SCORE), _HIGHEST_SCORE)


def _counted(count: int, noun: str) -> str:
    return f"1 {noun}" if count == 1 else f"{count:,} {noun}s"
