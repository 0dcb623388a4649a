"""What every task is made of."""

import json
import time
from contextlib import suppress
from pathlib import Path
from typing import Any

from msgspec import Struct

from gridpress.generators.wordsearch.shapes import SHAPES
from gridpress.model.notes import UsageError
from gridpress.model.options import Groups, OptionSet, fields_of
from gridpress.studio.messages import Json

_SECONDS_BETWEEN_REPORTS = 0.1


class Workspace:
    """A task's scratch folder. Unlike a queue, a file is unharmed if its writer is killed."""

    def __init__(self, folder: Path) -> None:
        self.folder, self.files = folder, folder / "files"
        self._report, self._reported = folder / "progress.json", 0.0

    @property
    def is_report_due(self) -> bool:
        return time.monotonic() > self._reported + _SECONDS_BETWEEN_REPORTS

    def on_progress(self, stage: str, done: int, total: int) -> None:
        if self.is_report_due:
            self.report({"stage": stage, "done": done, "total": total})

    def report(self, progress: Json) -> None:
        self._reported, unfinished = time.monotonic(), self._report.with_suffix(".new")
        unfinished.write_text(json.dumps(progress), "utf-8")
        # Windows replaces no file that is being read, and the next report is soon due.
        with suppress(PermissionError):
            unfinished.replace(self._report)

    def last_report(self) -> Json | None:
        with suppress(OSError):
            progress: Json = json.loads(self._report.read_text("utf-8"))
            return progress
        return None

    def hand_over(self, name: str, data: bytes) -> str:
        """Makes it a file that the page can download, and returns its name."""
        (self.files / name).write_bytes(data)
        return name


class Work(Struct, tag=True, kw_only=True, forbid_unknown_fields=True):
    """In JSON, its `type` is the name of its class."""

    options: dict[str, Any] = {}
    """As the API's keywords, or as the text of the command line's flags."""

    def run(self, workspace: Workspace) -> Json:
        raise NotImplementedError

    def keywords(self, groups: Groups) -> dict[str, Any]:
        """No option may name a file, which could be anywhere, or replace one."""
        fields = {field.name: field for group in groups for field in fields_of(group)}
        keywords = {}
        for name, value in self.options.items():
            option = fields[name].option if name in fields and name != "force" else None
            is_shape = name == "shape" and value in tuple(SHAPES)
            if option is None or (option.path and not is_shape):
                raise UsageError(f"the studio does not take the option {name!r} here")
            try:
                parse = option.parse if isinstance(value, str) else None
                keywords[name] = parse(value.strip()) if parse else value
            except ValueError as error:
                raise UsageError(f"{name}: {error}") from None
        return keywords

    def option_set(self, groups: Groups) -> OptionSet:
        return OptionSet.from_keywords(groups, self.keywords(groups))
