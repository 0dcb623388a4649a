"""Says which characters print as boxes, and where they are."""

import re
from base64 import b64decode, b64encode
from collections.abc import Sequence, Set

import msgspec

from gridpress.model.codes import Code
from gridpress.model.grid import each_cell
from gridpress.model.notes import Notes
from gridpress.model.places import Place, cell_place
from gridpress.model.puzzle import Puzzle
from gridpress.renderers.fonts import MISSING
from gridpress.renderers.pdf.content.book import Chapter

_DRAWING = re.compile(r'(?<=src="data:image/svg\+xml;base64,)[^"]+')


def with_boxes(text: str, missing: Set[str]) -> str:
    """A font's own box is banned in PDF/A, and stops some readers selecting any of its text."""
    if not missing:
        return text
    boxes = dict.fromkeys(map(ord, missing), MISSING)

    def in_drawing(match: re.Match[str]) -> str:
        return b64encode(b64decode(match[0]).decode().translate(boxes).encode()).decode()

    return _DRAWING.sub(in_drawing, text).translate(boxes)


def warn_of_glyphs(missing: Set[str], notes: Notes, puzzle: Puzzle | None = None) -> None:
    if missing:
        message = "no font on this computer has these characters, so each prints as a box"
        names = (f"U+{ord(char):04X}" for char in sorted(missing))
        notes.warn(
            Code.MISSING_GLYPH, message, *names, *(_places(missing, puzzle) if puzzle else ())
        )


def warn_of_glyphs_by_puzzle(missing: Set[str], chapters: Sequence[Chapter], notes: Notes) -> None:
    """Each puzzle gets a note of its own characters, and `notes` gets one of any others."""
    others = missing
    for chapter in chapters if missing else ():
        own = missing & _characters_of(chapter.puzzle)
        warn_of_glyphs(own, chapter.notes, chapter.puzzle)
        others -= own
    warn_of_glyphs(others, notes)


def _characters_of(part: msgspec.Struct) -> set[str]:
    """Those of all the text in a puzzle, a clue or a cell."""
    return set(msgspec.json.encode(part, enc_hook=str).decode())


def _places(missing: Set[str], puzzle: Puzzle) -> list[Place]:
    clues = (ref for ref, clue in puzzle.each_clue() if missing & _characters_of(clue))
    cells = (at for at, cell in each_cell(puzzle.grid) if missing & _characters_of(cell))
    return [*map(puzzle.clue_place, clues), *map(cell_place, cells)]
