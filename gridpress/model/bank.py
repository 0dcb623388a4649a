"""A bank of answers, with their scores and clues, to make puzzles from."""

import re
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from msgspec import Struct

from gridpress.model.enumeration import enumeration_of
from gridpress.model.letters import capitals, graphemes, primary_language, without_accents
from gridpress.model.linked_pictures import Embedded
from gridpress.model.notes import quote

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
_LANGUAGES_WITH_DOTTED_I = ("tr", "az")
_OWN_IN_ANY_LANGUAGE = "ЙЇЎЃЌ"
_OWN_IN_AN_UNKNOWN_LANGUAGE = "ÑÅ"
_GERMAN = str.maketrans({"Ä": "AE", "Ö": "OE", "Ü": "UE"})
_LIGATURES = str.maketrans({"ß": "SS", "ẞ": "SS", "Œ": "OE"})
# Of Hebrew and of Arabic.
_VOWEL_POINTS = re.compile("[\u0591-\u05bd\u05bf\u05c1\u05c2\u05c7\u064b-\u0652\u0670]")
_WORD = re.compile(r"([^\s‐‑–—-]+)\s*([‐‑–—-]?)")
_PUNCTUATION = re.compile(r"""[.,'’‘"“”!?¡¿:()]""")


class Clued(NamedTuple):
    text: str
    enumeration: str
    picture: Embedded | None = None


class Use(Enum):
    """What a bank is read for, which decides the rows that are of use."""

    CROSSWORD = auto()
    WORDSEARCH = auto()
    CLUED_WORDSEARCH = auto()


class Bank(Struct):
    """Its keys are answers as a grid spells them."""

    language: str = ""
    scores: dict[str, int] = {}
    clues: dict[str, list[Clued]] = {}
    spellings: dict[str, str] = {}
    """Of the answers that are written with spaces, accents or other signs."""
    use: Use = Use.CROSSWORD
    title: str = ""
    """That of the first file."""

    def written(self, answer: str) -> str:
        return self.spellings.get(answer, answer)

    def add(self, answer: str, score: int, clues: list[Clued]) -> None:
        self.scores[answer] = max(score, self.scores.get(answer, score))
        for clue in clues:
            if clue not in (known := self.clues.setdefault(answer, [])):
                known.append(clue)


class Reading(Struct, frozen=True):
    """What was understood of some lists, by which their owner can tell if they were misread."""

    title: str
    count: int
    first_answer: str
    first_clue: str
    has_picture: bool = False

    @staticmethod
    def of(bank: Bank) -> "Reading":
        first = next(iter(bank.scores), "")
        text, _, picture = bank.clues[first][0] if first in bank.clues else Clued("", "")
        return Reading(bank.title, len(bank.scores), bank.written(first), text, bool(picture))

    def __str__(self) -> str:
        words = "1 word" if self.count == 1 else f"{self.count:,} words"
        title = f"titled {quote(self.title)}" if self.title else "with no title"
        clue = f"clued {quote(self.first_clue)}" if self.first_clue else "with no clue"
        if self.has_picture:
            clue = f"{clue} with a picture" if self.first_clue else "clued by a picture"
        return f"Read {words}, {title}; the first is {quote(self.first_answer)}, {clue}"


@lru_cache(maxsize=64)
def _has_dotted_i(language: str) -> bool:
    """Whether the capital of i is İ. It is asked for every word of a list."""
    return primary_language(language) in _LANGUAGES_WITH_DOTTED_I


def normalise_answer(written: str, language: str) -> tuple[str, str]:
    """The letters for the grid and the enumeration. Raises ValueError with the reason if none."""
    if written.isascii() and written.isalpha() and not _has_dotted_i(language):
        words = [(written.upper(), "")]
    else:
        words = _WORD.findall(_PUNCTUATION.sub("", fold(written, language)))
    answer = "".join(word for word, _ in words)
    letters = graphemes(answer)
    if len(letters) < 2:
        raise ValueError("its answer has fewer than two letters")
    if not answer.isalnum() and not all(each[0].isalnum() for each in letters):
        raise ValueError("its answer has a sign that is no letter or digit")
    lengths = [(len(graphemes(word)), "-" if hyphen else ",") for word, hyphen in words]
    return answer, enumeration_of(lengths)[:-1]


def capitals_in(written: str, language: str) -> str:
    return capitals(written.replace("i", "İ") if _has_dotted_i(language) else written)


def listed_form(written: str, language: str) -> str:
    """As a word search lists it: in capitals, with an & spelt out if the grid spells it out."""
    upper = capitals_in(written, language)
    if "&" in upper and primary_language(language) in ("", "en"):
        return " ".join(upper.replace("&", " AND ").split())
    return upper


def fold(written: str, language: str) -> str:
    """Capitals, less the accents that the language's puzzles ignore."""
    language = primary_language(language)
    own = next(
        (letters for codes, letters in _OWN_LETTERS.items() if language in codes.split()), ""
    )
    own += _OWN_IN_ANY_LANGUAGE
    if not language:
        own += _OWN_IN_AN_UNKNOWN_LANGUAGE
    upper = _VOWEL_POINTS.sub("", listed_form(written, language).translate(_LIGATURES))
    upper = upper.translate(_GERMAN) if language == "de" else upper
    return "".join(char if char in own else without_accents(char) for char in upper)
