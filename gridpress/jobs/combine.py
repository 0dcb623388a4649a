"""The job of putting many puzzles' sheets in one PDF."""

from collections.abc import Iterable, Sequence
from contextlib import closing
from pathlib import Path, PurePosixPath
from typing import Annotated, NamedTuple

from gridpress.converters.declaration import Format
from gridpress.formats.targets import check_options_apply, named_targets
from gridpress.jobs.chapters import chapters_of
from gridpress.jobs.outcome import Outcome, load_and_edit, strict_refusal
from gridpress.jobs.pool import Workers, sharing
from gridpress.model.notes import Note, Notes, UsageError, has_loss
from gridpress.model.options import Option, Options, OptionSet
from gridpress.model.progress import OnProgress
from gridpress.model.puzzle import Puzzle
from gridpress.model.report import Report
from gridpress.renderers.pdf.content.book import Chapter
from gridpress.renderers.pdf.design import make_design
from gridpress.renderers.pdf.format import PDF
from gridpress.renderers.print_options import PrintOptions
from gridpress.storage.destination import choose_targets, is_folder
from gridpress.storage.saving import Overwriting, check_replaceable, save
from gridpress.storage.sources import STANDARD_STREAM, Source, refuse_to_replace
from gridpress.storage.standard_output import write_standard_output
from gridpress.storage.written_files import WrittenFiles


class CombineOptions(Options, frozen=True):
    combine: Annotated[
        bool, Option("Write one PDF of all the puzzles, with their keys at the back.")
    ] = False


class Combined(NamedTuple):
    report: Report
    pages: int


class CombinedFile:
    """Making one checks OUT and the options, before any long work."""

    def __init__(self, out: str, target_names: str | Sequence[str], options: OptionSet) -> None:
        if is_folder(out):
            raise UsageError(f"--combine makes one PDF, but {out} is a folder")
        if _targets(target_names, out) != [PDF]:
            raise UsageError("--combine makes one PDF, so give -o a name that ends in .pdf")
        check_options_apply([PDF], options)
        refuse_to_replace(out, options.paths())
        self.out, self.options = out, options
        self.design = make_design(options.of(PrintOptions))
        for name in ("manuscript", "previous"):
            if getattr(self.design.options, name):
                raise UsageError(f"--{name} is for a single sheet, and not for --combine")
        if self.design.is_tiny:
            raise UsageError("the paper is too small for --combine")
        self.force = options.of(Overwriting).force
        if out != STANDARD_STREAM:
            with closing(WrittenFiles()) as written:
                check_replaceable(Path(out), b"", written, force=self.force)

    def write(
        self,
        sources: Sequence[Source],
        workers: Workers,
        on_progress: OnProgress,
        *,
        marks_versions: bool,
        are_all_needed: bool = False,
    ) -> Combined:
        """A source that fails is left out, or else stops the file from being written."""
        refuse_to_replace(self.out, (each.path for each in sources if each.is_named))
        read = []
        for done, source in enumerate(sources, 1):
            read.append(_read(source, self.options))
            on_progress("Reading", done, len(sources))
        is_stopped = are_all_needed and any(outcome.has_failed for outcome, _ in read)
        pages = 0 if is_stopped else self._print(read, workers, on_progress, marks_versions)
        results = (outcome.result((self.out,) if pages and own else ()) for outcome, own in read)
        return Combined(Report(tuple(results)), pages)

    def _print(
        self,
        read: list[tuple[Outcome, list[Chapter]]],
        workers: Workers,
        on_progress: OnProgress,
        marks_versions: bool,
    ) -> int:
        """Returns how many pages were written."""
        from gridpress.renderers.pdf.engine import load_weasyprint
        from gridpress.renderers.pdf.set_writer import write_set  # brings in the typesetting

        found = [(outcome, chapter) for outcome, own in read for chapter in own]
        if not found:
            return 0
        chapters, notes = [chapter for _, chapter in found], Notes()
        # Workers that are forked then have it already.
        load_weasyprint()
        with sharing(workers) as share:
            data, pages = write_set(
                chapters, self.design, notes, on_progress, share, marks_versions=marks_versions
            )
        for outcome, chapter in found:
            outcome.add(*chapter.notes)
        found[0][0].add(*notes)
        if refused := [each for each, _ in found if each.strict and has_loss(each.notes)]:
            for outcome in refused:
                outcome.add(strict_refusal().note)
            return 0
        self._save(data)
        return pages

    def _save(self, data: bytes) -> None:
        if self.out == STANDARD_STREAM:
            write_standard_output(data)
            return
        with closing(WrittenFiles()) as written:
            save(Path(self.out), data, written, force=self.force)


def numbered_sources(puzzles: Iterable[Puzzle], noun: str) -> list[Source]:
    return [
        Source(f"{noun} {number}", PurePosixPath(), is_named=True, puzzle=puzzle)
        for number, puzzle in enumerate(puzzles, 1)
    ]


def distinct_notes(report: Report) -> list[Note]:
    """Of versions, whose notes differ only in places and figures: the first to have each code."""
    notes: list[Note] = []
    for result in report.files:
        said = {(each.level, each.code) for each in notes}
        notes += [each for each in result.notes if (each.level, each.code) not in said]
    return notes


def _targets(names: str | Sequence[str], out: str) -> list[Format]:
    if out == STANDARD_STREAM:
        return named_targets(names) or [PDF]
    return choose_targets(names, out, is_many=True)


def _read(source: Source, options: OptionSet) -> tuple[Outcome, list[Chapter]]:
    outcome, puzzles = load_and_edit(source, options)
    return outcome, chapters_of(outcome, puzzles)
