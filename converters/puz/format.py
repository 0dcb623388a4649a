"""Declares .puz, whose reader also takes Across Lite text."""

from typing import Annotated

from gridpress.converters.common.input_file import InputFile
from gridpress.converters.declaration import Format
from gridpress.converters.puz import MAGIC, NAMESPACE, TEXT_SIGNATURE
from gridpress.model.features import Feature as F
from gridpress.model.kinds import Kind
from gridpress.model.notes import Notes
from gridpress.model.options import Option, Options, OptionSet, Section
from gridpress.model.puzzle import Puzzle


def _key(text: str) -> int:
    if not (text.isdecimal() and len(text) <= 4):
        raise ValueError("a key is four digits")
    return int(text)


def _key_option(help: str) -> Option:
    return Option(help, "[KEY]", least=0, most=9999, parse=_key, optional_value=r"\d+")


class UnlockOptions(Options, frozen=True):
    section = Section.READING

    unlock: Annotated[
        bool | int, _key_option("Open locked .puz solutions, finding the key if none is given.")
    ] = False


class LockOptions(Options, frozen=True):
    section = Section.FORMAT

    needs_format = "only .puz can be locked; --no-solution keeps the answers out of any format"

    lock: Annotated[
        bool | int, _key_option("puz: scramble the solution, picking a key if none is given.")
    ] = False


class PunctuationOptions(Options, frozen=True):
    section = Section.FORMAT

    keep_punctuation: Annotated[
        bool, Option("puz: keep curly quotes, dashes and the like, which some apps cannot show.")
    ] = False


def _read(file: InputFile, notes: Notes) -> list[Puzzle]:
    from gridpress.converters.puz.reader import read

    return read(file, notes, unlock=file.options.of(UnlockOptions).unlock)


def _write(puzzle: Puzzle, notes: Notes, options: OptionSet) -> bytes:
    from gridpress.converters.puz.writer import write

    keep = options.of(PunctuationOptions).keep_punctuation
    return write(puzzle, notes, lock=options.of(LockOptions).lock, keep_punctuation=keep)


PUZ = Format(
    name="puz",
    title=".puz",
    suffixes=(".puz",),
    recognises=lambda file: MAGIC in file.data or file.has(TEXT_SIGNATURE),
    read=_read,
    read_options=(UnlockOptions,),
    write=_write,
    write_options=(LockOptions, PunctuationOptions),
    is_download=True,
    kinds=frozenset({Kind.CROSSWORD}),
    holds=frozenset({F.DIAGRAMLESS, F.CIRCLES, F.REBUS, F.SAVED, F.TIMER}),
    refuses=frozenset({F.LAYERS, F.BARS}),
    handles=frozenset({F.FREE_PATHS, F.UNPLACED, F.LIST_TITLES}),
    gives_back=frozenset({F.FORMATTING}),
    namespace=NAMESPACE,
)
FORMATS = (PUZ,)
