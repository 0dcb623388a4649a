"""The answers that a clue's text could give away."""

import re

from gridpress.model.bank import fold
from gridpress.model.letters import capitals, without_accents

SHORTEST_GIVEN_AWAY = 5
"""A shorter answer turns up in other clues all the time, and gives nothing away."""
SHORTEST_IN_ITS_OWN_CLUE = 3
"""A shorter one is most often some other word, as IT is in "It purrs"."""

_WORD = re.compile(r"[^\s!-/:-@\[-`{-~¡«»¿،؟।\u2010-\u2027]+")
_MOST_WORDS_IN_AN_ANSWER = 6


def mentions(text: str) -> list[str]:
    """Each run of whole words, joined up as a grid would hold it, without accents."""
    words = _WORD.findall(without_accents(capitals(text)))
    return [
        "".join(words[start:end])
        for start in range(len(words))
        for end in range(start + 1, min(start + _MOST_WORDS_IN_AN_ANSWER, len(words)) + 1)
    ]


def hinted_answers(text: str) -> set[str]:
    """Those long enough to be given away, with or without a last S."""
    forms = (form for x in mentions(text) for form in (x, x + "S", x.removesuffix("S")))
    return {form for form in forms if len(form) >= SHORTEST_GIVEN_AWAY}


def blanked(text: str, answer: str, language: str) -> str:
    """With ___ wherever whole words spell the answer, or its plural in S."""
    if len(answer) >= SHORTEST_IN_ITS_OWN_CLUE and _has_no_case(answer):
        # Thai has no spaces, and Arabic and Hebrew join an article to its noun.
        text = text.replace(answer, "___")
    words = list(_WORD.finditer(text))
    folded = [without_accents(fold(each[0], language)) for each in words]
    wanted = without_accents(answer)
    if len(answer) < SHORTEST_IN_ITS_OWN_CLUE or wanted not in "".join(folded):
        return text
    pieces, done = [], 0
    for start, first in enumerate(words):
        for end in range(start, min(start + _MOST_WORDS_IN_AN_ANSWER, len(words))):
            run, last = "".join(folded[start : end + 1]), words[end]
            if first.start() >= done and run in (wanted, wanted + "S"):
                pieces += [text[done : first.start()], "___"]
                done = last.end() - (len(run) - len(wanted))
    return "".join([*pieces, text[done:]])


def _has_no_case(answer: str) -> bool:
    return not answer.isascii() and answer.lower() == answer.upper()


def wording(text: str) -> str:
    """The same for two clues that differ only in case, spacing or a last full stop."""
    return " ".join(text.casefold().split()).rstrip(".")
