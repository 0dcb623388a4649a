"""An acrostic: the answers' letters, moved to cells of the same numbers, make a quotation.

The grid holds the quotation. An answer lies in the quotation's own cells or, as JPZ has it, in
cells of its own that are tied to those. A clue such as "[QUOTE]" may only mark out the quotation or
the answers' initials.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import product

from msgspec.structs import replace

from gridpress.model.clues import ClueRef
from gridpress.model.codes import Code
from gridpress.model.entries import Entries
from gridpress.model.fallbacks import add_to_preamble
from gridpress.model.grid import BLOCK, Cell, CellType, Grid, Position, each_cell, wrapped
from gridpress.model.kinds import Kind, StandIn, Tradition, crossword
from gridpress.model.notes import Notes
from gridpress.model.numbering import Path
from gridpress.model.places import cell_place
from gridpress.model.puzzle import Puzzle
from gridpress.model.ties import check_ties, tied_cells

USUAL_COLUMNS = 27


class Acrostic:
    """The parts of an acrostic, each as cells of the quotation, however the grid is laid out."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle, entries = puzzle, Entries(puzzle)
        self._tie = {position: tie[0] for tie in tied_cells(puzzle) for position in tie}
        paths = {ref: entries.cells(ref) for ref in entries.heads()}
        quotation = self._marked_quotation(paths)
        self.markers = self._markers(paths, quotation)
        """The clues that have no answer of their own."""
        own = {ref: path for ref, path in paths.items() if ref not in self.markers}
        self._in_quotation = self._quotation_cells(paths[quotation] if quotation else (), own)
        self.answers = {ref: tuple(map(self.quotation_cell, path)) for ref, path in own.items()}

    def quotation_cell(self, position: Position) -> Position:
        return self._in_quotation.get(self._tie_of(position), position)

    @property
    def initials(self) -> Path:
        return tuple(path[0] for path in self.answers.values() if path)

    @cached_property
    def letters(self) -> frozenset[Position]:
        """The quotation's cells, but for its punctuation."""
        return frozenset(self._in_quotation.values())

    @cached_property
    def words(self) -> list[Path]:
        """With their punctuation. A word may run on from the end of one row to the next."""
        words: list[list[Position]] = [[]]
        for position in self._quotation_area():
            if position in self.letters or self._is_punctuation(position):
                words[-1].append(position)
            elif words[-1]:
                words.append([])
        return [tuple(word) for word in words if word]

    def _tie_of(self, position: Position) -> Position:
        return self._tie.get(position, position)

    def _is_punctuation(self, position: Position) -> bool:
        cell = self.puzzle.cell(position)
        return cell.given and not cell.label and not cell.solution[0].isalpha()

    def _marked_quotation(self, paths: dict[ClueRef, Path]) -> ClueRef | None:
        """The clue, if any, that runs through all the others' letters."""
        ties = {ref: set(map(self._tie_of, path)) for ref, path in paths.items() if path}
        longest = max(ties, key=lambda ref: len(ties[ref]), default=None)
        if longest is None or len(ties) < 3:
            return None
        return longest if all(each <= ties[longest] for each in ties.values()) else None

    def _markers(self, paths: dict[ClueRef, Path], quotation: ClueRef | None) -> set[ClueRef]:
        others = {
            ref: [self._tie_of(position) for position in path]
            for ref, path in paths.items()
            if path and ref != quotation
        }
        first_letters = Counter(ties[0] for ties in others.values())
        initials = (
            ref
            for ref, ties in others.items()
            if 1 < len(ties) == len(others) - 1 and Counter([ties[0], *ties]) == first_letters
        )
        return {ref for ref in (quotation, next(initials, None)) if ref is not None}

    def _quotation_cells(
        self, marked: Path, answers: dict[ClueRef, Path]
    ) -> dict[Position, Position]:
        """By its tie. Unless a clue marks it out, that is the first that is no answer's cell."""
        in_answers = {position for path in answers.values() for position in path}
        lights = [
            position
            for position, cell in each_cell(self.puzzle.grid)
            if cell.is_light and (cell.label or not cell.given or position in in_answers)
        ]
        found: dict[Position, Position] = {}
        for position in (*marked, *sorted(lights, key=in_answers.__contains__)):
            if not self._is_punctuation(position):
                found.setdefault(self._tie_of(position), position)
        return found

    def _quotation_area(self) -> Iterator[Position]:
        """The least rectangle that holds it, less the margins, in reading order."""
        grid, rows = self.puzzle.grid, {row for row, _ in self.letters}
        if not rows:
            return iter(())
        used = [n for row in rows for n, cell in enumerate(grid[row]) if cell.type != CellType.VOID]
        # Closing punctuation may have a row to itself.
        last = min(max(rows) + 1, len(grid) - 1)
        return product(range(min(rows), last + 1), range(min(used), max(used) + 1))


def quotation_grid(words: Sequence[Sequence[Cell]], columns: int) -> Grid:
    """As it is printed: a block between words, which run on from one row to the next."""
    cells = [cell for word in words for cell in (*word, BLOCK)][:-1]
    return wrapped(cells, min(columns, len(cells)))


def _as_crossword(puzzle: Puzzle) -> Puzzle:
    crossword_puzzle = replace(puzzle, kind=Kind.CROSSWORD)
    if all(len(tie) == 1 for tie in tied_cells(puzzle)):
        return crossword_puzzle
    return add_to_preamble(crossword_puzzle, "Cells with the same number hold the same letter.")


def _proof_read(puzzle: Puzzle, _style: Tradition | None, notes: Notes) -> None:
    from gridpress.model.proofreading import clue_checks  # no conversion needs them

    acrostic = Acrostic(puzzle)
    check_ties(puzzle, notes)
    uses = Counter(position for path in acrostic.answers.values() for position in path)
    for position in sorted(acrostic.letters):
        if uses[position] != 1 and not puzzle.cell(position).given:
            answers = "more than one answer" if uses[position] else "no answer"
            message = f"a letter of the quotation is in {answers}"
            notes.warn(Code.QUOTATION, message, cell_place(position))
    for ref, path in acrostic.answers.items():
        if not path:
            notes.warn(Code.NO_LIGHT, "a clue has no cells", puzzle.clue_place(ref))
        if not puzzle.clue(ref).text:
            notes.warn(Code.UNCLUED, "an answer has no clue", puzzle.clue_place(ref))
    clue_checks.check_enumerations(puzzle, notes)
    clue_checks.check_answers(puzzle, notes)


RULES = crossword.RULES._replace(
    noun="an acrostic",
    plural="acrostics",
    proof_read=_proof_read,
    catalogue_tags=("acrostic",),
    stand_in=StandIn("it became a crossword with the same cells", _as_crossword),
    labels_tie_cells=True,
    can_be_refilled=False,
    markers=lambda puzzle: Acrostic(puzzle).markers,
)
