"""Reads Exolve puzzles, from text or from an HTML page."""

import re
from collections.abc import Iterator
from itertools import chain
from typing import Any

from msgspec.structs import replace

from gridpress.converters.common.dates import read_date
from gridpress.converters.common.input_file import InputFile
from gridpress.converters.exolve import page
from gridpress.converters.exolve.clue_line import split_at_enumeration
from gridpress.converters.exolve.extras import GEOMETRY_SECTIONS, PuzzleExtras, store, vetted
from gridpress.converters.exolve.layout import take_layout
from gridpress.converters.exolve.lights import ends, find_lights, number_lights
from gridpress.converters.exolve.markup import read_plain
from gridpress.converters.exolve.read_cell_lists import CellLists, read_alternatives, read_reversals
from gridpress.converters.exolve.read_clues import LIST_SECTIONS, ClueReader
from gridpress.converters.exolve.read_drawings import Definition, Drawings
from gridpress.converters.exolve.read_grid import ReadGrid, read_grid
from gridpress.converters.exolve.sections import CLUE_SECTIONS, Line, Spec, note_stray, split_specs
from gridpress.model.codes import Code
from gridpress.model.entries import Entries
from gridpress.model.enumeration import normalise_enumeration
from gridpress.model.grid import Position, has_diagramless_cell, update_cells
from gridpress.model.letters import answer_letters
from gridpress.model.notes import Notes, PuzzleError, quote
from gridpress.model.numbering import Light
from gridpress.model.puzzle import Puzzle, Question, Submission
from gridpress.model.sanitise import is_safe_link, is_web_address, note_script
from gridpress.model.text import RichText, tidy
from gridpress.model.validation import LANGUAGE_TAG

CREDIT_FIELDS = {
    "editor": "Editor: ",
    "publisher": "Publisher: ",
    "date": "Date: ",
    "url": "Source: ",
}
"""Exolve has no section for these, so each is a line of its credits."""

UNSEEN_SIGN = "<span hidden>©</span>"
"""The engine adds a copyright sign of its own."""

# The writer works these out again from the puzzle itself.
_IMPLIED_OPTIONS = ("hide-inferred-numbers", "ignore-unclued", "ignore-enum-mismatch")


def read(file: InputFile, notes: Notes) -> list[Puzzle]:
    text = file.read_text(notes)
    found = page.find_specs(text, notes) if page.is_page(text) else [page.Found(text, 1)]
    specs = [spec for each in found for spec in split_specs(each.text, notes, each.first_line)]
    if not specs:
        is_meant = re.search("exolve-(?:begin|grid)", text, re.IGNORECASE)
        raise PuzzleError(
            "there is no puzzle here: it should run from exolve-begin to exolve-end",
            code=Code.INVALID if is_meant else Code.NOT_A_PUZZLE,
        )
    return [_puzzle(spec, notes.about_puzzle(index)) for index, spec in enumerate(specs)]


def _puzzle(spec: Spec, notes: Notes) -> Puzzle:
    def html(line: Line) -> RichText:
        return RichText.from_html(line.text, notes, line.place)

    relabel = _relabel(spec)
    titles = {
        each.title_name: relabel.pop(each.title_name)
        for each in LIST_SECTIONS.values()
        if each.title_name in relabel
    }
    extras, layers = _extras(spec, relabel, notes), _layers(spec)
    shapes, decorators = spec.heads("shaped-cell"), spec.heads("cell-decorator")
    drawings = Drawings(
        [Definition(line.text, line.place) for line in shapes],
        [Definition(line.text, line.place) for line in decorators],
        layers,
        notes,
    )
    cells = read_grid(spec, extras, drawings, layers, notes)
    layout, extras = take_layout(extras, drawings.are_used, layers, notes)
    lights = _lights(spec, cells, layers, notes)
    clues = ClueReader(cells.grid, layers, lights, notes)
    clue_lists = clues.read(spec.all(*CLUE_SECTIONS), titles)
    shown = [] if "hide-inferred-numbers" in extras.options else lights
    labels = {light.cells[0]: {"label": light.label} for light in shown if light.label}
    cell_lists = CellLists(spec, clues.cells_named, notes)
    grid = cell_lists.decorate(update_cells(cells.grid, labels | clues.labels), extras)
    copyright_line = spec.last("copyright")
    questions = tuple(_questions(spec, notes))
    puzzle = Puzzle(
        id=tidy(spec.last("id").text),
        title=html(spec.last("title")),
        author=html(spec.last("setter")),
        copyright=html(copyright_line._replace(text=copyright_line.text.replace(UNSEEN_SIGN, "©"))),
        **_credits([html(line) for line in spec.heads("credits")]),
        language=_language(spec.last("language"), notes),
        preamble=html(spec.text("preamble")),
        layers=layers,
        grid=grid,
        layout=layout,
        clue_lists=clue_lists,
        ninas=tuple(cell_lists.ninas()),
        questions=questions,
        submission=_submission(spec.last("submit"), len(questions), notes),
        explanation=html(spec.text("explanations")),
        postscript=html(spec.text("postscript")),
    )
    puzzle = _with_letters_from_answers(puzzle)
    alternatives = tuple(read_alternatives(spec, puzzle.grid))
    extensions = store(_worth_keeping(extras, clues.deleted, puzzle))
    if alternatives or extensions:
        return replace(puzzle, alternatives=alternatives, extensions=extensions)
    return puzzle


def _relabel(spec: Spec) -> dict[str, str]:
    labels = {}
    for line in (line for section in spec.all("relabel") for line in section.lines):
        name, colon, text = line.text.partition(":")
        if not colon:
            raise PuzzleError('a line of exolve-relabel should be "name: new label"', line.place)
        labels[name.strip()] = text.strip()
    return labels


def _extras(spec: Spec, relabel: dict[str, str], notes: Notes) -> PuzzleExtras:
    geometry = {name: spec.last(name).text.split() for name in GEOMETRY_SECTIONS}
    geometry["3d"] = spec.last("3d").text.split()[1:]
    extras = PuzzleExtras(
        options=[word for line in spec.heads("option") for word in line.text.split()],
        relabel=relabel,
        email=spec.last("email").text,
        host=spec.last("host").text,
        maker=spec.text("maker").text,
        geometry={name: " ".join(numbers) for name, numbers in geometry.items() if numbers},
        script=" ".join(spec.last("language").text.split()[1:]),
    )
    return vetted(extras, notes)


def _worth_keeping(extras: PuzzleExtras, deleted: list[list[int]], puzzle: Puzzle) -> PuzzleExtras:
    """`extras` less what the puzzle's own fields now say."""
    cells = list(chain(*puzzle.grid))
    letters = "".join(cell.solution for cell in cells)

    def is_implied(option: str) -> bool:
        name, _, characters = option.partition(":")
        return {
            "allow-chars": set(characters) <= set(letters),
            "allow-digits": any(map(str.isdigit, letters)),
            "rebus-cells": any(len(cell.solution) > 1 for cell in cells),
            "diagramless-bars": any(cell.hidden_bars for cell in cells),
        }.get(name, name in _IMPLIED_OPTIONS)

    options = [option for option in extras.options if not is_implied(option)]
    return replace(extras, options=options, deleted=deleted)


def _layers(spec: Spec) -> int:
    line = spec.last("3d")
    match = re.match(r"[1-9][0-9]{0,3}\b", line.text or "1")
    if match is None:
        raise PuzzleError(f"{quote(line.text)} is not a number of layers", line.place)
    return int(match[0])


def _lights(spec: Spec, cells: ReadGrid, layers: int, notes: Notes) -> list[Light]:
    if has_diagramless_cell(cells.grid):
        return []
    reversals = read_reversals(spec, cells.grid)
    lights = find_lights(cells.grid, layers, reversals)
    for unused in reversals.keys() - {ends(light.cells[::-1]) for light in lights}:
        message = "a reversal does not give the first and last cell of an entry; ignored"
        notes.warn(Code.REVERSAL, message, reversals[unused].place)
    depth = len(cells.grid) // layers if layers > 1 else None
    return number_lights(lights, depth, cells.skipped)


def _credits(lines: list[RichText]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    others = []
    for line in filter(None, lines):
        name = next((name for name, lead in CREDIT_FIELDS.items() if line.startswith(lead)), "")
        text = RichText(line.removeprefix(CREDIT_FIELDS.get(name, "")))
        value: object = text
        if name == "date":
            value = read_date(text.line, Notes())
        elif name == "url":
            value = is_web_address(text.line) and text.line
        if name and value and name not in fields:
            fields[name] = value
        else:
            others.append(line)
    return fields | {"credits": tuple(others)}


def _language(line: Line, notes: Notes) -> str:
    tag = next(iter(line.text.split()), "").replace("_", "-")
    if tag and not LANGUAGE_TAG.fullmatch(tag):
        notes.loss(Code.LANGUAGE, f"{quote(tag)} is not a language code; left out", line.place)
        return ""
    return "" if tag == "und" else tag


def _questions(spec: Spec, notes: Notes) -> Iterator[Question]:
    for section in spec.all("question"):
        body, place = split_at_enumeration(section.head.text), section.head.place
        hints = [line for line in section.body if line.text.lower().startswith("hint:")]
        note_stray(
            [line for line in section.body if not line.text.lower().startswith("hint:")], notes
        )
        enumeration = normalise_enumeration(body.enumeration)
        enumeration = "" if body.is_hidden and enumeration == "?" else enumeration
        answer = body.rest.removeprefix("[]").strip()
        yield Question(
            RichText.from_html(body.text, notes, place),
            enumeration,
            enumeration_hidden=body.is_hidden and bool(enumeration),
            answer=read_plain(answer.removeprefix("[lowercase-ok]"), notes, place),
            keeps_case=answer.startswith("[lowercase-ok]"),
            hints=tuple(RichText.from_html(line.text[5:], notes, line.place) for line in hints),
        )


def _submission(line: Line, question_count: int, notes: Notes) -> Submission | None:
    if not line.text:
        return None
    url, *keys = line.text.split()
    if not is_safe_link(url):
        note_script(notes, line.place)
        return None
    if len(keys) != question_count + 1:
        cause = f"exolve-submit needs {question_count + 1} keys: the grid's, then each question's"
        raise PuzzleError(cause, line.place)
    return Submission(url, tuple(keys))


def _with_letters_from_answers(puzzle: Puzzle) -> Puzzle:
    """An unsolved grid takes its letters from the [ANSWER] beside each clue."""
    if puzzle.has_solution or not any(clue.answer for _, clue in puzzle.each_clue()):
        return puzzle
    entries = Entries(puzzle)
    changes: dict[Position, dict[str, Any]] = {}
    for ref in entries.heads():
        answer, cells = puzzle.clue(ref).answer, entries.cells(ref)
        letters = [letter for letter in answer_letters(answer) if letter.isalnum()]
        if answer == answer.upper() and len(letters) == len(cells):
            for position, letter in zip(cells, letters, strict=True):
                if not puzzle.cell(position).solution:
                    changes.setdefault(position, {"solution": letter})
    return replace(puzzle, grid=update_cells(puzzle.grid, changes))
