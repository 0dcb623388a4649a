"""The options that lift an editor's rules, both for making puzzles and for checking them."""

from typing import Annotated

from gridpress.model.options import Option, Options, Section


class OffenceOptions(Options, frozen=True):
    section = Section.WORDS

    allow_offensive: Annotated[bool, Option("Allow words that may offend.")] = False


class DupeOptions(Options, frozen=True):
    section = Section.WORDS

    allow_shared_stems: Annotated[
        bool, Option("Allow entries that share a stem or a word, as ANT and ANTS do.")
    ] = False
