"""Fills a given grid, keeping its letters and its clues."""

from collections.abc import Collection, Mapping
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from gridpress.generators.budget import Budget
from gridpress.generators.clueing import with_clues
from gridpress.generators.lexicon import Lexicon
from gridpress.generators.network import Network
from gridpress.generators.optimise import optimise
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
    least_score: int | None = None
    excluded: Collection[str] = ()
    title: str = ""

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
    choices = []
    for name, places in zip(names, spelt.values(), strict=True):
        length, letters = len(places), [letter for _, letter in places]
        if not allowed[length]:
            raise _impossible(f"it needs a word of {length} letters, and the list has none", name)
        choices.append(allowed[length] & words.lexicon.matching(letters, length))
        if not choices[-1]:
            raise _impossible(f"no word fits {''.join(each or '?' for each in letters)}", name)
    network = Network([[place for place, _ in each] for each in spelt.values()], words.lexicon)
    root = network.start(choices)
    search = Search(network, random, lambda *count: budget.check("Filling", *count), strategy)
    state = root and search.run(root)
    if not root or not state:
        raise _impossible("no word agrees with all its crossings", names[network.failed_slot])
    if optimising_seconds:
        more = Budget(optimising_seconds, budget.on_progress, budget.cancel)
        state = optimise(network, root, state, random, more)
    found: dict[Position, str] = {
        at: letter
        for slot, places in enumerate(spelt.values())
        for ((at, _), kept), letter in zip(places, network.word(state, slot), strict=True)
        if not kept
    }
    grid = update_cells(puzzle.grid, {at: {"solution": each} for at, each in found.items()})
    if lone := [cell_place(at) for at, c in each_cell(grid) if c.is_light and not c.solution]:
        notes.warn(Code.UNFILLED, "a cell that is in no word was left empty", *lone)
    return with_clues(replace(puzzle, grid=grid), words.clues, random, notes)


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
