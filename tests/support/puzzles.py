"""Small puzzles, and short ways to read and write them."""

import json
from pathlib import Path

import gridpress

ROOT = Path(__file__).parents[2]
SAMPLES = ROOT / "samples"
PIXEL = (
    "data:image/png;base64,"
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg=="
)
GRID = "CAT\nO.O\nWIN"
CLUES = """
exolve-across:
  1 Mouser (3)
  3 Come first (3)
exolve-down:
  1 Milk giver (3)
  2 Heavy weight (3)
"""


def spec(*sections, grid=GRID, clues=CLUES, width=3):
    """Exolve text: by default a 3x3 ring of CAT, WIN, COW and TON."""
    height = len([line for line in grid.split("\n") if line.strip()])
    size = f"exolve-width: {width}\nexolve-height: {height}"
    return "\n".join(["exolve-begin", size, "exolve-grid:", grid, clues, *sections, "exolve-end\n"])


def ring(*sections, **parts):
    return read(spec(*sections, **parts))[0]


def ipuz_text(**changes):
    document = {
        "version": "http://ipuz.org/v2",
        "kind": ["http://ipuz.org/crossword#1"],
        "dimensions": {"width": 3, "height": 3},
        "puzzle": [[1, 0, 2], [0, "#", 0], [3, 0, 0]],
        "solution": [list("CAT"), list("O#O"), list("WIN")],
        "clues": {
            "Across": [[1, "Mouser"], [3, "Come first"]],
            "Down": [[1, "Milk giver"], [2, "Heavy weight"]],
        },
    }
    return json.dumps(document | changes, indent=1, ensure_ascii=False)


def read(source, **options):
    """The puzzle, and its notes by code."""
    notes = []
    data = source.encode() if isinstance(source, str) else source
    return gridpress.read(data, on_note=notes.append, **options), _by_code(notes)


def write(puzzle, name, **options):
    notes = []
    return gridpress.to_bytes(puzzle, name, on_note=notes.append, **options), _by_code(notes)


def _by_code(notes):
    return {note.code: str(note) for note in notes}


def rows(puzzle):
    def shown(cell):
        letters = cell.solution or "?"
        return (
            (letters if len(letters) == 1 else f"[{letters}]")
            if cell.is_light
            else "."
            if cell.type == "block"
            else "_"
        )

    return ["".join(map(shown, row)) for row in puzzle.grid]


def clues(puzzle):
    """Each clue, by a name such as "1 Across"."""
    return {puzzle.clue_name(ref): clue for ref, clue in puzzle.each_clue()}


def labels(puzzle):
    return [" ".join(cell.shown_label or "-" for cell in row) for row in puzzle.grid]
