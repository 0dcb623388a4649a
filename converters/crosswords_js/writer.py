"""Writes a crosswords-js definition."""

import re
from collections.abc import Iterator
from itertools import chain
from typing import Any

import yaml

from gridpress.converters.common.clue_text import with_enumeration
from gridpress.converters.common.conventional import Slot, conventional, refuse_lone_cells
from gridpress.converters.common.json_text import lay_out
from gridpress.converters.common.markup import translate
from gridpress.converters.common.progress import note_lost_marks
from gridpress.converters.crosswords_js import LISTS, NAMESPACE
from gridpress.converters.crosswords_js.markdown import write_markdown
from gridpress.model.clues import ClueRef
from gridpress.model.codes import Code
from gridpress.model.entries import Entries
from gridpress.model.enumeration import enumeration_of, parts
from gridpress.model.grid import Position, each_cell
from gridpress.model.letters import without_accents
from gridpress.model.notes import Notes
from gridpress.model.places import cell_place
from gridpress.model.puzzle import Puzzle
from gridpress.model.text import escape

TITLE = "crosswords-js"


def write(puzzle: Puzzle, notes: Notes, *, as_yaml: bool = False) -> bytes:
    puzzle, slots = conventional(puzzle, TITLE, notes)
    refuse_lone_cells(puzzle, slots, TITLE)
    note_lost_marks(puzzle, TITLE, notes, keeps_revealed=True)
    clues = _ClueWriter(puzzle, slots, notes)
    document = {
        "document": {"mimetype": "application/vnd.js-crossword", "version": "1.0"},
        **_metadata(puzzle, notes),
        "width": puzzle.width,
        "height": puzzle.height,
        **{
            key: [clues.clue(s) for s in slots if s.light.direction is way]
            for key, way in LISTS.items()
        },
    }
    if as_yaml:
        return yaml.safe_dump(document, allow_unicode=True, sort_keys=False, width=10_000).encode()
    return (lay_out(document, lambda path: len(path) > 1) + "\n").encode()


def _metadata(puzzle: Puzzle, notes: Notes) -> dict[str, Any]:
    def plain(name: str) -> str:
        return translate(getattr(puzzle, name), {}, str, notes, TITLE, name)

    fields = {
        key: value
        for key, value in puzzle.extensions.get(NAMESPACE, {}).items()
        if key != "document"
    }
    for key, own in (
        ("source", {"title": plain("title"), "url": puzzle.url}),
        ("setter", {"title": plain("author")}),
    ):
        kept = fields.get(key)
        fields[key] = (kept if isinstance(kept, dict) else {}) | {k: v for k, v in own.items() if v}
    fields |= {
        "copyright": plain("copyright"),
        "instructions": plain("preamble"),
        "date": str(puzzle.date or ""),
    }
    return {key: value for key, value in fields.items() if value}


class _ClueWriter:
    def __init__(self, puzzle: Puzzle, slots: list[Slot], notes: Notes) -> None:
        self.puzzle, self.notes, self.entries = puzzle, notes, Entries(puzzle)
        self._slots = {slot.ref: slot for slot in slots if slot.ref}
        self._lengths: dict[ClueRef, str] = {}
        self._spelt_out: set[ClueRef] = set()
        for ref in (ref for ref in self._slots if self.entries.head(ref) == ref):
            self._share_enumeration(ref)
        known = {at: cell.solution for at, cell in each_cell(puzzle.grid) if cell.solution}
        self._letters = self._a_to_z(known, Code.LETTERS)
        self._entries = self._a_to_z(
            {each.cell: each.entry for each in puzzle.saved if each.entry}, Code.SAVED
        )
        self._revealed = {each.cell for each in puzzle.saved if each.revealed}
        whole = (s.light.cells for s in slots if self._letters.keys() >= set(s.light.cells))
        if lost := sorted(self._letters.keys() - set(chain(*whole))):
            message = f"{TITLE} holds only whole answers; letters of unfinished ones were left out"
            notes.loss(Code.PARTIAL_SOLUTION, message, *map(cell_place, lost))

    def clue(self, slot: Slot) -> dict[str, Any]:
        light, clue, ref = slot
        tails = (self._slots[each].light for each in clue.continuations)
        label = ",".join([light.label, *(tail.label + tail.direction[0] for tail in tails)])
        text: str = clue.text or (self.entries.text(ref) if ref else "")
        if ref in self._spelt_out:
            text = with_enumeration(text, escape(clue.enumeration))
        lengths = self._lengths.get(ref, len(light.cells)) if ref else len(light.cells)
        solution = "".join(self._letters.get(at, " ") for at in light.cells)
        extras = {
            "solution": "" if " " in solution else solution,
            "answer": "".join(self._entries.get(at, " ") for at in light.cells),
            "revealed": "".join(
                self._entries.get(at, " ") if at in self._revealed else " " for at in light.cells
            ),
        }
        row, column = light.cells[0]
        line = f"{label}. {write_markdown(text)} ({lengths})"
        return {"x": column + 1, "y": row + 1, "clue": line} | {
            k: v for k, v in extras.items() if v.strip()
        }

    def _share_enumeration(self, head: ClueRef) -> None:
        """The library takes each segment's size from its own lengths, so they have to fit it."""
        enumeration = self._slots[head].clue.enumeration
        segments = self.entries.segments(head)
        shares = list(
            _shares(parts(enumeration), [len(self._slots[ref].light.cells) for ref in segments])
        )
        if ",".join(shares) == enumeration and len(shares) == len(segments):
            self._lengths |= zip(segments, shares, strict=True)
        elif enumeration:
            self._spelt_out.add(head)
            message = f"{TITLE} needs word lengths that match each entry; these went in the clue"
            self.notes.loss(Code.ENUMERATION, message, self.puzzle.clue_place(head))
        self._spelt_out.update(ref for ref in segments[1:] if self._slots[ref].clue.enumeration)

    def _a_to_z(self, letters: dict[Position, str], code: Code) -> dict[Position, str]:
        bare = {at: without_accents(letter) for at, letter in letters.items()}
        kept = {at: letter for at, letter in bare.items() if re.fullmatch("[A-Z]", letter)}
        if changed := [cell_place(at) for at, letter in letters.items() if kept.get(at) != letter]:
            message = (
                f"{TITLE} has only the letters A to Z; accents, and other letters, were left out"
            )
            self.notes.loss(code, message, *changed)
        return kept


def _shares(words: list[tuple[int, str]], sizes: list[int]) -> Iterator[str]:
    """The words that fill each segment in turn, for as long as they do so exactly."""
    remaining = list(words)
    for size in sizes:
        share: list[tuple[int, str]] = []
        while remaining and sum(length for length, _ in share) < size:
            share.append(remaining.pop(0))
        if sum(length for length, _ in share) != size:
            return
        yield enumeration_of(share).rstrip(",-.'’")
