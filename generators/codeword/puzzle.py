"""One new codeword."""

from collections import Counter
from collections.abc import Sequence
from functools import reduce
from operator import or_
from random import Random
from string import ascii_uppercase

from msgspec.structs import replace

from gridpress.generators.blocked import make_blocked
from gridpress.generators.budget import Budget
from gridpress.generators.building import word_in
from gridpress.generators.codeword.pangram import with_whole_alphabet
from gridpress.generators.codeword.starters import fewest_starters
from gridpress.generators.styles import STYLES, CrosswordPlan
from gridpress.generators.words import Words
from gridpress.model.codes import Code
from gridpress.model.grid import Position, grid_of
from gridpress.model.kinds import Kind
from gridpress.model.notes import Notes
from gridpress.model.numbering import Path, standard_lights
from gridpress.model.puzzle import Puzzle
from gridpress.model.transforms import map_cells

_STYLE = STYLES["codeword"]
_COMMONEST = 6
_GRIDS_TRIED, _TRIES_IN_A_GRID = 4, 400


def make_codeword(
    plan: CrosswordPlan, words: Words, random: Random, budget: Budget, notes: Notes
) -> Puzzle:
    size, plain = plan.blocked_size, words.spelling.plain
    alphabet = _usable_letters(words)
    letters = _fullest_grid(plan, size, alphabet, words, random, budget, notes)
    answers = [word_in(letters, path) for path in _slots(letters, size)]
    used = sorted(set(letters.values()))
    _note_missing_letters(words.spelling.letters("".join(used)), set(map(plain, alphabet)), notes)
    needed = fewest_starters(answers, words.lexicon, budget)
    starters = _with_more(needed, plan.starters, Counter(letters.values()))
    if len(starters) == len(used):
        message = f"all {len(used)} letters are starters, so nothing is left to solve"
        notes.warn(Code.ALPHABET, message)
    numbers = {letter: str(n) for n, letter in enumerate(random.sample(used, len(used)), 1)}
    grid = grid_of(letters, {at: numbers[letter] for at, letter in letters.items()}, *size)
    puzzle = Puzzle(kind=Kind.CODEWORD, grid=grid)
    return map_cells(
        puzzle, lambda x: replace(x, solution=plain(x.solution), given=x.solution in starters)
    )


def _fullest_grid(
    plan: CrosswordPlan,
    size: tuple[int, int],
    alphabet: set[str],
    words: Words,
    random: Random,
    budget: Budget,
    notes: Notes,
) -> dict[Position, str]:
    tries = int(_TRIES_IN_A_GRID * plan.effort)
    grids = []
    for _ in range(_GRIDS_TRIED):
        own_notes = Notes()
        letters = make_blocked(plan, words, random, budget, own_notes)
        slots = _slots(letters, size)
        letters = with_whole_alphabet(
            letters, slots, alphabet, words, plan.theme, tries, random, budget
        )
        grids.append((letters, own_notes))
        if alphabet <= set(letters.values()):
            break
    letters, own_notes = max(grids, key=lambda each: len(set(each[0].values())))
    notes.include(own_notes)
    return letters


def _slots(letters: dict[Position, str], size: tuple[int, int]) -> list[Path]:
    return [light.cells for light in standard_lights(grid_of(letters, {}, *size))]


def _usable_letters(words: Words) -> set[str]:
    """Those of the words that may be used. A digit is no part of an alphabet."""
    found = set()
    for length, group in words.lexicon.groups.items():
        allowed = words.allowed(length) if length >= _STYLE.shortest_word else 0
        for letter, by_position in zip(
            words.lexicon.alphabet, zip(*group.having, strict=True), strict=True
        ):
            if words.spelling.plain(letter)[0].isalpha() and reduce(or_, by_position) & allowed:
                found.add(letter)
    return found


def _note_missing_letters(used: Sequence[str], usable: set[str], notes: Notes) -> None:
    if missing := sorted(usable.difference(used)):
        advice = "a larger --size, more --effort or more words would help"
        notes.warn(Code.ALPHABET, f"the grid has no {', '.join(missing)}; {advice}")
    absent = sorted(set(ascii_uppercase) - usable - set(used))
    if absent and not usable.isdisjoint(ascii_uppercase):
        notes.warn(
            Code.ALPHABET, f"the grid has no {', '.join(absent)}, as no word in the list has"
        )


def _with_more(starters: frozenset[str], least: int, uses: Counter[str]) -> set[str]:
    """Common letters help most, but the commonest of all would give too much away."""
    ranked = [letter for letter, _ in uses.most_common() if letter not in starters]
    preferred = ranked[_COMMONEST:] + ranked[:_COMMONEST]
    lacking = max(least - len(starters), 0)
    return {*starters, *preferred[:lacking]}
