"""Flows pieces down one column after another, first fit, keeping headings with their text."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from gridpress.renderers.pdf.layout.pieces import Piece

_FEWEST_LINES_LEFT = 2


class Frame(NamedTuple):
    page: int
    x: float
    top: float
    width: float
    bottom: float


class Column(NamedTuple):
    frame: Frame
    pieces: list[Piece]
    air: float = 0
    """Added to every gap."""

    @property
    def height(self) -> float:
        return stack_height(self.pieces) + self.air * max(len(self.pieces) - 1, 0)


def stack_height(pieces: Sequence[Piece]) -> float:
    return sum(each.height for each in pieces) + sum(each.gap for each in pieces[1:])


def flow(
    pieces: Sequence[Piece], frames: Iterable[Frame], full: float, air: float = 0
) -> list[Column] | None:
    """None if the frames run out. `full` is the height of a column on a page of its own."""
    waiting, columns = list(reversed(pieces)), []
    for frame in frames:
        if not waiting:
            break
        placed: list[Piece] = []
        left = frame.bottom - frame.top
        while waiting:
            piece = waiting[-1]
            gap = piece.gap + air if placed else 0
            # The usual case, which needs no looking ahead.
            if piece.height + gap <= left and not piece.paragraph.block.role.keeps_with_next:
                placed.append(waiting.pop())
                left -= piece.height + gap
                continue
            is_last_chance = not placed and left >= full
            if _needs(waiting, full, air) + gap <= left or is_last_chance:
                if piece.height + gap > left:
                    placed.append(_split_off(waiting, left - gap))
                    break
                placed.append(waiting.pop())
                left -= piece.height + gap
            else:
                break
        columns.append(Column(frame, placed, air))
    return None if waiting else columns


def _needs(waiting: list[Piece], full: float, air: float) -> float:
    """The least room in which the next piece may start, with all that has to follow it."""
    needed = 0.0
    for piece in reversed(waiting):
        height = piece.height
        if piece is not waiting[-1]:
            needed += piece.gap + air
        is_long = len(piece.heights) >= 2 * _FEWEST_LINES_LEFT
        if is_long and (piece.role.splits or needed + height > full):
            return needed + sum(piece.heights[:_FEWEST_LINES_LEFT])
        needed += height
        if not piece.role.keeps_with_next or needed > full:
            break
    return needed


def _split_off(waiting: list[Piece], room: float) -> Piece:
    """As many of the next piece's lines as fit, and at least one."""
    piece, count = waiting.pop(), 0
    while count < len(piece.heights) - _FEWEST_LINES_LEFT and piece.heights[count] <= room:
        room -= piece.heights[count]
        count += 1
    first, rest = piece.split(max(count, 1))
    if rest.heights:
        waiting.append(rest)
    return first
