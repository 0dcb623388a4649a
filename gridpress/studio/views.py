"""A puzzle as the page takes it; `templates/studio/common/types.js` has the types."""

from typing import Any

from gridpress.jobs.drafting.open_draft import OpenDraft
from gridpress.model.clues import ClueRef
from gridpress.model.drafting.following import has_words, shows_enumerations
from gridpress.model.drafting.renumbering import why_blocks_are_fixed
from gridpress.model.drafting.text_edits import as_typed
from gridpress.model.drafting.workings import workings_of, written_for
from gridpress.model.entries import Entries
from gridpress.model.enumeration import punctuate
from gridpress.model.grid import BLOCK, each_cell, has_diagramless_cell
from gridpress.model.proofreading.grid_checks import symmetries
from gridpress.model.puzzle import Puzzle
from gridpress.model.transforms import with_diagram
from gridpress.renderers.kinds.crossword.page_data import cell_indexes, page_data
from gridpress.renderers.text_classes import with_prefixed_classes
from gridpress.studio.messages import Json, notes_json

_TEXT_DETAILS = ("title", "author", "editor", "publisher", "copyright", "preamble")


def puzzle_json(puzzle: Puzzle) -> Json:
    """With its solution and its diagram showing."""
    shown = with_diagram(puzzle) if has_diagramless_cell(puzzle.grid) else puzzle
    entries = Entries(with_prefixed_classes(shown))
    return {
        "title": puzzle.title.line,
        "board": page_data(shown, entries),
        "lists": [each.title.line for each in puzzle.clue_lists],
        "entries": [_entry(entries, ref) for ref in entries.heads()],
    }


def draft_json(draft: OpenDraft) -> Json:
    puzzle = draft.puzzle
    view, entries = puzzle_json(puzzle), Entries(puzzle)
    for entry, ref in zip(view["entries"], entries.heads(), strict=True):
        entry |= _fields(entries, ref)
    # The player leaves out the open areas of a sparse grid, but here they have to be clicked.
    for shown, (_, cell) in zip(
        view["board"]["puzzle"]["cells"], each_cell(puzzle.grid), strict=True
    ):
        if cell == BLOCK:
            shown["type"] = "block"
    details: dict[str, Any] = {name: as_typed(getattr(puzzle, name)) for name in _TEXT_DETAILS}
    return view | {
        "name": draft.name,
        "revision": draft.revision,
        "canUndo": draft.can_undo,
        "canRedo": draft.can_redo,
        "notes": notes_json(draft.notes),
        "pencilled": cell_indexes(puzzle, workings_of(puzzle).pencilled),
        "details": details | {"date": str(puzzle.date or ""), "language": puzzle.language},
        "showsEnumerations": shows_enumerations(puzzle),
        "symmetries": symmetries(puzzle),
        "whyBlocksAreFixed": why_blocks_are_fixed(puzzle),
    }


def _entry(entries: Entries, ref: ClueRef) -> Json:
    clue = entries.puzzle.clue(ref)
    return {
        "key": {"clue": ref, "cells": entries.cells(ref)},
        "segments": entries.segments(ref),
        "label": entries.label(ref),
        "html": str(clue.text),
        "shownEnumeration": clue.shown_enumeration,
    }


def _fields(entries: Entries, ref: ClueRef) -> Json:
    clue = entries.puzzle.clue(ref)
    letters = [entries.puzzle.cell(at).solution or "·" for at in entries.cells(ref)]
    return {
        "answer": punctuate(letters, clue.enumeration),
        "text": as_typed(clue.text),
        "enumeration": clue.enumeration,
        "annotation": as_typed(clue.annotation),
        "links": ", ".join(map(entries.puzzle.clue_name, clue.continuations)),
        "writtenFor": written_for(clue) if has_words(clue) else "",
    }
