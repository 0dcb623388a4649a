"""All that can fail is done here, before anything of the site is written."""

from typing import Any

from gridpress.jobs.making.caller import Caller
from gridpress.jobs.making.words import words_in
from gridpress.jobs.site.endless.stocking import Stocker
from gridpress.jobs.site.entries import Input
from gridpress.jobs.site.settings_search import SettingsFile
from gridpress.model.codes import Code
from gridpress.model.letters import primary_language
from gridpress.model.notes import PuzzleError, quote
from gridpress.model.options import OptionSet
from gridpress.renderers.site.endless import ENDLESS_PAGE, ENDLESS_SLUG
from gridpress.storage.sources import Source


def endless_bank(
    file: SettingsFile, clues: list[Source], inputs: list[Input], caller: Caller
) -> dict[str, Any]:
    """`inputs` have been planned."""
    settings, endless = file.settings, file.settings.endless
    assert endless
    assert caller.on_progress
    _check_address_is_free(inputs)
    if not endless.clues:
        _check_starter_bank_is_meant(file, endless.language, inputs)
    elif not clues:
        cause = "has no clues but those of puzzles that are withheld or held back"
        raise PuzzleError(cause, "endless.clues").in_file(file.source.name)
    language = (endless.language or settings.language) if clues else "en"
    words = words_in(clues, language, OptionSet(), caller, "starter")
    stocker = Stocker(words, endless, caller.on_progress)
    try:
        bank = stocker.bank()
    except PuzzleError as error:
        raise error.in_file(file.source.name) from None
    caller.emit(stocker.notes())
    return bank


def _check_starter_bank_is_meant(file: SettingsFile, language: str, inputs: list[Input]) -> None:
    cause = ""
    if banks := [each for each in inputs if any(x.code is Code.BANK for x in each.survey.errors)]:
        name = quote(str(banks[0].source.relative))
        cause = f"has no `clues`, but there is a clue bank among the puzzles; add clues = [{name}]"
    elif primary_language(language) not in ("", "en"):
        cause = "has a `language` but no `clues`, and the starter bank is English"
    if cause:
        raise PuzzleError(cause, "endless").in_file(file.source.name)


def _check_address_is_free(inputs: list[Input]) -> None:
    for each in inputs:
        names = [*(entry.name for entry in each.entries), *(page.name for page in each.last_good)]
        if any(name and name.slug == ENDLESS_SLUG for name in names):
            cause = f"[endless] needs the address {ENDLESS_PAGE}; give this puzzle another slug"
            raise PuzzleError(cause).in_file(each.source.name)
