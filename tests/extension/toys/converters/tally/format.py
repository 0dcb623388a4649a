from typing import Annotated

from gridpress.converters.declaration import Format
from gridpress.model.features import Feature
from gridpress.model.grid import Cell
from gridpress.model.kinds import Kind
from gridpress.model.options import Option, Options
from gridpress.model.puzzle import Puzzle
from gridpress.model.text import RichText


class TallyOptions(Options, frozen=True):
    whisper: Annotated[bool, Option("tally: write small letters.")] = False


def _read(file, notes):
    heading, *rows = file.read_text(notes).split("\n")
    grid = [[Cell(solution=letter.upper()) for letter in row] for row in rows if row]
    title = RichText.from_plain(heading.removeprefix("TALLY"))
    return [Puzzle(kind="trail", title=title, grid=grid)]


def _write(puzzle, _notes, options):
    rows = "\n".join("".join(cell.solution for cell in row) for row in puzzle.grid)
    rows = rows.lower() if options.of(TallyOptions).whisper else rows
    return f"TALLY {puzzle.title.line}\n{rows}\n".encode()


FORMATS = (
    Format(
        name="tally",
        title="a tally",
        suffixes=(".tally",),
        recognises=lambda file: file.has(r"\ATALLY"),
        read=_read,
        write=_write,
        write_options=(TallyOptions,),
        kinds=frozenset({Kind.TRAIL}),
        holds=frozenset({Feature.PARTIAL_SOLUTION}),
    ),
)
