"""The files of crosswords in the making. They are gridpress JSON, and known by their suffix."""

import re
from pathlib import Path

from gridpress.converters.common.input_file import InputFile
from gridpress.formats.targets import default_target
from gridpress.model.drafting.starting import as_draft
from gridpress.model.limits import check_file_size
from gridpress.model.notes import Notes, PuzzleError
from gridpress.model.options import OptionSet
from gridpress.model.puzzle import Puzzle
from gridpress.model.summary import Summary
from gridpress.pipeline.load import SourceFormat, load
from gridpress.storage import confinement
from gridpress.storage.naming import name_from
from gridpress.storage.sources import Source

FOLDER, SUFFIX = "drafts", ".draft.json"


def is_draft(name: str) -> bool:
    return name.endswith(SUFFIX)


def draft_path(name: str) -> Path:
    """No other file is ever written over, so an original is safe whatever its format."""
    if not is_draft(name):
        raise PuzzleError(f"only a {SUFFIX} file is edited in place").in_file(name)
    return confinement.inside(name)


def draft_names() -> list[str]:
    """The one that changed last comes first."""
    paths = [x for x in Path(FOLDER).glob(f"[!.]*{SUFFIX}") if confinement.is_inside(x)]
    paths = sorted(filter(Path.is_file, paths), key=lambda path: -path.stat().st_mtime)
    return [path.as_posix() for path in paths]


def plain_stem(title: str, otherwise: str) -> str:
    """For a file's name, as "fair-and-foul"."""
    name = name_from("{title}", Summary(title=title[:60]), otherwise)
    return re.sub(r"[\s.]+", "-", name).lower()


def create_draft(puzzle: Puzzle, stem: str = "") -> str:
    """Returns its name, which is from its title unless it has a `stem`."""
    stem = plain_stem(stem or puzzle.title.line, "untitled")
    return confinement.create(f"{FOLDER}/{stem}", SUFFIX, draft_bytes(puzzle))


def draft_bytes(puzzle: Puzzle) -> bytes:
    write = default_target().write
    assert write
    data = write(puzzle, Notes(), OptionSet())
    check_file_size(len(data))
    return data


def read_bytes(name: str) -> bytes:
    try:
        return Source.named(str(draft_path(name))).load()
    except PuzzleError as error:
        raise error.in_file(name) from None


def parse_draft(data: bytes, name: str, notes: Notes) -> Puzzle:
    options = OptionSet(SourceFormat(default_target().name))
    try:
        return as_draft(load(InputFile(data, options=options), notes).puzzles[0], notes)
    except PuzzleError as error:
        raise error.in_file(name) from None
