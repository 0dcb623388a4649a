"""The book job: every source's puzzles, in order, into one PDF."""

import datetime
from collections import Counter
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from gridpress.jobs.outcome import Outcome, Strictness, load_and_edit
from gridpress.model.notes import Notes, UsageError
from gridpress.model.options import Groups, OptionSet
from gridpress.model.progress import OnProgress
from gridpress.model.report import Report
from gridpress.model.sharing import do_here
from gridpress.pipeline.edit import Edited, EditOptions, TidyOptions
from gridpress.pipeline.fit import fit
from gridpress.pipeline.load import LOAD_OPTIONS
from gridpress.renderers.pdf.book_writer import check_design, write_book
from gridpress.renderers.pdf.content.blocks import About
from gridpress.renderers.pdf.content.book import Book as Contents
from gridpress.renderers.pdf.content.book import Chapter, Section
from gridpress.renderers.pdf.design import make_design
from gridpress.renderers.pdf.format import PDF
from gridpress.renderers.print_options import BookOptions, PrintOptions
from gridpress.storage.saving import Overwriting, check_replaceable, save
from gridpress.storage.sources import STANDARD_STREAM, StrPath, find_sources
from gridpress.storage.standard_output import write_standard_output
from gridpress.storage.written_files import WrittenFiles

OPTIONS: Groups = (
    BookOptions,
    Strictness,
    Overwriting,
    *LOAD_OPTIONS,
    TidyOptions,
    EditOptions,
    PrintOptions,
)


class _Found(NamedTuple):
    outcome: Outcome
    chapter: Chapter


class Book(NamedTuple):
    report: Report
    pages: int


def build_book(
    inputs: Sequence[StrPath], out: str, options: OptionSet, on_progress: OnProgress
) -> Book:
    """A file that fails is left out."""
    design = make_design(options.of(PrintOptions), options.of(BookOptions))
    check_design(design)
    if out != STANDARD_STREAM and Path(out).suffix.lower() not in PDF.suffixes:
        raise UsageError(f"a book is one PDF file, so {out} should end in .pdf")
    # The title and the author are the book's, and not each puzzle's.
    edits = options.of(EditOptions)
    of_each = options.with_group(replace(edits, title=None, author=None))
    read = [load_and_edit(source, of_each) for source in find_sources(inputs)]
    found = _in_order([each for pair in read for each in _chapters(*pair)], options.of(BookOptions))
    pages = 0
    if found:
        chapters, notes = [each.chapter for each in found], Notes()
        force = options.of(Overwriting).force
        with closing(WrittenFiles()) as written:
            # Before the long work, and not after it.
            check_replaceable(Path(out), b"", written, force=force or out == STANDARD_STREAM)
            title, author, language = _about(chapters, edits)
            contents = Contents([Section(chapters)], title, language, author=author)
            data, pages = write_book(contents, design, notes, on_progress, do_here)
            if out == STANDARD_STREAM:
                write_standard_output(data)
            else:
                save(Path(out), data, written, force=force)
        for outcome, chapter in found:
            outcome.add(*chapter.notes)
        found[0].outcome.add(*notes)
    bound = {id(each.outcome) for each in found}
    results = (outcome.result((out,) if id(outcome) in bound else ()) for outcome, _ in read)
    return Book(Report(tuple(results)), pages)


def _chapters(outcome: Outcome, puzzles: list[Edited]) -> list[_Found]:
    with outcome.step() as notes:
        fitted = [fit(each, PDF, notes.about_puzzle(n)) for n, each in enumerate(puzzles)]
        outcome.check_strict(notes)
        return [
            _Found(outcome, Chapter(each, Notes().about_puzzle(n))) for n, each in enumerate(fitted)
        ]
    return []


def _in_order(found: list[_Found], options: BookOptions) -> list[_Found]:
    if options.order == "date":
        return sorted(found, key=lambda each: each.chapter.puzzle.date or datetime.date.max)
    if options.order == "name":
        from natsort import natsorted, ns

        return natsorted(found, lambda each: str(each.outcome.source.relative), alg=ns.IGNORECASE)
    return found


def _about(chapters: list[Chapter], edits: EditOptions) -> About:
    first, *others = {each.puzzle.author.line for each in chapters}
    common_author = "" if others else first
    language = Counter(each.puzzle.language for each in chapters).most_common(1)[0][0]
    author = common_author if edits.author is None else edits.author
    return About(edits.title or "", author, language)
