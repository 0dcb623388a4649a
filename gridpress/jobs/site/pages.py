"""Makes the files of one source's puzzles. This is the part of a build that workers share."""

import datetime
from collections.abc import Mapping
from pathlib import PurePosixPath
from typing import NamedTuple

from msgspec.structs import replace

from gridpress.formats.registry import FORMATS
from gridpress.jobs.outcome import Outcome, load_and_edit
from gridpress.jobs.site.slugs import slugify
from gridpress.model.codes import Code
from gridpress.model.notes import Notes, PuzzleError, printable
from gridpress.model.options import OptionSet
from gridpress.model.puzzle import Puzzle
from gridpress.model.report import SkipReason
from gridpress.model.summary import Summary
from gridpress.pipeline.edit import Edited, EditOptions
from gridpress.pipeline.fit import fit
from gridpress.pipeline.write import write
from gridpress.renderers.locale import byline, load_locale
from gridpress.renderers.print_options import PrintOptions
from gridpress.renderers.site import pictures
from gridpress.renderers.site.format import STANDALONE
from gridpress.renderers.site.listing import Listing, pattern_of
from gridpress.renderers.site.puzzle_page import Placement, site_page
from gridpress.renderers.site.settings import PuzzleSettings
from gridpress.renderers.site.site import Site
from gridpress.renderers.site.theme import accent_on_paper
from gridpress.storage.sources import Source


class Name(NamedTuple):
    slug: str
    id: str


class Page(NamedTuple):
    number: int
    """From 1, for a file that holds several puzzles."""
    name: Name
    listing: Listing
    build: str
    files: dict[str, bytes]


class _Download(NamedTuple):
    label: str
    path: str
    data: bytes


class PageMaker(NamedTuple):
    site: Site
    options: OptionSet
    today: datetime.date

    def make(
        self, source: Source, names: Mapping[int, Name] | None = None
    ) -> tuple[Outcome, list[Page]]:
        """`names` stand in for the puzzles' own slugs and ids, where those are taken."""
        own = self.site.settings.puzzles.get(str(source.relative), PuzzleSettings())
        outcome, puzzles = load_and_edit(source, self.options.with_group(self._edits(own)))
        with outcome.step() as notes:
            pages = []
            for number, (edited, summary) in enumerate(
                zip(puzzles, outcome.puzzles, strict=True), 1
            ):
                if summary.date and summary.date > self.today:
                    message = f"held back until a build on or after {summary.date}"
                    notes.warn(Code.HELD_BACK, message)
                    continue
                name = (names or {}).get(number) or _own_name(edited.puzzle, source, own, number)
                listing = self._listing(edited.puzzle, summary, source, name)
                build, files = self._files(
                    edited, listing, name, own, notes.about_puzzle(number - 1)
                )
                pages.append(Page(number, name, listing, build, files))
            outcome.check_strict(notes)
            if puzzles and not pages:
                outcome.skip_reason = SkipReason.HELD_BACK
            return outcome, pages
        return outcome, []

    def _edits(self, own: PuzzleSettings) -> EditOptions:
        """Those of the command, and those that the settings make to this puzzle today."""
        edits = self.options.of(EditOptions)
        is_published = (
            own.solution if isinstance(own.solution, bool) else own.solution <= self.today
        )
        return replace(
            edits, date=own.date or edits.date, no_solution=edits.no_solution or not is_published
        )

    def _listing(self, puzzle: Puzzle, summary: Summary, source: Source, name: Name) -> Listing:
        return Listing.of(
            summary,
            title=summary.title or _title_from(name.slug),
            id=name.id,
            path=f"{name.slug}.html",
            collection=printable("/".join(source.relative.parent.parts)),
            pattern=pattern_of(puzzle),
            first_built=self.today,
        )

    def _files(
        self, edited: Edited, listing: Listing, name: Name, own: PuzzleSettings, notes: Notes
    ) -> tuple[str, dict[str, bytes]]:
        """The page's build, and by their paths the page, its downloads and its picture."""
        settings, downloads = self.site.settings, self._downloads(edited, name.slug, notes)
        placement = Placement(
            name.slug,
            name.id,
            listing.title,
            check=settings.check if own.check is None else own.check,
            reveal=settings.reveal if own.reveal is None else own.reveal,
            downloads=[(each.label, PurePosixPath(each.path).name) for each in downloads],
        )
        page = site_page(fit(edited, STANDALONE, notes), placement, self.site)
        files = {listing.path: page.data} | {each.path: each.data for each in downloads}
        if settings.previews:
            files[f"{name.slug}.png"] = self._preview(edited.puzzle, listing.title)
        return page.build, files

    def _downloads(self, edited: Edited, slug: str, notes: Notes) -> list[_Download]:
        """A format that refuses the puzzle is not offered."""
        settings, downloads = self.site.settings, []
        address = settings.base_url and self.site.address(f"{slug}.html")
        options = OptionSet(PrintOptions(qr=address))
        for target in (FORMATS[name] for name in dict.fromkeys(settings.downloads)):
            if edited.puzzle.kind not in target.kinds:
                continue
            try:
                data = write(edited, target, options, notes)
                downloads.append(_Download(target.title, slug + target.suffixes[0], data))
            except PuzzleError as error:
                notes.warn(Code.DOWNLOAD, f"there is no {target.title} download: {error.cause}")
        return downloads

    def _preview(self, puzzle: Puzzle, title: str) -> bytes:
        site, settings = self.site, self.site.settings
        credits = byline(puzzle, load_locale(settings.language or puzzle.language, site.overrides))
        accent = accent_on_paper(settings.colours)
        return pictures.preview(puzzle, title, credits.line, site.name, accent)


def _own_name(puzzle: Puzzle, source: Source, own: PuzzleSettings, number: int) -> Name:
    ending, relative = f"-{number}" if number > 1 else "", source.relative
    slug = slugify(own.slug or str(relative).removesuffix(relative.suffix)) + ending
    return Name(slug, (own.id and own.id + ending) or puzzle.id or slug)


def _title_from(slug: str) -> str:
    words = slug.rpartition("/")[2].replace("-", " ")
    return words[:1].upper() + words[1:]
