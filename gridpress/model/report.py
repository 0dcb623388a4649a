"""What happened to each file of a run."""

from enum import StrEnum

import msgspec
from msgspec import Struct

from gridpress.model.notes import Note, has_loss
from gridpress.model.summary import Summary


class Status(StrEnum):
    OK = "ok"
    SKIPPED = "skipped"
    FAILED = "failed"


class SkipReason(StrEnum):
    """Why nothing was made from a file."""

    UP_TO_DATE = "up to date"
    DUPLICATE = "duplicate"
    NOT_A_PUZZLE = "not a puzzle"
    EARLIER_RESULT = "earlier result"
    HELD_BACK = "held back"
    BACKUP = "backup"
    FORGOTTEN = "forgotten"
    MISSING = "missing"


class FileResult(Struct, frozen=True):
    """One input, the files made from it, and what there is to say."""

    input: str
    status: Status
    outputs: tuple[str, ...] = ()
    notes: tuple[Note, ...] = ()
    puzzles: tuple[Summary, ...] = ()
    reason: SkipReason | None = None
    """Of a file that was skipped."""

    @property
    def has_losses(self) -> bool:
        return has_loss(self.notes)


class Report(Struct, frozen=True):
    """The results of a run, in the order of its inputs."""

    files: tuple[FileResult, ...]

    @property
    def ok(self) -> bool:
        return self.count(Status.FAILED) == 0

    def count(self, status: Status) -> int:
        return sum(result.status is status for result in self.files)

    def to_json(self) -> bytes:
        import json  # msgspec cannot encode a file name that is not valid Unicode

        lines = (json.dumps(msgspec.to_builtins(each), ensure_ascii=False) for each in self.files)
        entries = b",\n  ".join(line.encode("utf-8", "backslashreplace") for line in lines)
        return b'{"files": [\n  %b\n]}\n' % entries
