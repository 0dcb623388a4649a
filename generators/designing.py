"""Patterns of blocks for a plan, before any fill: round a theme, or round a central cross."""

from collections.abc import Iterator
from functools import cache
from itertools import count
from math import inf
from random import Random
from typing import NamedTuple

from gridpress.generators.budget import Budget
from gridpress.generators.network import Network
from gridpress.generators.pattern import Pattern
from gridpress.generators.styles import STYLES, CrosswordPlan
from gridpress.generators.theme import Places, ThemeLayout
from gridpress.generators.words import Words
from gridpress.model.grid import Position
from gridpress.model.numbering import straight_path

_LONGEST_CENTRAL_ANSWER = 10
# Each theme letter leaves the filler less choice, so the grid may have more blocks.
_THEME_LETTERS_FOR_A_BLOCK, _LETTERS_FOR_A_LATTICE_BLOCK = 8, 16
_LAYOUTS_COMPARED = 6
_MOST_DEAD_SLOTS, _COST_OF_A_DEAD_SLOT = 4, 30.0
# The merit of a layout depends on the luck of its annealing, so a good one's fades with each try.
_FADING = 2.0
_TRIES_BEFORE_A_FRESH_LAYOUT = 120
_TRIES_FOR_A_SPARE_BLOCK, _MOST_SHARE_SPARE = 20, 0.15
# Editors of American grids take at most 78 words in a 15x15.
_MOST_WORDS_IN_A_DAILY, _CELLS_IN_A_DAILY = 78, 225
_COST_OF_A_WORD_TOO_MANY = 6.0


class Design(NamedTuple):
    pattern: Pattern
    letters: dict[Position, str]
    wanted: int
    """How many blocks were aimed at."""


def designs(plan: CrosswordPlan, words: Words, random: Random, budget: Budget) -> Iterator[Design]:
    """Sound ones, for as long as the budget lasts."""
    aim = STYLES[plan.style].blocks_in(*plan.blocked_size, random)
    if plan.theme:
        yield from _themed_designs(plan, aim, words, random, budget)
    for tries in count(1):
        budget.check("Designing", 0, 1)
        pattern = _bare_pattern(plan, words)
        if not pattern.style.is_symmetric:
            _reserve_cross(pattern, max(words.lexicon.groups), random)
        pattern.anneal(wanted := max(aim, len(pattern.blocks)), random, budget)
        is_wanted = not _words_too_many(pattern) or tries % _LAYOUTS_COMPARED == 0
        if is_wanted and pattern.is_sound():
            yield Design(pattern, {}, wanted)


def _themed_designs(
    plan: CrosswordPlan, aim: int, words: Words, random: Random, budget: Budget
) -> Iterator[Design]:
    """By hill climbing: each layout moves an answer or two of the best so far."""
    best: Places = {}
    merit, sound = -inf, list[Design]()
    for tries in count():
        budget.check("Designing", 0, 1)
        if tries % _TRIES_BEFORE_A_FRESH_LAYOUT == 0:
            best, merit = {}, -inf
        pattern = _bare_pattern(plan, words)
        layout = ThemeLayout(pattern, random, tries)
        kept = random.sample(list(best.items()), max(0, len(best) - random.randint(1, 2)))
        spare = min(tries // _TRIES_FOR_A_SPARE_BLOCK, int(_MOST_SHARE_SPARE * aim))
        if layout.place_all(plan.theme, dict(kept)):
            design = _arranged(pattern, layout, plan, aim + spare, random, budget)
            dead = (
                _dead_slots(design, plan, words, budget) if pattern.is_sound() else _MOST_DEAD_SLOTS
            )
            own = _merit(design) - _COST_OF_A_DEAD_SLOT * dead
            merit -= _FADING
            if own > merit:
                best, merit = layout.places, own
            if not dead:
                sound.append(design)
        if sound and (tries + 1) % _LAYOUTS_COMPARED == 0:
            yield max(sound, key=_merit)
            sound.clear()


def _merit(design: Design) -> float:
    return design.pattern.merit - _COST_OF_A_WORD_TOO_MANY * _words_too_many(design.pattern)


def _words_too_many(pattern: Pattern) -> int:
    if not pattern.style.is_symmetric or len(pattern.cells) < _CELLS_IN_A_DAILY:
        return 0
    return max(
        len(pattern.slots()) - _MOST_WORDS_IN_A_DAILY * len(pattern.cells) // _CELLS_IN_A_DAILY, 0
    )


def _dead_slots(design: Design, plan: CrosswordPlan, words: Words, budget: Budget) -> int:
    """How many have to be taken away, before arc consistency leaves the rest some words."""
    letters, choices = design.letters, {}
    allowed = cache(words.allowed)
    for path in design.pattern.slots():
        given = [letters.get(cell, "") for cell in path]
        if not all(given) or "".join(given) not in plan.theme:
            choices[path] = allowed(len(path)) & words.lexicon.matching(given, len(path))
    outside = words.claims(plan.theme)
    for dead in range(_MOST_DEAD_SLOTS):
        network = Network(list(choices), words, outside)
        if network.start(list(choices.values()), lambda: budget.check("Designing", 0, 1)):
            return dead
        del choices[list(choices)[network.failed_slot]]
    return _MOST_DEAD_SLOTS


def _arranged(
    pattern: Pattern,
    layout: ThemeLayout,
    plan: CrosswordPlan,
    aim: int,
    random: Random,
    budget: Budget,
) -> Design:
    pattern.fix(layout.lights, as_blocks=False)
    pattern.fix(layout.blocks, as_blocks=True)
    pattern.write(plan.theme, layout.letters)
    for_a_block = (
        _LETTERS_FOR_A_LATTICE_BLOCK if pattern.style.is_lattice else _THEME_LETTERS_FOR_A_BLOCK
    )
    wanted = max(aim + len(layout.letters) // for_a_block, len(pattern.blocks))
    pattern.anneal(wanted, random, budget)
    return Design(pattern, layout.letters, wanted)


def _bare_pattern(plan: CrosswordPlan, words: Words) -> Pattern:
    pattern = Pattern(*plan.blocked_size, STYLES[plan.style], words.lexicon)
    if pattern.style.is_lattice:
        pattern.fix((c for c in pattern.cells if c[0] % 2 and c[1] % 2), as_blocks=True)
    return pattern


def _reserve_cross(pattern: Pattern, longest: int, random: Random) -> None:
    sides = (pattern.width, pattern.height)
    across, down = (min(side, longest, _LONGEST_CENTRAL_ANSWER, max(7, side - 4)) for side in sides)
    row, column = ((side - random.randint(0, 1)) // 2 for side in reversed(sides))
    _reserve(pattern, (row, (pattern.width - across) // 2), (0, 1), across)
    _reserve(pattern, ((pattern.height - down) // 2, column), (1, 0), down)


def _reserve(pattern: Pattern, start: Position, step: Position, length: int) -> None:
    before, *cells, after = straight_path(
        (start[0] - step[0], start[1] - step[1]), step, length + 2
    )
    pattern.fix(cells, as_blocks=False)
    pattern.fix((before, after), as_blocks=True)
