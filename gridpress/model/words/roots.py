"""The stems of an answer's words. Two answers that have one in common make a dupe."""

import re
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path

from gridpress.model.words.frequencies import language_code
from gridpress.model.words.phrases import RarityOf, english_rarity, is_english_word, split_phrase

# Editors let these recur in phrases.
_GRAMMAR_WORDS = frozenset(
    """ALL AND ANY ARE BUT CAN CANT DID DONT FOR FROM HAD HAS HAVE HER HERS HIM HIS HOW INTO
    ITS NOT OFF ONE ONES OUR OUT SHE THAN THAT THE THEM THEY THIS WAS WHAT WHO WITH YOU YOUR
    YOURE""".split()
)
_NOT_PLURALS = frozenset(("alias", "atlas", "bias", "news", "this", "thus"))
_SHORTEST_ENGLISH_PART, _SHORTEST_OTHER_PART = 3, 4
_SHORTEST_LONG_WORD = 5
# An unknown name, such as ALTOONA, often splits into scraps that are shorter than this on average.
_LEAST_MEAN_LENGTH_IN_A_SURE_PHRASE = 3.5
_PREFIXES = ("UN", "RE", "MIS", "DIS", "PRE", "NON")
_SUFFIXES = ("ER", "ERS", "OR", "ORS", "EST", "EN", "ISH", "IST", "LY", "Y", "FUL", "LESS", "NESS")
# These end many words that are no compounds: COMFORTABLE has no TABLE, nor PARKING a KING.
_FALSE_ENDINGS = frozenset(
    """ABLE HOOD ING KING LESS LIKE LING NESS PING RATE RING SHIP SING SOME TING WARD
    WING""".split()
)


class Roots:
    """Answers are given in capitals, with any spaces and hyphens that are known."""

    def __init__(self, language: str, rarity_of: RarityOf = english_rarity) -> None:
        """Only English phrases and compounds are taken apart."""
        self._code, self._rarity_of = language_code(language), rarity_of
        self._is_english = self._code == "en"

    def sure(self, answer: str) -> list[str]:
        """Those that any reader would see."""
        words = [part for word in _words_of(answer) for part in self._sure_parts(word)]
        return [stem for word in self._significant(words) for stem in self._stems(word)]

    def likely(self, answer: str) -> frozenset[str]:
        """The sure ones and more. A filler loses little by parting CORNER from CORN."""
        written = _words_of(answer)
        found = {"".join(written), *self._significant(written)}
        if self._is_english:
            for word in found.copy():
                parts = self._significant(split_phrase(word, self._rarity_of))
                for part in {word, *parts}:
                    found.update((part, *self._bases(part), *self._halves(part), *self._ends(part)))
        return frozenset(stem for word in found for stem in self._stems(word))

    def _significant(self, words: list[str]) -> list[str]:
        """Those of a phrase that it would be a fault to repeat."""
        shortest = _SHORTEST_ENGLISH_PART if self._is_english else _SHORTEST_OTHER_PART
        if len(words) == 1:
            return words
        return [word for word in words if len(word) >= shortest and word not in _GRAMMAR_WORDS]

    def _sure_parts(self, word: str) -> list[str]:
        if not self._is_english or is_english_word(word):
            return [word]
        parts = split_phrase(word, self._rarity_of)
        return parts if len(word) / len(parts) >= _LEAST_MEAN_LENGTH_IN_A_SURE_PHRASE else [word]

    def _bases(self, word: str) -> list[str]:
        """The words that it may be made from, by an affix that the stemmer leaves on."""
        found = [word.removeprefix(each) for each in _PREFIXES if word.startswith(each)]
        for base in (word.removesuffix(each) for each in _SUFFIXES if word.endswith(each)):
            found += (base, base + "E", re.sub(r"(.)\1$", r"\1", base), re.sub("I$", "Y", base))
        found += (re.sub("ED$", "E", word), re.sub("VES$", "F", word), re.sub("VES$", "FE", word))
        return [each for each in found if len(each) > 2 and self._rarity_of(each)]

    def _halves(self, word: str) -> Iterator[str]:
        """Of a compound such as RAINBOW."""
        for cut in range(_SHORTEST_ENGLISH_PART, len(word) - _SHORTEST_ENGLISH_PART + 1):
            first, second = word[:cut], word[cut:]
            if self._rarity_of(first) and self._rarity_of(second):
                yield from self._significant([first, "" if second in _FALSE_ENDINGS else second])

    def _ends(self, word: str) -> Iterator[str]:
        """The long words that it begins or ends with."""
        for length in range(_SHORTEST_LONG_WORD, len(word)):
            yield from filter(self._rarity_of, (word[:length], word[-length:]))

    def _stems(self, word: str) -> list[str]:
        stem, word = _stemmer(self._code), word.lower()
        if not self._is_english:
            return [stem(word)]
        found = stem(_irregular_forms().get(word, word))
        # Snowball leaves the S on MENUS and SPAS, as it would on BONUS and GAS.
        is_plural = found == word and re.fullmatch(r".{2,}[^s]s|[^aeiou]{2}s", word)
        return [found, stem(word[:-1])] if is_plural and word not in _NOT_PLURALS else [found]


def _words_of(answer: str) -> list[str]:
    return re.split("[ ‐‑–—-]+", re.sub("[.,'’!?]", "", answer).strip())


@cache
def _stemmer(code: str) -> Callable[[str], str]:
    """Snowball's. In a language that it lacks, a word is its own stem."""
    from Stemmer import Stemmer

    try:
        stem: Callable[[str], str] = Stemmer({"nb": "no", "nn": "no"}.get(code, code)).stemWord
    except (KeyError, UnicodeError):
        return str
    return stem


@cache
def _irregular_forms() -> dict[str, str]:
    text = Path(__file__).with_name("irregular_forms.txt").read_text("utf-8")
    families = (each.split() for each in re.split("[,\n]", re.sub("#.*", "", text)))
    return {form: family[0] for family in families for form in family[1:]}
