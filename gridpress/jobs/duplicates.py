"""Finds the same puzzle in several files."""

from collections.abc import Iterable, Iterator
from typing import Annotated

from msgspec.structs import replace

from gridpress.model.codes import Code
from gridpress.model.notes import Level, Note
from gridpress.model.options import Option, Options
from gridpress.model.report import FileResult, SkipReason, Status
from gridpress.model.summary import Summary


class DuplicateOptions(Options, frozen=True):
    skip_duplicates: Annotated[
        bool, Option("Convert only the richest copy of each puzzle.", changes_results=False)
    ] = False


def flag_duplicates(results: Iterable[FileResult]) -> Iterator[FileResult]:
    firsts: dict[str, str] = {}
    for result in results:
        puzzles = result.puzzles if result.outputs else ()
        owners = [firsts.setdefault(each.fingerprint, result.input) for each in puzzles]
        first = next((owner for owner in owners if owner != result.input), None)
        if first is None:
            yield result
        else:
            note = Note(Level.WARNING, Code.DUPLICATE, f"the same puzzle as {first}")
            yield replace(result, notes=(*result.notes, note))


def poorer_copies(results: Iterable[FileResult]) -> dict[int, FileResult]:
    """By its index, the result of each file whose every puzzle has a better copy elsewhere."""
    listed = list(results)
    best: dict[str, tuple[tuple[int, int], int]] = {}
    for index, result in enumerate(listed):
        for each in result.puzzles:
            candidate = (_richness(each), -index)
            best[each.fingerprint] = max(best.get(each.fingerprint, candidate), candidate)
    skipped = {}
    for index, result in enumerate(listed):
        keepers = [-best[each.fingerprint][1] for each in result.puzzles]
        if keepers and index not in keepers:
            note = Note(
                Level.WARNING,
                Code.DUPLICATE,
                f"left out: the same puzzle as {listed[keepers[0]].input}",
            )
            skipped[index] = FileResult(
                result.input, Status.SKIPPED, (), (note,), result.puzzles, SkipReason.DUPLICATE
            )
    return skipped


def _richness(summary: Summary) -> tuple[int, int]:
    """Of two copies of a puzzle, the one that says more."""
    return len(summary.features), sum(map(bool, (summary.title, summary.author)))
