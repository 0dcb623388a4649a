"""Clues that are pictures, as a list or a sheet names them."""

from collections.abc import Sequence

from gridpress.model.codes import Code
from gridpress.model.linked_pictures import Embedded, has_assets, is_picture_name
from gridpress.model.notes import Notes
from gridpress.model.places import Place, Where
from gridpress.model.puzzle import Puzzle
from gridpress.model.text import RichText, join

# It stands for the picture where there can be none, so it must not hint at the answer.
STAND_IN = "[image]"


def clue_text(text: str, picture: Embedded | None) -> RichText:
    """A plain clue, with its picture below it."""
    if picture is None:
        return RichText.from_plain(text)
    source, width, height = picture
    image = f'<img src="{source}" alt="{STAND_IN}" width="{width}" height="{height}">'
    return join("<br>", RichText.from_plain(text), image)


def note_lost_pictures(format_title: str, notes: Notes, *places: Where) -> None:
    message = f"{format_title} has no place for picture clues; their pictures were left out"
    notes.loss(Code.IMAGES, message, *places)


def picture_clue_places(puzzle: Puzzle) -> list[Place]:
    mark = f'alt="{STAND_IN}"'
    return [puzzle.clue_place(ref) for ref, clue in puzzle.each_clue() if mark in clue.text]


def picture_names(clues: Sequence[str]) -> set[str]:
    """Those of one file's clues that are names of pictures.

    One with a space may be a sentence, as "Open cat.png" is, unless pictures are expected.
    """
    names = [each for each in clues if is_picture_name(each)]
    are_expected = has_assets() or 2 * len(names) > len(clues)
    return {each for each in names if are_expected or " " not in each}
