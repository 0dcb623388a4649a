"""What follows from the clues: whole entries across links, crossings, and word breaks."""

from functools import cached_property

from gridpress.model import enumeration
from gridpress.model.clues import Clue, ClueRef, Direction
from gridpress.model.grid import Position, Side, WordBreak, each_cell
from gridpress.model.letters import graphemes
from gridpress.model.numbering import Path
from gridpress.model.puzzle import Puzzle
from gridpress.model.text import RichText

# What follows a number to tell its direction: forwards, then backwards.
_SUFFIXES = {
    Direction.ACROSS: ("a", "b"),
    Direction.DOWN: ("d", "u"),
    Direction.AWAY: ("aw", "to"),
    Direction.THROUGH: ("dn", "up"),
}


class Entries:
    """An index over a puzzle's clues. An entry is a clue's light joined to its continuations."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self._heads: dict[ClueRef, ClueRef] = {}
        for list_index, clue_list in enumerate(puzzle.clue_lists):
            for clue_index, clue in enumerate(clue_list.clues):
                for continuation in clue.continuations:
                    self._heads.setdefault(ClueRef(*continuation), ClueRef(list_index, clue_index))

    def head(self, ref: ClueRef) -> ClueRef:
        """The clue whose text answers for this light: itself, unless it is a continuation."""
        return ref if self.puzzle.clue(ref).continuations else self._heads.get(ref, ref)

    def heads(self) -> list[ClueRef]:
        return [ref for ref, _ in self.puzzle.each_clue() if self.head(ref) == ref]

    def segments(self, ref: ClueRef) -> tuple[ClueRef, ...]:
        """The clues of the whole entry, head first."""
        head = self.head(ref)
        return (head, *self.puzzle.clue(head).continuations)

    def cells(self, ref: ClueRef) -> Path:
        """The whole entry's cells. A cell where two segments meet, or a loop closes, is once."""
        head, *rest = self.segments(ref)
        cells = list(self.puzzle.clue(head).cells)
        for segment in rest:
            more = self.puzzle.clue(segment).cells
            cells += more[1:] if cells and more and cells[-1] == more[0] else more
        if rest and len(cells) > 1 and cells[0] == cells[-1]:
            cells.pop()
        return tuple(cells)

    def at(self, position: Position) -> list[tuple[ClueRef, int]]:
        """The clues whose own light holds this cell, each with the cell's index in it."""
        return self._by_cell.get(position, [])

    @cached_property
    def _by_cell(self) -> dict[Position, list[tuple[ClueRef, int]]]:
        found: dict[Position, list[tuple[ClueRef, int]]] = {}
        for ref, clue in self.puzzle.each_clue():
            for index, position in enumerate(clue.cells):
                found.setdefault(position, []).append((ref, index))
        return found

    def letters(self, ref: ClueRef) -> str:
        """The whole entry's known letters, joined up as the grid holds them."""
        return "".join(self.puzzle.cell(position).solution for position in self.cells(ref))

    def answer(self, ref: ClueRef) -> str:
        """The whole answer as one would write it, or "" if it is unknown."""
        return self.puzzle.clue(self.head(ref)).answer or self.grid_answer(ref)

    def grid_answer(self, ref: ClueRef) -> str:
        """The entry's letters, parted as its enumeration says, or "" if any is unknown."""
        clue = self.puzzle.clue(self.head(ref))
        letters = [self.puzzle.cell(position).solution for position in self.cells(ref)]
        if not all(letters):
            return ""
        if enumeration.total_length(clue.enumeration) != len(letters):
            letters = [letter for solution in letters for letter in graphemes(solution)]
        return enumeration.punctuate(letters, clue.enumeration)

    def label(self, ref: ClueRef) -> str:
        """The label to print beside a clue: "1, 5, 2d" for the head of a linked one."""
        own = self.puzzle.clue_lists[ref[0]].direction
        parts = (ref, *self.puzzle.clue(ref).continuations)
        return ", ".join(filter(None, (self._qualified_label(part, own) for part in parts)))

    def _qualified_label(self, ref: ClueRef, understood: Direction | None) -> str:
        clue, direction = self.puzzle.clue(ref), self.puzzle.clue_lists[ref[0]].direction
        if direction is None or not clue.label.isdigit():
            return clue.label
        forwards, backwards = _SUFFIXES[direction]
        if self._is_reversed(clue, direction):
            return clue.label + backwards
        return clue.label if direction is understood else clue.label + forwards

    def _is_reversed(self, clue: Clue, direction: Direction) -> bool:
        if len(clue.cells) < 2 or clue.cells_hidden:
            return False
        is_mirrored = direction is Direction.ACROSS and self.right_to_left
        forwards = sorted(clue.cells, reverse=is_mirrored or direction is Direction.AWAY)
        rows, columns = zip(*clue.cells, strict=True)
        return list(clue.cells) == forwards[::-1] and 1 in (len(set(rows)), len(set(columns)))

    def text(self, ref: ClueRef) -> RichText:
        """The text to print: the clue's own, or a pointer from a continuation that has none."""
        text, head = self.puzzle.clue(ref).text, self.head(ref)
        if text or head == ref:
            return text
        return RichText.from_plain(f"See {self.puzzle.clue_name(head)}")

    def word_breaks(self) -> dict[Position, set[WordBreak]]:
        """The marks to draw between cells: the setter's own, and those that enumerations show."""
        found = {at: set(c.word_breaks) for at, c in each_cell(self.puzzle.grid) if c.word_breaks}
        for ref in self.heads():
            clue, cells = self.puzzle.clue(ref), self.cells(ref)
            if clue.cells_hidden or enumeration.total_length(clue.shown_enumeration) != len(cells):
                continue
            for letters, hyphen in enumeration.breaks(clue.enumeration).items():
                first, second = sorted(cells[letters - 1 : letters + 1])
                step = (second[0] - first[0], second[1] - first[1])
                if self.puzzle.cell(first).shape or self.puzzle.cell(second).shape:
                    continue
                if side := {(0, 1): Side.RIGHT, (1, 0): Side.BELOW}.get(step):
                    found.setdefault(first, set()).add(WordBreak(side, hyphen))
        return found

    @cached_property
    def right_to_left(self) -> bool:
        """Whether the across entries run leftwards, as in Hebrew and Arabic grids."""
        leftwards = [
            clue.cells[1][1] < clue.cells[0][1]
            for clue_list in self.puzzle.clue_lists
            if clue_list.direction is Direction.ACROSS
            for clue in clue_list.clues
            if len(clue.cells) > 1
        ]
        return len(leftwards) > 1 and all(leftwards)
