"""The answers that follow a clue, and how they compare with the grid."""

import re
from collections.abc import Sequence

from gridpress.model.letters import capitals

Choices = Sequence[Sequence[str]]
"""For each cell of an entry, the letters that are right in it: none if they are unknown."""


def split_answers(text: str, choices: Choices) -> tuple[str, list[str]]:
    """A clue line's body, and its answers.

    Version 3 lets " ~ " stand in a body, and version 4 puts it between answers. So there are
    several answers only where each is another way to fill the entry.
    """
    body, *parts = re.split(r" ~(?= )", f" {text} ")
    if not parts:
        return body, []
    answers = [parts.pop().strip()]
    fills = {first_word(answers[0])} if parts else set()
    if all(_spells(word, choices) for word in fills):
        while parts and (word := first_word(parts[-1])) not in fills and _spells(word, choices):
            fills.add(word)
            answers.append(parts.pop().strip())
    return " ~".join((body, *parts)), answers[::-1]


def first_word(answer: str) -> str:
    return capitals(answer).partition(" ")[0]


def repeats_grid(answer: str, choices: Choices) -> bool:
    """Whether `answer` says no more than the cells do, however it is punctuated."""
    if answer == "".join(each[0] for each in choices if each) or not _bare(answer):
        return True
    # Version 3 writes a cell's choices within the answer, as in C/PRIMPING.
    known = [[*map(_bare, each), _bare("".join(each))] for each in choices]
    readings = (answer, first_word(answer))
    return any(_spells(_bare(reading), known) for reading in readings)


def contradicts_grid(answer: str, choices: Choices) -> bool:
    """Whether `answer` cannot be what a solved entry holds."""
    return bool(choices) and all(choices) and not repeats_grid(answer, choices)


def _bare(answer: str) -> str:
    return re.sub(r"[\W_]", "", capitals(answer))


def _spells(answer: str, choices: Choices) -> bool:
    """A cell with no choices takes any one letter."""
    ends = {0}
    for cell in choices:
        if cell:
            ends = {
                end + len(each) for end in ends for each in cell if answer.startswith(each, end)
            }
        else:
            ends = {end + 1 for end in ends if answer[end : end + 1].isalnum()}
    return bool(choices) and len(answer) in ends
