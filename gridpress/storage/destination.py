"""Where results go: a folder that mirrors the input, one file, or standard output."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

from gridpress.converters.declaration import Format
from gridpress.formats.registry import WRITABLE
from gridpress.formats.targets import default_target, named_targets, target_for_file
from gridpress.model.codes import Code
from gridpress.model.kinds import Kind
from gridpress.model.notes import Notes, PuzzleError, UsageError
from gridpress.model.options import Option, Options, OptionSet, Section
from gridpress.storage.atomic import write_atomically
from gridpress.storage.manifest import Manifest
from gridpress.storage.naming import check_template
from gridpress.storage.output_folder import Output, OutputFolder, input_itself, origin_of
from gridpress.storage.paths import is_dir, is_file
from gridpress.storage.resume_cache import ResumeCache
from gridpress.storage.saving import Overwriting, check_replaceable
from gridpress.storage.sources import STANDARD_STREAM, Source
from gridpress.storage.standard_output import write_standard_output
from gridpress.storage.written_files import WrittenFiles


class DestinationOptions(Options, frozen=True):
    section = Section.FILES

    dry_run: Annotated[
        bool, Option("Say what would be written and lost; write nothing.", changes_results=False)
    ] = False
    name: Annotated[
        str, Option("Name results from metadata, such as '{date}-{author}-{title}'.", "TEMPLATE")
    ] = ""
    flatten: Annotated[bool, Option("Do not mirror the input's folders.")] = False
    manifest: Annotated[
        bool, Option("List the results in SHA256SUMS, for sha256sum -c.", changes_results=False)
    ] = False

    def __post_init__(self) -> None:
        check_template(self.name)


def is_folder(out: str) -> bool:
    return out.endswith(("/", os.sep)) or is_dir(out)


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
        targets: tuple[str, ...],
        written: WrittenFiles,
        options: OptionSet,
    ) -> None:
        self.out, self.written, self.force = out, written, options.of(Overwriting).force
        own = options.of(DestinationOptions)
        self.is_dry_run = own.dry_run
        is_one_result = len(sources) * len(targets) <= 1
        check_stream(out, is_many=not is_one_result)
        from_folder = any(not source.is_named for source in sources) and not Path(out).suffix
        self.is_folder = out != STANDARD_STREAM and (
            is_folder(out) or not is_one_result or from_folder or bool(own.name)
        )
        if self.is_folder and is_file(out):
            raise UsageError(f"{out} is a file, but these results need a folder")
        self.cache = ResumeCache(written, out, targets, options)
        self.folder = OutputFolder(
            out, own.name, written, self.cache, is_flat=own.flatten, force=self.force
        )
        self.folder.reserve(source.path for source in sources if source.path)
        self.folder.reserve(options.paths())
        self.manifest = self._manifest() if own.manifest else None

    def _manifest(self) -> Manifest:
        if self.out == STANDARD_STREAM:
            raise UsageError("--manifest lists files; give -o a folder")
        folder = Path(self.out) if self.is_folder else Path(self.out).parent
        manifest = Manifest(folder, self.written, force=self.force)
        self.folder.reserve([str(manifest.path)])
        return manifest

    def deliver(
        self, source: Source, content: str, outputs: Sequence[Output], notes: Notes
    ) -> tuple[str, ...]:
        """Writes all of `outputs`, or none if someone's file is in the way of one.

        `content` is the digest of the source.
        """
        if self.out == STANDARD_STREAM:
            return self._to_stream(outputs)
        if self.is_folder or len(outputs) > 1:
            claims = [self.folder.claim(source, content, each, notes) for each in outputs]
            if not self.is_dry_run:
                claims = [self.folder.write(each, notes) for each in claims]
                self.folder.remove_old_names(claims, notes)
            return tuple(each.path for each in claims)
        return tuple(self._to_file(source, content, each) for each in outputs)

    def _to_stream(self, outputs: Sequence[Output]) -> tuple[str, ...]:
        if len(outputs) > 1:
            raise PuzzleError(f"holds {len(outputs)} puzzles; give -o a folder", code=Code.SEVERAL)
        for output in () if self.is_dry_run else outputs:
            write_standard_output(output.data)
        return (STANDARD_STREAM,) * len(outputs)

    def _to_file(self, source: Source, content: str, output: Output) -> str:
        """The user named this very file, so any file of ours there is replaced."""
        path = Path(self.out)
        if self.folder.is_reserved(self.out):
            raise input_itself(self.out)
        needs_writing = check_replaceable(path, output.data, self.written, force=self.force)
        if not self.is_dry_run:
            self.written.record(path, output.data, origin_of(source, content))
            if needs_writing:
                write_atomically(path, output.data)
        return self.out
