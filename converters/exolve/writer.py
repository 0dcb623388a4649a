"""Writes a puzzle as Exolve text."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import chain

from msgspec.structs import replace

from gridpress.converters.exolve import ENGINE_MAX_SIDE, markup
from gridpress.converters.exolve.alphabet import (
    Alphabet,
    alphabet_for,
    without_closing_hash,
    writable,
)
from gridpress.converters.exolve.extras import PuzzleExtras, load, vetted
from gridpress.converters.exolve.layout import with_layout
from gridpress.converters.exolve.notation import format_cell
from gridpress.converters.exolve.plan import Plan
from gridpress.converters.exolve.reader import CREDIT_FIELDS, UNSEEN_SIGN
from gridpress.converters.exolve.upgrade import with_real_drawings
from gridpress.converters.exolve.write_clues import ClueWriter, enumerated
from gridpress.converters.exolve.write_drawings import DrawingWriter
from gridpress.converters.exolve.write_grid import cell_list_lines, grid_rows
from gridpress.model.codes import Code
from gridpress.model.entries import Entries
from gridpress.model.enumeration import total_length
from gridpress.model.fallbacks import unlink
from gridpress.model.features import Feature
from gridpress.model.grid import each_cell, has_diagramless_cell, update_cells
from gridpress.model.notes import Notes, PuzzleError
from gridpress.model.places import cell_place
from gridpress.model.puzzle import Alternative, Puzzle
from gridpress.model.text import escape
from gridpress.model.transforms import with_diagram

_MAX_ALTERNATIVE_GROUPS_IN_A_CLUE = 3


def write(puzzle: Puzzle, notes: Notes) -> bytes:
    return to_spec(puzzle, notes).encode()


def to_spec(puzzle: Puzzle, notes: Notes) -> str:
    if max(puzzle.width, puzzle.height) > ENGINE_MAX_SIDE:
        cause = f"Exolve takes at most {ENGINE_MAX_SIDE} cells a side"
        raise PuzzleError(cause, code=Code.REFUSED)
    if lists := Feature.PLACELESS_LISTS.places(puzzle):
        message = f"Exolve has no place for {Feature.PLACELESS_LISTS.noun}; left out"
        notes.loss(Code.PLACELESS_LISTS, message, *lists)
    puzzle = with_real_drawings(puzzle, notes)
    extras = vetted(load(puzzle.extensions, PuzzleExtras), notes)
    puzzle = _with_writable_letters(puzzle, notes)
    solutions = {cell.solution for cell in chain(*puzzle.grid)}
    solutions |= {each.solution for each in chain(*puzzle.alternatives)}
    alphabet = alphabet_for(solutions, puzzle.language, extras.script)
    extras.options = _letter_options(extras.options, alphabet)
    clues = _plan_clues(_with_allowed_diagram(puzzle, extras, notes), extras, notes)
    puzzle, plan = clues.puzzle, clues.plan
    clue_sections = clues.sections()
    extras = vetted(replace(extras, relabel=clues.titles | extras.relabel), notes)
    reversals = ["-".join(format_cell(end, puzzle.grid) for end in each) for each in plan.reversals]
    drawings = DrawingWriter()
    rows = grid_rows(plan, drawings, notes)
    definitions = list(drawings.definitions())
    extras = with_layout(extras, puzzle, bool(definitions))
    sections = [
        *_lines(_metadata(puzzle, extras)),
        *_lines(_settings(clues, extras, alphabet)),
        *_lines(definitions),
        *_text("preamble", puzzle.preamble),
        ("grid:", rows),
        *_lines([f"reversals: {' '.join(reversals)}"] if reversals else []),
        *clue_sections,
        *_lines(cell_list_lines(puzzle, extras, notes)),
        *_lines(_alternatives(plan, alphabet, notes)),
        *_questions(puzzle, notes),
        *_text("explanations", puzzle.explanation),
        *_text("postscript", puzzle.postscript),
        *_text("maker", extras.maker),
    ]
    if extras.relabel:
        sections.append(
            ("relabel:", [markup.write_text(f"{k}: {v}") for k, v in extras.relabel.items()])
        )
    body = (
        line
        for head, lines in sections
        for line in (f"  exolve-{head}", *(f"    {x}" for x in lines))
    )
    return "\n".join(("exolve-begin", *body, "exolve-end\n"))


Section = tuple[str, list[str]]


def _lines(heads: Iterator[str] | list[str]) -> list[Section]:
    return [(markup.write_text(head), []) for head in heads]


def _text(name: str, text: str) -> list[Section]:
    return [(f"{name}:", [markup.write_text(text)])] if text else []


def _with_writable_letters(puzzle: Puzzle, notes: Notes) -> Puzzle:
    changes = {}
    for position, cell in each_cell(puzzle.grid):
        if (letters := writable(cell.solution)) != cell.solution:
            changes[position] = {"solution": letters, "given": cell.given and bool(letters)}
    if not changes:
        return puzzle
    message = "Exolve cannot hold some letters; each became the nearest it can, or unknown"
    notes.loss(Code.LETTERS, message, *map(cell_place, changes))
    groups = tuple(g for g in puzzle.alternatives if changes.keys().isdisjoint(a.cell for a in g))
    return replace(puzzle, grid=update_cells(puzzle.grid, changes), alternatives=groups)


def _letter_options(own: list[str], alphabet: Alphabet) -> list[str]:
    has_compound_letters = not alphabet.script.endswith(" 1") and " " in alphabet.script
    kept = [option for option in own if not (has_compound_letters and option == "rebus-cells")]
    return list(dict.fromkeys([*kept, *alphabet.options]))


def _with_allowed_diagram(puzzle: Puzzle, extras: PuzzleExtras, notes: Notes) -> Puzzle:
    clashes = {
        "rebus cells": "rebus-cells" in extras.options,
        "layers": puzzle.layers > 1,
        "shaped cells": Feature.SHAPES.places(puzzle),
    }
    clash = next((name for name, is_there in clashes.items() if is_there), "")
    if not clash or not has_diagramless_cell(puzzle.grid):
        return puzzle
    message = f"Exolve has no diagramless puzzles with {clash}; the blocks and numbers are shown"
    notes.loss(Code.DIAGRAMLESS, message)
    return with_diagram(puzzle)


def _plan_clues(puzzle: Puzzle, extras: PuzzleExtras, notes: Notes) -> ClueWriter:
    clues = ClueWriter(Plan(puzzle), extras.deleted, notes)
    if not clues.can_link():
        notes.loss(Code.LINKS, "Exolve cannot link these clues; each part has its own clue")
        clues = ClueWriter(Plan(unlink(puzzle)), extras.deleted, notes)
    if puzzle.id != _safe_id(puzzle.id):
        notes.loss(Code.ID, f'the id became "{_safe_id(puzzle.id)}", which is safe in a page')
    return clues


def _safe_id(name: str) -> str:
    """The engine writes the id into an event handler."""
    return re.sub(r"[^\w .:/+,@-]", "-", name)


def _metadata(puzzle: Puzzle, extras: PuzzleExtras) -> Iterator[str]:
    copyright_text = re.sub("^©", UNSEEN_SIGN, puzzle.copyright)
    fields = {"id": _safe_id(puzzle.id), "title": puzzle.title, "setter": puzzle.author}
    fields |= {"copyright": copyright_text, "email": extras.email, "host": extras.host}
    yield from (f"{name}: {value}" for name, value in fields.items() if value)
    for name, lead in CREDIT_FIELDS.items():
        if value := getattr(puzzle, name):
            yield f"credits: {lead}{escape(value) if name == 'url' else value}"
    yield from (f"credits: {line}" for line in puzzle.credits)


def _settings(clues: ClueWriter, extras: PuzzleExtras, alphabet: Alphabet) -> Iterator[str]:
    puzzle, cells = clues.puzzle, list(chain(*clues.puzzle.grid))
    yield f"width: {puzzle.width}"
    yield f"height: {puzzle.height}"
    geometry = dict(extras.geometry)
    skew = geometry.pop("3d", "")
    if puzzle.layers > 1:
        yield f"3d: {puzzle.layers} {skew}".strip()
    yield from (f"{name}: {numbers}" for name, numbers in geometry.items())
    if alphabet.script:
        yield f"language: {puzzle.language or 'und'} {alphabet.script}"
    implied = {
        "hide-inferred-numbers": clues.plan.hides_numbers,
        "diagramless-bars": any(cell.hidden_bars for cell in cells),
        "ignore-unclued": clues.leaves_lights_unclued,
        "ignore-enum-mismatch": _has_enumeration_mismatch(puzzle),
    }
    options = dict.fromkeys([*extras.options, *(name for name, is_on in implied.items() if is_on)])
    yield from (f"option: {without_closing_hash(option)}" for option in options)


def _has_enumeration_mismatch(puzzle: Puzzle) -> bool:
    entries = Entries(puzzle)
    lengths = (
        (total_length(puzzle.clue(r).enumeration), len(entries.cells(r))) for r in entries.heads()
    )
    return any(asked and found and asked != found for asked, found in lengths)


def _alternatives(plan: Plan, alphabet: Alphabet, notes: Notes) -> Iterator[str]:
    puzzle, entries = plan.puzzle, Entries(plan.puzzle)
    used_cells: set[tuple[int, int]] = set()
    groups_in_clue: Counter[object] = Counter()

    def is_allowed(each: Alternative) -> bool:
        cell = puzzle.cell(each.cell)
        is_free = each.cell not in used_cells and not cell.given and each.solution != cell.solution
        return is_free and alphabet.letters.issuperset(each.solution)

    for group in puzzle.alternatives:
        heads = {entries.head(ref) for each in group for ref, _ in entries.at(each.cell)}
        has_room = all(groups_in_clue[head] < _MAX_ALTERNATIVE_GROUPS_IN_A_CLUE for head in heads)
        if plan.is_diagramless or not has_room or not all(map(is_allowed, group)):
            message = "Exolve cannot hold these alternative answers; only the main answer is kept"
            notes.loss(Code.ALTERNATIVES, message, *(cell_place(each.cell) for each in group))
            continue
        used_cells.update(each.cell for each in group)
        groups_in_clue.update(heads)
        pairs = (f"{format_cell(each.cell, puzzle.grid)}:{each.solution}" for each in group)
        yield f"alternatives: {' '.join(pairs)}"


def _questions(puzzle: Puzzle, notes: Notes) -> Iterator[Section]:
    for number, question in enumerate(puzzle.questions, 1):
        answer = markup.write_beside_enumeration(escape(question.answer))
        rest = f"[lowercase-ok] {answer}".rstrip() if question.keeps_case else answer
        # The engine would leave a "[]" in the answer, so an unseen "(?)" ends the question.
        is_open = bool(rest) and not question.enumeration
        line = enumerated(
            markup.write_beside_enumeration(question.text),
            "?" if is_open else question.enumeration,
            is_open or question.enumeration_hidden,
            rest,
            notes,
            f"question {number}",
        )
        yield f"question: {line}", [f"Hint: {markup.write_text(hint)}" for hint in question.hints]
    if submission := puzzle.submission:
        words = ("".join(word.split()).rstrip("#") for word in (submission.url, *submission.keys))
        yield f"submit: {' '.join(words)}", []
