"""Opens a zip of puzzles once for all its members, as its list of them is slow to read."""

import io
import os
import zipfile
from functools import lru_cache


def open_archive(path: str) -> zipfile.ZipFile:
    """There is no need to close it."""
    status = os.stat(path)
    return _open_archive(path, status.st_mtime_ns, status.st_size)


@lru_cache(maxsize=2)
def _open_archive(path: str, _modified: int, size: int) -> zipfile.ZipFile:
    return zipfile.ZipFile(_OpenedForEachRead(path, size))


class _OpenedForEachRead(io.RawIOBase):
    """Windows cannot move or delete a file that is held open, and forked workers would share it."""

    def __init__(self, path: str, size: int) -> None:
        self._path, self._size, self._position = path, size, 0

    def seekable(self) -> bool:
        return True

    def tell(self) -> int:
        return self._position

    def seek(self, offset: int, whence: int = os.SEEK_SET) -> int:
        starts = {os.SEEK_SET: 0, os.SEEK_CUR: self._position, os.SEEK_END: self._size}
        position = starts[whence] + offset
        if position < 0:
            raise OSError("cut short")
        self._position = position
        return position

    def read(self, size: int = -1) -> bytes:
        with open(self._path, "rb", buffering=0) as file:
            file.seek(self._position)
            data = file.read(size)
        self._position += len(data)
        return data
