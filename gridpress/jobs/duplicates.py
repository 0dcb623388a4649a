"""Finds the same puzzle in several files."""

from collections.abc import Iterable, Iterator
from typing import Annotated

from msgspec.structs import replace

from gridpress.model.codes import Code
from gridpress.model.features import Feature
from gridpress.model.notes import Level, Note
from gridpress.model.options import Option, Options, Section
from gridpress.model.report import FileResult, SkipReason, Status
from gridpress.model.summary import Summary

_SIGNS_OF_DAMAGE = {Code.CHECKSUM, Code.ENCODING, Code.SURPLUS_CLUES}
_PROGRESS = {Feature.SAVED.value, Feature.PENCIL.value, Feature.TIMER.value}


class DuplicateOptions(Options, frozen=True):
    section = Section.FILES

    skip_duplicates: Annotated[
        bool, Option("Convert only the best copy of each puzzle.", changes_results=False)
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
    best: dict[str, tuple[tuple[int, ...], int]] = {}
    for index, result in enumerate(listed):
        for each in result.puzzles:
            candidate = (_merit(each, result), -index)
            best[each.fingerprint] = max(best.get(each.fingerprint, candidate), candidate)
    skipped = {}
    for index, result in enumerate(listed):
        keepers = [-best[each.fingerprint][1] for each in result.puzzles]
        if keepers and index not in keepers:
            note = _left_out(result.puzzles[0], listed[keepers[0]])
            skipped[index] = FileResult(
                result.input, Status.SKIPPED, (), (note,), result.puzzles, SkipReason.DUPLICATE
            )
    return skipped


def _merit(summary: Summary, result: FileResult) -> tuple[int, ...]:
    """The best copy is undamaged, then untouched by a solver, then the one that says most."""
    return (
        all(note.code not in _SIGNS_OF_DAMAGE for note in result.notes),
        _PROGRESS.isdisjoint(summary.features),
        len(set(summary.features) - _PROGRESS),
        sum(map(bool, (summary.title, summary.author))),
    )


def _left_out(summary: Summary, keeper: FileResult) -> Note:
    kept = next(each for each in keeper.puzzles if each.fingerprint == summary.fingerprint)
    unique = set(summary.features) - set(kept.features) - _PROGRESS
    lacking = ", ".join(each.noun for each in Feature if each.value in unique)
    message = f"left out: the same puzzle as {keeper.input}"
    return Note(
        Level.WARNING, Code.DUPLICATE, f"{message}, which lacks {lacking}" if lacking else message
    )
