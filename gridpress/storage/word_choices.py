"""`.gridpress-studio.json`: the words that a folder's drafts are filled from."""

from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from gridpress.converters.common.input_file import InputFile
from gridpress.converters.common.json_text import parse_object
from gridpress.model.notes import PuzzleError
from gridpress.storage.atomic import write_atomically
from gridpress.storage.confinement import is_inside
from gridpress.storage.saving import present_content

FILE_NAME, VERSION = ".gridpress-studio.json", 1

Score = Annotated[int, Meta(ge=0, le=999_999)]


class WordChoices(Struct, frozen=True, forbid_unknown_fields=True):
    version: int = VERSION
    lists: tuple[str, ...] = ()
    built_in: bool = True
    """Whether the built-in words are added to the lists. With no list, they are always used."""
    least_score: Score | None = None
    allow_offensive: bool = False
    allow_shared_stems: bool = False
    library: str = ""
    """Its clues are offered, and checked against."""
    scores: dict[str, Score] = {}
    """These override the lists' scores, and add the words that the lists lack."""
    banned: tuple[str, ...] = ()


def read_choices() -> WordChoices:
    data = present_content(_path())
    try:
        stored = parse_object(InputFile(data).text) if data else {}
        if isinstance(version := stored.get("version"), int) and version > VERSION:
            raise PuzzleError(f"version {version} is newer than this program; upgrade it")
        return msgspec.convert(stored, WordChoices)
    except msgspec.ValidationError as error:
        raise PuzzleError(str(error)).in_file(FILE_NAME) from None
    except PuzzleError as error:
        raise error.in_file(FILE_NAME) from None


def save_choices(choices: WordChoices) -> None:
    write_atomically(_path(), msgspec.json.format(msgspec.json.encode(choices)) + b"\n")


def _path() -> Path:
    if not is_inside(FILE_NAME):
        raise PuzzleError("is a link that leads out of the studio's folder").in_file(FILE_NAME)
    return Path(FILE_NAME)
