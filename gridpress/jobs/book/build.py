"""Makes a planned book: its inside, its cover and its report."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from gridpress.jobs.book.gathering import Gathered, gather
from gridpress.jobs.book.outputs import Outputs
from gridpress.jobs.book.planning import Plan
from gridpress.jobs.book.repeats import Repeats, find_repeats
from gridpress.jobs.pool import Workers, sharing
from gridpress.model.notes import Note, Notes, PuzzleError, UsageError
from gridpress.model.progress import OnProgress
from gridpress.model.report import FileResult, Report, Status
from gridpress.renderers.cover.geometry import Wrap
from gridpress.renderers.cover.writer import Cover
from gridpress.renderers.pdf.book_writer import check_design, write_book
from gridpress.renderers.pdf.content.book import Book
from gridpress.renderers.pdf.design import Design, make_design
from gridpress.renderers.pdf.engine import load_weasyprint
from gridpress.renderers.print_options import BookOptions, PrintOptions
from gridpress.storage.saving import Overwriting


class Built(NamedTuple):
    report: Report
    """Everything. The other fields are its parts, for a terminal to show each in its own way."""
    sources: Report
    """Without the book's own notes, or those on repeats."""
    pages: int = 0
    notes: Sequence[Note] = ()
    repeats: Repeats = Repeats()
    cover: Wrap | None = None


def build_book(plan: Plan, outputs: Outputs, workers: Workers, on_progress: OnProgress) -> Built:
    options, notes = plan.options, Notes()
    design = make_design(options.of(PrintOptions), options.of(BookOptions))
    check_design(design)
    outputs.check_names()
    if outputs.cover and (design.options.booklet or design.options.per_page > 1):
        raise UsageError("--cover is for a bound book, so it takes no --booklet or --per-page")
    gathered = gather(plan)
    if gathered.book is None:
        report = _sources(gathered, outputs)
        return Built(report, report)
    # An earlier PDF in a folder of puzzles was looked at, but is no input.
    puzzle_files = [each.source.path for each in gathered.outcomes if not each.skip_reason]
    force = options.of(Overwriting).force
    outputs.check_replaceable([*plan.files_read, *options.paths(), *puzzle_files], force=force)
    # Workers that are forked then have it already.
    load_weasyprint()
    cover = _fitted_cover(gathered.book, plan, design, notes) if outputs.cover else None
    with sharing(workers) as share:
        inside, pages = write_book(gathered.book, design, notes, on_progress, share)
    outputs.save(inside, cover.write(pages) if cover else b"", force=force)

    for each in gathered.found:
        each.outcome.add(*each.chapter.notes)
    sources, own_notes = _sources(gathered, outputs), (*plan.notes, *notes)
    repeats = find_repeats([each.chapter.puzzle for each in gathered.found])
    report = _whole_report(gathered, sources, repeats, own_notes, plan, outputs)
    return Built(report, sources, pages, own_notes, repeats, cover.wrap(pages) if cover else None)


def _fitted_cover(book: Book, plan: Plan, design: Design, notes: Notes) -> Cover:
    try:
        return Cover(book, plan.cover, design, notes)
    except PuzzleError as error:
        raise error.in_file(plan.book_file) from None


def _sources(gathered: Gathered, outputs: Outputs) -> Report:
    bound = {id(each.outcome) for each in gathered.found}
    results = (
        each.result((outputs.inside,) if id(each) in bound else ()) for each in gathered.outcomes
    )
    return Report(tuple(results))


def _whole_report(
    gathered: Gathered,
    sources: Report,
    repeats: Repeats,
    own_notes: tuple[Note, ...],
    plan: Plan,
    outputs: Outputs,
) -> Report:
    """The book's own notes and its cover go with its book file, or else with its first puzzle."""
    added = {id(each): Notes() for each in gathered.outcomes}
    repeats.add_to([added[id(f.outcome)].about_puzzle(f.place_in_file) for f in gathered.found])
    files = [
        replace(result, notes=(*result.notes, *added[id(outcome)]))
        for outcome, result in zip(gathered.outcomes, sources.files, strict=True)
    ]
    written = tuple(filter(None, outputs))
    if plan.book_file:
        return Report((FileResult(plan.book_file, Status.OK, written, own_notes), *files))
    first = list(added).index(id(gathered.found[0].outcome))
    files[first] = replace(files[first], outputs=written, notes=(*files[first].notes, *own_notes))
    return Report(tuple(files))
