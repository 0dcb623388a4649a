"""Reads pasted clues."""

from collections.abc import Sequence
from itertools import chain

from gridpress.converters.grid_search.plans import Size
from gridpress.converters.grid_search.problem import MAX_LIGHTS
from gridpress.converters.pasted import messages
from gridpress.converters.pasted.answers import Item, items_in
from gridpress.converters.pasted.building import build_clue_lists, build_grid
from gridpress.converters.pasted.clues import ClueSplitter, PastedClue, too_many_clues
from gridpress.converters.pasted.front import read_fields
from gridpress.converters.pasted.headings import Content
from gridpress.converters.pasted.lines import Line
from gridpress.converters.pasted.placing import Placing, place_regular, place_unusual
from gridpress.converters.pasted.readings import readings_of, repeated_clue
from gridpress.converters.pasted.sections import Section, outline_of
from gridpress.model.notes import Notes, PuzzleError
from gridpress.model.puzzle import Puzzle
from gridpress.model.text import join


def read(text: str, notes: Notes, *, size: Size | None, pick: int | None) -> list[Puzzle]:
    """`pick` is which of the grids that fit to use, from 1. With None, each gives a puzzle."""
    outline = outline_of(text)
    strays: list[Line] = []
    clues = _clues([each for each in outline.sections if each.content is Content.CLUES], strays)
    if len(outline.titles) < 2 or not clues:
        raise PuzzleError("found no numbered clues under the headings Across and Down")
    others = (each for each in outline.sections if each.content is not Content.CLUES)
    items = [item for section in others for item in items_in(section, strays)]
    if len(items) > MAX_LIGHTS * 4:
        raise too_many_clues()
    fields, written_size = read_fields(outline.front, strays, notes)
    placing = _place(clues, items, size or written_size)
    found = placing.found
    if pick and pick > len(found):
        count = "only one fits" if len(found) == 1 else f"{len(found)} fit"
        raise PuzzleError(f"there is no grid {pick}: {count} these clues")
    chosen = [found[pick - 1]] if pick else found[: messages.MOST_GRIDS_OFFERED]
    puzzles, title = [], fields.pop("title")
    for number, solved in enumerate(chosen, 1):
        messages.note_grid(solved, placing, notes)
        puzzles.append(
            Puzzle(
                grid=build_grid(solved, notes),
                clue_lists=build_clue_lists(solved, outline.titles, notes),
                title=join(": ", title, f"Grid {number}") if len(chosen) > 1 else title,
                **fields,
            )
        )
    messages.note_rivals(placing, pick, notes)
    return puzzles


def _clues(sections: Sequence[Section], strays: list[Line]) -> list[PastedClue]:
    splitters = [ClueSplitter(section) for section in sections]
    numbers = {ref.number for each in splitters for x in each.labels for ref in x.references}
    clues = [clue for each in splitters for clue in each.clues(numbers)]
    if len(clues) > MAX_LIGHTS:
        raise too_many_clues()
    strays += chain.from_iterable(each.strays for each in splitters)
    return clues


def _place(clues: list[PastedClue], items: list[Item], size: Size | None) -> Placing:
    readings, repeated = readings_of(clues, items), repeated_clue(clues)
    first = next(readings, None)
    if first is None:
        raise repeated or PuzzleError("three clues have one number; paste only one puzzle")
    try:
        messages.check_numbering(first)
        messages.check_lengths(first)
    except PuzzleError as error:
        raise repeated or error from None
    if placing := place_regular(chain([first], readings), size):
        return placing
    if repeated:
        raise repeated
    placing = place_unusual(first, size)
    if not placing.found:
        raise messages.no_grid(first, placing, size)
    return placing
