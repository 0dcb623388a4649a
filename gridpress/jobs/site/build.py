"""The build: each puzzle's files, then the files that list them, and the service worker last."""

import datetime
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import closing
from pathlib import Path
from typing import Annotated

from msgspec.structs import replace

from gridpress.jobs.outcome import Outcome, Strictness
from gridpress.jobs.pool import Workers, map_in_order
from gridpress.jobs.site.pages import Name, Page, PageMaker
from gridpress.jobs.site.settings_file import find_settings, load_site
from gridpress.jobs.site.slugs import slug_choices
from gridpress.model.codes import Code
from gridpress.model.notes import PuzzleError, UsageError, quote
from gridpress.model.options import Groups, Option, Options, OptionSet
from gridpress.model.progress import OnProgress
from gridpress.model.report import FileResult
from gridpress.pipeline.edit import EditOptions
from gridpress.pipeline.load import LOAD_OPTIONS
from gridpress.renderers.locale import load_locale
from gridpress.renderers.site import index_page, offline
from gridpress.renderers.site.listing import Listing, newest_first
from gridpress.renderers.site.site import Site, content_hash
from gridpress.storage.saving import Overwriting
from gridpress.storage.site_folder import SiteFolder
from gridpress.storage.sources import Source, StrPath, find_sources
from gridpress.storage.written_files import WrittenFiles

_PUZZLES_WORTH_A_POOL = 16
_RESERVED_SLUGS = ("index", "assets/icon-192", "assets/icon-512")


class SiteOptions(Options, frozen=True):
    settings: Annotated[
        str, Option("The settings. [default: gridpress.toml in INPUT or here]", path="file")
    ] = ""
    today: Annotated[datetime.date | None, Option("Build the site as it will be on this day.")] = (
        None
    )


OPTIONS: Groups = (SiteOptions, Strictness, Overwriting, *LOAD_OPTIONS, EditOptions)


def build_site(
    inputs: Sequence[StrPath], out: Path, options: OptionSet, jobs: int, on_progress: OnProgress
) -> Iterator[FileResult]:
    """Yields each input's result. If none holds a puzzle, the folder is left as it was."""
    if any(Path(each).resolve() == out.resolve() for each in inputs):
        raise UsageError(
            "the site needs a folder of its own, or it would publish the puzzles' files"
        )
    own = options.of(SiteOptions)
    settings_path = Path(own.settings) if own.settings else find_settings(inputs)
    site, assets = load_site(settings_path)
    sources = [
        each
        for each in find_sources(inputs, leave_out=out)
        if not _is_setting(each, site, settings_path)
    ]
    # A misspelt path here would publish a prize puzzle's solution.
    if unknown := site.settings.puzzles.keys() - {str(each.relative) for each in sources}:
        error = PuzzleError(f"no input has the path {quote(min(unknown))}", "puzzles")
        raise error.in_file(str(settings_path))
    with closing(WrittenFiles()) as written:
        builder = _Builder(
            SiteFolder(out, written, force=options.of(Overwriting).force),
            PageMaker(site, options, own.today or datetime.date.today()),
        )
        results = map_in_order(
            builder.maker.make,
            sources,
            Workers(jobs),
            _PUZZLES_WORTH_A_POOL,
            lambda source: (Outcome.lost(source), []),
        )
        for done, (outcome, pages) in enumerate(results, 1):
            yield builder.add(outcome, pages)
            on_progress("Building", done, len(sources))
        if builder.has_puzzles:
            builder.finish(assets)


def _is_setting(source: Source, site: Site, settings_path: Path | None) -> bool:
    if settings_path is None or source.is_named or not source.path:
        return False
    own = [settings_path, settings_path.parent / site.settings.logo]
    is_override = (
        site.overrides is not None and site.overrides in Path(source.path).resolve().parents
    )
    return is_override or Path(source.path) in own


class _Builder:
    def __init__(self, folder: SiteFolder, maker: PageMaker) -> None:
        self.folder, self.maker = folder, maker
        self.has_puzzles = False
        self._listings: list[Listing] = []
        self._pages: dict[str, tuple[str, int]] = {}
        self._slugs = set(_RESERVED_SLUGS)
        self._ids: set[str] = set()

    def add(self, outcome: Outcome, pages: list[Page]) -> FileResult:
        names = {page.number: self._claim(page.name, outcome.source) for page in pages}
        renamed = [
            (page.name, names[page.number]) for page in pages if page.name != names[page.number]
        ]
        if renamed:
            outcome, pages = self.maker.make(outcome.source, names)
        self.has_puzzles |= bool(pages) or any(
            note.code is Code.HELD_BACK for note in outcome.notes
        )
        paths: tuple[str, ...] = ()
        with outcome.step() as notes:
            for wanted, given in renamed:
                is_slug = wanted.slug != given.slug
                kind, code = ("slug", Code.SAME_SLUG) if is_slug else ("id", Code.SAME_ID)
                notes.warn(
                    code,
                    f"another page has the {kind} {quote(getattr(wanted, kind))}, so this one has "
                    f"{quote(getattr(given, kind))}; give it its own in gridpress.toml",
                )
            files = {path: data for page in pages for path, data in page.files.items()}
            self.folder.put(files)
            paths = tuple(str(self.folder.path / path) for path in files)
            for _, name, listing, build, _ in pages:
                self._pages[listing.path] = build, len(files[listing.path])
                self._listings.append(
                    replace(
                        listing, first_built=self.folder.first_built(name.id, listing.first_built)
                    )
                )
        return outcome.result(paths)

    def _claim(self, wanted: Name, source: Source) -> Name:
        slug = next(
            each for each in slug_choices(wanted.slug, source.relative) if each not in self._slugs
        )
        ids = slug_choices(slug, source.relative)
        puzzle_id = (
            wanted.id
            if wanted.id not in self._ids
            else next(each for each in ids if each not in self._ids)
        )
        self._slugs.add(slug)
        self._ids.add(puzzle_id)
        return Name(slug, puzzle_id)

    def finish(self, assets: dict[str, bytes]) -> None:
        site, listings = self.maker.site, newest_first(self._listings)
        languages = Counter(each.language for each in listings).most_common(1)
        locale = load_locale(
            site.settings.language or (languages[0][0] if languages else ""), site.overrides
        )
        shell = assets | {"manifest.webmanifest": offline.manifest(site, locale)}
        hashes = {path: content_hash(data) for path, data in shell.items()}
        shell["index.html"], hashes["index.html"] = index_page.index_page(listings, site, locale)
        hashes |= {each.path: self._pages[each.path][0] for each in listings}
        shell["feed.xml"] = index_page.feed(listings, site, locale)
        if site.settings.base_url:
            shell["sitemap.xml"] = index_page.sitemap(listings, site)
        sizes = {each.path: self._pages[each.path][1] for each in listings}
        shell["sw.js"] = offline.service_worker(hashes, sizes, site, locale)
        self.folder.put(shell)
        self.folder.finish()
