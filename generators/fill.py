"""Fills a given grid, keeping its letters and its clues."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence, Sized
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from gridpress.generators.areas import MOST_SLOTS_IN_A_SEARCH, AreaFiller, NoFill
from gridpress.generators.budget import Budget
from gridpress.generators.clueing import with_clues
from gridpress.generators.lexicon import Lexicon
from gridpress.generators.network import Network
from gridpress.generators.optimise import optimise, until_spent
from gridpress.generators.search import Search, Strategy
from gridpress.model.bank import Clued
from gridpress.model.codes import Code
from gridpress.model.entries import Entries
from gridpress.model.features import Feature
from gridpress.model.grid import Position, each_cell, update_cells
from gridpress.model.notes import Notes, PuzzleError
from gridpress.model.numbering import Path, standard_lights
from gridpress.model.places import Place, cell_place
from gridpress.model.puzzle import Puzzle


class Words(NamedTuple):
    """What a generator may use."""

    lexicon: Lexicon
    clues: Mapping[str, list[Clued]]
    least_score: float | None = None
    excluded: Collection[str] = ()
    title: str = ""
    spellings: Mapping[str, str] = {}

    def allowed(self, length: int, taken: Collection[str] = ()) -> int:
        group = self.lexicon.groups.get(length)
        if group is None:
            return 0
        found = group.everything if self.least_score is None else group.scoring(self.least_score)
        for word in (*self.excluded, *taken):
            if len(word) == length:
                found &= ~self.lexicon.matching(word, length)
        return found


def fill_grid(
    puzzle: Puzzle,
    words: Words,
    random: Random,
    budget: Budget,
    notes: Notes,
    strategy: Strategy,
    optimising_seconds: float = 0,
) -> Puzzle:
    """A word that is already whole stays, whether or not it is one of `words`."""
    slots = _slots(puzzle)
    patterns = {path: [puzzle.cell(at).solution for at in path] for path in slots}
    taken = {"".join(letters) for letters in patterns.values() if all(letters)}
    # A rebus is as many positions of its word as it has letters.
    spelt = {
        path: [
            ((at, n), each)
            for at in path
            for n, each in enumerate(puzzle.cell(at).solution or [""])
        ]
        for path, letters in patterns.items()
        if not all(letters)
    }
    names = [slots[path] for path in spelt]
    allowed = {n: words.allowed(n, taken) for n in set(map(len, spelt.values()))}
    choices: list[int] = []
    for name, places in zip(names, spelt.values(), strict=True):
        length, letters = len(places), [letter for _, letter in places]
        if len(choices) > MOST_SLOTS_IN_A_SEARCH:
            budget.check("Filling", 0, len(names))
        if not allowed[length]:
            raise _impossible(f"it needs a word of {length} letters, and the list has none", name)
        choices.append(allowed[length] & words.lexicon.matching(letters, length))
        if not choices[-1]:
            raise _impossible(f"no word fits {''.join(each or '?' for each in letters)}", name)
    cells = [[place for place, _ in each] for each in spelt.values()]
    task = _Task(cells, choices, words.lexicon, random, strategy, budget, optimising_seconds)
    is_large = len(cells) > MOST_SLOTS_IN_A_SEARCH
    if is_large:
        _check_supply(cells, names, allowed)
    try:
        answers = task.by_areas() if is_large else task.whole()
    except NoFill as error:
        raise _impossible("no word agrees with all its crossings", names[error.slot]) from None
    found: dict[Position, str] = {
        at: letter
        for answer, places in zip(answers, spelt.values(), strict=True)
        for ((at, _), kept), letter in zip(places, answer, strict=True)
        if not kept
    }
    grid = update_cells(puzzle.grid, {at: {"solution": each} for at, each in found.items()})
    if lone := [cell_place(at) for at, c in each_cell(grid) if c.is_light and not c.solution]:
        notes.warn(Code.UNFILLED, "a cell that is in no word was left empty", *lone)
    return with_clues(replace(puzzle, grid=grid), words.clues, random, notes)


class _Task(NamedTuple):
    """Both ways of filling give each slot's word, or raise `NoFill`."""

    slots: list[list[tuple[Position, int]]]
    choices: list[int]
    lexicon: Lexicon
    random: Random
    strategy: Strategy
    budget: Budget
    optimising_seconds: float

    def whole(self) -> list[str]:
        network = Network(self.slots, self.lexicon)
        root = network.start(self.choices)
        state = root and Search(network, self.random, self._tick, self.strategy).run(root)
        if not root or not state:
            raise NoFill(network.failed_slot)
        if self.optimising_seconds:
            more = self.budget.afresh(self.optimising_seconds)
            state = optimise(network, root, state, self.random, more)
        return [network.word(state, slot) for slot in range(len(self.slots))]

    def by_areas(self) -> list[str]:
        filler = AreaFiller(self.slots, self.choices, self.lexicon, self.random, self.strategy)
        filler.fill(self._tick)
        if self.optimising_seconds:
            with until_spent(self.budget.afresh(self.optimising_seconds)) as tick:
                while True:
                    tick()
                    filler.improve(tick)
        return list(map(filler.word, range(len(self.slots))))

    def _tick(self, done: int, total: int) -> None:
        self.budget.check("Filling", done, total)


def _check_supply(slots: Sequence[Sized], names: list[Place], allowed: dict[int, int]) -> None:
    """No word is used twice, and a search would take for ever to find that they run out."""
    lengths = list(map(len, slots))
    for length, needed in Counter(lengths).items():
        if needed > (supply := allowed[length].bit_count()):
            cause = f"the grid needs {needed:,} words of {length} letters; the list has {supply:,}"
            raise _impossible(cause, names[lengths.index(length)])


def _impossible(cause: str, slot: Place) -> PuzzleError:
    return PuzzleError(f"impossible: {cause}", slot, Code.IMPOSSIBLE)


def _slots(puzzle: Puzzle) -> dict[Path, Place]:
    """Each entry's cells and name: its clues' own, and the runs that no clue accounts for."""
    entries = Entries(puzzle)
    named = {entries.cells(ref): puzzle.clue_place(ref) for ref in entries.heads()}
    paths = {path for _, clue in puzzle.each_clue() for path in (clue.cells, clue.cells[::-1])}
    lights = standard_lights(puzzle.grid)
    free = paths - {path for each in lights for path in (each.cells, each.cells[::-1])}
    covered = {at for path in free for at in path} if Feature.FREE_PATHS.places(puzzle) else set()
    for light in lights:
        if light.cells not in paths and not covered.issuperset(light.cells):
            named[light.cells] = light.place
    return {path: name for path, name in named.items() if len(path) > 1}
