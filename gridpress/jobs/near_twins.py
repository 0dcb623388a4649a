"""Points out puzzles that differ only a little, such as a first printing and its correction."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from gridpress.jobs.outcome import load_and_edit
from gridpress.model.codes import Code
from gridpress.model.differences import small_difference
from gridpress.model.notes import Notes, printable
from gridpress.model.options import OptionSet
from gridpress.model.puzzle import Puzzle
from gridpress.model.report import FileResult
from gridpress.storage.sources import Source

# A set of puzzles may share one grid, and comparing each with all would take quadratic time.
_MOST_COMPARED = 3

_Found = tuple[Source, int]
"""A source, and the index of one of its puzzles."""


def flag_near_twins(
    results: Iterable[tuple[Source, FileResult]], options: OptionSet
) -> Iterator[FileResult]:
    """Only puzzles that share their letters or their clues are read again, to be compared."""
    earlier: dict[str, list[_Found]] = {}
    seen = set()
    for source, result in results:
        notes = Notes()
        for index, summary in enumerate(result.puzzles if result.outputs else ()):
            if summary.fingerprint not in seen:
                seen.add(summary.fingerprint)
                digests = filter(None, (summary.grid_digest, summary.clue_digest))
                groups = [earlier.setdefault(each, []) for each in digests]
                others = [other for group in groups for other in group[-_MOST_COMPARED:]]
                _compare((source, index), others, options, notes.about_puzzle(index))
                for group in groups:
                    group.append((source, index))
        yield replace(result, notes=(*result.notes, *notes))


def _compare(own: _Found, others: list[_Found], options: OptionSet, notes: Notes) -> None:
    puzzle = _read_again(own, options) if others else None
    for other in others:
        twin = _read_again(other, options)
        if puzzle and twin and (difference := small_difference(puzzle, twin)):
            message = f"nearly the same puzzle as {other[0].name}: {difference.words}"
            notes.warn(Code.NEAR_TWIN, printable(message), *difference.places)
            return


def _read_again(found: _Found, options: OptionSet) -> Puzzle | None:
    source, index = found
    puzzles = load_and_edit(source, options)[1]
    return puzzles[index].puzzle if index < len(puzzles) else None
