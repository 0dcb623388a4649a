"""What readers and writers have to say: warnings, losses and errors, as values."""

import re
import shlex
import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from enum import StrEnum

from msgspec import Struct
from msgspec.structs import replace

from gridpress.model.codes import Code
from gridpress.model.places import Place, Where, as_place, name_places

THIS_FILE = "THIS-FILE"
"""Stands for the file's name in a suggested command, as a reader does not know it."""

# Control characters, the marks that reverse text, and a file name's bytes that are no characters.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


class Level(StrEnum):
    WARNING = "warning"
    LOSS = "loss"
    ERROR = "error"


class Note(Struct, frozen=True):
    """One remark on a file. `message` is for people, and names only the first few `places`."""

    level: Level
    code: Code
    message: str
    places: tuple[Place, ...] = ()

    def __str__(self) -> str:
        return printable(f"{self.level}: {self.message}")


class PuzzleError(ValueError):
    """Input that is no usable puzzle, or a puzzle that a format cannot hold.

    `place` leads the message. `places` are those that `cause` names itself.
    """

    def __init__(
        self, cause: str, place: Where = "", code: Code = Code.INVALID, places: Iterable[Where] = ()
    ) -> None:
        self.cause = cause
        self.place = str(place or "")
        super().__init__(cause, self.place, code)
        self.code = code
        self.places = tuple(as_place(each) for each in (place, *places) if each)
        self.file = ""

    @property
    def note(self) -> Note:
        message = ": ".join(filter(None, (self.place, self.cause)))
        return Note(Level.ERROR, self.code, message, self.places)

    def in_file(self, file: str) -> "PuzzleError":
        self.file = file
        self.cause = self.cause.replace(THIS_FILE, _as_argument(file or "FILE"))
        return self

    def __str__(self) -> str:
        return printable(": ".join(filter(None, (self.file, self.note.message))))


class NoSignOfAPuzzle(PuzzleError):
    """Neither the name nor the content is a puzzle's, so among a folder's files it is no fault."""

    def __init__(self, cause: str, place: str = "", code: Code = Code.NOT_A_PUZZLE) -> None:
        super().__init__(cause, place, code)


class UsageError(ValueError):
    """A request that makes no sense, whatever the files hold."""


class SetupError(RuntimeError):
    """A fault of the computer's, such as a full disk or no Pango, that stops the whole run."""


class PuzzleWarning(UserWarning):
    """A note that the calling program did not ask to receive."""


class Notes:
    """Collects notes, folding one remark made at many places into one note."""

    def __init__(self) -> None:
        self._places: dict[tuple[Level, Code, str], list[Place]] = {}
        self._puzzle = 0

    def warn(self, code: Code, message: str, *places: Where) -> None:
        self._add(Level.WARNING, code, message, places)

    def loss(self, code: Code, message: str, *places: Where) -> None:
        self._add(Level.LOSS, code, message, places)

    def about_puzzle(self, index: int) -> "Notes":
        """The same collection, to which places are added as those of one of a file's puzzles."""
        view = Notes()
        view._places, view._puzzle = self._places, index
        return view

    def include(self, other: "Notes") -> None:
        """Adds notes that were collected apart, as in another process."""
        for (level, code, message), places in other._places.items():
            self._add(level, code, message, places)

    def discard(self, code: Code) -> None:
        for key in [each for each in self._places if each[1] is code]:
            del self._places[key]

    def move_clues(self, moves: Mapping[tuple[int, int], tuple[int, int]]) -> None:
        """Keeps places pointing at their clues, when a reader adds a clue or drops a list."""
        for places in self._places.values():
            for index, place in enumerate(places):
                if place.clue and place.clue in moves and (place.puzzle or 0) == self._puzzle:
                    places[index] = replace(place, clue=moves[place.clue])

    def _add(self, level: Level, code: Code, message: str, places: Iterable[Where]) -> None:
        added = [as_place(each) for each in places if each]
        if self._puzzle:
            added = [replace(each, puzzle=self._puzzle) for each in added]
        self._places.setdefault((level, code, message), []).extend(added)

    def __iter__(self) -> Iterator[Note]:
        for (level, code, message), places in self._places.items():
            text = f"{message} ({name_places(places)})" if places else message
            yield Note(level, code, text, tuple(dict.fromkeys(places)))


def printable(text: str) -> str:
    """One line that a terminal will only show, and never act on."""
    return _UNPRINTABLE.sub("?", text)


def in_words(items: Sequence[str]) -> str:
    """As in "a, b and c"."""
    return " and ".join(filter(None, (", ".join(items[:-1]), *items[-1:])))


def quote(value: object) -> str:
    """A piece of input, made short and printable for a message."""
    text = "".join(char if char.isprintable() else "?" for char in str(value)[:41])
    return f'"{text[:40]}…"' if len(text) > 40 else f'"{text}"'


def has_loss(notes: Iterable[Note]) -> bool:
    return any(note.level is Level.LOSS for note in notes)


def _as_argument(file: str) -> str:
    """As it would be typed in a command. Windows's cmd.exe knows only double quotes."""
    if sys.platform == "win32":
        return file if re.fullmatch(r"[\w.:/\\-]+", file) else f'"{file}"'
    return shlex.quote(file)
