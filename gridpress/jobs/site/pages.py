"""Makes the files of one source's puzzles. This is the part of a build that workers share."""

import datetime
from pathlib import PurePosixPath
from typing import NamedTuple

from msgspec.structs import replace

from gridpress.formats.registry import FORMATS
from gridpress.jobs.outcome import Outcome, Strictness
from gridpress.jobs.site.give_aways import note_give_aways
from gridpress.model.codes import Code
from gridpress.model.notes import Notes, PuzzleError, printable
from gridpress.model.options import OptionSet
from gridpress.model.puzzle import Puzzle
from gridpress.model.summary import Summary, summarise
from gridpress.pipeline.edit import Edited, EditOptions, edit
from gridpress.pipeline.fit import fit
from gridpress.pipeline.write import write
from gridpress.renderers.kinds.signature import signature_of
from gridpress.renderers.locale import byline, load_locale
from gridpress.renderers.print_options import PrintOptions
from gridpress.renderers.site import pictures
from gridpress.renderers.site.format import STANDALONE
from gridpress.renderers.site.listing import Listing, pattern_of, thumbnail_of
from gridpress.renderers.site.puzzle_page import Placement, site_page
from gridpress.renderers.site.settings import PuzzleSettings
from gridpress.renderers.site.site import Site
from gridpress.renderers.site.theme import accent_on_paper
from gridpress.storage.site_record import Name
from gridpress.storage.sources import Source


class PuzzleOrder(NamedTuple):
    name: Name | None
    """None if it is held back."""
    is_withheld: bool


class Order(NamedTuple):
    """What to make of one source. With the `PageMaker`, it is all that the files depend on."""

    source: Source
    content: str
    """The digest of the bytes that the plan was made for."""
    settings: PuzzleSettings
    puzzles: tuple[PuzzleOrder, ...]


class Page(NamedTuple):
    listing: Listing
    """Its `first_built` is still to be set."""
    build: str
    files: dict[str, bytes]


class _Download(NamedTuple):
    label: str
    path: str
    data: bytes


class PageMaker(NamedTuple):
    site: Site
    options: OptionSet

    def make(self, order: Order) -> tuple[Outcome, list[Page]]:
        outcome = Outcome(order.source, self.options.of(Strictness).strict)
        loaded = outcome.load(self.options)
        if outcome.has_failed:
            return outcome, []
        with outcome.step() as notes:
            if loaded is None or outcome.content != order.content:
                cause = "it was changed during the build; build again"
                raise PuzzleError(cause, code=Code.UNREADABLE)
            pages, edits = [], self.options.of(EditOptions)
            edits = replace(edits, date=order.settings.date or edits.date)
            for index, (puzzle, own) in enumerate(zip(loaded.puzzles, order.puzzles, strict=True)):
                edited = edit(puzzle, replace(edits, no_solution=own.is_withheld))
                outcome.puzzles += (summary := summarise(*edited),)
                if own.name is None:
                    continue
                own_notes = notes.about_puzzle(index)
                note_give_aways(puzzle, own_notes, is_withheld=own.is_withheld)
                listing = _listing(edited.puzzle, summary, order.source, own.name)
                pages.append(self._page(edited, listing, own.name, order.settings, own_notes))
            outcome.check_strict(notes)
            return outcome, pages
        return outcome, []

    def _page(
        self, edited: Edited, listing: Listing, name: Name, own: PuzzleSettings, notes: Notes
    ) -> Page:
        """With its downloads and its picture."""
        shown = fit(edited, STANDALONE, notes)
        if shown.saved:
            message = "the page opens with a solver's letters in it; --clear-progress removes them"
            notes.warn(Code.SAVED, message)
        settings, downloads = self.site.settings, self._downloads(edited, name.slug, notes)
        placement = Placement(
            name.slug,
            name.id,
            listing.title,
            check=settings.check if own.check is None else own.check,
            reveal=settings.reveal if own.reveal is None else own.reveal,
            downloads=[(each.label, PurePosixPath(each.path).name) for each in downloads],
        )
        page = site_page(shown, placement, self.site)
        files = {listing.path: page.data} | {each.path: each.data for each in downloads}
        if settings.previews:
            files[f"{name.slug}.png"] = self._preview(edited.puzzle, listing.title)
        return Page(listing, page.build, files)

    def _downloads(self, edited: Edited, slug: str, notes: Notes) -> list[_Download]:
        """A format that refuses the puzzle is not offered."""
        settings, downloads = self.site.settings, []
        address = settings.base_url and self.site.address(f"{slug}.html")
        options = OptionSet(PrintOptions(qr=address))
        for target in (FORMATS[name] for name in dict.fromkeys(settings.downloads)):
            if not target.takes(edited.puzzle.kind):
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


def _listing(puzzle: Puzzle, summary: Summary, source: Source, name: Name) -> Listing:
    return Listing.of(
        summary,
        title=summary.title or _title_from(name.slug),
        id=name.id,
        path=f"{name.slug}.html",
        collection=printable("/".join(source.relative.parent.parts)),
        pattern=pattern_of(puzzle),
        thumbnail=thumbnail_of(puzzle),
        signature=signature_of(puzzle),
        first_built=datetime.date.min,
    )


def _title_from(slug: str) -> str:
    words = slug.rpartition("/")[2].replace("-", " ")
    return words[:1].upper() + words[1:]
