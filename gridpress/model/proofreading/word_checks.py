"""Answers that an editor would send back: dupes, and those that may offend."""

from collections.abc import Collection, Mapping

from gridpress.model.codes import Code
from gridpress.model.letters import answer_letters
from gridpress.model.notes import Notes, quote
from gridpress.model.places import Place
from gridpress.model.words.frequencies import language_code
from gridpress.model.words.offence import offence_in
from gridpress.model.words.roots import Roots

Answers = Mapping[Place, str]
"""In capitals, with their spaces and hyphens."""


def check_stems(answers: Answers, language: str, notes: Notes) -> None:
    """An answer that is there twice is another check's business."""
    roots = Roots(language)
    owners: dict[str, dict[str, Place]] = {}
    for place, answer in answers.items():
        for root in roots.sure(answer):
            owners.setdefault(root, {}).setdefault("".join(answer_letters(answer)), place)
    for places in (list(each.values()) for each in owners.values() if _are_dupes(each, language)):
        *others, last = (quote(answers[place]) for place in places)
        notes.warn(
            Code.SHARED_STEM, f"{', '.join(others)} and {last} share a stem or a word", *places
        )


def _are_dupes(words: Collection[str], language: str) -> bool:
    """The English stemmer drops a last E, but ANTE is no form of ANT."""
    is_english = language_code(language) == "en"
    return len({word.removesuffix("E") if is_english else word for word in words}) > 1


def check_offence(answers: Answers, language: str, notes: Notes) -> None:
    for place, answer in answers.items():
        if offence_in(language).offends(answer):
            notes.warn(Code.OFFENSIVE, f"the answer {quote(answer)} may offend", place)
