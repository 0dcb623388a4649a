"""The overwrite guard, which every file that a user asks for passes."""

from pathlib import Path
from typing import Annotated

from gridpress.model.codes import Code
from gridpress.model.notes import PuzzleError
from gridpress.model.options import Option, Options, Section
from gridpress.storage.atomic import disk_fault, write_atomically
from gridpress.storage.written_files import WriteRecord


class Overwriting(Options, frozen=True):
    section = Section.FILES

    force: Annotated[
        bool,
        Option(
            "Replace files that are in the way, and redo any that are up to date.",
            changes_results=False,
        ),
    ] = False


def present_content(path: Path) -> bytes | None:
    try:
        return path.read_bytes() if path.is_file() else None
    except OSError as error:
        raise disk_fault(path, error) from None


def in_the_way(path: Path, doubt: str) -> PuzzleError:
    cause = f"{path} is already there, and {doubt}; --force replaces it"
    return PuzzleError(cause, code=Code.EXISTS)


def check_replaceable(path: Path, data: bytes, written: WriteRecord, *, force: bool) -> bool:
    """Whether `path` needs writing. Raises if that would destroy a file that is not ours."""
    present = present_content(path)
    if present and present != data and not force and not written.has_written(path, present):
        raise in_the_way(path, written.doubt_about(path))
    return present != data


def save(path: Path, data: bytes, written: WriteRecord, *, force: bool) -> None:
    """For a file that the user named, so any file of ours there is replaced."""
    needs_writing = check_replaceable(path, data, written, force=force)
    # Recorded first, so that a run that is killed in between still knows the file for its own.
    written.record(path, data)
    if needs_writing:
        write_atomically(path, data)
