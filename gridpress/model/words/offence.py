"""Tells which answers may offend, by their words and not by their letters: CLASSIC does not."""

import re
from bisect import bisect
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cache, cached_property
from pathlib import Path

from gridpress.model.letters import without_accents
from gridpress.model.words.frequencies import language_code, word_counts
from gridpress.model.words.phrases import english_rarities, is_english_word, split_phrase

# So that a listed word which the frequencies lack can be found in a phrase.
_RARITY_OF_A_LISTED_WORD = 130
_SHORTEST_RARE_WORD, _RARITY_OF_A_RARE_WORD = 5, 150
_MOST_WORDS_IN_A_LISTED_PHRASE, _SHORTEST_LISTED_PHRASE = 3, 6


class Offence:
    """Answers are given in capitals, with any spaces and hyphens that are known."""

    def __init__(self, code: str) -> None:
        import tomllib  # most fills need only the cached index

        lists = tomllib.loads(Path(__file__).with_name("offensive.toml").read_text("utf-8"))
        own = {name: text.upper().split() for name, text in lists.get(code, {}).items()}
        patterns = [*own.get("words", ()), *lists["any"]["words"].upper().split()]
        self._is_english = code == "en"
        self._alone = _with_plurals(own.get("alone", ()))
        self._innocent_words, self._patterns = own.get("innocent", ()), patterns
        self._whole = _with_plurals(each for each in patterns if "*" not in each)
        self.cores = frozenset(each.strip("*") for each in (*patterns, *own.get("alone", ())))
        """Every answer that offends has one of these among its letters."""
        self._phrases = _with_plurals(self.cores) - self._alone

    def offends(self, answer: str) -> bool:
        written = _words_of(answer)
        letters = "".join(written)
        if letters in self._alone or letters in self._whole:
            return len(written) == 1 or letters in self._whole
        if not any(map(letters.__contains__, self.cores)):
            return False
        return self._has_listed(
            [part for word in self._without_innocent(written) for part in self._parts(word)]
        )

    def is_in_text(self, text: str) -> bool:
        """For a clue, where words have their spaces and so need no splitting."""
        words = _words_of(text.upper())
        has_core = any(map(" ".join(words).__contains__, self.cores))
        return has_core and any(map(self._is_listed, self._without_innocent(words)))

    def among(self, answers: Collection[str]) -> set[str]:
        """Those that offend."""
        return set(filter(self.offends, self.suspects(list(answers))))

    def suspects(self, listed: Sequence[str]) -> set[str]:
        """Those with a core among their letters, which one search of them all finds quickly."""
        # A clue may have a line break, but never a NUL.
        text = without_accents(re.sub(r"[^\w\0]", "", "\0".join(listed))) + "\0"
        ends = [match.start() for match in re.finditer("\0", text)]
        places = (match.start() for core in self.cores for match in re.finditer(core, text))
        return {listed[bisect(ends, place)] for place in places}

    def _without_innocent(self, words: list[str]) -> list[str]:
        """Those that are no part of an innocent word or phrase."""
        return self._innocent.sub(" ", " ".join(words)).split()

    def _is_listed(self, word: str) -> bool:
        return word in self._whole or bool(self._wildcards.fullmatch(word))

    def _has_listed(self, words: list[str]) -> bool:
        """A listed phrase is long, so that PEN IS and AN AL are not taken for one."""
        phrases = (run for run in _runs(words) if len(run) >= _SHORTEST_LISTED_PHRASE)
        return any(map(self._is_listed, words)) or not self._phrases.isdisjoint(phrases)

    def _parts(self, word: str) -> list[str]:
        if not self._is_english or word in self._whole or is_english_word(word):
            return [word]
        return split_phrase(word, self._rarities.get)

    @cached_property
    def _innocent(self) -> re.Pattern[str]:
        return re.compile("|".join(map(" ?".join, self._innocent_words)) or "$^")

    @cached_property
    def _wildcards(self) -> re.Pattern[str]:
        """The patterns that have a *."""
        return re.compile("|".join(x.replace("*", ".*") + "S?" for x in self._patterns if "*" in x))

    @cached_property
    def _rarities(self) -> dict[str, int]:
        """Rare words too, so that ASSISI is a name in a phrase and not three words."""
        rare = (word.upper() for word in word_counts("en") if len(word) >= _SHORTEST_RARE_WORD)
        listed = dict.fromkeys(self._whole | self.cores, _RARITY_OF_A_LISTED_WORD)
        return dict.fromkeys(rare, _RARITY_OF_A_RARE_WORD) | listed | english_rarities()


def offence_in(language: str) -> Offence:
    return _offence(language_code(language))


_offence = cache(Offence)


def _words_of(text: str) -> list[str]:
    """An apostrophe parts words, as "who're" is harmless."""
    return re.findall(r"\w+", without_accents(text))


def _with_plurals(words: Iterable[str]) -> set[str]:
    return {form for word in words for form in (word, word.removesuffix("S") + "S")}


def _runs(words: list[str]) -> Iterator[str]:
    for start in range(len(words)):
        for count in range(1, _MOST_WORDS_IN_A_LISTED_PHRASE + 1):
            yield "".join(words[start : start + count])
