"""Declares crosswords-js, in JSON and in YAML."""

from functools import partial

from gridpress.converters.common.input_file import InputFile
from gridpress.converters.crosswords_js import NAMESPACE
from gridpress.converters.declaration import Format
from gridpress.model.features import Feature as F
from gridpress.model.kinds import Kind
from gridpress.model.notes import Notes
from gridpress.model.options import OptionSet
from gridpress.model.puzzle import Puzzle


def _read(file: InputFile, notes: Notes) -> list[Puzzle]:
    from gridpress.converters.crosswords_js.reader import read

    return read(file, notes)


def _write(puzzle: Puzzle, notes: Notes, _options: OptionSet, *, as_yaml: bool = False) -> bytes:
    from gridpress.converters.crosswords_js.writer import write

    return write(puzzle, notes, as_yaml=as_yaml)


CROSSWORDS_JS = Format(
    name="crosswords-js",
    title="crosswords-js",
    suffixes=(".json",),
    recognises=lambda file: file.has(r'(?m)(?:^|[{,])[ \t]*"?acrossClues"?[ \t]*:'),
    read=_read,
    write=_write,
    kinds=frozenset({Kind.CROSSWORD}),
    holds=frozenset({F.PARTIAL_SOLUTION, F.LINKS, F.DATE, F.URL, F.FORMATTING, F.SAVED}),
    refuses=frozenset({F.LAYERS, F.BARS}),
    handles=frozenset({F.FREE_PATHS, F.UNPLACED, F.LIST_TITLES}),
    namespace=NAMESPACE,
)
FORMATS = (
    CROSSWORDS_JS,
    CROSSWORDS_JS.spelling("crosswords-js-yaml", (".yml", ".yaml"), partial(_write, as_yaml=True)),
)
