"""What the commands that make puzzles share."""

import os
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path, PurePosixPath
from random import randrange
from typing import Any

from msgspec.structs import replace

from gridpress.cli import closing
from gridpress.cli.output import say, show_note
from gridpress.cli.progress import ProgressDisplay
from gridpress.converters.common.decoding import DecodingOptions
from gridpress.formats.registry import format_for_suffix
from gridpress.formats.targets import check_options_apply
from gridpress.jobs.combine import CombinedFile, CombineOptions, distinct_notes, numbered_sources
from gridpress.jobs.convert import Run, convert_sources
from gridpress.jobs.making.caller import Caller
from gridpress.jobs.making.options import SearchOptions, SeriesOptions
from gridpress.jobs.outcome import Strictness, strict_refusal
from gridpress.jobs.pool import Workers, available_cores
from gridpress.model.codes import Code
from gridpress.model.fingerprint import fingerprint
from gridpress.model.kinds import Kind
from gridpress.model.notes import Level, Note, Notes, PuzzleError, UsageError, quote
from gridpress.model.options import Groups, OptionSet
from gridpress.model.progress import OnProgress
from gridpress.model.puzzle import Puzzle
from gridpress.model.report import Report
from gridpress.pipeline.write import EDIT_AND_WRITE_OPTIONS
from gridpress.renderers.kinds import renderer_for
from gridpress.storage.destination import check_stream, choose_targets
from gridpress.storage.output_folder import series_names
from gridpress.storage.paths import exists, is_dir, is_file, real_path
from gridpress.storage.saving import Overwriting
from gridpress.storage.sources import STANDARD_STREAM, Source, refuse_to_replace
from gridpress.storage.word_lists import LIST_SUFFIXES

SAVING_OPTIONS: Groups = (Strictness, Overwriting, *EDIT_AND_WRITE_OPTIONS)
FOR_SOLVED_PUZZLES = ("clear_progress", "show_progress")
"""Options about a solver's letters, which a new puzzle never has."""
_FLAGS_THAT_LIST_WORDS = ("include", "exclude")
_MOST_SEED = 1_000_000


def parse_options(groups: Groups, keywords: dict[str, Any], output: str) -> OptionSet:
    """Here, unlike in the API, a list of words may be the name of a file of them."""
    for name in _FLAGS_THAT_LIST_WORDS:
        refuse_to_replace(output, keywords.get(name, ()))
    decoding = OptionSet.from_keywords([DecodingOptions], {"encoding": keywords["encoding"]})
    lists = {
        name: [word for each in keywords[name] for word in _words_in(each, decoding)]
        for name in _FLAGS_THAT_LIST_WORDS
        if name in keywords
    }
    if keywords.get("combine") and keywords["seed"] is None:
        # A set that is handed out has to be possible to print again.
        keywords = keywords | {"seed": randrange(1, _MOST_SEED)}
        say(f"To make this set again, add --seed {keywords['seed']}")
    return OptionSet.from_keywords((*groups, *SAVING_OPTIONS), keywords | lists)


def _words_in(value: str, options: OptionSet) -> list[str]:
    is_folder = value.endswith(("/", os.sep)) and is_dir(value)
    if not (is_folder or is_file(value)):
        suffix = Path(value).suffix.lower()
        if suffix in (*LIST_SUFFIXES, ".db") or format_for_suffix(suffix) or value.endswith("/"):
            raise PuzzleError("no such file or directory", code=Code.UNREADABLE).in_file(value)
        return [word for line in value.split("\n") for word in line.partition(";")[0].split(",")]
    from gridpress.jobs.making.word_sources import (  # brings in the readers
        answers_in,
        answers_in_folder,
    )

    read = answers_in_folder if is_folder else answers_in
    words = read(value, options, notes := Notes())
    if words:
        say(f"Read {len(words):,} from {quote(value)}; the first is {quote(words[0])}")
    for note in notes:
        show_note(note, value)
    return words


def caller_for(options: OptionSet, on_progress: OnProgress | None = None) -> Caller:
    def on_note(note: Note) -> None:
        show_note(note)
        if note.level is Level.LOSS and options.of(Strictness).strict:
            raise strict_refusal()

    return Caller(on_note, on_progress, on_information=say)


def _count(options: OptionSet) -> int:
    count = options.of(SeriesOptions).count
    if count < 1:
        raise UsageError("count should be at least 1")
    return count


def make_and_save(
    make: Callable[[Caller], Iterable[Puzzle]],
    output: str,
    to: str | None,
    inputs: Sequence[str],
    kind: Kind,
    options: OptionSet,
    jobs: int,
    label: str = "",
) -> None:
    """As a series of files, or as one class set, which is written only if it is whole."""
    count = _count(options)
    if not options.of(CombineOptions).combine:
        if count > 1 and output.lower().endswith(".pdf"):
            say(f"{output} will be a folder of sheets; for one PDF, add --combine")
        Delivery(output, to, inputs, kind, options, jobs).save_series(make, label)
        return
    refuse_to_replace(output, inputs)
    file = CombinedFile(output, to or (), options)
    with ProgressDisplay() as progress:
        sources = numbered_sources(make(caller_for(options, progress)), "version")
        report, pages = file.write(
            sources, Workers(jobs), progress, marks_versions=count > 1, are_all_needed=True
        )
    for note in distinct_notes(report):
        show_note(note)
    closing.say_pages(output, pages)
    if not report.ok:
        raise SystemExit(1)


class Delivery:
    """Writes new puzzles just as `convert` would. Making one checks OUT, before a long search."""

    def __init__(
        self,
        output: str,
        to: str | None,
        inputs: Sequence[str],
        kind: Kind,
        options: OptionSet,
        jobs: int | None = None,
    ) -> None:
        count = _count(options)
        refuse_to_replace(output, inputs)
        check_stream(output, is_many=count > 1)
        self.targets = choose_targets(to or (), output, is_many=count > 1, kind=kind)
        check_options_apply(self.targets, options)
        self.output = output if count == 1 else f"{output.rstrip('/')}/"
        self.inputs, self.options = inputs, options
        self.workers = Workers(jobs or available_cores())

    def save_series(self, make: Callable[[Caller], Iterable[Puzzle]], label: str = "") -> None:
        """Whatever stops a series, the puzzles made so far are written."""
        puzzles = []
        try:
            with ProgressDisplay() as progress:
                for puzzle in make(caller_for(self.options, progress)):
                    puzzles.append(puzzle)
        finally:
            if puzzles:
                self.save(dict(zip(self._names(puzzles, label), puzzles, strict=True)))

    def save(self, puzzles: dict[str, Puzzle]) -> None:
        """`puzzles` are by the names that their files get in a folder."""
        sources = [
            Source(name, PurePosixPath(f"{name}.new"), is_named=True, puzzle=puzzle)
            for name, puzzle in puzzles.items()
        ]
        with ProgressDisplay() as progress:
            run = Run(self.output, self.options, self.workers, progress)
            report = Report(tuple(convert_sources(sources, self.targets, run)))
        paths = report.files[0].outputs
        if len(puzzles) == 1 and self.output != STANDARD_STREAM and paths:
            (puzzle,) = puzzles.values()
            say(f"{renderer_for(puzzle.kind).figures(puzzle)}: {', '.join(paths)}")
        # A note is about the file that was written, as a new puzzle comes from none.
        named = (replace(x, input=x.outputs[0] if x.outputs else self.output) for x in report.files)
        closing.finish(Report(tuple(named)), None, f"made in {self.output}")

    def _names(self, puzzles: list[Puzzle], label: str) -> list[str]:
        stems = [real_path(each).stem for each in self.inputs[:1] if exists(each)]
        leads = (
            ("-".join([*stems, label or f"{each.width}x{each.height}"]), fingerprint(each))
            for each in puzzles
        )
        # A puzzle made without a seed cannot be made again, so even --force numbers on past it.
        is_seeded = self.options.of(SearchOptions).seed is not None
        from_one = is_seeded and self.options.of(Overwriting).force
        return series_names(self.output, leads, from_one=from_one)
