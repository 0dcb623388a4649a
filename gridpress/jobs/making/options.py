"""The options that the making jobs share."""

from contextlib import suppress
from typing import Annotated

from gridpress.converters.common.decoding import DecodingOptions
from gridpress.converters.sheet.format import ColumnOptions
from gridpress.model.bank import normalise_answer
from gridpress.model.options import SIZE, Groups, Option, Options, Section
from gridpress.pipeline.assets import AssetOptions
from gridpress.pipeline.edit import LanguageOptions


class SearchOptions(Options, frozen=True):
    section = Section.WORDS

    seed: Annotated[
        int | float | str | bytes | None, Option("The same seed gives the same puzzle.", "N")
    ] = None
    timeout: Annotated[
        float, Option("How long to search for one puzzle. [default: 60]", "SECONDS", least=0)
    ] = 60


class WordOptions(Options, frozen=True):
    section = Section.WORDS

    min_score: Annotated[int | float | None, Option("Use no word that scores less.", "N")] = None
    exclude: Annotated[
        tuple[str, ...],
        Option(
            "Words not to use, with commas between, or a file of them.", "WORDS|FILE", repeats=True
        ),
    ] = ()

    def excluded(self, language: str) -> frozenset[str]:
        """As a grid would spell them."""
        found = set()
        for each in self.exclude:
            with suppress(ValueError):
                found.add(normalise_answer(each, language)[0])
        return frozenset(found)


class OptimizeOptions(Options, frozen=True):
    section = Section.WORDS

    optimize: Annotated[
        float, Option("Spend this long raising the total score.", "SECONDS", least=0, most=1e6)
    ] = 0


class SeriesOptions(Options, frozen=True):
    size: Annotated[tuple[int, int] | None, SIZE] = None
    count: Annotated[int, Option("How many puzzles to make.", "N", least=0)] = 1


LIST_OPTIONS: Groups = (ColumnOptions, DecodingOptions, AssetOptions, LanguageOptions)
