"""What a word search tells its solver, unless it has a preamble of its own."""

from gridpress.model.kinds.wordsearch import DIRECTIONS, shows_clue
from gridpress.model.letters import is_right_to_left
from gridpress.model.numbering import STEPS
from gridpress.model.puzzle import Puzzle
from gridpress.model.text import RichText
from gridpress.renderers.locale import Locale

_FORWARDS = {step for name, step in DIRECTIONS.items() if name == "down" or "right" in name}


def instructions(puzzle: Puzzle, locale: Locale) -> RichText:
    clues = [clue for _, clue in puzzle.each_clue()]
    task = "find_answers" if any(map(shows_clue, clues)) else "find_words"
    steps = {
        (c.cells[1][0] - c.cells[0][0], c.cells[1][1] - c.cells[0][1]) for c in clues if c.cells[1:]
    }
    if is_right_to_left("".join(cell.solution for cell in puzzle.grid[puzzle.height // 2])):
        steps = {(down, -along) for down, along in steps}
    if not steps or steps - _FORWARDS:
        ways = "any_way"
    elif steps <= set(STEPS.values()):
        ways = "two_ways"
    else:
        ways = "forwards"
    return RichText.from_plain(f"{locale.page[task]} {locale.page[ways]}")
