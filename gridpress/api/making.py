"""The public functions that make puzzles. Setting the event `cancel` stops any of them.

The `code` of a `PuzzleError` from these may be "impossible", "timeout" or "cancelled".
"""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Unpack

from gridpress.api.calling import OnNote, Paths, emit_notes, listed
from gridpress.api.keywords import (
    BankKeywords,
    FillKeywords,
    GenerateKeywords,
    SuggestKeywords,
    WordSearchKeywords,
)
from gridpress.generators.budget import Flag
from gridpress.generators.suggest import Suggestion
from gridpress.jobs.making import bank as bank_job
from gridpress.jobs.making import fill as fill_job
from gridpress.jobs.making import generate as generate_job
from gridpress.jobs.making import wordsearch as wordsearch_job
from gridpress.jobs.making.caller import Caller
from gridpress.model.options import OptionSet
from gridpress.model.progress import OnProgress
from gridpress.model.puzzle import Puzzle
from gridpress.storage.sources import StrPath

OnPuzzle = Callable[[Puzzle], object] | None


def fill(
    grid: Puzzle | StrPath | bytes,
    words: Paths = (),
    *,
    on_note: OnNote = None,
    on_progress: OnProgress | None = None,
    cancel: Flag | None = None,
    **options: Unpack[FillKeywords],
) -> Puzzle:
    """Fill a puzzle's empty cells, or a text pattern's, or replace some of a full grid's words."""
    chosen = OptionSet.from_keywords(fill_job.OPTIONS, options)
    return fill_job.fill(grid, listed(words), chosen, _caller(on_note, on_progress, cancel))


def suggest(
    grid: Puzzle | StrPath | bytes,
    entry: str,
    words: Paths = (),
    *,
    limit: int | None = None,
    on_note: OnNote = None,
    **options: Unpack[SuggestKeywords],
) -> list[Suggestion]:
    """The best words for an `entry` such as "17 Across": 100, or `limit`, or all if that is 0.

    None leaves a crossing without a word. The lists stay loaded for the next call.
    """
    chosen = OptionSet.from_keywords(fill_job.SUGGESTING_OPTIONS, options)
    caller = _caller(on_note, None, None)
    return fill_job.suggest(grid, str(entry), listed(words), limit, chosen, caller)


def generate(
    clues: Paths = (),
    *,
    jobs: int = 1,
    on_puzzle: OnPuzzle = None,
    on_note: OnNote = None,
    on_progress: OnProgress | None = None,
    cancel: Flag | None = None,
    **options: Unpack[GenerateKeywords],
) -> list[Puzzle]:
    """`count` crosswords, from a bank or the starter bank, or else codewords.

    With `combine`, they are versions of one puzzle, for `write_set`.
    """
    chosen = OptionSet.from_keywords(generate_job.OPTIONS, options)
    caller = _caller(on_note, on_progress, cancel)
    return _gather(generate_job.generate(listed(clues), chosen, jobs, caller), on_puzzle)


def wordsearch(
    words: Paths = (),
    *,
    jobs: int = 1,
    on_puzzle: OnPuzzle = None,
    on_note: OnNote = None,
    on_progress: OnProgress | None = None,
    cancel: Flag | None = None,
    **options: Unpack[WordSearchKeywords],
) -> list[Puzzle]:
    """`count` word searches from word lists, or from common English words.

    With `combine`, they are versions of one puzzle, for `write_set`.
    """
    chosen = OptionSet.from_keywords(wordsearch_job.OPTIONS, options)
    caller = _caller(on_note, on_progress, cancel)
    return _gather(wordsearch_job.wordsearch(listed(words), chosen, jobs, caller), on_puzzle)


def build_bank(
    inputs: Paths,
    output: StrPath,
    *,
    jobs: int = 1,
    on_note: OnNote = None,
    on_progress: OnProgress | None = None,
    **options: Unpack[BankKeywords],
) -> dict[int, int]:
    """Make one JSON bank of clue files, puzzles and libraries.

    Returns how many answers it has of each length.
    """
    chosen = OptionSet.from_keywords(bank_job.OPTIONS, options)
    caller = _caller(on_note, on_progress, None)._replace(jobs=jobs)
    return bank_job.build_bank(listed(inputs), Path(output), chosen, caller)


def _caller(on_note: OnNote, on_progress: OnProgress | None, cancel: Flag | None) -> Caller:
    return Caller(lambda note: emit_notes([note], on_note), on_progress, cancel)


def _gather(puzzles: Iterable[Puzzle], on_puzzle: OnPuzzle) -> list[Puzzle]:
    gathered = []
    for puzzle in puzzles:
        gathered.append(puzzle)
        if on_puzzle:
            on_puzzle(puzzle)
    return gathered
