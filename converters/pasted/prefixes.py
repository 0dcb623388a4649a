"""What some pages put before each clue's text. Before only a few, it is part of the clue."""

import re
from collections.abc import Sequence

from gridpress.converters.pasted.clues import PastedClue, leading_answer
from gridpress.model.enumeration import total_length

_SEPARATOR = re.compile(r"(?:[-–—:]|(?i:across|down):) ")


def remove_prefixes(clues: Sequence[PastedClue]) -> None:
    """A dash or a direction is dropped, and an answer in capitals becomes the clue's."""
    worded = [clue for clue in clues if not clue.points_to]
    if all(_SEPARATOR.match(clue.text) for clue in worded):
        for clue in worded:
            clue.text = _without_separator(clue.text)
    answers = {clue: answer for clue in worded if (answer := _answer_in_front(clue))}
    if len(answers) * 2 > len(worded):
        for clue, answer in answers.items():
            clue.answer = answer
            clue.text = _without_separator(clue.text.removeprefix(answer).lstrip())


def _without_separator(text: str) -> str:
    separator = _SEPARATOR.match(text)
    return text[separator.end() :] if separator else text


def _answer_in_front(clue: PastedClue) -> str:
    answer = leading_answer(clue.text, total_length(clue.enumeration))
    return answer if answer.isupper() and not (clue.answer or clue.text.isupper()) else ""
