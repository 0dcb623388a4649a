"""The inside and the cover on disk, where they only ever change together."""

import os
from collections.abc import Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

from gridpress.model.notes import PuzzleError, SetupError, UsageError
from gridpress.renderers.pdf.format import PDF
from gridpress.storage.atomic import write_atomically
from gridpress.storage.paths import is_dir
from gridpress.storage.saving import check_replaceable, present_content, save
from gridpress.storage.sources import STANDARD_STREAM, refuse_to_replace
from gridpress.storage.standard_output import write_standard_output
from gridpress.storage.written_files import WrittenFiles


class Outputs(NamedTuple):
    inside: str
    cover: str | None = None

    def check_names(self) -> None:
        if self.inside != STANDARD_STREAM and not _is_pdf(self.inside):
            raise UsageError(f"a book is one PDF file, so {self.inside} should end in .pdf")
        if self.cover is not None and not _is_pdf(self.cover):
            raise UsageError(f"--cover names the PDF to write, so {self.cover} should end in .pdf")
        self.refuse_as_cover(self.inside, "the inside")

    def refuse_as_cover(self, path: str | Path, what: str) -> None:
        if self.cover and os.path.realpath(self.cover) == os.path.realpath(path):
            raise UsageError(f"{path} is also {what}; choose another --cover")

    def check_replaceable(self, inputs: Sequence[str], *, force: bool) -> None:
        """For before the long work. Not even `force` replaces an input."""
        with closing(WrittenFiles()) as written:
            for flag, name in (("-o", self.inside), ("--cover", self.cover)):
                if name and name != STANDARD_STREAM:
                    refuse_to_replace(name, inputs, flag)
                    if is_dir(name):
                        raise UsageError(f"{name} is a folder; choose another {flag}")
                    check_replaceable(Path(name), b"", written, force=force)

    def save(self, inside: bytes, cover: bytes, *, force: bool) -> None:
        """If the inside cannot be saved, the cover goes back to what it was."""
        with closing(WrittenFiles()) as written:
            if self.cover is None:
                self._save_inside(inside, written, force)
                return
            path = Path(self.cover)
            earlier = present_content(path)
            try:
                save(path, cover, written, force=force)
                self._save_inside(inside, written, force)
            except BaseException:
                _restore(path, earlier)
                raise

    def _save_inside(self, data: bytes, written: WrittenFiles, force: bool) -> None:
        if self.inside == STANDARD_STREAM:
            write_standard_output(data)
        else:
            save(Path(self.inside), data, written, force=force)


def _is_pdf(name: str) -> bool:
    return Path(name).suffix.lower() in PDF.suffixes


def _restore(path: Path, earlier: bytes | None) -> None:
    # The fault that led here is the one to report.
    with suppress(OSError, PuzzleError, SetupError):
        if present_content(path) == earlier:
            return
        if earlier is None:
            path.unlink()
        else:
            write_atomically(path, earlier)
