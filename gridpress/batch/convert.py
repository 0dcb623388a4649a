"""The conversion run: every source to every target."""

import os
from collections.abc import Iterator, Sequence
from contextlib import closing
from functools import partial
from pathlib import Path

from gridpress.batch.destination import Destination, Output, choose_targets
from gridpress.batch.ledger import Ledger, UserLedger
from gridpress.batch.loading import Outcome, load_puzzles
from gridpress.batch.report import FileResult
from gridpress.batch.sources import Source, StrPath, find_sources
from gridpress.batch.workers import map_in_order
from gridpress.formats.options import Options
from gridpress.formats.table import Format
from gridpress.formats.writing import render
from gridpress.model.notes import UsageError

_FILES_WORTH_A_POOL = 100
_PDFS_WORTH_A_POOL = 4


def convert_files(
    inputs: Sequence[StrPath],
    out: str,
    target_names: Sequence[str],
    source_format: str | None,
    options: Options,
    *,
    strict: bool,
    force: bool,
    jobs: int,
) -> Iterator[FileResult]:
    """Yields each input's result once its files are on disk."""
    sources = find_sources(inputs, leave_out=Path(out))
    targets = choose_targets(target_names, out, len(sources) != 1 or not sources[0].is_named)
    if options.get("lock", False) is not False and not any("lock" in t.options for t in targets):
        raise UsageError(
            "only .puz can be locked; --no-solution keeps the answers out of any format"
        )
    work = partial(
        _convert, source_format=source_format, targets=targets, options=options, strict=strict
    )
    is_slow = any(target.name == "pdf" for target in targets)
    with closing(UserLedger()) as ledger:
        sources = [
            source for source in sources if not _is_earlier_result(source, out, targets, ledger)
        ]
        destination = Destination(out, sources, len(targets), ledger, force=force)
        worth_a_pool = _PDFS_WORTH_A_POOL if is_slow else _FILES_WORTH_A_POOL
        for outcome, outputs in map_in_order(work, sources, jobs, worth_a_pool):
            paths: tuple[str, ...] = ()
            with outcome.step():
                paths = destination.deliver(outcome.source, outputs)
            yield outcome.result(paths)


def _convert(
    source: Source, source_format: str | None, targets: list[Format], options: Options, strict: bool
) -> tuple[Outcome, list[Output]]:
    outcome, outputs = Outcome(source, strict), []
    puzzles = load_puzzles(outcome, source_format, options)
    for target in targets:
        with outcome.step() as notes:
            made = [render(puzzle, target, options, notes) for puzzle in puzzles]
            outcome.check_strict(notes)
            outputs += [Output(number, target.name, data) for number, data in enumerate(made, 1)]
    return outcome, outputs


def _is_earlier_result(source: Source, out: str, targets: list[Format], ledger: Ledger) -> bool:
    """When a folder is converted into itself, last time's results lie among the inputs."""
    if (
        source.is_named
        or source.member
        or not any(source.relative.suffix == t.suffixes[0] for t in targets)
    ):
        return False
    path = Path(out, source.relative)
    try:
        return os.path.samefile(path, source.path) and ledger.has_written(path, path.read_bytes())  # noqa: PTH121
    except OSError:
        return False
