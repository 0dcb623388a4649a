"""The words that drafts are filled from, and those of a list that is being typed."""

from pathlib import PurePosixPath

import msgspec
from flask import Blueprint
from msgspec import Struct

from gridpress.converters.bank.adding import usable_answer
from gridpress.converters.bank.typed import bare_answer
from gridpress.jobs.drafting.chosen_words import Rescore, choose_lists, chosen_words
from gridpress.library.database import is_library
from gridpress.model.enumeration import punctuate
from gridpress.model.letters import graphemes
from gridpress.storage.confinement import list_folder
from gridpress.storage.drafts import is_draft
from gridpress.storage.word_choices import WordChoices, read_choices
from gridpress.storage.word_lists import LIST_SUFFIXES
from gridpress.studio.messages import Json, notes_json
from gridpress.studio.routes import body

routes = Blueprint("words", __name__, url_prefix="/api/words")

_MOST_LISTS_OFFERED = 100


class _Answers(Struct):
    language: str
    answers: list[str] = []


@routes.get("")
def choices() -> Json:
    """And the folder's files that could be lists or libraries."""
    names = [x.name for x in list_folder("").sources if not (x.member or is_draft(x.name))]
    libraries = [name for name in names if name.lower().endswith(".db") and is_library(name)]
    lists = [name for name in names if PurePosixPath(name).suffix.lower() in LIST_SUFFIXES]
    # An archive may have thousands of JSON files, which are seldom banks.
    lists.sort(key=lambda name: name.lower().endswith(".json"))
    return {
        "choices": msgspec.to_builtins(read_choices()),
        "lists": [*libraries, *lists[:_MOST_LISTS_OFFERED]],
        "libraries": libraries,
    }


@routes.put("")
def choose() -> Json:
    choose_lists(body(WordChoices))
    return {}


@routes.post("/forget")
def forget() -> Json:
    """The user's own scores for these words, and any bans on them."""
    asked = body(_Answers)
    for word in asked.answers:
        Rescore(word).save(asked.language)
    return {}


@routes.post("/count")
def count() -> Json:
    words, notes = chosen_words(body(_Answers).language)
    usable = sum(words.allowed(length).bit_count() for length in words.lexicon.groups)
    return {"count": usable, "notes": notes_json(notes)}


@routes.post("/spell")
def spell() -> Json:
    """Each answer as a grid would have it, or why no grid could."""
    asked = body(_Answers)
    return {"spellings": [_spelling(each, asked.language) for each in asked.answers]}


def _spelling(written: str, language: str) -> Json:
    try:
        answer, enumeration = usable_answer(bare_answer(written)[0], language)
    except ValueError as reason:
        return {"fault": str(reason)}
    return {"letters": answer, "shown": punctuate(graphemes(answer), enumeration)}
