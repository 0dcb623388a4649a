"""The conversion job: every source to every target."""

from collections.abc import Generator, Iterator, Sequence
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import NamedTuple

from gridpress.converters.declaration import Format
from gridpress.formats.targets import check_options_apply
from gridpress.jobs.absolute_paths import with_absolute_paths
from gridpress.jobs.combine import Combined, CombinedFile, CombineOptions
from gridpress.jobs.convert_one import Converted, convert_one, lost_conversion
from gridpress.jobs.duplicates import DuplicateOptions, flag_duplicates, poorer_copies
from gridpress.jobs.near_twins import flag_near_twins
from gridpress.jobs.outcome import Strictness
from gridpress.jobs.pool import Workers, map_in_order
from gridpress.model.notes import Notes, UsageError
from gridpress.model.options import Groups, OptionSet
from gridpress.model.progress import OnProgress
from gridpress.model.report import FileResult, SkipReason, Status
from gridpress.pipeline.edit import TidyOptions
from gridpress.pipeline.load import LOAD_OPTIONS
from gridpress.pipeline.write import EDIT_AND_WRITE_OPTIONS
from gridpress.storage.destination import Destination, DestinationOptions, choose_targets
from gridpress.storage.saving import Overwriting
from gridpress.storage.sources import STANDARD_STREAM, Source, StrPath, find_sources
from gridpress.storage.written_files import WriteRecord, WrittenFiles

OPTIONS: Groups = (
    Strictness,
    Overwriting,
    CombineOptions,
    DestinationOptions,
    DuplicateOptions,
    *LOAD_OPTIONS,
    TidyOptions,
    *EDIT_AND_WRITE_OPTIONS,
)

_FILES_WORTH_A_POOL, _SLOW_FILES_WORTH_A_POOL = 100, 4


class Run(NamedTuple):
    out: str
    options: OptionSet
    workers: Workers
    on_progress: OnProgress
    reserved: Sequence[str] = ()
    """Paths that no result may take, such as the report's."""


def convert_files(
    inputs: Sequence[StrPath], target_names: str | Sequence[str], run: Run
) -> Iterator[FileResult]:
    if run.options.of(CombineOptions).combine:
        yield from combine_files(inputs, target_names, run).report.files
        return
    sources = find_sources(inputs, leave_out=Path(run.out))
    is_many = len(sources) != 1 or not sources[0].is_named
    yield from convert_sources(sources, choose_targets(target_names, run.out, is_many=is_many), run)


def combine_files(
    inputs: Sequence[StrPath], target_names: str | Sequence[str], run: Run
) -> Combined:
    for group in (DestinationOptions, DuplicateOptions):
        if given := [field.name for field, _ in run.options.of(group).given()]:
            raise UsageError(f"--combine does not take --{given[0].replace('_', '-')}")
    file = CombinedFile(run.out, target_names, run.options)
    return file.write(find_sources(inputs), run.workers, run.on_progress, marks_versions=False)


def convert_sources(sources: list[Source], targets: list[Format], run: Run) -> Iterator[FileResult]:
    """Yields each source's result, in order, once its files are on disk."""
    check_options_apply(targets, run.options)
    with closing(WrittenFiles()) as written:
        inputs = []
        for source in sources:
            if _is_earlier_result(source, run.out, targets, written):
                yield FileResult(source.name, Status.SKIPPED, reason=SkipReason.EARLIER_RESULT)
            else:
                inputs.append(source)
        sources = inputs
        if run.workers.executor:
            sources, options = with_absolute_paths(sources, run.options)
            run = run._replace(options=options)
        conversion, outputs = _Conversion(run, sources, targets, written), list[str]()
        results = flag_duplicates(conversion.results())
        if run.options.of(DuplicateOptions).skip_duplicates:
            results = flag_near_twins(zip(sources, results, strict=True), run.options)
        for done, result in enumerate(results, 1):
            run.on_progress("Converting", done, len(sources))
            if conversion.destination.manifest:
                outputs += result.outputs
            yield result
        yield from _write_manifest(conversion.destination, outputs)


def _write_manifest(destination: Destination, outputs: list[str]) -> Iterator[FileResult]:
    """The manifest has a result of its own only if there is something to say of it."""
    if destination.manifest and not destination.is_dry_run:
        destination.manifest.write(outputs, notes := Notes())
        if said := tuple(notes):
            path = str(destination.manifest.path)
            yield FileResult(path, Status.SKIPPED, notes=said, reason=SkipReason.EARLIER_RESULT)


class _Conversion:
    def __init__(
        self, run: Run, sources: list[Source], targets: list[Format], written: WrittenFiles
    ) -> None:
        self.run, self.sources, self.targets = run, sources, targets
        self.destination = Destination(run.out, sources, _names(targets), written, run.options)
        self.destination.folder.reserve(run.reserved)
        self.cache = self.destination.cache
        self.is_on_disk = run.out != STANDARD_STREAM

    def results(self) -> Iterator[FileResult]:
        may_resume = self.is_on_disk and not self.destination.force
        known = [self.cache.result(each) if may_resume else None for each in self.sources]
        if self.run.options.of(DuplicateOptions).skip_duplicates:
            poorer = poorer_copies(self._survey(known))
            known = [poorer.get(index, each) for index, each in enumerate(known)]
        self.destination.folder.reserve(path for each in known if each for path in each.outputs)
        with closing(self._convert(self.targets, known)) as converted:
            for result in known:
                yield result or self._deliver(next(converted))

    def _convert(
        self, targets: list[Format], known: list[FileResult | None]
    ) -> Generator[Converted, None, None]:
        """The sources that have no result yet."""
        wanted = [each for each, result in zip(self.sources, known, strict=True) if not result]
        is_slow = any(each.is_slow for each in targets)
        yield from map_in_order(
            partial(convert_one, _names(targets), self.run.options),
            wanted,
            self.run.workers,
            _SLOW_FILES_WORTH_A_POOL if is_slow else _FILES_WORTH_A_POOL,
            lost_conversion,
        )

    def _survey(self, known: list[FileResult | None]) -> Iterator[FileResult]:
        """Reads every file and writes none, as the best copy of a puzzle may come last."""
        with closing(self._convert([], known)) as read:
            for done, result in enumerate(known, 1):
                yield result or next(read).outcome.result()
                self.run.on_progress("Comparing", done, len(known))

    def _deliver(self, converted: Converted) -> FileResult:
        outcome, paths = converted.outcome, tuple[str, ...]()
        with outcome.step() as notes:
            source, content = outcome.source, outcome.content
            paths = self.destination.deliver(source, content, converted.outputs, notes)
        result = outcome.result(paths)
        is_saved = self.is_on_disk and not self.destination.is_dry_run
        if is_saved and result.status is not Status.FAILED:
            self.cache.remember(outcome.source, converted.stamp, outcome.content, result)
        return result


def _names(targets: list[Format]) -> tuple[str, ...]:
    return tuple(each.name for each in targets)


def _is_earlier_result(
    source: Source, out: str, targets: list[Format], written: WriteRecord
) -> bool:
    """When a folder is converted into itself, last time's results lie among the inputs."""
    if source.is_named or source.member:
        return False
    if not source.path.endswith(tuple(each.suffixes[0] for each in targets)):
        return False
    path = Path(out, source.relative)
    try:
        return path.samefile(source.path) and written.has_written(path, path.read_bytes())
    except OSError:
        return False
