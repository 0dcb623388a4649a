"""Puts bytes on disk whole or not at all, however many runs share a folder."""

import errno
import os
import sys
import time
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from gridpress.model.codes import Code
from gridpress.model.notes import PuzzleError, SetupError
from gridpress.storage.paths import real_path

# The next file would meet the same fault, so the run stops.
_LASTING_FAULTS = {errno.ENOSPC, errno.EDQUOT, errno.EROFS, errno.EACCES, errno.EPERM}
_TEMPORARY_START, _TEMPORARY_END = ".gridpress-", ".tmp"
_SECONDS_BEFORE_LEFT_OVER = 1


def write_atomically(path: Path, data: bytes) -> None:
    try:
        if not os.path.lexists(path):
            _write(path, data, may_replace=True)
        elif path.is_char_device() or path.is_fifo():
            path.write_bytes(data)
        elif (real := real_path(path)).is_symlink():
            raise OSError(errno.ELOOP, os.strerror(errno.ELOOP))
        else:
            _write(real, data, may_replace=True)
    except OSError as error:
        raise disk_fault(path, error) from None


def create_atomically(path: Path, data: bytes) -> bool:
    """False if the name is taken, perhaps by another run in this very moment."""
    try:
        _write(path, data, may_replace=False)
    except OSError as error:
        if isinstance(error, FileExistsError) and os.path.lexists(path):
            return False
        raise disk_fault(path, error) from None
    return True


def disk_fault(path: Path, error: OSError) -> Exception:
    message = f"cannot write {path}: {(error.strerror or str(error)).lower()}"
    if sys.platform == "win32" and error.errno == errno.EACCES:
        message += "; if it is open in another program, close it there"
    if error.errno in _LASTING_FAULTS:
        return SetupError(message)
    return PuzzleError(message, code=Code.UNWRITABLE)


def _write(path: Path, data: bytes, *, may_replace: bool) -> None:
    _remove_leftovers(os.path.abspath(path.parent))
    try:
        _by_way_of_a_temporary(path, data, may_replace)
    except FileNotFoundError:
        # Either the folder is new, or another run took a very slow write for a leftover.
        path.parent.mkdir(parents=True, exist_ok=True)
        _by_way_of_a_temporary(path, data, may_replace)


def _by_way_of_a_temporary(path: Path, data: bytes, may_replace: bool) -> None:
    temporary = path.with_name(_TEMPORARY_START + os.urandom(8).hex() + _TEMPORARY_END)
    try:
        temporary.write_bytes(data)
        if may_replace or not _link(temporary, path):
            temporary.replace(path)
    finally:
        with suppress(OSError):
            temporary.unlink()


def _link(temporary: Path, path: Path) -> bool:
    """Unlike a rename, a link never replaces a file. False on a file system that has no links."""
    try:
        os.link(temporary, path)
    except FileExistsError:
        raise
    except OSError:
        if os.path.lexists(path):
            raise FileExistsError from None
        return False
    return True


@lru_cache(maxsize=4096)
def _remove_leftovers(folder: str) -> None:
    """Once for each folder: a run that was killed cannot clear its temporary file away."""
    remove_temporary_files(folder, _SECONDS_BEFORE_LEFT_OVER)


def remove_temporary_files(folder: str | Path, seconds_old: float = 0) -> None:
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            if entry.name.startswith(_TEMPORARY_START) and entry.name.endswith(_TEMPORARY_END):
                with suppress(OSError):
                    if time.time() - entry.stat().st_mtime > seconds_old:
                        os.unlink(entry.path)
