"""What to make, and the rules of each kind of blocked grid."""

from collections.abc import Sequence
from random import Random
from typing import Literal, NamedTuple

StyleName = Literal["dense", "american", "british", "freeform", "codeword"]

MOST_SIDE_OF_A_MINI = 6


class CrosswordPlan(NamedTuple):
    style: StyleName
    size: tuple[int, int] | None
    theme: Sequence[str]
    effort: float
    starters: int = 0
    """The fewest letters that a codeword gives."""
    optimising_seconds: float = 0
    picks_words: bool = False
    """Whether a freeform takes only some of the words."""
    may_give_up: bool = False
    """Whether to raise `GaveUp` if it is hard, and not search until the time is up."""

    @property
    def can_be_refilled(self) -> bool:
        """A freeform is shaped round its words, and a codeword's starters depend on them all."""
        return self.style not in ("freeform", "codeword")

    @property
    def blocked_size(self) -> tuple[int, int]:
        side = STYLES[self.style].usual_side
        return self.size or (side, side)


class GridStyle(NamedTuple):
    usual_side: int
    share_of_blocks: float
    shortest_word: int
    worth_by_length: tuple[float, ...]
    """Of a run of 1, 2, 3... cells, against e times as many ways to fill it. The last goes on."""
    is_symmetric: bool = True
    is_lattice: bool = False
    allows_stubs: bool = False
    """Whether a row or column of words may have a cell by itself, which is then unchecked."""
    allows_clumps: bool = False
    """Whether there may be a 2x2 of blocks, or a run of more than three."""

    def blocks_in(self, width: int, height: int, random: Random) -> int:
        """A grid narrower than eight cells has few runs long enough to be cut in two."""
        aim = int(self.share_of_blocks * width * height * min(1, width / 8, height / 8) ** 2)
        # A mini with no blocks in its corners has only a few hundred fills from everyday words.
        if self.allows_clumps and 5 <= min(width, height) <= 7:
            return aim + random.choice((1, 3, 3, 5))
        return aim


STYLES = {
    "dense": GridStyle(
        usual_side=11,
        share_of_blocks=0.165,
        shortest_word=2,
        worth_by_length=(-0.7, -2.7, -1.2, -0.7, -0.2, 0.3, 3.5, 4.3, 5.1),
        is_symmetric=False,
        allows_stubs=True,
    ),
    "american": GridStyle(
        usual_side=15,
        share_of_blocks=0.17,
        shortest_word=3,
        worth_by_length=(0, 0, -2.4, -0.6, 0.2, 0.8, 1.4, 2),
        allows_clumps=True,
    ),
    "british": GridStyle(
        usual_side=15,
        share_of_blocks=0.3,
        shortest_word=3,
        worth_by_length=(0, 0, -7, -2.5, -0.5, 1.5, 3, 4.5, 6, 7.2),
        is_lattice=True,
    ),
    # With no clues to go on, solvers need more short words than a British grid has.
    "codeword": GridStyle(
        usual_side=13,
        share_of_blocks=0.28,
        shortest_word=3,
        worth_by_length=(0, 0, -4, -1.5, 0, 1.5, 2.7, 3.7, 4.5, 5),
        is_lattice=True,
    ),
}
