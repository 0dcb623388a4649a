"""Bytes to puzzles."""

from typing import Annotated, NamedTuple

from gridpress.converters.common.decoding import DecodingOptions
from gridpress.converters.common.input_file import InputFile
from gridpress.converters.declaration import Format
from gridpress.formats.detect import detect
from gridpress.formats.registry import FORMATS, READ_OPTIONS, READABLE
from gridpress.formats.unsupported import describe_unsupported
from gridpress.model.codes import Code
from gridpress.model.limits import check_file_size
from gridpress.model.notes import NoSignOfAPuzzle, Notes, PuzzleError
from gridpress.model.options import Groups, Option, Options, Section
from gridpress.model.puzzle import Puzzle
from gridpress.pipeline.assets import AssetOptions, using_assets

_BLANKS_AND_BYTE_ORDER_MARKS = b" \t\r\n\0\xef\xbb\xbf\xff\xfe"
_PACKED_SUFFIXES = (".gz", ".tgz", ".tar", ".bz2", ".xz", ".7z", ".rar")


class SourceFormat(Options, frozen=True):
    section = Section.READING

    format: Annotated[
        str | None,
        Option(
            "Read the inputs as this format. [default: told from their content]",
            "F",
            flag="--from",
            choices=READABLE,
        ),
    ] = None


LOAD_OPTIONS: Groups = (SourceFormat, DecodingOptions, AssetOptions, *READ_OPTIONS)


class Loaded(NamedTuple):
    file: InputFile
    format: Format
    puzzles: list[Puzzle]


def load(file: InputFile, notes: Notes) -> Loaded:
    """Reads `file` as the format that its options name, or as whatever it turns out to be."""
    check_file_size(len(file.data))
    name = file.options.of(SourceFormat).format
    found = FORMATS[name] if name else detect(file)
    if not file.data.strip(_BLANKS_AND_BYTE_ORDER_MARKS):
        cause = "the file is empty"
        raise PuzzleError(cause, code=Code.EMPTY) if found else NoSignOfAPuzzle(cause)
    if found is None or found.read is None:
        raise _unknown_format(file)
    try:
        with using_assets(file.options):
            return Loaded(file, found, found.read(file, notes))
    except PuzzleError as error:
        # A failed file's warnings are not shown, but this one may be why it failed.
        for doubt in (note for note in notes if note.code is Code.ENCODING):
            error.cause += f"; also, {doubt.message}"
        raise


def _unknown_format(file: InputFile) -> PuzzleError:
    if file.suffix.lower() in _PACKED_SUFFIXES:
        cause = "this is a compressed file or an archive, and only zips are read; unpack it first"
        return PuzzleError(cause, code=Code.UNSUPPORTED)
    known = ", ".join(each.name for each in FORMATS.values() if each.recognises)
    if description := describe_unsupported(file):
        cause = f"this is {description}, in a format that gridpress cannot read; it reads {known}"
        return PuzzleError(cause, code=Code.UNSUPPORTED)
    cause = f"not a puzzle in a format that gridpress reads ({known})"
    if file.suffix.lower() in (".txt", ".docx"):
        cause += "; from a list of words, `gridpress generate` makes one"
    return NoSignOfAPuzzle(cause)


def only_puzzle(puzzles: list[Puzzle], advice: str = "only one is wanted here") -> Puzzle:
    if len(puzzles) > 1:
        raise PuzzleError(f"holds {len(puzzles)} puzzles; {advice}", code=Code.SEVERAL)
    return puzzles[0]
