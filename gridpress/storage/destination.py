"""Where results go: a folder that mirrors the input, one file, or standard output."""

import os
import sys
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from itertools import count
from pathlib import Path, PurePosixPath
from typing import Annotated, NamedTuple

from gridpress.converters.declaration import Format
from gridpress.formats.registry import FORMATS, WRITABLE
from gridpress.formats.targets import default_target, named_targets, target_for_file
from gridpress.model.codes import Code
from gridpress.model.kinds import Kind
from gridpress.model.notes import PuzzleError, UsageError
from gridpress.model.options import Option, Options, OptionSet
from gridpress.model.summary import Summary
from gridpress.storage.naming import check_template, name_from
from gridpress.storage.saving import Overwriting, check_replaceable, save
from gridpress.storage.sources import STANDARD_STREAM, Source
from gridpress.storage.written_files import WriteRecord


class DestinationOptions(Options, frozen=True):
    dry_run: Annotated[
        bool, Option("Say what would be written and lost; write nothing.", changes_results=False)
    ] = False
    name: Annotated[
        str, Option("Name results from metadata, such as '{date}-{author}-{title}'.", "TEMPLATE")
    ] = ""

    def __post_init__(self) -> None:
        check_template(self.name)


class Output(NamedTuple):
    puzzle_number: int
    """From 1, for a file that holds several."""
    target: str
    data: bytes


def is_folder(out: str) -> bool:
    return out.endswith(("/", os.sep)) or Path(out).is_dir()


def check_stream(out: str, *, is_many: bool) -> None:
    if is_many and out == STANDARD_STREAM:
        raise UsageError("standard output takes one result; give -o a folder")


def choose_targets(
    names: str | Sequence[str], out: str, *, is_many: bool, kind: Kind | None = None
) -> list[Format]:
    """The formats named, else the one that OUT's suffix picks for a `kind`, else the default."""
    if targets := named_targets(names):
        return targets
    if not is_folder(out) and (picked := target_for_file(out, kind)):
        return [picked]
    if out == STANDARD_STREAM or is_folder(out) or is_many:
        return [default_target()]
    raise UsageError(
        f"cannot tell a format from the name {out}; add --to, with one of {', '.join(WRITABLE)}"
    )


class Destination:
    def __init__(
        self,
        out: str,
        sources: Sequence[Source],
        targets: int,
        written: WriteRecord,
        options: OptionSet,
    ) -> None:
        self.out, self.written, self.force = out, written, options.of(Overwriting).force
        self.template = options.of(DestinationOptions).name
        self.is_dry_run = options.of(DestinationOptions).dry_run
        is_one_result = len(sources) * targets <= 1
        check_stream(out, is_many=not is_one_result)
        from_folder = any(not source.is_named for source in sources) and not Path(out).suffix
        self.is_folder = out != STANDARD_STREAM and (
            is_folder(out) or not is_one_result or from_folder or bool(self.template)
        )
        if self.is_folder and Path(out).is_file():
            raise UsageError(f"{out} is a file, but these results need a folder")
        self._numbers: dict[str, Iterator[int]] = {}
        self._real_folders: dict[str, str] = {}
        self._taken = {self._identity(source.path) for source in sources if source.path}

    def reserve(self, paths: Iterable[str]) -> None:
        self._taken.update(map(self._identity, paths))

    def deliver(
        self, source: Source, outputs: Sequence[Output], puzzles: Sequence[Summary]
    ) -> tuple[str, ...]:
        """Write all of `outputs`, or none if one is in the way of another's file."""
        if self.out == STANDARD_STREAM:
            if len(outputs) > 1:
                raise PuzzleError(
                    f"holds {len(outputs)} puzzles; give -o a folder", code=Code.SEVERAL
                )
            for output in () if self.is_dry_run else outputs:
                sys.stdout.buffer.write(output.data)
                sys.stdout.buffer.flush()
            return (STANDARD_STREAM,) * len(outputs)
        paths = [
            self._claim(source, each, puzzles[each.puzzle_number - 1], len(outputs))
            for each in outputs
        ]
        files = [(Path(path), output.data) for path, output in zip(paths, outputs, strict=True)]
        for path, data in files if self.is_dry_run else files[1:]:
            check_replaceable(path, data, self.written, force=self.force)
        for path, data in () if self.is_dry_run else files:
            save(path, data, self.written, force=self.force)
        return tuple(paths)

    def _claim(self, source: Source, output: Output, puzzle: Summary, results: int) -> str:
        """A path that is neither an input nor an earlier result, even where case is ignored."""
        names = self._names(source.relative, output, puzzle)
        for path in names if self.is_folder or results > 1 else [self.out]:
            if (identity := self._identity(path)) not in self._taken:
                self._taken.add(identity)
                return path
            if source.path and identity == self._identity(source.path):
                break
        raise PuzzleError(f"{path} is the input itself; choose another -o", code=Code.EXISTS)

    def _names(self, relative: PurePosixPath, output: Output, puzzle: Summary) -> Iterator[str]:
        """`a.json`, then `a-puz.json`, then `a-puz-2.json`."""
        suffix = FORMATS[output.target].suffixes[0]
        if self.template:
            stem = str(relative.parent / name_from(self.template, puzzle, relative.stem))
        else:
            stem = str(relative).removesuffix(relative.suffix)
            if output.puzzle_number > 1:
                stem += f"-{output.puzzle_number}"
        stem = os.path.join(self.out, stem)
        yield stem + suffix
        if not self.template:
            stem += f"-{relative.suffix[1:].lower() or output.target}"
            yield stem + suffix
        numbers = self._numbers.setdefault((stem + suffix).casefold(), count(2))
        yield from (f"{stem}-{number}{suffix}" for number in numbers)

    def _identity(self, path: str) -> str:
        folder, name = os.path.split(os.path.realpath(path) if os.path.islink(path) else path)
        if folder not in self._real_folders:
            self._real_folders[folder] = os.path.realpath(folder or ".")
        return unicodedata.normalize("NFC", f"{self._real_folders[folder]}/{name}").casefold()
