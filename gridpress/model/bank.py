"""A bank of answers, with their scores and clues, to make puzzles from."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from gridpress.model.enumeration import enumeration_of
from gridpress.model.letters import capitals, graphemes, without_accents

USUAL_SCORE = 50

# Accented letters that are letters of their own, in the language's crosswords.
_OWN_LETTERS = {
    "es gl eu": "Ñ",
    "sv fi": "ÅÄÖ",
    "da no nb nn": "Å",
    "et": "ÕÄÖÜŠŽ",
    "is": "ÁÉÍÓÚÝÖ",
    "pl": "ĄĆĘŃÓŚŹŻ",
    "cs sk": "ÁÄČĎÉĚÍĽŇÓÔŘŠŤÚŮÝŽ",
    "hr bs sl sr": "ČĆŠŽ",
    "hu": "ÁÉÍÓÖŐÚÜŰ",
    "tr az": "ÇĞİÖŞÜ",
    "lt lv": "ĄĀČĘĖĒĢĮĪĶĻŅŠŲŪŽ",
}
_OWN_IN_ANY_LANGUAGE = "ЙЇЎЃЌ"
_OWN_IN_AN_UNKNOWN_LANGUAGE = "ÑÅ"
_GERMAN = str.maketrans({"Ä": "AE", "Ö": "OE", "Ü": "UE"})
_LIGATURES = str.maketrans({"ß": "SS", "ẞ": "SS", "Œ": "OE"})
_WORD = re.compile(r"([^\s‐‑–—-]+)\s*([‐‑–—-]?)")
_PUNCTUATION = re.compile(r"""[.,'’‘"“”!?¡¿:()]""")


class Clued(NamedTuple):
    text: str
    enumeration: str


@dataclass
class Bank:
    """An answer has a character a cell."""

    language: str = ""
    scores: dict[str, int] = field(default_factory=dict)
    clues: dict[str, list[Clued]] = field(default_factory=dict)

    def add(self, answer: str, score: int, clues: list[Clued]) -> None:
        self.scores[answer] = max(score, self.scores.get(answer, score))
        for clue in clues:
            if clue not in (known := self.clues.setdefault(answer, [])):
                known.append(clue)


def normalise_answer(written: str, language: str) -> tuple[str, str]:
    """The letters for the grid and the enumeration. Raises ValueError with the reason if none."""
    if written.isascii() and written.isalpha() and language[:2] != "tr":
        words = [(written.upper(), "")]
    else:
        words = _WORD.findall(
            _PUNCTUATION.sub("", _folded(written, language.split("-")[0].lower()))
        )
    answer = "".join(word for word, _ in words)
    if len(answer) < 2:
        raise ValueError("its answer has fewer than two letters")
    if not answer.isalnum() or len(graphemes(answer)) != len(answer):
        raise ValueError("its answer has a character that cannot have a cell to itself")
    lengths = [(len(word), "-" if hyphen else ",") for word, hyphen in words]
    return answer, enumeration_of(lengths)[:-1]


def _folded(written: str, language: str) -> str:
    own = next(
        (letters for codes, letters in _OWN_LETTERS.items() if language in codes.split()), ""
    )
    own += _OWN_IN_ANY_LANGUAGE + _OWN_IN_AN_UNKNOWN_LANGUAGE * (not language)
    upper = capitals(written.replace("i", "İ") if "İ" in own else written).translate(_LIGATURES)
    upper = upper.translate(_GERMAN) if language == "de" else upper
    return "".join(char if char in own else without_accents(char) for char in upper)
