"""Declares pasted clues, which are only read."""

import re
from typing import Annotated

from gridpress.converters.common.input_file import InputFile
from gridpress.converters.declaration import Format
from gridpress.model.kinds import Kind
from gridpress.model.limits import MAX_SIDE
from gridpress.model.notes import Notes, UsageError
from gridpress.model.options import SIZE, Option, Options, Section
from gridpress.model.puzzle import Puzzle

ALL = "all"
_PLAIN_SUFFIXES = ("", ".txt", ".text")


class PastedOptions(Options, frozen=True):
    section = Section.READING

    size: Annotated[tuple[int, int] | None, SIZE] = None
    pick_grid: Annotated[
        int | str,
        Option(
            "Which to use, if several grids fit pasted clues. [default: 1]", f"N|{ALL}", parse=str
        ),
    ] = 1

    def __post_init__(self) -> None:
        if self.size and not all(1 <= side <= MAX_SIDE for side in self.size):
            raise UsageError(f"size should be from 1 to {MAX_SIDE} cells a side")
        if not re.fullmatch(rf"[1-9][0-9]{{0,5}}|{ALL}", str(self.pick_grid)):
            raise UsageError(f"pick_grid should be a number from 1, or {ALL}")


def _is_pasted(file: InputFile) -> bool:
    if file.suffix.lower() not in _PLAIN_SUFFIXES:
        return False
    from gridpress.converters.pasted.recognising import has_clue_lists

    return has_clue_lists(file.text)


def _read(file: InputFile, notes: Notes) -> list[Puzzle]:
    from gridpress.converters.pasted.reader import read

    options = file.options.of(PastedOptions)
    pick = None if options.pick_grid == ALL else int(options.pick_grid)
    return read(file.read_text(notes), notes, size=options.size, pick=pick)


PASTED = Format(
    name="pasted",
    title="pasted clues",
    suffixes=(),
    recognises=_is_pasted,
    read=_read,
    read_options=(PastedOptions,),
    kinds=frozenset({Kind.CROSSWORD}),
    holds=frozenset(),
    is_in_matrix=False,
)
FORMATS = (PASTED,)
