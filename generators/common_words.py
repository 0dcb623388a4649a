"""The built-in English words: the starter bank's, and the commonest of pyspellchecker's."""

import re
from collections import Counter
from functools import cache
from pathlib import Path

from msgspec.structs import replace

from gridpress.generators.starter import PLAIN_FORM, starter_bank, starter_rows
from gridpress.model.bank import Bank, fold
from gridpress.model.letters import primary_language
from gridpress.model.words.frequencies import RARE, by_frequency, package_folder, word_counts
from gridpress.model.words.offence import offence_in

_BEST_SCORE, _WORST_SCORE, _DOUBTFUL_SCORE = 90, 30, 20
# The least for a word of the starter bank, and for one of its names or phrases.
_STARTER_WORD_SCORE, _STARTER_NAME_SCORE = 75, 45
_ENDINGS_OF_SHORT_WORDS = ("", "s", "es")
_ENDINGS = (*_ENDINGS_OF_SHORT_WORDS, "ed", "d", "er", "ers", "ing", "y")
_WORDS_COUNTED_FOR_LETTERS = 5000
# Rarer letters than this come from foreign words.
_LEAST_SHARE_OF_A_LETTER = 0.0005


def common_words() -> Bank:
    """English for crosswords, scored by rank, with the starter bank's clues."""
    bank, ranked, counts = starter_bank(), _dictionary_words(), word_counts("en")
    used = [word for word in ranked if counts[word] > RARE]
    step = (_BEST_SCORE - _WORST_SCORE) / len(used)
    scores = dict.fromkeys(map(str.upper, ranked), _DOUBTFUL_SCORE)
    for rank, word in enumerate(used):
        # The starter bank has the short words that people know. The rest are mostly abbreviations.
        if len(word) > 3 or word.upper() in bank.scores:
            scores[word.upper()] = round(_BEST_SCORE - step * rank)
    plain = {word.upper() for word, *_ in starter_rows() if word.isalpha() and word.islower()}
    for answer in bank.scores:
        least = _STARTER_WORD_SCORE if answer in plain else _STARTER_NAME_SCORE
        scores[answer] = max(scores.get(answer, 0), least)
    return replace(bank, scores=scores)


def _dictionary_words() -> list[str]:
    """By frequency. The counts have names and scraps in lower case, which Hunspell tells apart."""
    from spylls.hunspell import Dictionary  # needed only until the index is cached

    dictionary, counts = Dictionary.from_files("en_US"), word_counts("en")
    unwanted = _inflected_rude_words()
    words = [x for x in by_frequency("en") if re.fullmatch("[a-z]{3,}", x) and x not in unwanted]
    used = [word for word in words if counts[word] > RARE and dictionary.lookup(word)]
    # A hard grid needs more, and the other forms of a known word are the next best.
    forms = {form for word in used for form in _inflections(word)}.difference(used)
    return [*used, *(word for word in words if word in forms and dictionary.lookup(word))]


def _inflections(word: str) -> list[str]:
    stems = (word.removesuffix("e"), word + word[-1], re.sub("y$", "i", word))
    endings = ("es", "ed", "ing", "er", "ers", "est")
    return [word + "s", word + "ly", *(stem + ending for stem in stems for ending in endings)]


@cache
def everyday_words() -> dict[str, int]:
    """English for word searches: the starter bank's single words, in their plain forms."""
    unsuitable = Path(__file__).with_name("unsuitable_words.txt").read_text("utf-8")
    unwanted = set(re.sub("#.*", "", unsuitable).split())
    return {
        word.upper(): int(score)
        for word, score, *_ in starter_rows()
        if word.isalpha() and word.islower() and int(score) >= PLAIN_FORM and word not in unwanted
    }


@cache
def rude_words(language: str = "") -> frozenset[str]:
    """What a word search must not spell by accident: far more than would offend as an answer."""
    text = (package_folder("better_profanity") / "profanity_wordlist.txt").read_text("utf-8")
    words = (re.sub("[ _-]", "", line) for line in text.upper().splitlines())
    return (
        frozenset(filter(str.isalpha, words)) | offence_in("en").cores | offence_in(language).cores
    )


@cache
def letter_counts(language: str) -> Counter[str]:
    """Of the language's common words, as a grid would spell them; none if it is unknown."""
    code = primary_language(language)
    text = fold("".join(by_frequency(code)[:_WORDS_COUNTED_FOR_LETTERS]), code)
    counts, least = Counter(filter(str.isalpha, text)), _LEAST_SHARE_OF_A_LETTER * len(text)
    return Counter({letter: count for letter, count in counts.items() if count >= least})


def _inflected_rude_words() -> set[str]:
    """A short one takes only a plural, as more endings would make innocent words of it."""
    return {
        stem.lower() + ending
        for stem in rude_words()
        for ending in (_ENDINGS_OF_SHORT_WORDS if len(stem) < 4 else _ENDINGS)
    }
