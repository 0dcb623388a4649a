"""The XML inside a zipped JPZ file."""

import io
import zipfile

from gridpress.converters.common.input_file import InputFile
from gridpress.converters.common.zips import ZIP_FAULTS, puzzle_members
from gridpress.model.limits import MAX_FILE_BYTES, check_file_size
from gridpress.model.notes import PuzzleError


def unzipped(file: InputFile) -> InputFile:
    return InputFile(_member(file.data), options=file.options) if file.is_zip else file


def _member(data: bytes) -> bytes:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            names = puzzle_members(archive.namelist())
            if not names:
                raise PuzzleError("the zip is empty")
            with archive.open(
                max(names, key=lambda n: n.lower().endswith((".xml", ".jpz")))
            ) as file:
                content = file.read(MAX_FILE_BYTES + 1)
    except PuzzleError:
        raise
    except ZIP_FAULTS:
        raise PuzzleError("not a readable zip; the file may be cut short") from None
    check_file_size(len(content))
    return content
