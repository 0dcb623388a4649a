"""The words that the user fills from, kept loaded until the choice or a list changes."""

from functools import lru_cache
from threading import Lock
from typing import NamedTuple

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from gridpress.generators.words import Words
from gridpress.jobs.making.caller import Caller
from gridpress.jobs.making.words import load_words, with_rules
from gridpress.jobs.word_rules import DupeOptions, OffenceOptions
from gridpress.model.bank import normalise_answer
from gridpress.model.limits import MAX_SIDE
from gridpress.model.notes import Note, PuzzleError, quote
from gridpress.model.options import OptionSet
from gridpress.model.words.frequencies import language_code
from gridpress.storage.confinement import existing_file
from gridpress.storage.resume_cache import stamp_of
from gridpress.storage.word_choices import Score, WordChoices, read_choices, save_choices

_LOADING, _SAVING = Lock(), Lock()


class Loaded(NamedTuple):
    words: Words
    notes: list[Note]
    """On how the lists were read."""


class Rescore(Struct, frozen=True, tag=True):
    """Sets all that the user says of one word. With no score, the lists' own counts."""

    word: str
    score: Score | None = None
    is_banned: bool = False

    def save(self, language: str) -> "Rescore":
        """Returns what would put it back."""
        try:
            word = normalise_answer(self.word, language)[0]
            if len(word) > MAX_SIDE:
                raise ValueError("it is longer than any grid")
        except ValueError as reason:
            raise PuzzleError(f"cannot score {quote(self.word)}, as {reason}") from None
        with _SAVING:
            old = read_choices()
            scores = {each: score for each, score in old.scores.items() if each != word}
            if self.score is not None:
                scores[word] = self.score
            banned = {*old.banned, word} if self.is_banned else set(old.banned) - {word}
            save_choices(replace(old, scores=scores, banned=tuple(sorted(banned))))
        return Rescore(word, old.scores.get(word), word in old.banned)


def choose_lists(choices: WordChoices) -> None:
    """Saves all but its scores and its bans, which only `Rescore` changes."""
    for name in filter(None, (*choices.lists, choices.library)):
        existing_file(name)
    with _SAVING:
        old = read_choices()
        save_choices(replace(choices, version=old.version, scores=old.scores, banned=old.banned))


def rules_of(choices: WordChoices) -> OptionSet:
    return OptionSet(
        OffenceOptions(choices.allow_offensive), DupeOptions(choices.allow_shared_stems)
    )


def chosen_words(language: str) -> Loaded:
    choices = read_choices()
    stamps = tuple(stamp_of(existing_file(name)) for name in choices.lists)
    with _LOADING:
        return _judged(msgspec.json.encode(choices), stamps, language)


@lru_cache(maxsize=2)
def _judged(encoded_choices: bytes, stamps: tuple[str, ...], language: str) -> Loaded:
    choices = msgspec.json.decode(encoded_choices, type=WordChoices)
    adds_built_in = choices.built_in and language_code(language) == "en"
    words, notes = _listed(choices.lists, stamps, adds_built_in, language)
    coded = words.spelling.coded
    lexicon = words.lexicon.rescored({coded(x): score for x, score in choices.scores.items() if x})
    words = words._replace(lexicon=lexicon, least_score=choices.least_score)
    # A constructor writes the clues, so a word is no better for having one in a bank.
    words = words.without(map(coded, choices.banned))._replace(clued={})
    return Loaded(with_rules(words, rules_of(choices)), notes)


@lru_cache(maxsize=2)
def _listed(
    lists: tuple[str, ...], _stamps: tuple[str, ...], adds_built_in: bool, language: str
) -> Loaded:
    notes: list[Note] = []
    caller = Caller(notes.append)
    return Loaded(
        load_words(lists, language, OptionSet(), caller, adds_built_in=adds_built_in), notes
    )
