"""Writes Guardian JSON."""

from itertools import accumulate
from typing import Any

from gridpress.converters.common.clue_text import with_enumeration
from gridpress.converters.common.conventional import Slot, conventional, refuse_lone_cells
from gridpress.converters.common.dates import EPOCH, MILLISECONDS_A_DAY
from gridpress.converters.common.json_shapes import with_extensions
from gridpress.converters.common.json_text import lay_out
from gridpress.converters.common.markup import translate
from gridpress.converters.guardian import BREAK_SIDES, MADE_UP_ID, NAMESPACE, TITLE
from gridpress.model.codes import Code
from gridpress.model.entries import Entries
from gridpress.model.enumeration import breaks, total_length
from gridpress.model.grid import each_cell
from gridpress.model.notes import Notes
from gridpress.model.places import cell_place
from gridpress.model.puzzle import Puzzle
from gridpress.model.text import escape


def write(puzzle: Puzzle, notes: Notes) -> bytes:
    puzzle, slots = conventional(puzzle, TITLE, notes)
    refuse_lone_cells(puzzle, slots, TITLE)
    _note_stray_word_breaks(puzzle, slots, notes)
    title, author, copyright = (
        translate(getattr(puzzle, name), {}, str, notes, TITLE, name)
        for name in ("title", "author", "copyright")
    )
    optional = {
        "creator": author and {"name": author},
        "copyright": copyright,
        "instructions": str(puzzle.preamble),
    }
    entries = _EntryWriter(puzzle, slots)
    document = {
        "id": puzzle.id or MADE_UP_ID + "-".join(title.lower().split()),
        "name": title,
        **{key: value for key, value in optional.items() if value},
        **({"date": (puzzle.date - EPOCH.date()).days * MILLISECONDS_A_DAY} if puzzle.date else {}),
        "dimensions": {"cols": puzzle.width, "rows": puzzle.height},
        "solutionAvailable": puzzle.has_solution,
        "entries": [entries.entry(s) for s in sorted(slots, key=lambda s: s.light.direction)],
    }
    document = with_extensions(document, puzzle.extensions.get(NAMESPACE, {}))
    # Players ask for both, and lay out any type but a few special ones in the same way.
    document = with_extensions(document, {"number": 0, "crosswordType": "quick"})
    text = lay_out(document, lambda path: len(path) > 1)
    return f"{text}\n".encode()


def _note_stray_word_breaks(puzzle: Puzzle, slots: list[Slot], notes: Notes) -> None:
    inner = {(at, BREAK_SIDES[s.light.direction]) for s in slots for at in s.light.cells[:-1]}
    strays = [
        cell_place(position)
        for position, cell in each_cell(puzzle.grid)
        if any((position, each.side) not in inner for each in cell.word_breaks)
    ]
    if strays:
        message = f"{TITLE} has word breaks only inside an entry; others were left out"
        notes.loss(Code.WORD_BREAKS, message, *strays)


class _EntryWriter:
    def __init__(self, puzzle: Puzzle, slots: list[Slot]) -> None:
        self._puzzle, self._entries = puzzle, Entries(puzzle)
        self._slots = {slot.ref: slot for slot in slots if slot.ref}
        self._word_breaks = self._entries.word_breaks()

    def entry(self, slot: Slot) -> dict[str, Any]:
        light, clue, ref = slot
        group = [self._slots[each] for each in self._entries.segments(ref)] if ref else [slot]
        numbered = group if clue.continuations else [slot]
        text = clue.text or (self._entries.text(ref) if ref else "")
        solution = "".join(self._puzzle.cell(at).solution or " " for at in light.cells)
        return {
            "id": _id(slot),
            "number": int(light.label),
            "humanNumber": ", ".join(each.light.label for each in numbered),
            "clue": with_enumeration(str(text), escape(clue.enumeration)),
            "direction": light.direction.value,
            "length": len(light.cells),
            "group": list(map(_id, group)),
            "position": {"x": light.cells[0][1], "y": light.cells[0][0]},
            "separatorLocations": self._separators(slot, group),
            **({"solution": solution} if solution.strip() else {}),
        }

    def _separators(self, slot: Slot, group: list[Slot]) -> dict[str, list[int]]:
        side, cells = BREAK_SIDES[slot.light.direction], slot.light.cells
        marks = [
            (count, each.hyphen)
            for count, position in enumerate(cells[:-1], 1)
            for each in self._word_breaks.get(position, ())
            if each.side is side
        ]
        # A word that ends with one part of a linked entry is marked after that part's last cell.
        ends = list(accumulate(len(each.light.cells) for each in group))
        enumeration = group[0].clue.enumeration
        if total_length(enumeration) == ends[-1]:
            hyphen = breaks(enumeration).get(ends[group.index(slot)])
            marks += [] if hyphen is None else [(len(cells), hyphen)]
        found: dict[str, list[int]] = {}
        for count, is_hyphen in sorted(marks):
            found.setdefault("-" if is_hyphen else ",", []).append(count)
        return found


def _id(slot: Slot) -> str:
    return f"{slot.light.label}-{slot.light.direction}"
