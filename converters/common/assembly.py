"""The last steps of reading a publisher's crossword: numbers, clues' places and answers."""

from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Any

from msgspec.structs import replace

from gridpress.converters.common.choices import with_choices
from gridpress.converters.common.clue_text import split_enumerations
from gridpress.converters.common.drafts import Draft, DraftList, finish, note_unplaced
from gridpress.model.clues import clue_place
from gridpress.model.codes import Code
from gridpress.model.grid import Grid, Position, each_cell, is_light, update_cells
from gridpress.model.letters import answer_letters, capitals, graphemes
from gridpress.model.notes import Notes
from gridpress.model.numbering import STEPS, runs, standard_lights, with_labels
from gridpress.model.places import Place
from gridpress.model.puzzle import Puzzle
from gridpress.model.text import RichText, join
from gridpress.model.transforms import map_cells, set_on_clues


def assemble(grid: Grid, lists: list[DraftList], notes: Notes, **fields: Any) -> Puzzle:
    """A grid with no numbers gets them, and a clue with no cells gets those at its number.

    A clue's `answer` fills blank cells, and is kept only if it says more than the grid does.
    """
    _keep_to_lights(grid, lists, notes)
    if not any(cell.label for cell in chain(*grid)):
        grid = _numbered(grid, lists)
    _place_by_number(grid, lists)
    grid = _filled_from_answers(grid, lists)
    _compare_answers(grid, lists, notes)
    clue_lists = split_enumerations(finish(lists, notes))
    note_unplaced(clue_lists, "the file gives it no cells, and no entry has its number", notes)
    puzzle = Puzzle(grid=grid, clue_lists=clue_lists, **fields)
    has_slash = any("/" in cell.solution for cell in chain(*grid))
    return with_choices(puzzle, notes) if has_slash else puzzle


def preamble_of(paragraphs: Iterable[str], notes: Notes) -> RichText:
    """From fields of HTML, which often repeat one another."""
    texts = (RichText.from_html(each, notes, "preamble") for each in dict.fromkeys(paragraphs))
    return join("<br>", *texts)


def diagramless(puzzle: Puzzle) -> Puzzle:
    """`puzzle` with its blocks and numbers left for the solver to find."""
    puzzle = map_cells(
        puzzle, lambda cell: replace(cell, diagramless=True, label_hidden=bool(cell.label))
    )
    return set_on_clues(puzzle, cells_hidden=True)


def _drafts(lists: list[DraftList]) -> Iterator[Draft]:
    return chain.from_iterable(each.drafts for each in lists)


def _places(lists: list[DraftList], chosen: set[Draft]) -> Iterator[Place]:
    for list_index, each in enumerate(lists):
        for index, draft in enumerate(each.drafts):
            if draft in chosen:
                yield clue_place(each.title, draft.clue.label, (list_index, index))


def _keep_to_lights(grid: Grid, lists: list[DraftList], notes: Notes) -> None:
    placed = [draft for draft in _drafts(lists) if draft.clue.cells]
    lights = {at for at, cell in each_cell(grid) if cell.is_light} if placed else set()
    if crossing := {draft for draft in placed if not lights.issuperset(draft.clue.cells)}:
        message = "a clue's cells include a block, which was skipped"
        notes.warn(Code.CLUE_CELLS, message, *_places(lists, crossing))
        for draft in crossing:
            draft.update(cells=tuple(at for at in draft.clue.cells if is_light(grid, at)))


def _numbered(grid: Grid, lists: list[DraftList]) -> Grid:
    clues = [draft.clue for draft in _drafts(lists)]
    if any(each.direction and not d.clue.cells for each in lists for d in each.drafts) or not clues:
        return with_labels(grid, standard_lights(grid))
    starts = {clue.cells[0]: {"label": clue.label} for clue in reversed(clues) if clue.cells}
    return update_cells(grid, starts)


def _place_by_number(grid: Grid, lists: list[DraftList]) -> None:
    if all(draft.clue.cells for draft in _drafts(lists)):
        return
    starts = {cell.label: at for at, cell in each_cell(grid) if cell.label}
    # A grid with numbers of its own may start an entry in the middle of a run.
    runs_through = {way: {at: run for run in runs(grid, way) for at in run} for way in STEPS}
    for each in lists:
        through = runs_through.get(each.direction, {}) if each.direction else {}
        for draft in each.drafts:
            start = starts.get(draft.clue.label)
            if not draft.clue.cells and start and (run := through.get(start)):
                draft.update(cells=run[run.index(start) :])


def _filled_from_answers(grid: Grid, lists: list[DraftList]) -> Grid:
    blanks = {at for at, cell in each_cell(grid) if not cell.solution and cell.is_light}
    found: dict[Position, dict[str, Any]] = {}
    for clue in (draft.clue for draft in _drafts(lists) if blanks):
        letters = answer_letters(clue.answer)
        known = (grid[row][column].solution for row, column in clue.cells)
        if len(letters) == len(clue.cells) and all(
            each in ("", letter) for each, letter in zip(known, letters, strict=True)
        ):
            for position, letter in zip(clue.cells, letters, strict=True):
                if position in blanks:
                    found.setdefault(position, {"solution": letter})
    return update_cells(grid, found)


def _compare_answers(grid: Grid, lists: list[DraftList], notes: Notes) -> None:
    differing = set()
    for draft in (draft for draft in _drafts(lists) if draft.clue.answer):
        answer, cells = draft.clue.answer, draft.clue.cells
        spelt = "".join([grid[row][column].solution or " " for row, column in cells])
        if answer == spelt or capitals(answer) in ("", capitals(spelt)):
            draft.update(answer="")
        elif cells and answer_letters(answer) != graphemes(spelt.replace(" ", "")):
            differing.add(draft)
    if differing:
        message = "a clue's answer differs from the letters in the grid; both were kept"
        notes.warn(Code.MISSPELT, message, *_places(lists, differing))
