"""Chooses a word search's size, or explains why the one asked for will not do."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import islice
from random import Random

from gridpress.generators.budget import Budget
from gridpress.generators.wordsearch.layout import (
    SHARE_OF_CELLS_IN_WORDS,
    Brief,
    Layout,
    Misfit,
    lay_out,
)
from gridpress.generators.wordsearch.shapes import Shape, cells_of
from gridpress.model.codes import Code
from gridpress.model.limits import MAX_SIDE
from gridpress.model.notes import PuzzleError

Size = tuple[int, int]

_USUAL_SIDE, _SMALLEST_SIDE = 15, 8
_SMALLEST_SIDE_SUGGESTED, _TIGHTEST_SHARE_IN_WORDS = 3, 0.85
_MOST_SIDE_COVERED = 75
_MOST_SIZES_TRIED = 8
_MOST_SHARE_SPELT = 0.3
_SECONDS_FOR_A_SUGGESTION = 15
# How many of the words' letters can be shared, when they have to cover the grid by themselves?
_EASIEST_SHARE_CROSSED, _MOST_SHARE_CROSSED = 0.04, 0.2
_WORDS_NAMED = 12


class Sizer:
    def __init__(self, brief: Brief, shape: Shape, random: Random, budget: Budget) -> None:
        self.brief, self.shape, self.budget = brief, shape, budget
        self._seed = random.getrandbits(64)
        self.letters = sum(map(len, brief.words.own))
        self.longest = max(map(len, brief.words.own), default=0)

    def lay_out(self, size: Size | None, written: Callable[[str], str]) -> tuple[Layout, Size]:
        """`written` names a word in a message."""
        unplaced: Sequence[str] = ()
        is_covered = (
            self.brief.leftover and not self.brief.is_exact and self.brief.words.is_lexicon_built_in
        )
        if size and is_covered and self._area(size) - self.letters > _MOST_SIDE_COVERED**2:
            side = _MOST_SIDE_COVERED
            cause = f"impossible: the built-in words cover at most {side}x{side} cells"
            raise PuzzleError(cause, code=Code.IMPOSSIBLE)
        if size and not self._shortfall(size):
            try:
                return self._at(size), size
            except Misfit as misfit:
                unplaced = misfit.unplaced
        if size is None and (found := self._search(None)):
            return found
        found = self._suggestion(size) if size else None
        cause = self._cause(size, sorted(map(written, unplaced)))
        advice = f"--size {found[1][0]}x{found[1][1]} would do" if found else self._advice()
        raise PuzzleError(f"impossible: {cause}; {advice}", code=Code.IMPOSSIBLE)

    def _at(self, size: Size) -> Layout:
        """Each size has its own seed, so a size that is suggested works when it is asked for."""
        random = Random(f"{self._seed} {size}")
        return lay_out(self.brief, cells_of(self.shape, *size), random, self.budget)

    def _area(self, size: Size) -> int:
        return len(cells_of(self.shape, *size))

    def _candidate_area(self, size: Size) -> int:
        """Thousands of sizes may be measured before one is tried."""
        self.budget.check("Placing", 0, 1)
        return self._area(size)

    def _suggestion(self, failed: Size) -> tuple[Layout, Size] | None:
        left = self.budget.seconds - self.budget.elapsed
        self.budget = self.budget.afresh(min(left, _SECONDS_FOR_A_SUGGESTION))
        try:
            return self._search(failed)
        except PuzzleError as error:
            if error.code is not Code.TIMEOUT:
                raise
            return None

    def _search(self, failed: Size | None) -> tuple[Layout, Size] | None:
        sizes = self._exact_sizes() if self.brief.is_exact else self._roomy_sizes(failed)
        for size in islice(sizes, _MOST_SIZES_TRIED):
            with suppress(Misfit):
                if size != failed:
                    return self._at(size), size
        return None

    def _roomy_sizes(self, failed: Size | None) -> Iterator[Size]:
        """Squares, from a comfortable one up; or the least that may do, if one has failed."""
        spelt = min(self.brief.leftover, default=0)
        letters = self.letters + spelt
        if failed:
            wanted, side = letters / _TIGHTEST_SHARE_IN_WORDS, _SMALLEST_SIDE_SUGGESTED
        else:
            wanted = max(letters / SHARE_OF_CELLS_IN_WORDS, spelt / _MOST_SHARE_SPELT)
            side = _SMALLEST_SIDE if self.letters else _USUAL_SIDE
        side = max(side, self.longest, int(wanted**0.5))
        while side <= MAX_SIDE:
            is_larger = not failed or side > min(failed)
            if is_larger and self._candidate_area((side, side)) >= wanted:
                yield side, side
                side += side // 12
            side += 1

    def _exact_sizes(self) -> list[Size]:
        """Those that the words can cover with a few crossings, the likeliest first."""
        leftover, ranked = self.brief.leftover, []
        wanted = self.letters * (1 - _EASIEST_SHARE_CROSSED) + leftover[-1]
        least = self.letters * (1 - _MOST_SHARE_CROSSED)
        for height in range(1, min(MAX_SIDE, int(1.5 * wanted**0.5) + 2)):
            for width in range(
                max(height, self.longest), min(MAX_SIDE, 2 * height + self.longest) + 1
            ):
                if width * height > 2.2 * wanted + 20:
                    break
                area = self._candidate_area((width, height))
                if least <= area - leftover[0] and area - leftover[-1] <= self.letters:
                    ranked.append((abs(area / wanted - 1) + 0.05 * width / height, (width, height)))
        return [size for _, size in sorted(ranked)]

    def _shortfall(self, size: Size) -> int:
        """How many cells would be left bare, even if no two words crossed."""
        if not self.brief.is_exact:
            return 0
        return max(self._area(size) - self.letters - self.brief.leftover[-1], 0)

    def _cause(self, size: Size | None, unplaced: list[str]) -> str:
        grid = f"the {size[0]}x{size[1]} grid" if size else "any grid"
        if self.brief.is_exact:
            spelt = self.brief.leftover[-1]
            ending = (
                f"the message {spelt}" if self.brief.message else f"the final word up to {spelt}"
            )
            total = self.letters + spelt
            sums = f"your words have {self.letters} letters and {ending}, {total} in all"
            if not size:
                return f"{sums}, and no grid was found that they fill exactly"
            area = self._area(size)
            if bare := self._shortfall(size):
                return f"{sums}, but {grid} has {area} cells, so at least {bare} would be bare"
            crossings = max(self.letters + self.brief.leftover[0] - area, 0)
            return (
                f"{sums}; to fill the {area} cells of {grid} they would have to share about "
                f"{crossings} letters, and no such way was found"
            )
        if unplaced:
            rest = len(unplaced) - _WORDS_NAMED
            names = ", ".join(unplaced[:_WORDS_NAMED])
            if rest > 0:
                names += f" and {rest} more"
            return f"{names} would not fit in {grid}"
        if self.brief.leftover:
            return f"the words cannot leave {self.brief.leftover[0]} cells of {grid} over"
        return f"the words cannot each be in {grid} just once"

    def _advice(self) -> str:
        if self.brief.is_exact:
            return "change a word or two, or leave out --only-my-words"
        return "try more --directions, another --shape or other words"
