"""The changes that a user asks for, whatever the puzzle is then written as."""

import datetime
from typing import Annotated, NamedTuple

from msgspec.structs import replace

from gridpress.formats.registry import SAFE_EXTENSIONS
from gridpress.model.features import Feature, features
from gridpress.model.notes import UsageError, quote
from gridpress.model.options import Option, Options, Section
from gridpress.model.puzzle import Puzzle
from gridpress.model.text import RichText
from gridpress.model.transforms import clear_progress
from gridpress.model.validation import LANGUAGE_TAG
from gridpress.model.withholding import withhold_solution

TEXT_FIELDS = ("title", "author", "editor", "publisher", "copyright")


class EditOptions(Options, frozen=True):
    section = Section.CHANGES

    no_solution: Annotated[
        bool, Option("Leave out answers, annotations, ninas and explanations.")
    ] = False
    clear_progress: Annotated[bool, Option("Leave out a solver's saved letters and timer.")] = False
    title: Annotated[str | None, Option("Give each puzzle this title.", "TEXT")] = None
    author: Annotated[str | None, Option("Give each puzzle this author.", "TEXT")] = None
    editor: Annotated[str | None, Option("Give each puzzle this editor.", "TEXT")] = None
    publisher: Annotated[str | None, Option("Give each puzzle this publisher.", "TEXT")] = None
    copyright: Annotated[str | None, Option("Give each puzzle this copyright line.", "TEXT")] = None
    date: Annotated[datetime.date | None, Option("Give each puzzle this date.")] = None


class LanguageOptions(Options, frozen=True):
    language: Annotated[
        str, Option("The language of the puzzle and its labels, such as es.", "CODE")
    ] = ""

    def __post_init__(self) -> None:
        if self.language and not LANGUAGE_TAG.fullmatch(self.language):
            raise UsageError(f"{quote(self.language)} is not a language code such as en or pt-BR")


class TidyOptions(Options, frozen=True):
    section = Section.CHANGES

    tidy: Annotated[
        bool,
        Option("Find a missing date in the title or file name, and an editor in the byline."),
    ] = False
    metadata: Annotated[
        str, Option("Apply a catalogue from --report that you have corrected.", path="file")
    ] = ""


class Edited(NamedTuple):
    """A puzzle that is ready for any format. Its features are found once, for all of them."""

    puzzle: Puzzle
    features: frozenset[Feature]


def edit(puzzle: Puzzle, options: EditOptions, language: str = "") -> Edited:
    texts = {name: getattr(options, name) for name in TEXT_FIELDS}
    changes = {name: RichText.from_plain(text) for name, text in texts.items() if text is not None}
    if changes or options.date or language:
        date, language = options.date or puzzle.date, language or puzzle.language
        puzzle = replace(puzzle, **changes, date=date, language=language)
    if options.no_solution:
        puzzle = withhold_solution(puzzle, SAFE_EXTENSIONS)
    elif options.clear_progress:
        puzzle = clear_progress(puzzle)
    return Edited(puzzle, features(puzzle))
