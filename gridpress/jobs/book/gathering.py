"""Reads a plan's puzzles, and puts the book together."""

import datetime
import os
from collections import Counter
from typing import NamedTuple

from msgspec.structs import replace

from gridpress.jobs.book.options import OF_THE_BOOK, TitlePageOptions
from gridpress.jobs.book.planning import Plan, PlannedSection
from gridpress.jobs.book.settings import USUAL_NAME
from gridpress.jobs.chapters import chapters_of
from gridpress.jobs.outcome import Outcome, load_and_edit
from gridpress.model.codes import Code
from gridpress.model.notes import Level, Note, PuzzleError
from gridpress.model.report import SkipReason
from gridpress.model.text import tidy
from gridpress.pipeline.edit import Edited, EditOptions, LanguageOptions
from gridpress.renderers.pdf.content.book import Book, Chapter, Section
from gridpress.renderers.print_options import BookOptions
from gridpress.storage.sources import Source, find_sources


class Found(NamedTuple):
    outcome: Outcome
    place_in_file: int
    chapter: Chapter


class Gathered(NamedTuple):
    outcomes: list[Outcome]
    found: list[Found]
    """In the book's order."""
    book: Book | None
    """None if there are no puzzles."""


def gather(plan: Plan) -> Gathered:
    """A file that fails is left out."""
    outcomes, found, sections = [], [], []
    for planned in plan.sections:
        read = _read(planned, plan)
        own = [
            Found(outcome, n, chapter)
            for outcome, puzzles in read
            for n, chapter in enumerate(chapters_of(outcome, puzzles))
        ]
        own = _in_order(own, plan.options.of(BookOptions))
        if plan.book_file and not own:
            raise _empty_section(planned, [outcome for outcome, _ in read]).in_file(plan.book_file)
        outcomes += [outcome for outcome, _ in read]
        found += own
        chapters = [each.chapter for each in own]
        sections.append(Section(chapters, tidy(planned.title), planned.introduction))
    return Gathered(outcomes, found, _book(sections, plan) if found else None)


def _read(section: PlannedSection, plan: Plan) -> list[tuple[Outcome, list[Edited]]]:
    edits = replace(plan.options.of(EditOptions), **dict.fromkeys(OF_THE_BOOK))
    options = plan.options.with_group(edits).with_group(LanguageOptions())
    own_files = set(map(os.path.realpath, plan.files_read))
    return [
        (_unused_book_file(source), [])
        if source.relative.name == USUAL_NAME
        else load_and_edit(source, options)
        for source in find_sources(section.inputs)
        if not (own_files and os.path.realpath(source.location) in own_files)
    ]


def _unused_book_file(source: Source) -> Outcome:
    """A folder's book file may list other puzzles than the folder has, so it is never assumed."""
    message = "its settings were not used; to use them, give this file as the only input"
    note = Note(Level.WARNING, Code.SETTINGS, message)
    return Outcome(source, notes=[note], skip_reason=SkipReason.NOT_A_PUZZLE)


def _in_order(found: list[Found], options: BookOptions) -> list[Found]:
    if options.order == "date":
        return sorted(found, key=lambda each: each.chapter.puzzle.date or datetime.date.max)
    if options.order == "name":
        from natsort import natsorted, ns

        return natsorted(found, lambda each: str(each.outcome.source.relative), alg=ns.IGNORECASE)
    return found


def _empty_section(section: PlannedSection, outcomes: list[Outcome]) -> PuzzleError:
    cause = f"found no puzzles in {', '.join(section.inputs[:3])}"
    if failed := next((each for each in outcomes if each.has_failed), None):
        cause += f" that can be printed ({failed.source.name}: {failed.notes[-1].message})"
    return PuzzleError(cause, section.key, Code.EMPTY)


def _book(sections: list[Section], plan: Plan) -> Book:
    puzzles = [chapter.puzzle for section in sections for chapter in section.chapters]
    edits, title_page = plan.options.of(EditOptions), plan.options.of(TitlePageOptions)
    first, *others = {each.author.line for each in puzzles}
    common_author = "" if others else first
    commonest_language = Counter(each.language for each in puzzles).most_common(1)[0][0]
    return Book(
        sections,
        title=tidy(edits.title or ""),
        language=plan.options.of(LanguageOptions).language or commonest_language,
        subtitle=tidy(title_page.subtitle),
        author=common_author if edits.author is None else tidy(edits.author),
        publisher=tidy(edits.publisher or ""),
        copyright=edits.copyright or "",
        isbn=title_page.isbn.strip(),
        front=plan.front,
        back=plan.back,
    )
