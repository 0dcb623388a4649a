"""What a word search's page takes; `templates/player/wordsearch/game.js` has the data's types."""

from itertools import chain
from typing import Any

from gridpress.model.clues import Clue
from gridpress.model.kinds.wordsearch import Finder, listed_word, message_enumeration, shows_clue
from gridpress.model.numbering import Path
from gridpress.model.puzzle import Puzzle
from gridpress.renderers.kinds.wordsearch.instructions import instructions
from gridpress.renderers.locale import Locale


def page_values(puzzle: Puzzle, locale: Locale) -> dict[str, Any]:
    finder, message = Finder(puzzle.grid), puzzle.message

    def indexes(cells: Path) -> list[int]:
        return [row * puzzle.width + column for row, column in cells]

    def word(clue: Clue) -> dict[str, Any]:
        """With the solution withheld, it has letters to be known by but no cells."""
        path = clue.cells or next(iter(finder.find(listed_word(clue))), ())
        letters = "".join(puzzle.cell(position).solution for position in path)
        return {"letters": letters or listed_word(clue), "cells": indexes(clue.cells)}

    clues = [clue for _, clue in puzzle.each_clue()]
    longest = max((len(clue.text.line) for clue in clues), default=0)
    return {
        "instructions": puzzle.preamble or instructions(puzzle, locale),
        "shows_clues": any(map(shows_clue, clues)) or longest > 24,
        "message_enumeration": message and message_enumeration(message),
        "keys_help": locale.wordsearch_keys,
        "data": {
            "puzzle": {
                "width": puzzle.width,
                "letters": [cell.solution for cell in chain(*puzzle.grid)],
                "words": list(map(word, clues)),
                "message": message and {"text": message.text, "cells": indexes(message.cells)},
                # Withholding the solution asks for the message as one more question.
                "messageQuestion": message and f"question {len(puzzle.questions) + 1}",
                "hasWithheldQuestions": bool(puzzle.questions) and not puzzle.has_solution,
            },
            "longest": longest,
        },
    }
