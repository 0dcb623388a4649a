"""What a word search tells its solver, unless it has a preamble of its own."""

from gridpress.model.bank import fold
from gridpress.model.kinds.wordsearch import DIRECTIONS, listed_word, shows_clue
from gridpress.model.letters import capitals, graphemes, is_right_to_left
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
    return RichText.from_plain(f"{locale.page[task]} {locale.page[ways]}{_spelling_hint(puzzle)}")


def _spelling_hint(puzzle: Puzzle) -> str:
    """Such as " (Ä=AE)", for the letters of its words that take two cells in the grid."""
    words = [listed_word(clue) for _, clue in puzzle.each_clue()]
    written = capitals("".join([*words, puzzle.message.text if puzzle.message else ""]))
    absent = set(graphemes(written)) - {cell.solution for row in puzzle.grid for cell in row}
    spellings = ((each, fold(each, puzzle.language)) for each in sorted(absent) if each.isalpha())
    pairs = [f"{each}={cells}" for each, cells in spellings if len(graphemes(cells)) > 1]
    return f" ({', '.join(pairs)})" if pairs else ""
