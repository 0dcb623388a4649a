"""What a draft remembers beyond the puzzle. It rides in extensions that are no loss to a format."""

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from gridpress.model.clues import Clue
from gridpress.model.drafting.symmetry import Bar
from gridpress.model.grid import Extensions, Grid, Position, contains, is_block
from gridpress.model.notes import PuzzleError
from gridpress.model.puzzle import Puzzle
from gridpress.model.text import RichText
from gridpress.model.transforms import map_clues

NAMESPACE, VERSION = "studio", 1
_WRITTEN_FOR = "_written_for"


class Workings(Struct, frozen=True, omit_defaults=True, rename=lambda name: f"_{name}"):
    version: int
    pencilled: tuple[Position, ...] = ()
    """The letters that a fill chose, which another fill may change."""
    end_blocks: tuple[Position, ...] = ()
    """The blocks that were put in to end a placed answer, and go when it moves."""
    end_bars: tuple[Bar, ...] = ()
    set_aside: tuple[Clue, ...] = ()
    """Clues whose entries are gone. One comes back when its entry or its answer does."""

    def within(self, grid: Grid) -> "Workings":
        """Without the letters, blocks and bars that `grid` does not have."""

        def has_letter(at: Position) -> bool:
            return contains(grid, at) and bool(grid[at[0]][at[1]].solution)

        def has_bar(bar: Bar) -> bool:
            at, side = bar
            return contains(grid, at) and side in grid[at[0]][at[1]].bars

        return replace(
            self,
            pencilled=tuple(filter(has_letter, self.pencilled)),
            end_blocks=tuple(at for at in self.end_blocks if is_block(grid, at)),
            end_bars=tuple(filter(has_bar, self.end_bars)),
        )


def workings_of(puzzle: Puzzle) -> Workings:
    stored = puzzle.extensions.get(NAMESPACE)
    if not stored:
        return Workings(VERSION)
    place = f"extensions.{NAMESPACE}"
    if isinstance(version := stored.get("_version"), int) and version > VERSION:
        raise PuzzleError(f"version {version} is newer than this program; upgrade it", place)
    try:
        return msgspec.convert(stored, Workings, dec_hook=lambda _, text: RichText(text))
    except msgspec.ValidationError as error:
        raise PuzzleError(str(error), place) from None


def with_workings(puzzle: Puzzle, workings: Workings) -> Puzzle:
    stored = msgspec.json.decode(msgspec.json.encode(workings, enc_hook=str))
    return replace(puzzle, extensions=puzzle.extensions | {NAMESPACE: stored})


def without_workings(puzzle: Puzzle) -> Puzzle:
    """As it is given to others."""
    if NAMESPACE not in puzzle.extensions:
        return puzzle
    puzzle = map_clues(puzzle, lambda _, clue: with_written_for(clue, ""))
    return replace(puzzle, extensions=_without_ours(puzzle.extensions))


def written_for(clue: Clue) -> str:
    """The answer that its entry had when it was written, if that has changed since."""
    return str(clue.extensions.get(NAMESPACE, {}).get(_WRITTEN_FOR, ""))


def with_written_for(clue: Clue, answer: str) -> Clue:
    if answer == written_for(clue):
        return clue
    ours = {NAMESPACE: {_WRITTEN_FOR: answer}} if answer else {}
    return replace(clue, extensions=_without_ours(clue.extensions) | ours)


def _without_ours(extensions: Extensions) -> Extensions:
    return {name: values for name, values in extensions.items() if name != NAMESPACE}
