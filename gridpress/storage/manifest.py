"""A folder's SHA256SUMS, in the form that `sha256sum -c` reads."""

import hashlib
import os
import re
from collections.abc import Iterable
from pathlib import Path

from gridpress.model.codes import Code
from gridpress.model.notes import Notes, UsageError, printable
from gridpress.storage.saving import in_the_way, present_content, save
from gridpress.storage.written_files import WriteRecord

_LINE = re.compile(rb"(\\?)([0-9a-fA-F]{64}) [ *](.+)")
_ESCAPES = {b"\\": b"\\\\", b"\n": b"\\n", b"\r": b"\\r"}
_UNESCAPES = {escaped: plain for plain, escaped in _ESCAPES.items()}


class Manifest:
    """Earlier runs' lines stay. Making one checks the file, before the long work."""

    def __init__(self, folder: Path, written: WriteRecord, *, force: bool) -> None:
        self.folder, self.path = folder, folder / "SHA256SUMS"
        self.written, self.force = written, force
        self._listed()

    def write(self, results: Iterable[str], notes: Notes) -> None:
        listed = self._listed()
        names = {
            os.fsencode(Path(os.path.relpath(each, self.folder)).as_posix()) for each in results
        }
        sums = {
            name: self._sum(name, listed.get(name), notes) for name in sorted({*listed, *names})
        }
        lines = [_line(name, checksum) for name, checksum in sums.items() if checksum]
        if lines:
            save(self.path, b"".join(lines), self.written, force=True)

    def _listed(self) -> dict[bytes, bytes]:
        listed = {}
        for line in filter(None, (present_content(self.path) or b"").splitlines()):
            if found := _LINE.fullmatch(line):
                name = _unescaped(found[3]) if found[1] else found[3]
                listed[name.removeprefix(b"./")] = found[2].lower()
            elif not self.force:
                raise UsageError(in_the_way(self.path, "it is not only a list of checksums").cause)
        return listed

    def _sum(self, name: bytes, earlier: bytes | None, notes: Notes) -> bytes | None:
        """A file that changed without gridpress keeps its old sum, or damage would go unseen."""
        path = self.folder / os.fsdecode(name)
        content, shown = present_content(path), printable(str(path))
        if content is None:
            notes.warn(Code.MANIFEST, "a file is gone, and is no longer listed", shown)
            return None
        checksum = hashlib.sha256(content).hexdigest().encode()
        if earlier in (None, checksum) or self.force or self.written.has_written(path, content):
            return checksum
        message = "a file has changed since it was listed, and keeps its old sum; --force renews it"
        notes.warn(Code.MANIFEST, message, shown)
        return earlier


def _line(name: bytes, checksum: bytes) -> bytes:
    """A backslash before the line says that its name is escaped."""
    escaped = re.sub(rb"[\\\n\r]", lambda each: _ESCAPES[each[0]], name)
    return (b"" if escaped == name else b"\\") + checksum + b"  " + escaped + b"\n"


def _unescaped(name: bytes) -> bytes:
    return re.sub(rb"\\[\\nr]", lambda each: _UNESCAPES[each[0]], name)
