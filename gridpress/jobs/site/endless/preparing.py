"""All that can fail is done here, before anything of the site is written."""

from typing import Any

from gridpress.jobs.making.caller import Caller
from gridpress.jobs.making.words import words_in
from gridpress.jobs.site.endless.stocking import Stocker
from gridpress.jobs.site.entries import Input
from gridpress.jobs.site.settings_search import SettingsFile
from gridpress.model.notes import PuzzleError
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
    if endless.clues and not clues:
        cause = "has no clues but those of puzzles that are withheld or held back"
        raise PuzzleError(cause, "endless.clues").in_file(file.source.name)
    language = (endless.language or settings.language) if clues else "en"
    words = words_in(clues, language, OptionSet(), caller, "starter")
    try:
        return Stocker(words, endless, caller.on_progress).bank()
    except PuzzleError as error:
        raise error.in_file(file.source.name) from None


def _check_address_is_free(inputs: list[Input]) -> None:
    for each in inputs:
        names = [*(entry.name for entry in each.entries), *(page.name for page in each.last_good)]
        if any(name and name.slug == ENDLESS_SLUG for name in names):
            cause = f"[endless] needs the address {ENDLESS_PAGE}; give this puzzle another slug"
            raise PuzzleError(cause).in_file(each.source.name)
