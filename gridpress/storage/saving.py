"""Puts bytes on disk, whole or not at all, and never over someone else's work."""

import errno
import os
from contextlib import suppress
from pathlib import Path
from typing import Annotated

from gridpress.model.codes import Code
from gridpress.model.notes import PuzzleError, SetupError
from gridpress.model.options import Option, Options
from gridpress.storage.written_files import WriteRecord, digest

# The next file would meet the same fault, so the run stops.
_LASTING_FAULTS = {errno.ENOSPC, errno.EDQUOT, errno.EROFS, errno.EACCES, errno.EPERM}


class Overwriting(Options, frozen=True):
    force: Annotated[
        bool, Option("Replace files that gridpress did not write.", changes_results=False)
    ] = False


def check_replaceable(path: Path, data: bytes, written: WriteRecord, *, force: bool) -> bool:
    """Whether `path` needs writing. Raises if that would destroy a file that is not ours."""
    try:
        present = path.read_bytes() if path.is_file() else None
    except OSError as error:
        raise _fault(path, error) from None
    if present and present != data and not force and not written.has_written(path, present):
        raise PuzzleError(
            f"{path} is already there, and gridpress did not write it or it has been edited "
            "since; --force replaces it",
            code=Code.EXISTS,
        )
    return present != data


def save(path: Path, data: bytes, written: WriteRecord, *, force: bool) -> None:
    needs_writing = check_replaceable(path, data, written, force=force)
    written.record(path, data)
    if needs_writing:
        write_atomically(path, data)


def write_atomically(path: Path, data: bytes) -> None:
    try:
        if not os.path.lexists(path):
            _replace(path, data)
        elif path.is_char_device() or path.is_fifo():
            path.write_bytes(data)
        else:
            _replace(path.resolve(), data)
    except OSError as error:
        raise _fault(path, error) from None


def _replace(path: Path, data: bytes) -> None:
    # Named after its target, so that the next run takes over any that a kill left behind.
    temporary = path.with_name(f".gridpress-{digest(os.fsencode(path.name))}.tmp")
    try:
        try:
            temporary.write_bytes(data)
        except FileNotFoundError:
            path.parent.mkdir(parents=True, exist_ok=True)
            temporary.write_bytes(data)
        temporary.replace(path)
    except BaseException:
        with suppress(OSError):
            temporary.unlink()
        raise


def _fault(path: Path, error: OSError) -> Exception:
    message = f"cannot write {path}: {(error.strerror or str(error)).lower()}"
    return (
        SetupError(message)
        if error.errno in _LASTING_FAULTS
        else PuzzleError(message, code=Code.UNWRITABLE)
    )
