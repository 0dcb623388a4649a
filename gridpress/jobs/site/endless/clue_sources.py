"""The files that `[endless]` takes its clues from. They may lie among the site's puzzles."""

from pathlib import Path

from gridpress.jobs.site.embargoes import Embargoes
from gridpress.jobs.site.entries import Input
from gridpress.jobs.site.settings_search import SettingsFile, locations, source_at
from gridpress.model.notes import PuzzleError, quote
from gridpress.renderers.site.settings import FILE_NAME
from gridpress.storage.paths import exists
from gridpress.storage.sources import Source
from gridpress.storage.word_lists import find_word_sources


def clue_sources(file: SettingsFile | None, inputs: list[Source]) -> list[Source]:
    """Beside the settings, or in the zip that holds them."""
    if not (file and (endless := file.settings.endless)):
        return []
    found: list[Source] = []
    for name in endless.clues:
        path = file.beside(name)
        if file.source.member:
            own = [each for each in inputs if Path(each.location).is_relative_to(path)]
        else:
            own = find_word_sources([source_at(path).name]) if exists(path) else []
        if not own:
            cause = f"there is no file or folder {quote(name)} beside the settings"
            raise PuzzleError(cause, "endless.clues").in_file(file.source.name)
        found += own
    return [each for each in found if each.relative.name != FILE_NAME and not each.is_backup]


def without_banks(inputs: list[Input], clues: list[Source]) -> list[Input]:
    """A puzzle that lends its clues is still published."""
    banks = {location for each in clues for location in locations(each)}
    return [x for x in inputs if x.entries or x.source.location not in banks]


def without_secrets(
    surveyed: list[Input], known: list[Input], embargoes: Embargoes
) -> list[Source]:
    """The bank is published, so it takes nothing from a puzzle that is withheld or held back.

    `known` are the inputs that the settings speak of; any other may be a copy, or dated ahead.
    """
    settings = {place: each.settings for each in known for place in locations(each.source)}

    def is_secret(each_input: Input) -> bool:
        own = [settings.get(place, each_input.settings) for place in locations(each_input.source)]
        return any(
            any(embargoes.of(x.facts, each, None)) for x in each_input.entries for each in own
        )

    return [each.source for each in surveyed if not is_secret(each)]
