"""What to make, and the rules of each kind of blocked grid."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

StyleName = Literal["dense", "american", "british", "freeform", "codeword"]


class CrosswordPlan(NamedTuple):
    style: StyleName
    size: tuple[int, int] | None
    theme: Sequence[str]
    effort: float
    starters: int = 0
    """The fewest letters that a codeword gives."""


class GridStyle(NamedTuple):
    usual_side: int
    share_of_blocks: float
    shortest_word: int
    is_symmetric: bool
    allows_unchecked: bool
    is_lattice: bool = False
    allows_clumps: bool = True
    """Whether there may be a 2x2 of blocks, or a run of more than three."""
    worth_by_length: tuple[float, ...] = ()
    """Of a run of 1, 2, 3... cells, against e times as many ways to fill it. The last goes on."""


STYLES = {
    "dense": GridStyle(
        11,
        0.165,
        2,
        False,
        True,
        allows_clumps=False,
        worth_by_length=(-0.7, -2.7, -1.2, -0.7, -0.2, 0.3, 3.5, 4.3, 5.1),
    ),
    "american": GridStyle(
        15, 0.17, 3, True, False, worth_by_length=(0, 0, -2.4, -0.6, 0.2, 0.8, 1.4, 2)
    ),
    "british": GridStyle(
        15,
        0.3,
        3,
        True,
        True,
        is_lattice=True,
        worth_by_length=(0, 0, -7, -2.5, -0.5, 1.5, 3, 4.5, 6, 7.2),
    ),
    # With no clues to go on, solvers need more short words than a British grid has.
    "codeword": GridStyle(
        13,
        0.28,
        3,
        True,
        True,
        is_lattice=True,
        worth_by_length=(0, 0, -4, -1.5, 0, 1.5, 2.7, 3.7, 4.5, 5),
    ),
}
