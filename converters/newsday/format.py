"""Declares Newsday or pzzl text."""

from gridpress.converters.common.input_file import InputFile
from gridpress.converters.declaration import only_read
from gridpress.converters.newsday import NAMESPACE
from gridpress.model.notes import Notes
from gridpress.model.puzzle import Puzzle

# A word, a date, a title and an author, then the width, the height and two counts of clues.
_SIGNATURE = r"\A\s*+\w++\s++\d{6,8}[ \t]*+\n(?:\s*+.++\n){0,2}?(?:\s*+\d{1,4}[ \t]*+\n){4}"


def _read(file: InputFile, notes: Notes) -> list[Puzzle]:
    from gridpress.converters.newsday.reader import read

    return read(file, notes)


FORMATS = (
    only_read(NAMESPACE, "Newsday or pzzl text", ".pzzl", lambda file: file.has(_SIGNATURE), _read),
)
