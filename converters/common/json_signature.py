"""Tells a publisher's JSON by its keys, wherever a web page's data has wrapped the puzzle."""

import re
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from gridpress.converters.common.input_file import InputFile
from gridpress.converters.declaration import JSON_OBJECT
from gridpress.model.codes import Code
from gridpress.model.notes import Notes, PuzzleError, quote
from gridpress.model.puzzle import Puzzle

Document = dict[str, Any]

_DEEPEST_WRAPPING = 5
_IPUZ_ADDRESS = r"https?:[\\/]+(?:www\.)?ipuz\.org"
# A file in one of the open formats may carry a publisher's whole record as an extension.
_KEYS_OF_OPEN_FORMATS = ({"dimensions", "puzzle"}, {"version", "kind"}, {"acrossClues"})


class JsonSignature(NamedTuple):
    title: str
    sign: str
    """A pattern that spares other files the parsing, and tells a file too damaged to parse."""
    keys: tuple[set[str], ...]
    """The object that is the puzzle has every key of one of these sets."""

    def recognises(self, file: InputFile) -> bool:
        if not (re.match(JSON_OBJECT, file.text) and file.has(self.sign)):
            return False
        if isinstance(file.json, PuzzleError):
            return not file.has(_IPUZ_ADDRESS)
        if any(keys <= file.json.keys() for keys in _KEYS_OF_OPEN_FORMATS):
            return False
        return any(self._puzzles(file.json, []))

    def read_each(
        self, file: InputFile, notes: Notes, read: Callable[[Document, Notes], Puzzle]
    ) -> list[Puzzle]:
        file.read_text(notes)
        if isinstance(file.json, PuzzleError):
            raise file.json
        others: list[str] = []
        documents = list(self._puzzles(file.json, others))
        if not documents:
            keys = " and ".join(sorted(self.keys[0]))
            raise PuzzleError(f"not {self.title}: nothing in it has {keys}", code=Code.NOT_A_PUZZLE)
        if others:
            message = "the web page's other data, beside the puzzle, was left out"
            notes.warn(Code.PAGE, message, *map(quote, others))
        return [read(each, notes.about_puzzle(index)) for index, each in enumerate(documents)]

    def _puzzles(self, value: Any, others: list[str], depth: int = 0) -> Iterator[Document]:
        """Adds to `others` the keys of whatever stands beside a puzzle and is none."""
        if isinstance(value, dict) and any(keys <= value.keys() for keys in self.keys):
            yield value
        elif isinstance(value, list) and depth < _DEEPEST_WRAPPING:
            for item in value:
                yield from self._puzzles(item, others, depth + 1)
        elif isinstance(value, dict) and depth < _DEEPEST_WRAPPING:
            inner = {key: list(self._puzzles(v, others, depth + 1)) for key, v in value.items()}
            if any(inner.values()):
                others += (key for key, found in inner.items() if value[key] and not found)
                yield from (each for found in inner.values() for each in found)
