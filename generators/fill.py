"""Fills a given grid's empty cells, keeping its letters."""

from collections import Counter
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from math import inf
from random import Random
from typing import NamedTuple

from gridpress.generators.areas import (
    MOST_SLOTS_IN_A_SEARCH,
    MOST_SLOTS_WITH_NO_DUPE,
    AreaFiller,
    NoFill,
)
from gridpress.generators.budget import Budget
from gridpress.generators.dupes import Claims
from gridpress.generators.network import Network, State
from gridpress.generators.optimise import Improver, until_spent
from gridpress.generators.search import GaveUp, Search, Strategy
from gridpress.generators.slots import Slot, slots_of, with_words
from gridpress.generators.words import Words
from gridpress.model.codes import Code
from gridpress.model.grid import Position, each_cell
from gridpress.model.notes import Notes, PuzzleError
from gridpress.model.places import cell_place
from gridpress.model.puzzle import Puzzle

_DEAD_ENDS_AMONG_CLUED_WORDS = 300

Watcher = Callable[[Callable[[], dict[Slot, str]]], object]
"""Is called at every step, with a function that it may call for the words placed so far."""


def fill_grid(
    puzzle: Puzzle,
    words: Words,
    random: Random,
    budget: Budget,
    notes: Notes,
    strategy: Strategy,
    optimising_seconds: float = 0,
    *,
    within: Collection[Position] | None = None,
    watcher: Watcher | None = None,
) -> Puzzle:
    """A word that is already whole stays, whether or not it is one of `words`.

    With `within`, only the entries through those cells are filled, so that their crossings can be.
    """
    slots = slots_of(puzzle, words.spelling)
    taken, slots = {each.word for each in slots if each.word}, [x for x in slots if not x.word]
    allowed = {n: words.allowed(n, taken) for n in {len(each.letters) for each in slots}}
    rim: list[Slot] = []
    if within is not None:
        slots, rim = _part_and_rim(slots, within, allowed, words)
    wanted, slots = len(slots), [*slots, *rim]
    choices = _choices(slots, allowed, words, budget)
    outside = words.claims(taken)
    task = _Task(
        slots, wanted, words, outside, random, strategy, budget, optimising_seconds, watcher
    )
    try:
        if len(slots) > MOST_SLOTS_IN_A_SEARCH:
            _check_supply(slots, allowed)
            answers = task.by_areas(choices)
        else:
            answers = task.with_clued_words(choices) or task.whole(choices)
    except NoFill as error:
        raise impossible(no_fill_cause(error.has_met_dupes), slots[error.slot]) from None
    if len(slots) > MOST_SLOTS_WITH_NO_DUPE and any(words.claim_of(answers[0])):
        message = f"in a grid of more than {MOST_SLOTS_WITH_NO_DUPE} entries, some may share a stem"
        notes.warn(Code.SHARED_STEM, message)
    puzzle = with_words(puzzle, dict(zip(slots[:wanted], answers, strict=False)), words.spelling)
    lone = [cell_place(at) for at, c in each_cell(puzzle.grid) if c.is_light and not c.solution]
    if lone and within is None:
        notes.warn(Code.UNFILLED, "a cell that is in no entry was left empty", *lone)
    return puzzle


def _part_and_rim(
    slots: list[Slot], cells: Collection[Position], allowed: dict[int, int], words: Words
) -> tuple[list[Slot], list[Slot]]:
    """The slots with a gap among `cells`, and those across them that some word still fits."""

    def gaps(slot: Slot) -> set[Position]:
        return {
            at for (at, _), letter in zip(slot.squares, slot.letters, strict=True) if not letter
        }

    def has_words(slot: Slot) -> bool:
        length = len(slot.letters)
        return bool(allowed[length] & words.lexicon.matching(slot.letters, length))

    chosen = set(cells)
    part = [slot for slot in slots if gaps(slot) & chosen]
    changing = {at for slot in part for at in gaps(slot)}
    rim = (slot for slot in slots if gaps(slot) & changing and not gaps(slot) & chosen)
    return part, list(filter(has_words, rim))


def _choices(
    slots: Sequence[Slot], allowed: dict[int, int], words: Words, budget: Budget
) -> list[int]:
    choices: list[int] = []
    for slot in slots:
        if len(choices) > MOST_SLOTS_IN_A_SEARCH:
            budget.check("Filling", 0, len(slots))
        if not allowed[length := len(slot.letters)]:
            raise impossible(
                f"it needs a word of {length} letters, and the word list has none", slot
            )
        choices.append(allowed[length] & words.lexicon.matching(slot.letters, length))
        if not choices[-1]:
            shown = words.spelling.plain("".join(each or "?" for each in slot.letters))
            raise impossible(f"no word fits {shown}", slot)
    return choices


class _Task(NamedTuple):
    """Each way of filling takes each slot's words, and gives its word or raises `NoFill`."""

    slots: list[Slot]
    wanted: int
    """How many of them, the first, need a word. The rest only have to be left some."""
    words: Words
    outside: Claims
    random: Random
    strategy: Strategy
    budget: Budget
    optimising_seconds: float
    watcher: Watcher | None

    def with_clued_words(self, choices: list[int]) -> list[str]:
        """Where only some words have clues, a short try with those alone. Empty if it fails."""
        if clued := self.words.clued:
            pairs = zip(choices, self.slots, strict=True)
            narrowed = [words & clued.get(len(slot.letters), 0) for words, slot in pairs]
            with suppress(GaveUp, NoFill):
                return self.whole(narrowed, _DEAD_ENDS_AMONG_CLUED_WORDS)
        return []

    def whole(self, choices: list[int], most_dead_ends: float = inf) -> list[str]:
        network = Network([each.squares for each in self.slots], self.words, self.outside)
        root = network.start(choices)
        search = Search(network, self.random, self._tick, self.strategy, self.wanted)
        if watcher := self.watcher:
            search.on_state = lambda state: watcher(lambda: self._settled(network, state))
        state = root and search.run(root, most_dead_ends)
        if not root or not state:
            raise NoFill(network.failed_slot, network.has_met_dupes)
        if self.wanted < len(self.slots):
            return network.words(state)
        improver = Improver(network, root, state, self.random)
        return network.words(improver.improve(self.budget, self.optimising_seconds))

    def by_areas(self, choices: list[int]) -> list[str]:
        squares = [each.squares for each in self.slots]
        filler = AreaFiller(squares, choices, self.words, self.outside, self.random, self.strategy)

        def on_step(done: int, total: int) -> None:
            self._tick(done, total)
            if self.watcher:
                self.watcher(lambda: {self.slots[n]: filler.word(n) for n in filler.filled})

        filler.fill(on_step)
        if self.optimising_seconds:
            with until_spent(self.budget.afresh(self.optimising_seconds)) as tick:
                while True:
                    tick()
                    filler.improve(tick)
        return list(map(filler.word, range(len(self.slots))))

    def _settled(self, network: Network, state: State) -> dict[Slot, str]:
        return {self.slots[n]: network.word(state, n) for n in state.settled if n < self.wanted}

    def _tick(self, done: int, total: int) -> None:
        self.budget.check("Filling", done, total)


def _check_supply(slots: Sequence[Slot], allowed: dict[int, int]) -> None:
    """No word is used twice, and a search would take for ever to find that they run out."""
    lengths = [len(each.letters) for each in slots]
    for length, needed in Counter(lengths).items():
        if needed > (supply := allowed[length].bit_count()):
            need = f"the grid needs {needed:,} words of {length} letters"
            cause = f"{need}; the word list has {supply:,}"
            raise impossible(cause, slots[lengths.index(length)])


def no_fill_cause(has_met_dupes: bool) -> str:
    cause = "no word agrees with all its crossings"
    if has_met_dupes:
        return f"{cause} and shares no stem with another; --allow-shared-stems may help"
    return cause


def impossible(cause: str, slot: Slot) -> PuzzleError:
    return PuzzleError(f"impossible: {cause}", slot.place, Code.IMPOSSIBLE)
