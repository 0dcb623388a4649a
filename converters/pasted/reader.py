"""Reads pasted clues."""

from collections.abc import Sequence
from itertools import chain

from gridpress.converters.grid_search.plans import Size
from gridpress.converters.grid_search.problem import MAX_LIGHTS
from gridpress.converters.pasted import messages
from gridpress.converters.pasted.answers import Item, items_in
from gridpress.converters.pasted.building import build_clue_lists, build_grid
from gridpress.converters.pasted.clues import ClueSplitter, PastedClue, too_many_clues
from gridpress.converters.pasted.front import read_fields, written_size
from gridpress.converters.pasted.headings import Content
from gridpress.converters.pasted.lines import Line
from gridpress.converters.pasted.other_solutions import caption_of_other_solution
from gridpress.converters.pasted.parted_numbers import unnumbered_clues
from gridpress.converters.pasted.placing import Placing, place_regular, place_unusual
from gridpress.converters.pasted.prefixes import remove_prefixes
from gridpress.converters.pasted.readings import readings_of, repeated_clue
from gridpress.converters.pasted.sections import Outline, outline_of
from gridpress.model.codes import Code
from gridpress.model.notes import Notes, PuzzleError, quote
from gridpress.model.places import line_place
from gridpress.model.puzzle import Puzzle
from gridpress.model.text import join

# Ten times what the largest puzzle needs.
_MOST_CHARACTERS = 500_000


def read(text: str, notes: Notes, *, size: Size | None, pick: int | None) -> list[Puzzle]:
    """`pick` is which of the grids that fit to use, from 1. With None, each gives a puzzle."""
    if len(text) > _MOST_CHARACTERS:
        cause = f"longer than the limit of {_MOST_CHARACTERS:,} characters for pasted clues"
        raise PuzzleError(cause, code=Code.LIMIT)
    outline = outline_of(text)
    strays = outline.strays
    others = (each for each in outline.sections if each.content is not Content.CLUES)
    items = [item for section in others for item in items_in(section, strays)]
    if len(items) > MAX_LIGHTS * 4:
        raise too_many_clues()
    items = _own_items(items, outline, notes)
    splitters = [ClueSplitter(each) for each in outline.sections if each.content is Content.CLUES]
    if len(outline.titles) < 2 or not any(each.labels for each in splitters):
        raise PuzzleError("found no numbered clues under the headings Across and Down")
    size = size or written_size(outline.front)
    unnumbered = [line for each in splitters for line in unnumbered_clues(each.section.lines)]
    try:
        placing, strays_among_clues = _place(splitters, items, size)
    except PuzzleError as error:
        raise messages.no_numbers(unnumbered) or error from None
    if placing.repairs and (fault := messages.no_numbers(unnumbered)):
        raise fault
    fields = read_fields(outline.front, strays + strays_among_clues, notes)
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


def _own_items(items: list[Item], outline: Outline, notes: Notes) -> list[Item]:
    """Without the answers that stand under another puzzle's caption."""
    caption = caption_of_other_solution(outline)
    if not caption:
        return items
    kept = [item for item in items if item.line < caption.number]
    if len(kept) < len(items):
        message = f"the answers under {quote(caption.text)} were left out, as another puzzle's"
        notes.warn(Code.STRAY_TEXT, message, line_place(caption.number))
    return kept


def _place(
    splitters: Sequence[ClueSplitter], items: list[Item], size: Size | None
) -> tuple[Placing, list[Line]]:
    """The grids that fit, and the text that is in no clue."""
    numbers = {ref.number for each in splitters for x in each.labels for ref in x.references}
    clues, strays = _split(splitters, numbers, max(numbers))
    readings, repeated = readings_of(clues, items), repeated_clue(clues)
    first = next(readings, None)
    if first is None:
        raise repeated or PuzzleError("three clues have one number; paste only one puzzle")
    if fault := messages.fault_in(first):
        raise repeated or fault
    if placing := place_regular(chain([first], readings), size):
        return placing, strays
    # What looked like a wrapped line may be a clue whose number the other list has too.
    more_clues, other_strays = _split(splitters, set(), max(numbers) + 1)
    if len(more_clues) > len(clues) and (
        placing := place_regular(readings_of(more_clues, items), size)
    ):
        return placing, other_strays
    if repeated:
        raise repeated
    placing = place_unusual(first, size)
    if not placing.found:
        raise messages.no_grid(first, placing, size)
    return placing, strays


def _split(
    splitters: Sequence[ClueSplitter], numbers_in_use: set[int], highest: int
) -> tuple[list[PastedClue], list[Line]]:
    split = [each.clues(numbers_in_use, highest) for each in splitters]
    clues = [clue for found, _ in split for clue in found]
    if len(clues) > MAX_LIGHTS:
        raise too_many_clues()
    remove_prefixes(clues)
    return clues, [line for _, strays in split for line in strays]
