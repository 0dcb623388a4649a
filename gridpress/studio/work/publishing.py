"""Tasks that make one thing of a whole folder: a zip of converted files, a book or a site."""

import os
import shutil
from collections.abc import Iterable
from pathlib import Path

from gridpress.formats.targets import named_targets
from gridpress.jobs import catalogue
from gridpress.jobs.book import options as book_options
from gridpress.jobs.book.build import build_book
from gridpress.jobs.book.outputs import Outputs
from gridpress.jobs.book.planning import plan_book
from gridpress.jobs.causes import causes
from gridpress.jobs.convert import Run, convert_sources
from gridpress.jobs.pool import Workers, available_cores
from gridpress.jobs.site import build as site_job
from gridpress.jobs.site.settings_search import find_settings
from gridpress.model.notes import Note, PuzzleError, UsageError, printable
from gridpress.model.report import Report, Status
from gridpress.storage import confinement
from gridpress.storage.drafts import plain_stem
from gridpress.storage.paths import is_dir, is_file
from gridpress.studio.messages import Json, notes_json
from gridpress.studio.work.base import Work, Workspace
from gridpress.studio.work.converting import CONVERTING_OPTIONS, shown_pages

_MOST_CAUSES_SHOWN = 30


class _OfAFolder(Work):
    folder: str

    @property
    def stem(self) -> str:
        return plain_stem(Path(self.folder).absolute().name, "puzzles")


class ConvertFolder(_OfAFolder):
    to: str

    def run(self, workspace: Workspace) -> Json:
        listing, out = confinement.list_folder(self.folder), workspace.folder / "converted"
        if not listing.is_whole:
            most = confinement.MOST_FILES_LISTED
            raise UsageError(f"the studio takes at most {most:,} files; use gridpress convert")
        run = Run(f"{out}/", self.option_set(CONVERTING_OPTIONS), _workers(), workspace.on_progress)
        report = Report(tuple(convert_sources(listing.sources, named_targets([self.to]), run)))
        result = _told(report, [], workspace)
        if not out.is_dir():
            return result
        archive = shutil.make_archive(str(workspace.files / f"{self.stem}-{self.to}"), "zip", out)
        shutil.rmtree(out)
        return result | {"file": Path(archive).name}


class BuildBook(_OfAFolder):
    def run(self, workspace: Workspace) -> Json:
        keywords = self.keywords(book_options.OPTIONS)
        plan = plan_book([confinement.whole_folder(self.folder)], keywords)
        if plan.book_file:
            raise UsageError(f"{self.folder} is named as a book file is; rename the folder")
        out = workspace.files / f"{plain_stem(keywords.get('title', ''), self.stem)}.pdf"
        built = build_book(plan, Outputs(str(out)), _workers(), workspace.on_progress)
        result = _told(built.report, [], workspace)
        if not built.pages:
            return result
        return result | {"file": out.name} | shown_pages(out.read_bytes(), workspace)


class BuildSite(_OfAFolder):
    out: str

    def run(self, workspace: Workspace) -> Json:
        folder, out = confinement.whole_folder(self.folder), confinement.inside(self.out)
        if is_dir(out):
            _check_room(self.out)
        _check_settings(folder)
        notes: list[Note] = []
        options, jobs = self.option_set(site_job.OPTIONS), _workers().jobs
        built = site_job.build_site(
            [folder], out, options, jobs, workspace.on_progress, notes.append
        )
        result = _told(Report(tuple(built)), notes, workspace)
        if not is_file(out / "index.html"):
            return result
        archive = shutil.make_archive(str(workspace.files / f"{self.stem}-site"), "zip", out)
        return result | {"site": out.as_posix(), "file": Path(archive).name}


def _workers() -> Workers:
    """One core is left to the page."""
    return Workers(max(available_cores() - 1, 1))


def _check_room(out: str) -> None:
    """The studio does not list a site's files, so any others among them would seem to be gone."""
    path = Path(confinement.whole_folder(out))
    if not path.parts or (any(path.iterdir()) and not confinement.is_site(path)):
        raise UsageError(f"{out or 'the studio'} has other files; name a new folder for the site")


def _check_settings(folder: str) -> None:
    """Settings further out cannot just be ignored, as they may keep a solution back."""
    for file in find_settings([folder], confinement.list_folder(folder).sources, "").files:
        clues = file.settings.endless.clues if file.settings.endless else ()
        named = filter(None, (file.settings.logo, file.settings.templates, *clues))
        for path in (file.source.location, *map(file.beside, named)):
            if not confinement.is_inside(path):
                cause = f"the site needs {path}, which is outside the studio's folder"
                advice = "start the studio in a folder that has it, or use gridpress site"
                raise PuzzleError(f"{cause}; {advice}").in_file(file.source.name)
            if is_dir(path):
                confinement.whole_folder(os.path.relpath(path))


def _told(report: Report, own_notes: Iterable[Note], workspace: Workspace) -> Json:
    """Each cause once, with an example. The report has every file's notes."""
    notes = notes_json(own_notes)
    for cause in causes(report.files)[:_MOST_CAUSES_SHOWN]:
        lead = cause.file if cause.files == 1 else f"{cause.files:,} files, such as {cause.file}"
        (note,) = notes_json([cause.example])
        notes.append(note | {"message": printable(f"{lead}: {note['message']}"), "places": []})
    return {
        "done": report.count(Status.OK),
        "failed": report.count(Status.FAILED),
        "skipped": report.count(Status.SKIPPED),
        "notes": notes,
        "report": workspace.hand_over("report.html", catalogue.to_html(report)),
    }
