"""What a book is to be made of, from its inputs or its book file, before any puzzle is read."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from gridpress.jobs.book.folder import BookFolder
from gridpress.jobs.book.options import OPTIONS
from gridpress.jobs.book.settings import BookSettings, option_fields
from gridpress.jobs.book.settings_reader import parse_book_settings, section_place
from gridpress.jobs.outcome import Strictness
from gridpress.model.codes import Code
from gridpress.model.notes import Level, Note, Notes, PuzzleError, UsageError
from gridpress.model.options import OptionSet
from gridpress.model.text import NO_TEXT, RichText
from gridpress.renderers.cover.content import CoverContent
from gridpress.renderers.site.settings import FILE_NAME as SITE_SETTINGS
from gridpress.storage.paths import is_dir
from gridpress.storage.sources import StrPath, expand_globs, open_one


class PlannedSection(NamedTuple):
    inputs: Sequence[str]
    title: str = ""
    introduction: RichText = NO_TEXT
    key: str = ""
    """The setting that lists its puzzles."""


class Plan(NamedTuple):
    options: OptionSet
    sections: Sequence[PlannedSection]
    book_file: str = ""
    front: Sequence[RichText] = ()
    back: Sequence[RichText] = ()
    cover: CoverContent = CoverContent()
    files_read: Sequence[str] = ()
    """The book file, and its Markdown and its pictures."""
    notes: Sequence[Note] = ()

    @property
    def inputs(self) -> list[str]:
        puzzles = (path for section in self.sections for path in section.inputs)
        return [*self.files_read, *puzzles]


def plan_book(inputs: Sequence[StrPath], keywords: Mapping[str, Any]) -> Plan:
    """A keyword that is not None overrides the book file's setting."""
    options, names = OptionSet.from_keywords(OPTIONS, keywords), expand_globs(inputs)
    book_file = next(filter(_is_book_file, names), None)
    if book_file is None:
        return Plan(options, [PlannedSection(names)])
    if len(names) > 1:
        raise UsageError(f"{book_file} lists a book's puzzles, so it has to be the only input")
    try:
        return _from_file(book_file, options, keywords)
    except PuzzleError as error:
        raise error.in_file(book_file) from None


def _is_book_file(name: str) -> bool:
    path = Path(name)
    return path.suffix.lower() == ".toml" and path.name != SITE_SETTINGS and not is_dir(path)


def _from_file(book_file: str, flags: OptionSet, keywords: Mapping[str, Any]) -> Plan:
    notes = Notes()
    settings, own = parse_book_settings(open_one(book_file, flags).read_text(notes))
    folder = BookFolder(book_file, notes)
    given = {name: value for name, value in keywords.items() if value is not None}
    own = {name: value for name, value in own.items() if name not in given}
    options = OptionSet.from_keywords(OPTIONS, _with_paths_found(own, folder) | given)
    front, back = (
        [folder.markdown_file(path, key, options) for path in folder.find_all(names, key)]
        for key, names in (("front", settings.front), ("back", settings.back))
    )
    sections = _sections(settings, folder, options)
    cover = CoverContent(
        settings.cover,
        folder.text(settings.cover.blurb, "cover.blurb", options),
        folder.picture(settings.cover.picture, "cover.picture") if settings.cover.picture else None,
    )
    loss = next((note for note in notes if note.level is Level.LOSS), None)
    if loss and options.of(Strictness).strict:
        raise PuzzleError(f"--strict allows no loss, and {loss.message}", code=Code.STRICT)
    return Plan(options, sections, book_file, front, back, cover, folder.files_read, list(notes))


def _with_paths_found(keywords: Mapping[str, Any], folder: BookFolder) -> dict[str, Any]:
    found = dict(keywords)
    for field in option_fields():
        name, kind = keywords.get(field.name), field.option.path
        if not (name and kind):
            continue
        if kind != "maybe":
            found[field.name] = folder.find(name, field.name, is_folder=kind == "folder")
        elif folder.has(name) or Path(name).suffix[1:].isalpha():
            found[field.name] = folder.find(name, field.name)
    return found


def _sections(
    settings: BookSettings, folder: BookFolder, options: OptionSet
) -> list[PlannedSection]:
    if settings.puzzles:
        return [PlannedSection(folder.find_all(settings.puzzles, "puzzles"), key="puzzles")]
    planned = []
    for index, section in enumerate(settings.sections):
        key = section_place(index, "puzzles")
        text = folder.text(section.introduction, section_place(index, "introduction"), options)
        planned.append(
            PlannedSection(folder.find_all(section.puzzles, key), section.title, text, key)
        )
    return planned
