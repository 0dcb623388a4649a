"""The changes that a user asks for, whatever the puzzle is then written as."""

import datetime
from typing import Annotated, NamedTuple

from msgspec.structs import replace

from gridpress.formats.registry import SAFE_EXTENSIONS
from gridpress.model.features import Feature, features
from gridpress.model.options import Option, Options
from gridpress.model.puzzle import Puzzle
from gridpress.model.text import RichText
from gridpress.model.transforms import clear_progress
from gridpress.model.withholding import withhold_solution


class EditOptions(Options, frozen=True):
    heading = "Changes to the puzzle"

    no_solution: Annotated[
        bool, Option("Leave out answers, annotations, ninas and explanations.")
    ] = False
    clear_progress: Annotated[bool, Option("Leave out a solver's saved letters and timer.")] = False
    title: Annotated[str | None, Option("Set the title.", "TEXT")] = None
    author: Annotated[str | None, Option("Set the author.", "TEXT")] = None
    copyright: Annotated[str | None, Option("Set the copyright line.", "TEXT")] = None
    date: Annotated[datetime.date | None, Option("Set the date.")] = None


class Edited(NamedTuple):
    """A puzzle that is ready for any format. Its features are found once, for all of them."""

    puzzle: Puzzle
    features: frozenset[Feature]


def edit(puzzle: Puzzle, options: EditOptions) -> Edited:
    texts = {"title": options.title, "author": options.author, "copyright": options.copyright}
    changes = {name: RichText.from_plain(text) for name, text in texts.items() if text is not None}
    if changes or options.date:
        puzzle = replace(puzzle, **changes, date=options.date or puzzle.date)
    if options.no_solution:
        puzzle = withhold_solution(puzzle, SAFE_EXTENSIONS)
    elif options.clear_progress:
        puzzle = clear_progress(puzzle)
    return Edited(puzzle, features(puzzle))
