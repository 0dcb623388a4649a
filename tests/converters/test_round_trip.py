"""Reading what was written gives the same puzzle, but for exactly the losses reported."""

import json
import re

import jsonschema
import pytest
from hypothesis import given, settings

from gridpress import PuzzleError
from gridpress.converters.common.clue_text import with_enumeration
from gridpress.formats.registry import FORMATS, WRITABLE
from gridpress.model.entries import Entries
from gridpress.model.features import features
from gridpress.model.grid import each_cell
from gridpress.model.notes import Notes
from gridpress.model.text import escape
from gridpress.pipeline.edit import Edited
from gridpress.pipeline.fit import fit
from scripts.write_schemas import SCHEMAS
from tests.support.puzzles import read, write
from tests.support.strategies import other_kinds, puzzles

CELL_FIELDS = [
    "type",
    "solution",
    "given",
    "circle",
    "bars",
    "colour",
    "text_colour",
    "image",
    "solution_image",
    "marks",
    "word_breaks",
    "diagramless",
    "shown_label",
    "shape",
    "decorators",
]
TEXTS = [
    "title",
    "author",
    "editor",
    "publisher",
    "copyright",
    "credits",
    "preamble",
    "explanation",
    "postscript",
]
FIELDS = [
    "kind",
    "layers",
    "layout",
    "date",
    "language",
    "url",
    "id",
    "ninas",
    "questions",
    "submission",
    "saved",
    "timer",
]
CLUES = {"clues", "lists", "links", "asides"}
# What a writer's own notes allow to differ, over and above the table's stand-ins.
EXCUSES = {
    "alternatives": {"alternatives"},
    "bars": {"bars"},
    "characters": {"clues", "asides", "preamble"},
    "colours": {"colour"},
    "corner-marks": {"marks"},
    "diagramless": {"diagramless", "shown_label", "secrets"},
    "edge-bars": {"bars"},
    "enumeration": {"clues", "asides"},
    "formatting": {*TEXTS, *CLUES, "questions", "placeless"},
    "free-paths": {*CLUES, "preamble", "word_breaks"},
    "kind": {"kind"},
    "labels": {"shown_label", "labels"},
    "letters": {"solution", "given", "alternatives"},
    "linked-clues": {"clues", "links"},
    "list-order": {"order"},
    "list-titles": {"lists", "labels", "order"},
    "markup": {"lists"},
    "other-readers": set(),
    "partial-solution": {"solution"},
    "placeless-lists": {"placeless"},
    "postscript": {"postscript"},
    "punctuation": {*TEXTS, "clues"},
    "rebus": {"solution"},
    "saved-letters": {"saved"},
    "sections": {"circle"},
    "unclued": CLUES,
    "unplaced-clues": {*CLUES, "preamble"},
    "word-breaks": {"word_breaks"},
}


def aspects(puzzle, target):
    """What a solver or a setter would notice, in parts that can differ one by one."""
    entries = Entries(puzzle)
    found = {
        name: [getattr(cell, name) for _, cell in each_cell(puzzle.grid)] for name in CELL_FIELDS
    }
    found |= {name: getattr(puzzle, name) for name in (*TEXTS, *FIELDS)}
    # This format does not say which breaks were set by hand, and which follow from an enumeration.
    if target == "guardian":
        found["word_breaks"] = entries.word_breaks()
    found["alternatives"] = sorted(
        sorted((a.cell, a.solution) for a in group) for group in puzzle.alternatives
    )

    def shown(ref, clue):
        text = with_enumeration(entries.text(ref), escape(clue.shown_enumeration))
        # This format has to show every light's length.
        return (
            re.sub(r"( ?\([\d,-]+\))+$", "", text) if target.startswith("crosswords-js") else text
        )

    listed = [(ref, clue) for ref, clue in puzzle.each_clue() if shown(ref, clue)]

    def per_clue(value):
        return sorted((clue.cells, value(ref, clue)) for ref, clue in listed)

    found["clues"] = per_clue(shown)
    found["labels"] = {(clue.cells, clue.label) for _, clue in listed}
    found["lists"] = per_clue(lambda ref, _: puzzle.clue_lists[ref[0]].title)
    # Where no clue has a place, ipuz marks every list.
    all_marked = target == "ipuz" and not any(clue.cells for _, clue in puzzle.each_clue())
    found["placeless"] = sorted(e.title for e in puzzle.clue_lists if e.placeless or all_marked)
    found["links"] = per_clue(
        lambda _, clue: [puzzle.clue(ref).cells for ref in clue.continuations]
    )
    found["secrets"] = {clue.cells for _, clue in listed if clue.cells_hidden and clue.cells}
    found["asides"] = per_clue(
        lambda _, c: (
            c.location or (),
            c.annotation,
            c.hints,
            c.lead_in,
            c.answer,
            c.enumeration * c.enumeration_hidden,
        )
    )
    return found


@pytest.mark.parametrize(
    "target", [name for name, row in FORMATS.items() if row.read and row.write]
)
@given(puzzle=puzzles() | other_kinds())
@settings(max_examples=2 * settings().max_examples)
def test_only_what_was_reported_differs(target, puzzle):
    try:
        data, notes = write(puzzle, target)
    except PuzzleError as error:
        assert error.code == "refused"
        assert write(puzzle, error.cause.split()[-1])
        return
    table_notes = Notes()
    fitted = fit(Edited(puzzle, features(puzzle)), FORMATS[target], table_notes)
    assert {note.code for note in table_notes} <= notes.keys()
    back, _ = read(data)
    wanted, got = aspects(fitted, target), aspects(back, target)
    own_codes = {code for code, text in notes.items() if text not in map(str, table_notes)}
    excused = {aspect for code in own_codes for aspect in EXCUSES[code]}
    excused |= {"labels", "secrets"} if excused >= CLUES else set()
    assert {k: v for k, v in got.items() if k not in excused} == {
        k: v for k, v in wanted.items() if k not in excused
    }
    own_codes.discard("other-readers")
    assert not own_codes or got != wanted or own_codes <= {"list-order", "enumeration"}, (
        f"nothing was lost, but for {notes}"
    )


@pytest.mark.parametrize("target", WRITABLE)
@given(puzzle=puzzles())
def test_the_table_reports_each_lacking_feature_and_no_other(target, puzzle):
    row, notes = FORMATS[target], Notes()
    if not features(puzzle) & row.refuses:
        fitted = fit(Edited(puzzle, features(puzzle)), row, notes)
        codes = {note.code for note in notes}
        assert features(fitted) - row.holds <= row.handles
        assert codes.isdisjoint(row.holds)
        assert bool(codes) == (fitted != puzzle)


@given(puzzles() | other_kinds())
def test_json_loses_nothing_and_fits_its_schema(puzzle):
    data, notes = write(puzzle, "json")
    assert (read(data), notes) == ((puzzle, {}), {})
    jsonschema.validate(json.loads(data), SCHEMAS["puzzle"])
