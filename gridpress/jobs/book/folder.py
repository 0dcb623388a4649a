"""Finds and reads what a book file names."""

import glob
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from gridpress.converters.common.toml_settings import did_you_mean
from gridpress.jobs.book.markdown import from_markdown
from gridpress.jobs.book.pictures import load_picture
from gridpress.jobs.book.settings import Paths
from gridpress.model.codes import Code
from gridpress.model.limits import MAX_FILE_BYTES
from gridpress.model.notes import Notes, PuzzleError, quote
from gridpress.model.options import OptionSet
from gridpress.model.text import RichText
from gridpress.renderers.cover.content import Picture
from gridpress.storage.paths import is_dir, real_path
from gridpress.storage.sources import STANDARD_STREAM, open_one

_MARKDOWN_FILE = re.compile(r"[^\n]*\.(?:md|markdown|txt|docx?|rtf|odt|html?)", re.IGNORECASE)
_ADDRESS = re.compile(r"//|[a-z][a-z0-9+.-]+:", re.IGNORECASE)


class BookFolder:
    """Each `key` is the setting that an error names."""

    def __init__(self, book_file: str, notes: Notes) -> None:
        self.book_file, self.notes = book_file, notes
        self.folder = Path(book_file).parent
        self.files_read = [book_file]

    def beside(self, name: str) -> str:
        path = str(self.folder / name)
        return f"./{path}" if path == STANDARD_STREAM else path

    def has(self, name: str) -> bool:
        return bool(name) and os.path.lexists(self.beside(name))

    def find(self, name: str, key: str, *, is_folder: bool | None = None) -> str:
        path = self.beside(name)
        if not self.has(name):
            raise PuzzleError(_absence(name, path), key, Code.UNREADABLE)
        if is_folder is not None and is_folder != is_dir(path):
            raise PuzzleError(f"{path} should be a {'folder' if is_folder else 'file'}", key)
        return path

    def find_all(self, names: Paths, key: str) -> list[str]:
        found = []
        for name in [names] if isinstance(names, str) else names:
            is_glob = glob.escape(name) != name and not self.has(name)
            if not is_glob:
                found.append(self.find(name, key))
            # Path.glob takes no absolute pattern, and matches hidden files.
            elif matches := glob.glob(name, root_dir=self.folder, recursive=True):  # noqa: PTH207
                found += map(self.beside, sorted(matches))
            else:
                raise PuzzleError(f"nothing matches {self.beside(name)}", key, Code.UNREADABLE)
        return found

    def picture(self, name: str, key: str) -> Picture:
        path = self.find(name, key, is_folder=False)
        self.files_read.append(path)
        with _at(key):
            return load_picture(Path(path))

    def text(self, value: str, key: str, options: OptionSet) -> RichText:
        """Of a setting that is either Markdown or the name of a file of it."""
        if _MARKDOWN_FILE.fullmatch(value):
            return self.markdown_file(self.find(value, key), key, options)
        with _at(key):
            return from_markdown(
                value, lambda name: self._embed(self.folder, name), self.notes, key
            )

    def markdown_file(self, path: str, key: str, options: OptionSet) -> RichText:
        self.files_read.append(path)
        with _at(f"{key}: {path}"):
            file, own_notes = open_one(path, options), Notes()
            if len(file.data) > MAX_FILE_BYTES or file.is_zip or "\0" in file.text:
                raise PuzzleError("not a Markdown file; save it as plain text")
            source, folder = file.read_text(own_notes), Path(path).parent
            for note in own_notes:
                self.notes.warn(note.code, f"{path}: {note.message}")
            text = from_markdown(source, lambda name: self._embed(folder, name), self.notes, path)
            if not text:
                raise PuzzleError("there is nothing in it", code=Code.EMPTY)
            return text

    def _embed(self, folder: Path, name: str) -> str:
        """Markdown may be someone else's, so it reaches only the book's own folder."""
        path = str(folder / name)
        if _ADDRESS.match(name):
            cause = f"{quote(name)} is not fetched; save the picture in the book's folder"
            raise PuzzleError(cause, code=Code.LINKED_IMAGE)
        if "\0" in name or not real_path(path).is_relative_to(real_path(self.folder)):
            cause = f"{quote(name)} is outside the book's folder; copy the picture into it"
            raise PuzzleError(cause, code=Code.LINKED_IMAGE)
        if not os.path.lexists(path):
            raise PuzzleError(_absence(name, path), code=Code.UNREADABLE)
        self.files_read.append(path)
        return load_picture(Path(path)).url


def _absence(name: str, path: str) -> str:
    if not name:
        return "a path is empty"
    if "\\" in name or not name.isprintable():
        return f"there is no {path}; write / between folders"
    neighbours: list[str] = []
    with suppress(OSError):
        neighbours = sorted(each.name for each in Path(path).parent.iterdir())
    return f"there is no {path}{did_you_mean(Path(path).name, neighbours)}"


@contextmanager
def _at(place: str) -> Iterator[None]:
    try:
        yield
    except PuzzleError as error:
        within = "" if place.endswith(error.place) else f", {error.place}"
        raise PuzzleError(error.cause, place + within, error.code) from None
