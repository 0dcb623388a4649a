"""The public functions that work on puzzles in hand, or on one file."""

import os
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path
from typing import Unpack

from gridpress.api.calling import OnNote, emit_notes
from gridpress.api.keywords import ReadKeywords, WriteKeywords
from gridpress.formats.targets import check_options_apply, named_targets
from gridpress.jobs.check import CheckOptions, proof_read
from gridpress.jobs.combine import CombinedFile, distinct_notes, numbered_sources
from gridpress.jobs.outcome import Strictness, strict_refusal
from gridpress.jobs.pool import Workers
from gridpress.jobs.word_rules import DupeOptions, OffenceOptions
from gridpress.model.kinds import Tradition
from gridpress.model.notes import Level, Note, Notes, PuzzleError, UsageError, has_loss
from gridpress.model.options import OptionSet
from gridpress.model.progress import OnProgress, no_progress
from gridpress.model.puzzle import Puzzle
from gridpress.pipeline import write as writing
from gridpress.pipeline.edit import EditOptions, LanguageOptions, edit
from gridpress.pipeline.load import LOAD_OPTIONS, load, only_puzzle
from gridpress.storage.destination import choose_targets
from gridpress.storage.saving import Overwriting, save
from gridpress.storage.sources import StrPath, name_of, open_one
from gridpress.storage.written_files import WrittenFiles


def read(
    source: StrPath | bytes, *, on_note: OnNote = None, **options: Unpack[ReadKeywords]
) -> Puzzle:
    """The puzzle in a file, or in bytes. Notes go to `on_note`, else to `warnings`."""
    try:
        return only_puzzle(read_all(source, on_note=on_note, **options), "use read_all")
    except PuzzleError as error:
        raise error.in_file(name_of(source)) from None


def read_all(
    source: StrPath | bytes, *, on_note: OnNote = None, **options: Unpack[ReadKeywords]
) -> list[Puzzle]:
    """As `read`, for a page or a workbook that may hold several puzzles."""
    chosen, notes = OptionSet.from_keywords(LOAD_OPTIONS, options), Notes()
    try:
        puzzles = load(open_one(source, chosen), notes).puzzles
    except PuzzleError as error:
        raise error.in_file(name_of(source)) from None
    emit_notes(notes, on_note, name_of(source))
    return puzzles


def to_bytes(
    puzzle: Puzzle,
    format: str,
    *,
    strict: bool = False,
    on_note: OnNote = None,
    **options: Unpack[WriteKeywords],
) -> bytes:
    """`puzzle` in a format. What it cannot hold goes to `on_note`, else to `warnings`.

    With `strict`, that is then a `PuzzleError`.
    """
    _check_is_puzzle(puzzle)
    chosen, notes = OptionSet.from_keywords(writing.EDIT_AND_WRITE_OPTIONS, options), Notes()
    (target,) = named_targets([format])
    check_options_apply([target], chosen)
    edited = edit(puzzle, chosen.of(EditOptions), chosen.of(LanguageOptions).language)
    data = writing.write(edited, target, chosen, notes)
    emit_notes(notes, on_note)
    if strict and has_loss(notes):
        raise strict_refusal()
    return data


def write(
    puzzle: Puzzle,
    path: StrPath,
    *,
    format: str | None = None,
    force: bool = False,
    strict: bool = False,
    on_note: OnNote = None,
    **options: Unpack[WriteKeywords],
) -> None:
    """Save `puzzle` in the format that the suffix picks. `force` replaces any file there."""
    _check_is_puzzle(puzzle)
    if "to" in options:
        raise UsageError("write names its format with `format`, and not with `to`")
    names = [format] if format else []
    (target,) = choose_targets(names, os.fspath(path), is_many=False, kind=puzzle.kind)
    data = to_bytes(puzzle, target.name, strict=strict, on_note=on_note, **options)
    with closing(WrittenFiles()) as written:
        save(Path(path), data, written, force=force)


def write_set(
    puzzles: Iterable[Puzzle],
    path: StrPath,
    *,
    versions: bool = False,
    force: bool = False,
    strict: bool = False,
    jobs: int = 1,
    on_note: OnNote = None,
    on_progress: OnProgress | None = None,
    **options: Unpack[WriteKeywords],
) -> int:
    """Save the puzzles' sheets and then their keys as one PDF, and return how many pages it has.

    With `versions`, each is marked "Version 1" and so on, and a note that they share comes once.
    """
    chosen = OptionSet.from_keywords(writing.EDIT_AND_WRITE_OPTIONS, options)
    chosen = chosen.with_group(Overwriting(force)).with_group(Strictness(strict))
    file = CombinedFile(os.fspath(path), (), chosen)
    if not (sources := numbered_sources(puzzles, "puzzle")):
        raise UsageError("there are no puzzles to write")
    report, pages = file.write(
        sources,
        Workers(jobs),
        on_progress or no_progress,
        marks_versions=versions,
        are_all_needed=True,
    )
    for result in report.files:
        if error := next((each for each in result.notes if each.level is Level.ERROR), None):
            emit_notes((each for each in result.notes if each != error), on_note, result.input)
            failure = PuzzleError(error.message, code=error.code, places=error.places)
            raise failure.in_file(result.input)
    if versions:
        emit_notes(distinct_notes(report), on_note)
    else:
        for result in report.files:
            emit_notes(result.notes, on_note, result.input)
    return pages


def check(
    puzzle: Puzzle,
    *,
    style: Tradition | None = None,
    library: StrPath | None = None,
    allow_offensive: bool = False,
    allow_shared_stems: bool = False,
) -> list[Note]:
    """Proof-read `puzzle`. `style` adds that tradition's rules on short and unchecked words.

    `library` adds a note for each clue that it has word for word.
    """
    _check_is_puzzle(puzzle)
    allowed = {"allow_offensive": allow_offensive, "allow_shared_stems": allow_shared_stems}
    options = OptionSet.from_keywords(
        [CheckOptions, OffenceOptions, DupeOptions], {"style": style, "library": library, **allowed}
    )
    proof_read(puzzle, options, notes := Notes())
    return list(notes)


def _check_is_puzzle(puzzle: object) -> None:
    if not isinstance(puzzle, Puzzle):
        raise UsageError(f"give a Puzzle, as `read` returns, and not a {type(puzzle).__name__}")
