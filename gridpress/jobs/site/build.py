"""The build: find the settings, read every source, plan, and only then write."""

import datetime
from collections.abc import Iterator, Sequence
from contextlib import closing
from pathlib import Path
from typing import Annotated

from gridpress.jobs.making.caller import Caller
from gridpress.jobs.outcome import Strictness
from gridpress.jobs.pool import Workers
from gridpress.jobs.site.assets import open_site
from gridpress.jobs.site.embargoes import Embargoes
from gridpress.jobs.site.endless.clue_sources import clue_sources, without_banks, without_secrets
from gridpress.jobs.site.entries import Input
from gridpress.jobs.site.lost_settings import check_settings
from gridpress.jobs.site.pages import PageMaker
from gridpress.jobs.site.planning import plan
from gridpress.jobs.site.publishing import Publisher
from gridpress.jobs.site.puzzle_settings import Assigned, assign_settings
from gridpress.jobs.site.reuse import Made
from gridpress.jobs.site.settings_search import SettingsFile, find_settings, without_settings
from gridpress.jobs.site.shell import Shell
from gridpress.jobs.site.site_notes import (
    OnSiteNote,
    closing_notes,
    language_notes,
    opening_notes,
    template_notes,
)
from gridpress.jobs.site.survey import Survey, survey_all
from gridpress.model.codes import Code
from gridpress.model.notes import Level, Note, UsageError
from gridpress.model.options import Groups, Option, Options, OptionSet
from gridpress.model.progress import OnProgress
from gridpress.model.report import FileResult, Status
from gridpress.pipeline.edit import EditOptions
from gridpress.pipeline.load import LOAD_OPTIONS
from gridpress.renderers.site.endless import ENDLESS_PAGE, EndlessFiles, endless_files
from gridpress.renderers.site.settings import PuzzleSettings
from gridpress.renderers.site.site import Site
from gridpress.storage.paths import real_path
from gridpress.storage.saving import Overwriting
from gridpress.storage.site_cache import SiteCache
from gridpress.storage.site_folder import SiteFolder
from gridpress.storage.sources import Source, StrPath, expand_globs, find_sources
from gridpress.storage.written_files import WrittenFiles


class SiteOptions(Options, frozen=True):
    # What these two change is seen in each puzzle's order, so only those puzzles are made again.
    settings: Annotated[
        str,
        Option(
            "The site's settings. [default: the nearest gridpress.toml]",
            path="file",
            changes_results=False,
        ),
    ] = ""
    today: Annotated[
        datetime.date | None,
        Option("Build the site as it will be on this day.", changes_results=False),
    ] = None


OPTIONS: Groups = (SiteOptions, Strictness, Overwriting, *LOAD_OPTIONS, EditOptions)

_ONLY_ENDLESS_IS_LEFT = Note(
    Level.WARNING,
    Code.EMPTY,
    "the site's other puzzles are gone from the inputs, so it was left as it was; "
    "--force removes their pages, and keeps the endless crosswords",
)


def build_site(
    inputs: Sequence[StrPath],
    out: Path,
    options: OptionSet,
    jobs: int,
    on_progress: OnProgress,
    on_note: OnSiteNote | None = None,
    report: StrPath | None = None,
) -> Iterator[FileResult]:
    """Yields each input's result. If none holds a puzzle, the folder is left as it was.

    `on_note` hears what is said of the site as a whole. The caller writes any `report`.
    """
    if any(real_path(Path(each)) == real_path(out) for each in inputs):
        raise UsageError(
            "the site needs a folder of its own, or it would publish the puzzles' files"
        )
    own, workers = options.of(SiteOptions), Workers(jobs)
    today, emit_note = own.today or datetime.date.today(), on_note or (lambda _: None)
    with closing(WrittenFiles()) as written:
        folder = SiteFolder(out, written, force=options.of(Overwriting).force)
        # A glob may match the site's own folder or files, whose downloads are puzzles too.
        names = [name for name in expand_globs(inputs) if not folder.owns(name)]
        sources = find_sources(names, leave_out=out)
        folder.protect({source.path for source in sources if source.path})
        found = find_settings(names, sources, own.settings)
        assigned, outside = assign_settings(
            found, without_settings(sources, found), today, is_named=bool(own.settings)
        )
        clues = clue_sources(found.main, sources)
        with open_site(found.main, sources) as (site, assets):
            for note in opening_notes(found, folder, today):
                emit_note(note)
            cache = SiteCache(written, out, Survey)
            read = without_banks(_read(assigned, options, cache, workers, on_progress), clues)
            secrets = _read(outside, options, cache, workers, on_progress)
            embargoes = Embargoes(today, options.of(EditOptions))
            forbidden = plan(read, secrets, folder, embargoes)
            surveyed = _read(
                [(x, PuzzleSettings()) for x in clues], options, cache, workers, on_progress
            )
            clues = without_secrets(surveyed, [*read, *secrets], embargoes)
            caller = Caller(emit_note, on_progress, jobs=jobs)
            endless = _endless(found.main, clues, read, site, caller)

            maker, shell = PageMaker(site, options), Shell(folder, site)
            publisher = Publisher(folder, maker, SiteCache(written, out, Made), today)
            has_puzzles = any(each.has_puzzles for each in read)
            # An input that has gone empty by a slip must not take a site's puzzles with it.
            if endless and (folder.force or not folder.earlier_pages):
                has_puzzles = True
            elif endless and not has_puzzles:
                emit_note(_ONLY_ENDLESS_IS_LEFT)
            if has_puzzles:
                check_settings(found, folder, today)
                publisher.take_down(forbidden)
            for done, result in enumerate(publisher.publish(read, workers), 1):
                yield result
                on_progress("Building", done, len(read))

            live, left = [page.record for page in publisher.live], []
            is_any_held_back = any(entry.embargo.page for each in read for entry in each.entries)
            if has_puzzles and (live or is_any_held_back or forbidden or endless):
                shell.put(assets, publisher.live, endless)
                left = folder.finish(live + publisher.undeletable)
                if endless and found.main and ENDLESS_PAGE not in shell.faults:
                    yield FileResult(found.main.source.name, Status.OK, (str(out / ENDLESS_PAGE),))
            for note in (*language_notes(site, live), *template_notes(site)):
                emit_note(note)
        for name, note in (publisher.faults | shell.faults).items():
            yield FileResult(str(out / name), Status.FAILED, (), (note,))
        for note in closing_notes(read, live, folder, left, report):
            emit_note(note)


def _endless(
    file: SettingsFile | None, clues: list[Source], inputs: list[Input], site: Site, caller: Caller
) -> EndlessFiles | None:
    if not (file and file.settings.endless):
        return None
    from gridpress.jobs.site.endless.preparing import endless_bank  # brings in the generators

    return endless_files(endless_bank(file, clues, inputs, caller), site)


def _read(
    assigned: Assigned,
    options: OptionSet,
    cache: SiteCache[Survey],
    workers: Workers,
    on_progress: OnProgress,
) -> list[Input]:
    """An editor's backup is not even read."""
    wanted = [source for source, _ in assigned if not source.is_backup]
    surveys = iter(survey_all(wanted, options, cache, workers, on_progress))
    return [
        Input.of(source, settings, Survey() if source.is_backup else next(surveys))
        for source, settings in assigned
    ]
