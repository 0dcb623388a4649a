"""What the template of a crossword's page takes."""

from collections import Counter
from itertools import chain
from typing import Any, NamedTuple

from gridpress.model.clues import ClueRef
from gridpress.model.entries import Entries
from gridpress.model.puzzle import Puzzle
from gridpress.model.text import NO_TEXT, RichText, escape, join
from gridpress.renderers.kinds.crossword.keyboards import keyboard_for, waits_for_composition
from gridpress.renderers.kinds.crossword.page_data import page_data
from gridpress.renderers.locale import Locale


class _Row(NamedTuple):
    key: str
    name: str
    label: str
    start: int
    lead_in: RichText
    text: RichText
    enumeration: str
    hints: tuple[RichText, ...]
    answer: str
    annotation: RichText
    takes_jotting: bool


def page_values(puzzle: Puzzle, locale: Locale) -> dict[str, Any]:
    entries, keyboard, cells = Entries(puzzle), keyboard_for(puzzle), list(chain(*puzzle.grid))
    is_diagramless = any(cell.diagramless for cell in cells)
    # Withholding a solution takes out its bars, so the solver may have some to draw.
    may_hide_bars = is_diagramless and not puzzle.has_solution
    typing = {
        "hasKeyboard": keyboard is not None,
        "waitsForComposition": waits_for_composition(puzzle),
    }
    return {
        "lists": _lists(puzzle, entries, takes_jottings=not is_diagramless),
        "right_to_left": entries.right_to_left,
        "is_diagramless": is_diagramless,
        "has_hidden_bars": may_hide_bars or any(cell.hidden_bars for cell in cells),
        "keyboard": keyboard,
        "keys_help": locale.keys,
        "data": page_data(puzzle, entries) | typing,
    }


def _lists(puzzle: Puzzle, entries: Entries, *, takes_jottings: bool) -> list[dict[str, Any]]:
    has_solution = puzzle.has_solution
    seen: Counter[str] = Counter()

    def row(ref: ClueRef) -> _Row:
        clue = puzzle.clue(ref)
        is_loose = clue.cells_hidden or not clue.cells
        key = f"{ref.list_index}/{clue.label}"
        seen[key] += 1
        answer = (
            entries.answer(ref)
            if has_solution and (clue.annotation or clue.answer or is_loose)
            else ""
        )
        # With no solution to reveal, an annotation would never show, so it is the last hint.
        spoiler = NO_TEXT if has_solution else join(" ", escape(clue.answer), clue.annotation)
        return _Row(
            key=key if seen[key] == 1 else f"{key}/{seen[key]}",
            name=puzzle.clue_name(ref),
            label=entries.label(ref),
            start=-1 if is_loose else clue.cells[0][0] * puzzle.width + clue.cells[0][1],
            lead_in=clue.lead_in,
            text=entries.text(ref),
            enumeration=clue.shown_enumeration,
            hints=(*clue.hints, spoiler) if spoiler else clue.hints,
            answer="" if clue.annotation.line.startswith(answer) else answer,
            annotation=clue.annotation if has_solution else NO_TEXT,
            takes_jotting=takes_jottings and is_loose and entries.head(ref) == ref,
        )

    return [
        {"title": each.title, "rows": [row(ClueRef(i, j)) for j in range(len(each.clues))]}
        for i, each in enumerate(puzzle.clue_lists)
        if each.clues
    ]
