"""The file that a report goes to, which may replace only an earlier report."""

import os
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

from gridpress.model.notes import PuzzleError, UsageError
from gridpress.model.options import OptionSet
from gridpress.model.report import Report
from gridpress.storage.saving import Overwriting, in_the_way, present_content, save
from gridpress.storage.sources import STANDARD_STREAM, StrPath, find_sources, refuse_to_replace
from gridpress.storage.written_files import WrittenFiles

# How every version has begun each kind of report.
_JSON_START = b'{"files": [\n  '
_CATALOGUE_START = "File,Status,Title,Author,Date,Size,Features,Notes,Outputs,".encode("utf-8-sig")
_PAGE_START, _PAGE_TITLE = b"<!DOCTYPE html>", b"<title>gridpress report</title>"
# Under any other unknown suffix, a report is JSON.
_SUFFIXES_OF_OTHER_PROGRAMS = (".xlsx", ".xls", ".ods", ".tsv", ".docx", ".pdf")


class ReportFile:
    """Making one checks the path, so that a mistake does not wait for the end of a long run."""

    def __init__(self, path: Path, inputs: Sequence[StrPath], out: str, options: OptionSet) -> None:
        self.path, self.force = path, options.of(Overwriting).force
        refuse_to_replace(path, [*options.paths(), *inputs], "--report")
        if out and os.path.realpath(out) == os.path.realpath(path):
            raise UsageError(f"{path} is also the output; choose another --report")
        if (present := present_content(path)) and not is_report(present):
            on_disk = [each for each in inputs if each != STANDARD_STREAM]
            refuse_to_replace(path, (each.path for each in find_sources(on_disk)), "--report")
        if path.suffix.lower() in _SUFFIXES_OF_OTHER_PROGRAMS:
            raise UsageError(f"{path}: a report is .html, .json, or .csv for a spreadsheet")
        try:
            with closing(WrittenFiles()) as written:
                self._check(written)
        except PuzzleError as error:
            raise UsageError(error.cause) from None

    def write(self, report: Report) -> None:
        with closing(WrittenFiles()) as written:
            self._check(written)
            save(self.path, self._content(report), written, force=True)

    def _check(self, written: WrittenFiles) -> None:
        present = present_content(self.path)
        if not present or self.force:
            return
        if not is_report(present):
            raise in_the_way(self.path, "it is not a report as gridpress writes them")
        # The first release kept no record of its reports, so they are known by their content alone.
        # A later catalogue is made to be edited, and may have been renamed since, so it needs one.
        needs_record = written.has_ever_written(self.path) or _is_later_catalogue(present)
        if needs_record and not written.has_written(self.path, present):
            raise in_the_way(self.path, written.doubt_about(self.path))

    def _content(self, report: Report) -> bytes:
        suffix = self.path.suffix.lower()
        if suffix not in (".csv", ".html", ".htm"):
            return report.to_json()
        from gridpress.jobs import catalogue  # brings in Jinja2

        return catalogue.to_csv(report) if suffix == ".csv" else catalogue.to_html(report)


def report_file(
    path: StrPath | None, inputs: Sequence[StrPath], out: StrPath, options: OptionSet
) -> ReportFile | None:
    return None if path is None else ReportFile(Path(path), inputs, os.fspath(out), options)


def _is_later_catalogue(data: bytes) -> bool:
    return data.startswith(_CATALOGUE_START + b"Fingerprint,")


def is_report(data: bytes) -> bool:
    if data.startswith(_JSON_START):
        return data.startswith((b'{"input": ', b"\n]}"), len(_JSON_START))
    is_page = data.startswith(_PAGE_START) and _PAGE_TITLE in data[:1000]
    return is_page or data.startswith(_CATALOGUE_START)
